/** Tells when no request has been open for a while. */
export class IdleWatch {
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

  async during(request: Promise<void>): Promise<void> {
    this.#open++;
    this.#restart();
    try {
      await request;
    } finally {
      this.#open--;
      this.#restart();
    }
  }

  /** Waits only this long from now on or, given nothing, for the whole limit again. */
  hurry(waitMs = this.limitMs): void {
    this.#waitMs = Math.min(waitMs, this.limitMs);
    this.#restart();
  }

  #restart(): void {
    clearTimeout(this.#timer);
    if (this.#open === 0) this.#timer = setTimeout(this.onIdle, this.#waitMs).unref();
  }
}
