import { lettersOf, type NamePattern } from '../../shared/name-pattern.js';
import { type Root, selfAndAncestors } from '../dom/flat-tree.js';

const NAMING_ATTRIBUTES = ['aria-label', 'title', 'alt', 'placeholder', 'value'];
const NAMED_BY_ATTRIBUTE = '[aria-label], [title], [alt], [placeholder], input[value]';
/** These are named by other elements, or by the browser. */
const NAMED_ELSEWHERE = '[aria-labelledby], input[type=submit], input[type=reset], input[type=file]';
export const MAX_NESTING = 12;

/** A quick test of whether a text may be a piece of one that fits the pattern. It errs towards yes. */
export function pieceTest(pattern: NamePattern): (text: string | null) => boolean {
  const key = pattern.parts.reduce((longest, part) => (part.length > longest.length ? part : longest));
  return (text) => {
    const trimmed = text?.trim();
    if (!trimmed) return false;
    if (key === '')
      return pattern.isPartial || pattern.text.includes(trimmed) || trimmed.includes(pattern.text);
    const piece = lettersOf(trimmed);
    if (piece === '') return false;
    // A wildcard, or a line of preformatted text, leaves room for more text in the same node.
    const mayBeLonger = pattern.isPartial || trimmed.includes('\n');
    return key.includes(piece) || (mayBeLonger && (piece.includes(key) || overlaps(piece, key)));
  };
}

/** Whether the piece ends with the first half of the key or more, or starts with its second half. */
function overlaps(piece: string, key: string): boolean {
  const half = Math.ceil(key.length / 2);
  return piece.includes(key.slice(0, half)) || piece.includes(key.slice(-half));
}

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
export function elementsWithText(roots: Root[], pattern: NamePattern): Set<Element> {
  const isPiece = pieceTest(pattern);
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
