import { head } from '../../shared/text.js';
import { isDrawn, isNativeField } from '../dom/appearance.js';
import { childrenOf, descendants } from '../dom/flat-tree.js';

/** Elements whose content is no part of a name. */
export const TEXTLESS = new Set(['script', 'style', 'noscript', 'template', 'desc', 'defs', 'title']);
/** More than any name shows. */
const MAX_TEXT = 1000;

/** The text in elements, for content that is nested too deep for the recursive rules of a name. One serves one look. */
export class PlainTexts {
  readonly #texts = new Map<Element, string>();

  constructor(private readonly withHidden: boolean) {}

  of(root: Element): string {
    const isNew = (node: Node): node is Element =>
      node instanceof Element && !this.#texts.has(node) && this.#counts(node);
    // Children come before their parents, so that each element is read once however many names it is in.
    if (isNew(root))
      for (const element of [root, ...descendants(root, isNew)].filter(isNew).reverse())
        this.#texts.set(element, this.#join(element));
    return this.#texts.get(root) ?? '';
  }

  #counts(element: Element): boolean {
    if (TEXTLESS.has(element.localName) || isNativeField(element)) return false;
    return this.withHidden || (element.ariaHidden !== 'true' && isDrawn(element));
  }

  #join(element: Element): string {
    const parts = childrenOf(element).map((child) =>
      child instanceof Text ? child.data : child instanceof Element ? (this.#texts.get(child) ?? '') : '',
    );
    const text = element.ariaLabel ?? (element instanceof HTMLImageElement ? element.alt : parts.join(''));
    const flows = /^(inline|contents)$/.test(getComputedStyle(element).display);
    return head(flows ? text : ` ${text.trim()} `, MAX_TEXT);
  }
}
