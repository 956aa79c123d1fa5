import { focusedElement } from '../dom/flat-tree.js';
import { isNativeField } from '../dom/visibility.js';

/** The worker hears of an interruption at once, so a key that is pressed this much later is not ours. */
const LATE_MS = 500;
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
   * Starts watching a batch of keys, and returns what became of the last one. It watches none after an interruption.
   * @param keys The `key` of each key, and the text of each character that comes without one.
   * @param first Whether this is a call's first batch. A count left by a call that was cut short is then ignored.
   */
  expect(keys: string[], first: boolean): KeyCount {
    this.#listening?.abort();
    const before: KeyCount = first ? { withheld: 0 } : this.#count;
    const count: KeyCount = { withheld: 0 };
    this.#count = count;
    if (keys.length === 0 || before.interruption) return before;

    this.#listening = new AbortController();
    const options = { capture: true, signal: this.#listening.signal };
    const pending = [...keys];
    let oursUntil = Number.POSITIVE_INFINITY;
    let typing: string | undefined;
    /** Whether the event is one of ours. After an interruption, the page does not get it. */
    const claim = (event: Event, key: string) => {
      const index = event.timeStamp < oursUntil ? pending.indexOf(key) : -1;
      if (index < 0) return false;
      pending.splice(index, 1);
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
      if (count.interruption) oursUntil = Math.min(oursUntil, performance.now() + LATE_MS);
    };
    for (const type of ['keydown', 'beforeinput', 'pointerdown']) addEventListener(type, listener, options);
    return before;
  }
}

/** Knows which fields were last written in between the agent's actions, and so by the person. */
export class Drafts {
  #watched: { root: Element | null; since: number } | undefined;
  /** When each field was last written in. It is zero once the agent has been told. */
  readonly #writtenAt = new WeakMap<Element, number>();

  constructor(private readonly isInAction: () => boolean) {
    this.#watchingSince();
  }

  /**
   * Whether the field may hold text that the person wrote. It returns true only once for the same text.
   * @param since When they first wrote in this tab. If this script started later, it may have been in any field.
   */
  take(field: Element, since: number): boolean {
    const writtenAt = this.#writtenAt.get(field);
    this.#writtenAt.set(field, 0);
    const isTheirs = writtenAt === undefined ? since < this.#watchingSince() : writtenAt >= since;
    return isTheirs && !!(isNativeField(field) ? field.value : field.textContent);
  }

  /** `document.open()` replaces the root and removes every listener, so the watch starts anew then. */
  #watchingSince(): number {
    const root = document.documentElement;
    if (this.#watched?.root !== root) this.#watched = { root, since: Date.now() };
    addEventListener('beforeinput', this.#note, true);
    return this.#watched.since;
  }

  readonly #note = ({ isTrusted }: Event): void => {
    const field = isTrusted && focusedElement();
    if (field && !this.isInAction()) this.#writtenAt.set(field, Date.now());
  };
}
