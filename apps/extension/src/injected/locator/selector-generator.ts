import type { Preference, Query, Subject } from '../../shared/query.js';
import { nameKey, tidy } from '../../shared/text.js';
import { allRoots, descendants, isWithin, lineage, rootElement } from '../dom/flat-tree.js';
import { type ElementCache, MAX_NAME } from '../element-cache.js';
import { LONG_LIST } from '../outline/viewport.js';
import { textBeside } from '../semantics/nearby-labels.js';
import { roleOf } from '../semantics/roles.js';
import { neighbours, rowOf, textsOf } from '../semantics/rows.js';
import { findMatches } from './matching.js';
import { anchors, closestTo } from './proximity.js';

/** The ways to name an element that outlast its ids and its place, likeliest first. */
export interface Naming {
  /** Known to find the element alone in its document. */
  alone?: Query;
  subjects: Subject[];
  /** Texts that may tell it from its namesakes. */
  scopes: string[];
  /** A selector by its place, for when nothing else will do. */
  position: string;
}

const MAX_TEXT = 80;
const MAX_ROW_TEXTS = 3;
const MAX_ROW_NODES = 300;
const MAX_BESIDE_LISTS = 800;
const MAX_LEVELS = 12;
const HEADINGS = 'h1, h2, h3, h4, h5, h6, [role=heading], legend, caption, summary';
/** Attributes that an author chose for what an element is, and keeps through a redesign. */
const CHOSEN = ['data-testid', 'data-test', 'name'];

export function namingOf(look: ElementCache, element: Element, prefer?: Preference): Naming {
  const [subjects, scopes] = [subjectsOf(look, element), scopesOf(element)];
  const [[subject], [scope]] = [subjects, scopes];
  const inRow = subject && scope ? byRow(look, element, subject, scope) : undefined;
  const alone =
    inRow ??
    (subject && (besideLists(look, element, subject) ?? bySearch(look, element, { subject }, prefer)));
  return { alone, subjects, scopes, position: positionOf(element) };
}

function bySearch(
  look: ElementCache,
  element: Element,
  query: Query,
  prefer?: Preference,
): Query | undefined {
  const { best, total } = findMatches(look, query, prefer);
  return total === 1 && best[0]?.id === look.memory.ids.idOf(element) ? query : undefined;
}

/**
 * A search visits every row of a long list. For a control beside such lists, it is enough that their text lacks its name
 * and that their first rows, which stand for all in what only attributes say, have no namesake.
 */
function besideLists(look: ElementCache, element: Element, subject: Subject): Query | undefined {
  if (subject.kind !== 'name' || !look.control(element)) return undefined;
  const lists: Element[] = [];
  const isShort = (outer: Element) => {
    if (outer.childElementCount >= LONG_LIST) lists.push(outer);
    return lists.at(-1) !== outer;
  };
  const nodes: Node[] = [];
  for (const node of descendants(rootElement(), isShort))
    if (nodes.push(node) > MAX_BESIDE_LISTS) return undefined;
  const key = nameKey(subject.name);
  const rows = lists.flatMap(({ firstElementChild: row }) => (row ? [row, ...descendants(row)] : []));
  if (lists.length === 0 || rows.length > MAX_ROW_NODES || !nodes.includes(element)) return undefined;
  const firstWord = /\p{L}+/u.exec(subject.name)?.[0].toLowerCase() ?? '';
  if (lists.some((list) => list.textContent?.toLowerCase().includes(firstWord))) return undefined;
  const isNamesake = (node: Node) => node !== element && isCalled(look, node, key);
  return [...nodes, ...rows].some(isNamesake) ? undefined : { subject };
}

/**
 * A search weighs the namesake in every row of a long list. Where the scope stands in this row and nowhere else, the
 * row alone decides.
 */
