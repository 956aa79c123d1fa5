import type * as z from 'zod';
import { ChangeEmitter } from './concurrency.js';

const SESSION_LOCK = 'session storage';

/** Makes every later read of session storage wait until `fill` has ended. */
export function holdSessionStorage(fill: () => Promise<void>): void {
  navigator.locks.request(SESSION_LOCK, fill).catch(reportError);
}

export async function readSession(key: string | null): Promise<Record<string, unknown>> {
  return navigator.locks.request(SESSION_LOCK, { mode: 'shared' }, () => chrome.storage.session.get(key));
}

/** A value that only the worker changes. It is cached in memory and written through to storage. */
export class Stored<Value extends { version: number }> extends ChangeEmitter {
  readonly ready: Promise<void>;
  /** Local storage holds a value that this version cannot parse, such as a newer format. It is never overwritten. */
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
    const isSession = area === chrome.storage.session;
    this.ready = (isSession ? readSession(key) : area.get(key)).then(({ [key]: stored }) => {
      if (stored === undefined) return;
      const parsed = format.safeParse(stored);
      this.unreadable = !parsed.success && !isSession;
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
  return Object.entries(await readSession(null)).flatMap(([key, stored]) => {
    const value = key.startsWith(prefix) ? format.safeParse(stored).data : undefined;
    return value === undefined ? [] : [[key.slice(prefix.length), value]];
  });
}
