import { escapeWildcards, NamePattern } from '../../shared/name-pattern.js';
import type { Preference, Query, Subject } from '../../shared/query.js';
import { head, nameKey, tidy } from '../../shared/text.js';
import { allRoots, descendants, isWithin, rootElement, selfAndAncestors } from '../dom/flat-tree.js';
import { type ElementCache, MAX_NAME } from '../element-cache.js';
import { LONG_LIST } from '../outline/viewport.js';
import { textBeside } from '../semantics/nearby-labels.js';
import { roleOf } from '../semantics/roles.js';
import { neighbours, rowOf } from '../semantics/rows.js';
import { findAnchors } from './anchors.js';
import { addressOf } from './cells.js';
import { findMatches } from './matching.js';
import { Phrases } from './phrases.js';
import { closestTo } from './proximity.js';

/** The ways to target an element in a later run, when its ref is gone and it may have moved. The best come first. */
export interface Selectors {
  /** A query that is known to match only this element in its document. */
  alone?: Query;
  subjects: Subject[];
  /** Texts near it that may set it apart from other elements of the same name. */
  scopes: string[];
  /** A CSS selector by its position, as the last resort. */
  position: string;
}

const MAX_TEXT = 80;
const MAX_SCOPE = 300;
const MAX_ROW_TEXTS = 3;
const MAX_ROW_NODES = 300;
const MAX_BESIDE_LISTS = 800;
const MAX_LEVELS = 12;
const HEADINGS = 'h1, h2, h3, h4, h5, h6, [role=heading], legend, caption, summary';
/** Attributes that an author chose for what an element is, and keeps through a redesign. */
const STABLE_ATTRIBUTES = ['data-testid', 'data-test', 'name'];

export function generateSelectors(cache: ElementCache, element: Element, prefer?: Preference): Selectors {
  const [subjects, scopes] = [subjectsOf(cache, element), scopesOf(cache, element)];
  const [[subject], [scope]] = [subjects, scopes];
  const inRow = subject && scope ? uniqueInRow(cache, element, subject, scope) : undefined;
  const alone =
    inRow ??
    (subject &&
      (uniqueOutsideLists(cache, element, subject) ?? uniqueBySearch(cache, element, { subject }, prefer)));
  return { alone, subjects, scopes, position: positionOf(element) };
}

function uniqueBySearch(
  cache: ElementCache,
  element: Element,
  query: Query,
  prefer?: Preference,
): Query | undefined {
  const { best, total } = findMatches(cache, query, prefer);
  return total === 1 && best[0]?.id === cache.memory.ids.idOf(element) ? query : undefined;
}

/**
 * Checks that a control outside the page's long lists is unique, without a search through all their rows. The lists'
 * text must lack its name. For names that come from attributes, the first row of each list is taken as typical.
 */
function uniqueOutsideLists(cache: ElementCache, element: Element, subject: Subject): Query | undefined {
  if (subject.kind !== 'name' || !cache.control(element)) return undefined;
  const lists: Element[] = [];
  const isShort = (outer: Element) => {
    if (outer.childElementCount >= LONG_LIST) lists.push(outer);
    return lists.at(-1) !== outer;
  };
  const nodes: Node[] = [];
  for (const node of descendants(rootElement(), isShort))
    if (nodes.push(node) > MAX_BESIDE_LISTS) return undefined;
  const key = nameKey(new NamePattern(subject.name).text);
  const rows = lists.flatMap(({ firstElementChild: row }) => (row ? [row, ...descendants(row)] : []));
  if (lists.length === 0 || rows.length > MAX_ROW_NODES || !nodes.includes(element)) return undefined;
  const firstWord = /\p{L}+/u.exec(subject.name)?.[0].toLowerCase() ?? '';
  if (lists.some((list) => list.textContent?.toLowerCase().includes(firstWord))) return undefined;
  const hasSameName = (node: Node) => node !== element && hasName(cache, node, key);
  return [...nodes, ...rows].some(hasSameName) ? undefined : { subject };
}