function byRow(look: ElementCache, element: Element, subject: Subject, within: string): Query | undefined {
  const row = rowOf(element);
  if (!row || subject.kind !== 'name') return undefined;
  const key = nameKey(subject.name);
  const namesakesIn = (outer: Element) => {
    const found = new Map<Element, number>();
    let visited = 0;
    for (const node of descendants(outer)) {
      if (++visited > MAX_ROW_NODES) return new Map<Element, number>();
      if (node instanceof Element && isCalled(look, node, key)) found.set(node, 0);
    }
    return found;
  };
  const own = namesakesIn(row);
  if (own.size !== 1 || !neighbours(row).some((other) => namesakesIn(other).size > 0)) return undefined;
  const roots = allRoots();
  const places = anchors(look, roots, within);
  const isSure =
    places.every((place) => isWithin(place, row)) && closestTo(look, roots, within, own, places).has(element);
  return isSure ? { subject, within } : undefined;
}

/** Whether the node is a control whose name or hint has this `nameKey`. */
function isCalled(look: ElementCache, node: Node, key: string): boolean {
  const control = node instanceof Element ? look.control(node) : undefined;
  return !!control && [control.name, control.hint].some((name) => nameKey(name) === key);
}

function subjectsOf(look: ElementCache, element: Element): Subject[] {
  const control = look.control(element);
  const role = control?.role ?? roleOf(element);
  const name = control?.name ?? (role ? look.names.of(element) : '');
  // A region's text is the very content that the next run will find changed.
  const text = control || name || element.childElementCount > 3 ? '' : tidy(element.textContent ?? '');
  const names = [name, control?.hint ?? ''].filter((one) => nameKey(one) !== '' && one.length <= MAX_NAME);
  const attribute = CHOSEN.find((one) => /^\D+$/.test(element.getAttribute(one) ?? ''));
  const chosen = attribute ? `[${attribute}=${JSON.stringify(element.getAttribute(attribute))}]` : '';
  return [
    ...names.map((one): Subject => ({ kind: 'name', name: one, role })),
    ...(text && text.length <= MAX_TEXT ? [{ kind: 'name', name: text } as const] : []),
    ...(chosen || names.length === 0
      ? [{ kind: 'css', selector: CSS.escape(element.localName) + chosen } as const]
      : []),
  ];
}

function scopesOf(element: Element): string[] {
  const row = rowOf(element);
  const shared = new Set([...textsOf(element), ...(row ? neighbours(row).flatMap(textsOf) : [])]);
  const telling = (row ? textsOf(row) : []).filter((text) => !shared.has(text));
  // A bare number may be only the row's position.
  const hasLetter = (text: string) => Number(/\p{L}/u.test(text));
  const inRow = telling.sort((a, b) => hasLetter(b) - hasLetter(a)).slice(0, MAX_ROW_TEXTS);
  const around = [...lineage(element)].slice(0, MAX_LEVELS).flatMap((outer) => labelsAt(outer, element));
  const texts = [...inRow, ...around.slice(0, 2), textBeside(element)].map(firstWords);
  return [...new Set(texts)].filter((text) => nameKey(text) !== '');
}

/** A container's own label, and the heading that it follows. */
function labelsAt(outer: Element, element: Element): string[] {
  let before = outer.previousElementSibling;
  for (let steps = 0; before && steps < 20 && !before.matches(HEADINGS); steps++)
    before = before.previousElementSibling;
  const heading = before?.matches(HEADINGS) ? before.textContent : null;
  return [outer === element ? null : outer.ariaLabel, heading].flatMap((text) => text || []);
}

/** A scope matches whole words within a longer text. */
function firstWords(text: string): string {
  const line = tidy(text);
  return line.length <= MAX_TEXT ? line : line.slice(0, Math.max(line.lastIndexOf(' ', MAX_TEXT), 0));
}

function positionOf(element: Element): string {
  const path: string[] = [];
  for (let at: Element | null = element; at && at !== document.documentElement; at = at.parentElement) {
    let place = 1;
    for (let other = at.previousElementSibling; other; other = other.previousElementSibling)
      if (other.localName === at.localName) place++;
    path.unshift(at === document.body ? 'body' : `${CSS.escape(at.localName)}:nth-of-type(${place})`);
  }
  return path.join(' > ');
}
