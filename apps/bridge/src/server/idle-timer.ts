/** Calls `onIdle` once no request has been open for `limitMs`. */
export class IdleTimer {
  #open = 0;
  #waitMs: number;
  #timer: NodeJS.Timeout | undefined;

  constructor(
    readonly limitMs: number,
    private readonly onIdle: () => void,
  ) {
    this.#waitMs = limitMs;
    this.#restart();
  }

  get isBusy(): boolean {
    return this.#open > 0;
  }

  async during<Result>(request: Promise<Result>): Promise<Result> {
    this.#open++;
    this.#restart();
    try {
      return await request;
    } finally {
      this.#open--;
      this.#restart();
    }
  }

  /** From now on, waits no longer than this. */
  shortenWait(waitMs: number): void {
    this.#waitMs = Math.min(waitMs, this.limitMs);
    this.#restart();
  }

  /** Undoes `shortenWait`, and starts the wait again. */
  resetWait(): void {
    this.shortenWait(this.limitMs);
  }

  #restart(): void {
    clearTimeout(this.#timer);
    if (this.#open === 0) this.#timer = setTimeout(this.onIdle, this.#waitMs).unref();
  }
}
