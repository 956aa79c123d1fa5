/** If the worker never comes back, no key of the person's may be taken for ours. */
const EXPIRY_MS = 5000;
const MODIFIERS = /^(Shift|Control|Alt|AltGraph|Meta)$/;

export interface KeyCount {
  /** What the person did among our keys. */
  interruption?: 'typed' | 'clicked';
  /** How many of ours came after that, and were kept from the page. */
  withheld: number;
}

/**
 * Our keys are sent in batches, so some are on their way when the person clicks another field. They must not land
 * there. The guard is told each batch, and holds back the rest of it once anything else comes between.
 */
export class KeyGuard {
  #listening: AbortController | undefined;
  #count: KeyCount = { withheld: 0 };

  /**
   * Returns what became of the batch before. After an interruption, no further one is expected.
   * @param keys The `key` of each key, and the text of each character that comes without one.
   */
  expect(keys: string[]): KeyCount {
    this.#listening?.abort();
    const before = this.#count;
    const count: KeyCount = { withheld: 0 };
    this.#count = count;
    if (keys.length === 0 || before.interruption) return before;

    this.#listening = new AbortController();
    const options = { capture: true, signal: this.#listening.signal };
    const pending = [...keys];
    let lastAt = performance.now();
    let typing: string | undefined;
    /** Whether the event is one of ours. After an interruption, the page does not get it. */
    const claim = (event: Event, key: string) => {
      const index = performance.now() - lastAt < EXPIRY_MS ? pending.indexOf(key) : -1;
      if (index < 0) return false;
      pending.splice(index, 1);
      lastAt = performance.now();
      if (count.interruption) {
        count.withheld++;
        event.preventDefault();
        event.stopImmediatePropagation();
      }
      return true;
    };
    const listener = (event: Event) => {
      if (!event.isTrusted) return;
      if (event instanceof PointerEvent) count.interruption ??= 'clicked';
      else if (event instanceof KeyboardEvent && !MODIFIERS.test(event.key)) {
        typing = event.key;
        if (!claim(event, event.key)) count.interruption ??= 'typed';
      } else if (event instanceof InputEvent && event.data && event.data !== typing) claim(event, event.data);
    };
    for (const type of ['keydown', 'beforeinput', 'pointerdown']) addEventListener(type, listener, options);
    return before;
  }
}
