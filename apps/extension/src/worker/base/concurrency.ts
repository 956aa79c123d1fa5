/** Settles as `work` does, or rejects when the signal aborts. */
export function abortable<Value>(work: Promise<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

/** Tells listeners that something has changed. A wait is written as a condition, which is checked at each change. */
export class ChangeEmitter {
  readonly #listeners = new Set<() => void>();

  /** Returns the function that stops listening. */
  watch(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  notify(): void {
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

/** Runs work with the same key in order, and work with different keys side by side. */
export class KeyedMutex<Key> {
  readonly #tails = new Map<Key, Promise<unknown>>();

  async take<Value>(key: Key, signal: AbortSignal, work: () => Promise<Value>): Promise<Value> {
    const before = this.#tails.get(key) ?? Promise.resolve();
    const own = abortable(before, signal).then(work);
    const tail = Promise.allSettled([before, own]).then(() => {
      if (this.#tails.get(key) === tail) this.#tails.delete(key);
    });
    this.#tails.set(key, tail);
    return own;
  }
}
