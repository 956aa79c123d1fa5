/** Lets a wait be written as a condition, which is checked again whenever something happened. */
export class Pulse {
  readonly #listeners = new Set<() => void>();

  beat(): void {
    for (const listener of [...this.#listeners]) listener();
  }

  /** True as soon as the condition holds, false after `ms`. Rejects if the condition throws or the signal aborts. */
  until(condition: () => boolean, ms: number, signal: AbortSignal): Promise<boolean> {
    return new Promise((resolve, reject) => {
      const finish = (settle: () => void) => {
        clearTimeout(timer);
        this.#listeners.delete(check);
        signal.removeEventListener('abort', check);
        settle();
      };
      const check = () => {
        try {
          signal.throwIfAborted();
          if (condition()) finish(() => resolve(true));
        } catch (error) {
          finish(() => reject(error));
        }
      };
      const timer = setTimeout(() => finish(() => resolve(false)), ms);
      this.#listeners.add(check);
      signal.addEventListener('abort', check);
      check();
    });
  }
}
