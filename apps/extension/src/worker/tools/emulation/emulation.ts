import { ToolError } from '@nexus/protocol';
import { announce, installGeolocationShim } from '../../../page-functions/geolocation.js';
import { CdpError, type SessionId } from '../../browser/cdp.js';
import { DocumentScript } from '../../browser/document-script.js';
import type { Override } from '../../browser/overrides.js';
import type { Tab } from '../../browser/tab.js';
import type { Page } from '../../page/page.js';
import {
  changesConnection,
  describeSettings,
  type Send,
  type Settings,
  setConnection,
  setEnvironment,
  setScreen,
} from './settings.js';

/** Applies one tab's emulation settings in all of its renderer processes. */
export class Emulation implements Override {
  #settings: Settings = {};
  readonly #geolocation: GeolocationOverride;

  constructor(private readonly tab: Tab) {
    this.#geolocation = new GeolocationOverride(tab);
  }

  get settings(): Settings {
    return this.#settings;
  }

  get needsNetwork(): boolean {
    return (this.#settings.network ?? 'online') !== 'online';
  }

  get scalesPage(): boolean {
    return !!this.#settings.mobile;
  }

  get note(): string {
    const unreached = changesConnection(this.#settings) && this.tab.workers.shared.has('shared');
    return `emulating ${describeSettings(this.#settings)}${unreached ? "; not for a shared worker's requests" : ''}`;
  }

  extend(session: SessionId): void {
    void Promise.allSettled([
      ...setEnvironment(this.#sender(session), this.#settings),
      this.#geolocation.extend(session),
    ]);
  }

  restore(session: SessionId): void {
    this.#geolocation.restore(session);
  }

  /**
   * A phone shows only part of a page that is too wide, and pans. Zooming out as far as the page allows makes the
   * visual viewport match the layout viewport, which screenshots and coordinates rely on.
   */
  beforeCall(): void {
    void this.tab.workers.refreshShared();
    if (this.#settings.mobile) this.tab.cdp.post('Emulation.setPageScaleFactor', { pageScaleFactor: 0.01 });
  }

  /** Replaces the settings. If the browser refuses one, the former ones stay. */
  async change(page: Page, settings: Settings): Promise<void> {
    const before = this.#settings;
    page.check();
    try {
      await page.guard(this.#apply(settings));
    } catch (error) {
      if (!(error instanceof CdpError)) throw error;
      await page.guard(this.#apply(before));
      const cause = error.message.includes('already in effect')
        ? 'Another tab that shares its process emulates a locale or time zone: reset that one first'
        : `The browser refused (${error.message})`;
      throw new ToolError('NOT_ACTIONABLE', `Nothing was changed in tab ${this.tab.id}. ${cause}.`);
    }
  }

  async #apply(settings: Settings): Promise<void> {
    const { tab } = this;
    this.#settings = settings;
    tab.overrides.toggle(this, describeSettings(settings) !== '');
    const top = this.#sender(undefined);
    const others = new Set(tab.frames.all().flatMap(({ session }) => session ?? []));
    await Promise.all([
      setScreen(top, settings),
      ...setEnvironment(top, settings),
      this.#geolocation.moveTo(settings.geolocation),
      tab.workers.configure((session) => Promise.all(setConnection(this.#sender(session), settings)), {
        persistent: changesConnection(settings),
      }),
      tab.workers.refreshShared(),
      // Frames of one site share a process. Only the first can set the locale, which then applies to all of them.
      Promise.allSettled([...others].flatMap((session) => setEnvironment(this.#sender(session), settings))),
    ]);
  }

  #sender(session: SessionId): Send {
    return (method, params) => this.tab.cdp.send(method, params, session);
  }
}

const BINDING = 'nexusPosition';

/**
 * Gives pages the emulated position without the geolocation permission. An extension's debugger cannot grant that
 * permission, and a grant would outlast the emulation and reveal the person's real position.
 */
class GeolocationOverride {
  #position: Settings['geolocation'];
  readonly #script: DocumentScript;

  constructor(private readonly tab: Tab) {
    this.#script = new DocumentScript(tab.cdp, BINDING, installGeolocationShim);
    this.#script.onMessage((_, contextId, session) => this.#sendPosition(contextId, session));
  }

  async moveTo(position: Settings['geolocation']): Promise<void> {
    const { frames } = this.tab;
    const before = this.#position;
    this.#position = position;
    if (!position && !before) return;
    if (!position) this.#script.remove();
    else if (!before) await Promise.all(frames.sessions().map((session) => this.extend(session)));
    await Promise.all(
      frames.all().map(({ world, session }) => world && this.#sendPosition(world.id, session)),
    );
  }

  async extend(session: SessionId): Promise<void> {
    if (this.#position) await this.#script.add(session);
  }

  restore(session: SessionId): void {
    if (this.tab.reconnecting) this.#script.forget([session]);
    void this.extend(session);
  }

  async #sendPosition(executionContextId: number, session: SessionId): Promise<void> {
    const values = [
      { value: BINDING },
      { value: this.#position ? { ...this.#position, accuracy: 10 } : null },
    ];
    const call = { functionDeclaration: String(announce), executionContextId, arguments: values };
    await this.tab.cdp.send('Runtime.callFunctionOn', call, session).catch(() => {});
  }
}
