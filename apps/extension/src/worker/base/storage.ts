import type * as z from 'zod';

/** Something that the panel shows, and wants to hear about when it changes. */
export class ChangeEmitter {
  readonly #listeners = new Set<() => void>();

  /** Returns the function that stops listening. */
  watch(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  protected changed(): void {
    for (const listener of [...this.#listeners]) listener();
  }
}

/** A value that only the worker changes. It is read from memory, and written through to storage. */
export class Stored<Value extends { version: number }> extends ChangeEmitter {
  readonly ready: Promise<void>;
  /** Storage holds something that this version cannot read, such as a newer format. It is left as it is. */
  unreadable = false;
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
      this.changed();
    });
  }

  get value(): Value {
    return this.#value;
  }

  update(changes: Partial<Value>): void {
    this.#value = { ...this.#value, ...changes };
    if (!this.unreadable) this.area.set({ [this.key]: this.#value }).catch(reportError);
    this.changed();
  }
}
