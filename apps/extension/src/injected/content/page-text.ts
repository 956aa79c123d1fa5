import type { Root } from '../dom/flat-tree.js';

const NEVER_DRAWN = /^(script|style|noscript|title|textarea)$/;
const LONG_WORD = /\S{16}/;
const NO_TEXT = /^(hidden|checkbox|radio|range|color|file|image)$/;

interface Piece {
  /** A text, or a field for its value. */
  node: Node;
  start: number;
  end: number;
}

/** All that a document could draw as text, in one line. Hidden text counts, since a print style may show it. */
export class PageText {
  text = '';
  readonly #pieces: Piece[] = [];

  /** @param whole Without it, only what could hold a key or a token is kept, which on most pages is nothing. */
  constructor(
    roots: Root[],
    fields: Element[],
    secret: Set<Element>,
    private readonly whole: boolean,
  ) {
    for (const root of roots) {
      const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
      for (let node = walker.nextNode(); node; node = walker.nextNode())
        this.#add(node, node.nodeValue ?? '');
    }
    for (const field of fields)
      if (!secret.has(field) && field.matches('input, textarea')) this.#add(field, contentOf(field));
    // A mask also removes the end of an address that a quote or an ellipsis cuts short, which is no secret.
    this.text = this.text.replace(/[\n"…]/g, ' ');
  }

  /** Where a text occurs, as offsets within each node that holds a part of it. */
  find(wanted: string): Piece[] {
    const found: Piece[] = [];
    let index = 0;
    for (let at = this.text.indexOf(wanted); at >= 0; at = this.text.indexOf(wanted, at + wanted.length)) {
      const until = at + wanted.length;
      for (let piece = this.#pieces[index]; piece && piece.start < until; piece = this.#pieces[++index]) {
        const { node, start, end } = piece;
        if (end > at) found.push({ node, start: Math.max(at - start, 0), end: Math.min(until, end) - start });
        if (end > until) break;
      }
    }
    return found;
  }

  #add(node: Node, value: string): void {
    if (!(this.whole ? /\S/ : LONG_WORD).test(value)) return;
    if (NEVER_DRAWN.test(node.parentElement?.localName ?? '')) return;
    this.#pieces.push({ node, start: this.text.length, end: this.text.length + value.length });
    this.text += `${value} `;
  }
}

export function contentOf(field: Element): string {
  if (field instanceof HTMLInputElement) return NO_TEXT.test(field.type) ? '' : field.value;
  if (field instanceof HTMLTextAreaElement || field instanceof HTMLSelectElement) return field.value;
  return field.textContent ?? '';
}
