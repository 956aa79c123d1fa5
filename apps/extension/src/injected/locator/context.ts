import { nameKey, quote, shorten, tidy } from '../../shared/text.js';
import { visibleText } from '../content/visible-text.js';
import { selfAndAncestors } from '../dom/flat-tree.js';
import type { ElementCache } from '../element-cache.js';
import { textBeside } from '../semantics/nearby-labels.js';
import { rowOf, textsOf } from '../semantics/rows.js';
import type { SecretFields } from '../semantics/secrets.js';
import { startsRun, textAfterLeading } from './loose-rows.js';

/** A text further out than this says nothing about an element. */
const MAX_PIECES = 40;
const MAX_LEVELS = 40;
const TITLES = ':scope > :is(h1, h2, h3, h4, h5, h6, legend)';

/** An element with enough of its surroundings to set it apart from others of the same name. */
export function inContext(cache: ElementCache, element: Element): string {
  const around = surroundings(element, cache.memory.secrets);
  return around ? `${cache.describe(element)} in ${quote(around)}` : cache.describe(element);
}

export function surroundings(element: Element, secrets: SecretFields): string {
  const own = nameKey(element.textContent ?? '');
  const read = (source: Element) => visibleText(source, secrets, { enough: MAX_PIECES }).slice(0, 400);
  const after = textAfterLeading(element);
  if (after) return shorten(tidy(after instanceof Element ? read(after) : (after.textContent ?? '')), 80);
  const row = rowOf(element);
  for (const outer of [row ?? [], [...selfAndAncestors(element)].slice(1, MAX_LEVELS)].flat()) {
    if (!(outer instanceof HTMLElement) || outer === document.body) continue;
    if (outer.ariaLabel && outer !== element) return shorten(tidy(outer.ariaLabel), 80);
    const source =
      titleOver(element, outer, outer === row) ?? (outer.childElementCount < 100 ? outer : undefined);
    const text = source ? read(source) : '';
    // A container that also holds others of the same name does not set them apart.
    const beside = own && nameKey(text).split(own).length > 2 && !startsRun(element) && textBeside(element);
    if (beside) return beside;
    if (text.trim() && nameKey(text) !== own) return shorten(tidy(text), 80);
  }
  return '';
}

/** Whether a container holds several records, so that its first text need not be about this element. */
export function holdsOthers(container: Element, element: Element): boolean {
  const own = element.textContent?.trim();
  const [first, ...titles] = container.querySelectorAll(TITLES);
  const hasNamesake = textsOf(container).filter((text) => text === own).length > 1;
  return hasNamesake || titles.some(({ localName }) => localName === first?.localName);
}

/** The container's title or, where titles of one level divide it, the last of them before the element. */
function titleOver(element: Element, container: Element, isRow: boolean): Element | undefined {
  const titles = [...container.querySelectorAll(TITLES)];
  const [first] = titles;
  const levels = titles.map(({ localName }) => localName);
  const repeats = ({ localName }: Element) => levels.indexOf(localName) !== levels.lastIndexOf(localName);
  // The parts of a card may have headings too, but its own says more.
  if (!first || (isRow && !repeats(first))) return first;
  const before = titles.findLast(
    (title) => title === element || title.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
  return titles.some(repeats) ? before : first;
}
