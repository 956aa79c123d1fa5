/** Settles as `work` does, or rejects when the signal aborts. */
export function abortable<Value>(work: Promise<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

/** Notifies listeners of changes, and lets a caller wait for a condition that is checked after each change. */
export class ChangeEmitter {
  readonly #listeners = new Set<() => void>();

  /** Returns a function that removes the listener. */
  watch(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  notify(): void {
    for (const listener of [...this.#listeners]) listener();
  }

  /** Notifies the listeners when `work` settles. Returns a condition for `until` that is true from then on. */
  track(work: Promise<unknown>): () => boolean {
    let settled = false;
    const done = () => {
      settled = true;
      this.notify();
    };
    work.then(done, done);
    return () => settled;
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

/** Runs work with the same key in order, and work with different keys concurrently. */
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