/**
 * Checks that a control in a row is unique, without ranking the control of the same name in every other row. If the
 * `within` text is in this row and nowhere else, only this row has to be searched.
 */
function uniqueInRow(
  cache: ElementCache,
  element: Element,
  subject: Subject,
  within: string,
): Query | undefined {
  const row = rowOf(element);
  if (!row || subject.kind !== 'name') return undefined;
  const key = nameKey(new NamePattern(subject.name).text);
  const sameNamedIn = (outer: Element) => {
    const found = new Map<Element, number>();
    let visited = 0;
    for (const node of descendants(outer)) {
      if (++visited > MAX_ROW_NODES) return new Map<Element, number>();
      if (node instanceof Element && hasName(cache, node, key)) found.set(node, 0);
    }
    return found;
  };
  const own = sameNamedIn(row);
  if (own.size !== 1 || !neighbours(row).some((other) => sameNamedIn(other).size > 0)) return undefined;
  const scope = new NamePattern(within);
  const places = findAnchors(cache, allRoots(), scope);
  const isSure =
    places.every((place) => isWithin(place, row)) &&
    closestTo(cache, scope, places, own, subject.name).has(element);
  return isSure ? { subject, within } : undefined;
}

/** Whether the node is a control whose name or hint has this `nameKey`. */
function hasName(cache: ElementCache, node: Node, key: string): boolean {
  const control = node instanceof Element ? cache.control(node) : undefined;
  return !!control && [control.name, control.hint].some((name) => nameKey(name) === key);
}

function subjectsOf(cache: ElementCache, element: Element): Subject[] {
  const control = cache.control(element);
  const role = control?.role ?? roleOf(element);
  const name = control?.name ?? (role ? cache.names.of(element) : '');
  // A region is not named by its text, since that will have changed by the next run.
  const text = control || name || element.childElementCount > 3 ? '' : tidy(element.textContent ?? '');
  const names = [name, control?.hint ?? ''].filter((one) => nameKey(one) !== '' && one.length <= MAX_NAME);
  const attribute = STABLE_ATTRIBUTES.find((one) => /^\D+$/.test(element.getAttribute(one) ?? ''));
  const chosen = attribute ? `[${attribute}=${JSON.stringify(element.getAttribute(attribute))}]` : '';
  const address = addressOf(cache, element);
  return [
    // A cell's content is what a workflow changes, and its address stays.
    ...(address ? [{ kind: 'name', name: escapeWildcards(address), role: 'cell' } as const] : []),
    ...names.map((one): Subject => ({ kind: 'name', name: escapeWildcards(one), role })),
    ...(text && text.length <= MAX_TEXT ? [{ kind: 'name', name: escapeWildcards(text) } as const] : []),
    ...(chosen || names.length === 0
      ? [{ kind: 'css', selector: CSS.escape(element.localName) + chosen } as const]
      : []),
  ];
}

function scopesOf(cache: ElementCache, element: Element): string[] {
  const row = rowOf(element);
  const phrases = new Phrases(cache);
  const shared = new Set([element, ...(row ? neighbours(row) : [])].flatMap((one) => phrases.inside(one)));
  const distinctive = (row ? phrases.inside(row) : []).filter((text) => !shared.has(text));
  // A bare number may be only the row's position.
  const hasLetter = (text: string) => Number(/\p{L}/u.test(text));
  const inRow = distinctive.sort((a, b) => hasLetter(b) - hasLetter(a)).slice(0, MAX_ROW_TEXTS);
  const around = [...selfAndAncestors(element)]
    .slice(0, MAX_LEVELS)
    .flatMap((outer) => labelsAt(outer, element));
  const texts = [...inRow, ...around.slice(0, 2), textBeside(element)].map(asScope);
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

/** A long text is given by its start and a wildcard. */
function asScope(text: string): string {
  const line = tidy(text);
  return line.length <= MAX_SCOPE ? escapeWildcards(line) : `${escapeWildcards(head(line, MAX_SCOPE))}*`;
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
