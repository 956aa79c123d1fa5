import {
  childrenOf,
  closest,
  descendants,
  hasMoreChildren,
  inheritedFlag,
  selfAndAncestors,
  shadowOf,
} from '../../dom/flat-tree.js';
import { openModal } from '../../dom/modal.js';
import { isDrawn, Visibility } from '../../dom/visibility.js';
import { isTable, tableRows } from '../../semantics/tables.js';

/** A table, or an element whose children repeat. */
export interface Collection {
  element: Element;
  /** How many rows it has in the document now. */
  size: number;
  /** How likely it is to be the page's data. */
  score: number;
}

const AROUND_CONTENT =
  'nav, header, footer, aside, [role=navigation], [role=menu], [role=menubar], [role=tablist]';
/** Text beyond this length adds nothing to a row's score, or the sections of a page would outscore its data. */
const FULL_ROW = 120;
const SAMPLE = 20;

/** The collections at or inside an element, likeliest first. */
export function collectionsIn(root: Element): Collection[] {
  const modal = openModal();
  const found: Collection[] = [];
  const visible = new Visibility();
  const aside = inheritedFlag((outer) => outer.matches(AROUND_CONTENT));
  const inModal = inheritedFlag((outer) => outer === modal);
  const consider = (element: Element): boolean => {
    const table = isTable(element);
    const count = (shadowOf(element) ?? element).childElementCount;
    if (!table && count < 2 && !isList(element)) return true;
    const rows = table ? tableRows(element).body.map((row) => row.element) : itemsOf(element);
    if (table || rows.length >= (isList(element) ? 1 : 2)) {
      let score = weigh(rows) * (table ? 4 : isList(element) ? 2 : Math.min(rows.length / 6, 1));
      if (aside.of(element)) score /= 20;
      if (modal && !inModal.of(element)) score /= 20;
      if ((table || score > 0) && visible.has(element)) found.push({ element, size: rows.length, score });
    }
    return !table;
  };
  if (consider(root)) for (const _ of descendants(root, consider));
  return found.sort((a, b) => b.score - a.score);
}

/** The collection that a target means: itself, the one that it is part of, one inside it, or the one that it heads. */
export function collectionAt(target: Element): Collection | undefined {
  const whole = closest(target, (outer) => isTable(outer) || isList(outer)) ?? target;
  const inside = collectionsIn(whole);
  const found =
    inside.find(({ element }) => element === whole && (isTable(whole) || isList(whole))) ?? inside[0];
  if (found) return found;
  for (const outer of [...selfAndAncestors(target)].slice(1)) {
    // A mere wrapper holds nothing that the last round has not seen.
    if (!hasMoreChildren(shadowOf(outer) ?? outer, 1)) continue;
    const near = collectionsIn(outer);
    const follows = (a: Element, b: Element) =>
      a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING;
    const [next] = near
      .filter(({ element }) => follows(target, element))
      .sort((a, b) => (follows(a.element, b.element) ? -1 : 1));
    const around = near.find(({ element, size }) => element === outer && size > 2);
    const heads = closest(target, (element) => element.matches('h1, h2, h3, h4, h5, h6, [role=heading]'));
    if (heads && next) return collectionsIn(next.element)[0];
    if (around) return around;
  }
  return undefined;
}

function isList(element: Element): boolean {
  return element.matches('ul, ol, [role=list], [role=listbox], [role=feed]');
}

function weigh(rows: Element[]): number {
  const sample = rows.slice(0, SAMPLE);
  const lengths = sample.map((row) => {
    const text = `${row.textContent}${shadowOf(row)?.textContent ?? ''}`;
    return Math.min(text.slice(0, 2000).replace(/\s+/g, '').length, FULL_ROW);
  });
  return (lengths.reduce((sum, length) => sum + length, 0) / (sample.length || 1)) * rows.length;
}

/** These repeat in any prose, or are the parts of a table. */
const NO_ITEMS = 'p, br, h1, h2, h3, h4, h5, h6, script, style, option, td, th, thead, tbody, svg *';

/** The visible children of the kind that the element has most of. */
export function itemsOf(list: Element): Element[] {
  const children = childrenOf(list)
    .flatMap((child) => (child instanceof HTMLSlotElement ? childrenOf(child) : child))
    .filter((child) => child instanceof Element)
    .filter((child) => !child.matches(NO_ITEMS) && isDrawn(child));
  const tagged = largest(children, (child) => [`${child.localName} ${child.role}`]);
  const [first] = tagged;
  if (!first || first.matches('li, article, [role]')) return tagged;
  // Stripes and states give the items of one list different classes, so items with the same structure count too.
  const classed = new Set(largest(tagged, (item) => (item.className ? [...item.classList] : [''])));
  const structures = new Set([...classed].map(structureOf));
  return tagged.filter((item) => classed.has(item) || structures.has(structureOf(item)));
}

function structureOf(item: Element): string {
  return [...item.children].map((child) => `${child.localName}.${child.classList[0]}`).join();
}

function largest(elements: Element[], kindsOf: (element: Element) => string[]): Element[] {
  const groups = new Map<string, Element[]>();
  for (const element of elements)
    for (const kind of kindsOf(element)) if (!groups.get(kind)?.push(element)) groups.set(kind, [element]);
  return [...groups.values()].reduce((most, group) => (group.length > most.length ? group : most), []);
}
