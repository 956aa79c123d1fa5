import { abortable } from './call.js';

/** Runs work with the same key in order, and work with different keys side by side. */
export class Turns<Key> {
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
