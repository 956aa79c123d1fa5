import { isNativeField } from '../dom/appearance.js';
import { focusedElement } from '../dom/flat-tree.js';

/** Knows which fields were last written in between the agent's actions, and so by the person. */
export class Drafts {
  #watched: { root: Element | null; since: number } | undefined;
  /** Zero for a field that the agent has been told of. */
  readonly #writtenAt = new WeakMap<Element, number>();

  constructor(private readonly isActing: () => boolean) {
    this.#watchingSince();
  }

  /**
   * Whether the field may hold the person's text. True only once for that text.
   * @param since When they first wrote in this tab. If we were not here yet, it may have been in any field.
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
    if (field && !this.isActing()) this.#writtenAt.set(field, Date.now());
  };
}
