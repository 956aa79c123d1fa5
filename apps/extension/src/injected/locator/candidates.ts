import { nameKey } from '../../shared/text.js';
import { type Root, selfAndAncestors } from '../dom/flat-tree.js';

const NAMING_ATTRIBUTES = ['aria-label', 'title', 'alt', 'placeholder', 'value'];
const NAMED_BY_ATTRIBUTE = '[aria-label], [title], [alt], [placeholder], input[value]';
/** These are named by other elements, or by the browser. */
const NAMED_ELSEWHERE = '[aria-labelledby], input[type=submit], input[type=reset], input[type=file]';
const MAX_NESTING = 12;

export function* textNodes(roots: Root[]): Generator<Text> {
  for (const root of roots) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) if (node instanceof Text) yield node;
  }
}

/**
 * The few elements that could have this name: those around a text or attribute which is a piece of it.
 * Computing every name on a large page takes many times longer.
 */
export function elementsWithText(roots: Root[], name: string): Set<Element> {
  const key = nameKey(name);
  const initials = new Set([...key, ...key.toUpperCase()]);
  const isPiece = (text: string | null) => {
    const first = text?.trimStart()[0];
    if (!text || !first || (first < '\x7F' && !initials.has(first))) return false;
    const piece = nameKey(text);
    return piece !== '' && key.includes(piece);
  };

  const found = new Set<Element>();
  const addAround = (node: Node) => {
    let level = 0;
    for (const element of selfAndAncestors(node)) {
      if (++level > MAX_NESTING || element === document.body) break;
      found.add(element);
      if (element instanceof HTMLLabelElement && element.control) found.add(element.control);
    }
  };
  for (const node of textNodes(roots)) if (isPiece(node.data)) addAround(node);
  for (const root of roots) {
    for (const element of root.querySelectorAll(`${NAMED_BY_ATTRIBUTE}, ${NAMED_ELSEWHERE}`)) {
      if (NAMING_ATTRIBUTES.some((attribute) => isPiece(element.getAttribute(attribute)))) addAround(element);
      else if (element.matches(NAMED_ELSEWHERE)) found.add(element);
    }
  }
  return found;
}
