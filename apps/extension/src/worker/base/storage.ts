import type * as z from 'zod';
import { ChangeEmitter } from './concurrency.js';

/** A value that only the worker changes. It is cached in memory and written through to storage. */
export class Stored<Value extends { version: number }> extends ChangeEmitter {
  readonly ready: Promise<void>;
  /** Storage holds a value that this version cannot parse, such as a newer format. It is never overwritten. */
  unreadable = false;
  /** Settles once all changes so far have been written to storage. */
  saved: Promise<unknown> = Promise.resolve();
  #value: Value;

  constructor(
    private readonly area: chrome.storage.StorageArea,
    private readonly key: string,
    format: z.ZodType<Value>,
    initial: Value,
  ) {
    super();
    this.#value = initial;
    this.ready = area.get(key).then(({ [key]: stored }) => {
      if (stored === undefined) return;
      const parsed = format.safeParse(stored);
      this.unreadable = !parsed.success;
      this.#value = parsed.data ?? initial;
      this.notify();
    });
  }

  get value(): Value {
    return this.#value;
  }

  update(changes: Partial<Value>): void {
    this.#value = { ...this.#value, ...changes };
    if (!this.unreadable) this.saved = this.area.set({ [this.key]: this.#value }).catch(reportError);
    this.notify();
  }
}

/** Loads the session storage entries whose keys start with `prefix`, for data too large for a single key. */
export async function loadByPrefix<Value>(
  prefix: string,
  format: z.ZodType<Value>,
): Promise<[string, Value][]> {
  return Object.entries(await chrome.storage.session.get(null)).flatMap(([key, stored]) => {
    const value = key.startsWith(prefix) ? format.safeParse(stored).data : undefined;
    return value === undefined ? [] : [[key.slice(prefix.length), value]];
  });
}
