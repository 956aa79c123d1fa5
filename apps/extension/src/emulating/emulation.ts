import { ToolError } from '@nexus/protocol';
import { CdpError, type SessionId } from '../tabs/cdp.js';
import type { Override } from '../tabs/overrides.js';
import type { Page } from '../tabs/page.js';
import type { Tab } from '../tabs/tab.js';
import { changesConnection, type Send, setConnection, setScreen, setSurroundings } from './commands.js';
import { Positions } from './positions.js';
import { describe, type Settings } from './settings.js';

const KEY = 'emulation';

/** What one tab pretends to be, in all its processes. */
export class Emulation implements Override {
  #settings: Settings = {};
  readonly #positions: Positions;

  private constructor(private readonly tab: Tab) {
    this.#positions = new Positions(tab);
  }

  static of(tab: Tab): Emulation {
    const active = tab.overrides.get(KEY);
    return active instanceof Emulation ? active : new Emulation(tab);
  }

  get settings(): Settings {
    return this.#settings;
  }

  get needsNetwork(): boolean {
    return (this.#settings.network ?? 'online') !== 'online';
  }

  get note(): string {
    const unreached = changesConnection(this.#settings) && this.tab.workers.shared.has('shared');
    return `emulating ${describe(this.#settings)}${unreached ? "; not for a shared worker's requests" : ''}`;
  }

  extend(session: SessionId): void {
    void Promise.allSettled([
      ...setSurroundings(this.#sender(session), this.#settings),
      this.#positions.extend(session),
    ]);
  }

  restore(session: SessionId): void {
    this.#positions.restore(session);
  }

  /**
   * A phone shows only a part of a page that is too wide, and pans. Zoomed out as far as the page allows, the screen is
   * the page's viewport, on which screenshots and coordinates rely.
   */
  renew(): void {
    void this.tab.workers.survey();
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
    if (describe(settings)) tab.overrides.set(KEY, this);
    else tab.overrides.delete(KEY);
    const top = this.#sender(undefined);
    const others = new Set(tab.frames.all().flatMap(({ session }) => session ?? []));
    await Promise.all([
      setScreen(top, settings),
      ...setSurroundings(top, settings),
      this.#positions.moveTo(settings.geolocation),
      tab.workers.configure((session) => Promise.all(setConnection(this.#sender(session), settings)), {
        lasts: changesConnection(settings),
      }),
      tab.workers.survey(),
      // Frames of one site share a process, where only the first can set the locale, for all of them.
      Promise.allSettled([...others].flatMap((session) => setSurroundings(this.#sender(session), settings))),
    ]);
  }

  #sender(session: SessionId): Send {
    return (method, params) => this.tab.cdp.send(method, params, session);
  }
}
