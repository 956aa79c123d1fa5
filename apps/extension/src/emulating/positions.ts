import type { SessionId } from '../tabs/cdp.js';
import type { Tab } from '../tabs/tab.js';
import type { Settings } from './settings.js';
import { standIn } from './stand-in.js';

const BINDING = 'nexusPosition';

function announce(name: string, detail: unknown): void {
  dispatchEvent(new CustomEvent(name, { detail }));
  if (!detail) Reflect.deleteProperty(globalThis, name);
}

/**
 * Gives pages the emulated position without the location permission. An extension's debugger cannot grant that, and a
 * grant would outlast the emulation and give away where the person really is.
 */
export class Positions {
  #position: Settings['geolocation'];
  #stopAnswering: (() => void) | undefined;
  /** The id of the script in each process that has it. */
  readonly #scripts = new Map<SessionId, string>();

  constructor(private readonly tab: Tab) {}

  async moveTo(position: Settings['geolocation']): Promise<void> {
    const { cdp, frames } = this.tab;
    this.#position = position;
    if (position) {
      this.#stopAnswering ??= cdp.on('Runtime.bindingCalled', ({ name, executionContextId }, session) => {
        if (name === BINDING) void this.#tell(executionContextId, session);
      });
      const others = new Set(frames.all().flatMap(({ session }) => session ?? []));
      await Promise.all([
        this.extend(undefined),
        Promise.allSettled([...others].map((each) => this.extend(each))),
      ]);
      return this.#tellAll();
    }
    if (!this.#stopAnswering) return;
    this.#stopAnswering();
    this.#stopAnswering = undefined;
    for (const [session, identifier] of this.#scripts) {
      cdp.post('Page.removeScriptToEvaluateOnNewDocument', { identifier }, session);
      cdp.post('Runtime.removeBinding', { name: BINDING }, session);
    }
    this.#scripts.clear();
    await this.#tellAll();
  }

  async extend(session: SessionId): Promise<void> {
    if (!this.#position || this.#scripts.has(session)) return;
    const { cdp } = this.tab;
    cdp.post('Runtime.addBinding', { name: BINDING }, session);
    const script = { source: `(${standIn})('${BINDING}')`, runImmediately: true };
    const { identifier } = await cdp.send('Page.addScriptToEvaluateOnNewDocument', script, session);
    this.#scripts.set(session, identifier);
  }

  async #tellAll(): Promise<void> {
    await Promise.all(
      this.tab.frames.all().map(({ world, session }) => world && this.#tell(world.id, session)),
    );
  }

  restore(session: SessionId): void {
    const identifier = this.#scripts.get(session);
    this.#scripts.delete(session);
    if (identifier && !this.tab.reconnecting)
      this.tab.cdp.post('Page.removeScriptToEvaluateOnNewDocument', { identifier }, session);
    this.extend(session).catch(() => {});
  }

  async #tell(executionContextId: number, session: SessionId): Promise<void> {
    const values = [
      { value: BINDING },
      { value: this.#position ? { ...this.#position, accuracy: 10 } : null },
    ];
    const call = { functionDeclaration: String(announce), executionContextId, arguments: values };
    await this.tab.cdp.send('Runtime.callFunctionOn', call, session).catch(() => {});
  }
}
