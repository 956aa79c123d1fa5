import {
  closest,
  descendants,
  hasMoreChildren,
  inheritedFlag,
  parentOf,
  selfAndAncestors,
  shadowOf,
} from '../../dom/flat-tree.js';
import { openModal } from '../../dom/modal.js';
import { isDrawn, Visibility } from '../../dom/visibility.js';
import { bodyTableOf, isDataTable } from '../../semantics/table-headers.js';
import { tableRows } from '../../semantics/tables.js';
import { doRepeat, itemsOf } from './items.js';

/** A table, or an element whose children repeat. */
export interface Collection {
  element: Element;
  /** How many rows it has in the document now. */
  size: number;
  /** Its first row, if it has any. */
  first: Element | undefined;
  /** How likely it is to be the page's data. */
  score: number;
}

const AROUND_CONTENT =
  'nav, header, footer, aside, [role=navigation], [role=menu], [role=menubar], [role=tablist], [role=toolbar]';
/** Text beyond this length adds nothing to a row's score, or the sections of a page would outscore its data. */
const FULL_ROW = 120;
const SHORT_LABEL = 20;
const SAMPLE = 20;
const MAX_ROW_NODES = 300;

/** The collections at or inside an element, likeliest first. */
export function collectionsIn(root: Element): Collection[] {
  const modal = openModal();
  const found: Collection[] = [];
  const visible = new Visibility();
  const aside = inheritedFlag((outer) => outer.matches(AROUND_CONTENT));
  const inModal = inheritedFlag((outer) => outer === modal);
  // These hold only a part of a collection that has been found.
  const wrappers = new Set<Element | null>();
  const consider = (element: Element): boolean => {
    const table = isDataTable(element);
    if (wrappers.has(element)) return true;
    if (table && bodyTableOf(element)) return false;
    const count = (shadowOf(element) ?? element).childElementCount;
    if (!table && count < 2 && !isList(element)) return true;
    const rows = table ? tableRows(element).body.map((row) => row.element) : itemsOf(element);
    if (table || rows.length >= (isList(element) ? 1 : 2)) {
      if (!table) for (const row of rows) wrappers.add(parentOf(row));
      let score = weigh(rows) * (table ? 4 : isList(element) ? 2 : Math.min(rows.length / 6, 1));
      if (!table && !isList(element) && !doRepeat(rows)) score /= 10;
      if (aside.of(element)) score /= 20;
      if (modal && !inModal.of(element)) score /= 20;
      if ((table || score > 0) && visible.has(element))
        found.push({ element, size: rows.length, first: rows[0], score });
    }
    return !table;
  };
  if (consider(root)) for (const _ of descendants(root, consider));
  return found.sort((a, b) => b.score - a.score);
}

/** The collection that a target means: itself, the one that it is part of, one inside it, or the one that it heads. */
export function collectionAt(target: Element): Collection | undefined {
  const found = nearestCollection(target);
  const outer = found && parentOf(found.element);
  // One line of a grid of cards stands for the whole grid.
  const isLine = found?.first && outer && !isDataTable(found.element) && itemsOf(outer).includes(found.first);
  return (isLine && collectionsIn(outer).find(({ element }) => element === outer)) || found;
}

function nearestCollection(target: Element): Collection | undefined {
  const declared = closest(target, (outer) => isDataTable(outer) || isList(outer));
  const whole = (declared && bodyTableOf(declared)) ?? declared ?? target;
  const inside = collectionsIn(whole);
  const found =
    inside.find(({ element }) => element === whole && (isDataTable(whole) || isList(whole))) ?? inside[0];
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

/** How much the rows show. Hidden text does not count, or a toolbar would win by its closed menus. */
function weigh(rows: Element[]): number {
  const weights = rows.slice(0, SAMPLE).map((row) => {
    let [length, texts, visited] = [0, 0, 0];
    for (const node of descendants(row, isDrawn)) {
      const { length: more } = node instanceof Text ? node.data.slice(0, 2000).replace(/\s+/g, '') : '';
      length += more;
      if (more > 0) texts++;
      if (length >= FULL_ROW || ++visited > MAX_ROW_NODES) break;
    }
    // A word or two by itself is more often a button or a tab than a record.
    return texts === 1 && length < SHORT_LABEL ? length / 5 : Math.min(length, FULL_ROW);
  });
  return (weights.reduce((sum, weight) => sum + weight, 0) / (weights.length || 1)) * rows.length;
}
