import type { ProtocolMapping } from 'devtools-protocol/types/protocol-mapping.js';

type Commands = ProtocolMapping.Commands;
type Events = ProtocolMapping.Events;

export type Method = keyof Commands;
export type Params<M extends Method> = Commands[M]['paramsType'][0];
export type Reply<M extends Method> = Commands[M]['returnType'];

/** The CDP session of a cross-process frame or a worker. Undefined means the tab's own session. */
export type SessionId = string | undefined;

/** An error from CDP or from `chrome.debugger`. */
export class CdpError extends Error {}

/** Chrome refuses every command to a tab in which another extension has a frame. */
export const FOREIGN_FRAME = /different extension/;

/** Chrome's message for a command whose document went away before it finished. */
const SESSION_ENDED = 'Inspected target navigated or closed';

/** Commands whose effect ends on detach. The latest of each is sent again after reattaching. */
const SETTINGS =
  /^(Emulation\.(set|clear)(?!PageScale)|Network\.(set|emulate|override)|Fetch\.(en|dis)able|Page\.(setIntercept|(start|stop)Screencast)|Input\.setInterceptDrags|WebMCP\.(en|dis)able)/;

/** Tidying up after a call waits this long, so that it does not take the processor from the result on its way out. */
export const AFTER_RESULT_MS = 15;

/** A typed CDP connection to one tab. */
export class Cdp {
  readonly #listeners = new Map<string, ((params: never, session: SessionId) => void)[]>();
  readonly #deferred: (() => void)[] = [];
  #timer: { ms: number; id: ReturnType<typeof setTimeout> } | undefined;
  readonly #settings = new Map<Method, () => void>();
  /** Pending commands to frame and worker sessions. */
  readonly #unanswered = new Set<{ session: string; fail: (error: Error) => void }>();

  /** @param onForeignFrame Called when Chrome refuses a command because of another extension's frame. */
  constructor(
    readonly tabId: number,
    private readonly onForeignFrame = () => {},
  ) {
    // Chrome never answers pending commands when a session ends, as when a click navigates a frame to another site.
    this.on('Target.detachedFromTarget', ({ sessionId }) => {
      for (const command of this.#unanswered)
        if (command.session === sessionId && this.#unanswered.delete(command))
          command.fail(new Error(SESSION_ENDED));
    });
  }

  async send<M extends Method>(method: M, params?: Params<M>, sessionId?: SessionId): Promise<Reply<M>> {
    this.#flush();
    if (sessionId === undefined && SETTINGS.test(method)) {
      this.#settings.delete(method);
      this.#settings.set(method, () => this.post(method, params));
    }
    try {
      const reply = chrome.debugger.sendCommand({ tabId: this.tabId, sessionId }, method, { ...params });
      // Chrome's typings do not know the commands, so the reply's type comes from the protocol mapping.
      return (await (sessionId === undefined ? reply : this.#whileAttached(sessionId, reply))) as Reply<M>;
    } catch (error) {
      const text = error instanceof Error ? error.message : String(error);
      if (FOREIGN_FRAME.test(text)) this.onForeignFrame();
      throw new CdpError(/"message":"(.*?)"[,}]/.exec(text)?.[1] ?? text);
    }
  }

  /** For commands whose failure only means that the frame or tab has gone. */
  post<M extends Method>(method: M, params?: Params<M>, sessionId?: SessionId): void {
    this.send(method, params, sessionId).catch(() => {});
  }

  /** Sends the tab's emulation, interception and other settings again, after reattaching. */
  restoreSettings(): void {
    for (const send of [...this.#settings.values()]) send();
  }

  /** Runs `send` after the current task, or within `ms`, and in any case before any later command. */
  defer(send: () => void, ms = 0): void {
    this.#deferred.push(send);
    this.flushWithin(ms);
  }

  flushWithin(ms: number): void {
    if (this.#timer && this.#timer.ms <= ms) return;
    clearTimeout(this.#timer?.id);
    this.#timer = { ms, id: setTimeout(() => this.#flush(), ms) };
  }

  /** Returns a function that removes the listener. */
  on<E extends keyof Events>(
    event: E,
    listener: (params: Events[E][0], session: SessionId) => void,
  ): () => void {
    const others = () => (this.#listeners.get(event) ?? []).filter((each) => each !== listener);
    this.#listeners.set(event, [...others(), listener]);
    return () => void this.#listeners.set(event, others());
  }

  /** Calls the event's listeners. Returns false if there are none. */
  deliver(event: string, params: object | undefined, session: SessionId): boolean {
    const listeners = this.#listeners.get(event) ?? [];
    for (const listener of listeners) Reflect.apply(listener, undefined, [params, session]);
    return listeners.length > 0;
  }

  #whileAttached(session: string, reply: Promise<unknown>): Promise<unknown> {
    return new Promise((resolve, fail) => {
      const command = { session, fail };
      this.#unanswered.add(command);
      void reply.then(resolve, fail).then(() => this.#unanswered.delete(command));
    });
  }

  #flush(): void {
    clearTimeout(this.#timer?.id);
    this.#timer = undefined;
    for (const send of this.#deferred.splice(0)) send();
  }
}
