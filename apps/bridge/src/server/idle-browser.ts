import { IdleTimer } from './idle-timer.js';

/**
 * Closes a launched browser that no call has used for a while. On macOS a browser runs on without a window, and
 * takes the Dock icon and the links of the person's own.
 */
export class IdleBrowser {
  readonly #timer: IdleTimer;
  #closing: Promise<void> | undefined;

  /** @param close Is called again after each further `limitMs`, since it may find a reason to leave the browser open. */
  constructor(limitMs: number, close: () => Promise<void>) {
    this.#timer = new IdleTimer(limitMs, () => {
      this.#closing = close().finally(() => this.#timer.resetWait());
    });
  }

  /** A call that arrives while the browser closes waits for that, and then opens it again. */
  during<Result>(call: () => Promise<Result>): Promise<Result> {
    return this.#timer.during(Promise.resolve(this.#closing).then(call));
  }
}
