import type { Cdp, SessionId } from './cdp.js';

/** A function that runs first in each document of a tab, and sends short messages through a binding. */
export class DocumentScript {
  /** The script's id in each process that has it. */
  readonly #ids = new Map<SessionId, Promise<string | undefined>>();

  /**
   * @param run It is serialised, so it cannot refer to anything outside itself.
   * @param world The name of an isolated world. The default is the page's main world.
   */
  constructor(
    private readonly cdp: Cdp,
    private readonly binding: string,
    private readonly run: (binding: string) => void,
    private readonly world?: string,
  ) {
    cdp.on('Target.detachedFromTarget', ({ sessionId }) => this.#ids.delete(sessionId));
  }

  onMessage(listener: (message: string, contextId: number, session: SessionId) => void): void {
    this.cdp.on('Runtime.bindingCalled', ({ name, payload, executionContextId }, session) => {
      if (name === this.binding) listener(payload, executionContextId, session);
    });
  }

  /** Runs the script in the session's current and future documents. */
  add(session: SessionId): Promise<unknown> {
    const { cdp, binding, world } = this;
    this.#removeScript(session);
    cdp.post('Runtime.addBinding', { name: binding, executionContextName: world }, session);
    const script = { source: `(${this.run})('${binding}')`, worldName: world, runImmediately: true };
    const added = cdp.send('Page.addScriptToEvaluateOnNewDocument', script, session);
    const id = added.then(({ identifier }) => identifier).catch(() => undefined);
    this.#ids.set(session, id);
    return id;
  }

  /** Stops running the script in new documents. Documents that already have it can still send messages. */
  remove(): void {
    for (const session of this.#ids.keys()) {
      this.#removeScript(session);
      this.cdp.post('Runtime.removeBinding', { name: this.binding }, session);
    }
  }

  /** Call after a detach, which has removed the scripts. */
  forget(sessions: Iterable<SessionId> = this.#ids.keys()): void {
    for (const session of sessions) this.#ids.delete(session);
  }

  #removeScript(session: SessionId): void {
    void this.#ids.get(session)?.then((identifier) => {
      if (identifier) this.cdp.post('Page.removeScriptToEvaluateOnNewDocument', { identifier }, session);
    });
    this.#ids.delete(session);
  }
}
