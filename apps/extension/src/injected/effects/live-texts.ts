import { escapeLineStart, escapeRefs } from '../../shared/text.js';
import { visibleText } from '../content/visible-text.js';
import { closest, isWithin } from '../dom/flat-tree.js';
import { isVisible } from '../dom/visibility.js';
import type { Line } from '../outline/lines.js';
import type { SecretFields } from '../semantics/secrets.js';

const LIVE = '[role=alert], [role=status], [role=log], [aria-live=polite], [aria-live=assertive], output';
/** A region with more text than this holds content, such as search results, and no message. */
const MAX_CHARS = 400;
/** These bound the work for each batch of mutations. */
const MAX_ELEMENTS = 30;
const MAX_REGIONS = 10;
const MAX_TEXTS = 3;

/** Remembers what live regions show during an action. A message may be gone again before the action's report. */
export class LiveTexts {
  /** Oldest first. */
  #seen: { region: Element; text: string }[] = [];
  readonly #regions = new Set<Element>();
  #frame: number | undefined;

  constructor(private readonly secrets: SecretFields) {}

  /** Call with the elements that an action has added or changed. */
  note(elements: Element[]): void {
    for (const element of elements.slice(0, MAX_ELEMENTS)) {
      const around = closest(element, (outer) => outer.matches(LIVE));
      for (const region of around ? [around] : element.querySelectorAll(LIVE))
        if (this.#regions.size < MAX_REGIONS) this.#regions.add(region);
    }
    if (this.#regions.size === 0) return;
    // The text is read as the page is drawn, since one that is replaced before that is never seen.
    this.#frame ??= requestAnimationFrame(() => this.#read());
  }

  /** The messages that have come and gone since the lines `before`, as lines of the outline. */
  gone(before: Line[]): string[] {
    return this.#seen
      .filter(({ region, text }) => {
        if (this.#textOf(region).includes(text)) return false;
        const old = before.filter(({ nodes, owner }) =>
          [owner, ...nodes].some((node) => isWithin(node, region)),
        );
        const oldText = old.map((line) => line.text).join(' ');
        return !text.split(' ').every((word) => oldText.includes(word));
      })
      .slice(-MAX_TEXTS)
      .map(({ text }) => escapeLineStart(escapeRefs(text)));
  }

  forget(): void {
    this.#seen = [];
    this.#regions.clear();
  }

  #read(): void {
    this.#frame = undefined;
    for (const region of this.#regions) {
      const text = this.#textOf(region);
      if (!text) continue;
      // Of a percentage that counts up, or a text that is written letter by letter, only the last state matters.
      const others = this.#seen.filter((old) => !withoutDigits(text).startsWith(withoutDigits(old.text)));
      this.#seen = [...others.slice(-MAX_REGIONS), { region, text }];
    }
    this.#regions.clear();
  }

  #textOf(region: Element): string {
    if (!region.isConnected || region.getElementsByTagName('*').length > MAX_CHARS) return '';
    const text = isVisible(region) ? visibleText(region, this.secrets) : '';
    return text.length <= MAX_CHARS ? text : '';
  }
}

function withoutDigits(text: string): string {
  return text.replace(/\d+/g, '0');
}
