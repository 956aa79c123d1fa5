import { Fit, lettersOf, NamePattern } from '../../shared/name-pattern.js';
import {
  BEHIND_MODAL_RANK,
  HIDDEN_RANK,
  type Matches,
  type Preference,
  type Query,
  type Subject,
} from '../../shared/query.js';
import { hoverHost, retarget } from '../actions/retarget.js';
import {
  allElements,
  allRoots,
  ancestorsOf,
  closest,
  descendants,
  isWithin,
  parentOf,
  referenced,
} from '../dom/flat-tree.js';
import { isPositioned, isUncovered, openModal } from '../dom/modal.js';
import { hidesChild } from '../dom/visibility.js';
import type { ElementCache } from '../element-cache.js';
import { PageError } from '../page-error.js';
import { FIELD_ROLES, roleOf } from '../semantics/roles.js';
import { findAnchors } from './anchors.js';
import { elementsWithText } from './candidates.js';
import { cellsAt } from './cells.js';
import { isInline, Phrases } from './phrases.js';
import { closestTo } from './proximity.js';

const MAX_LISTED = 10;
const MAX_TEXT_CHILDREN = 20;
const MAX_TEXT = 4000;
const CELL_WORDS = ['cell', 'gridcell'];
const Rank = { Name: 0, OtherLabel: 2, Section: 4, ListButton: 5, Text: 6, NotPreferred: 10 };
/** Added to a rank. A text that fits as written wins over one of the same kind in another case. */
const FIT_RANK = { [Fit.Exact]: 0, [Fit.Loose]: 0.5, [Fit.Partial]: 7 };
/** Roles that people take for one another. */
const SIMILAR_ROLES = [
  ['textbox', 'searchbox', 'combobox', 'spinbutton'],
  ['checkbox', 'switch'],
  ['img', 'image'],
  CELL_WORDS,
];

/** The elements of this document that fit a query best. */
export function findMatches(cache: ElementCache, query: Query, prefer?: Preference): Matches {
  const found = bestMatches(cache, query, prefer);
  return {
    best: found.slice(0, MAX_LISTED).map(([element, rank]) => ({ id: cache.memory.ids.idOf(element), rank })),
    total: found.length,
  };
}

/** Every element that a query's subject matches, wherever it is. */
export function namesakes(cache: ElementCache, subject: Subject): Element[] {
  return bestMatches(cache, { subject }).map(([element]) => element);
}

function bestMatches(
  cache: ElementCache,
  { subject, within }: Query,
  prefer?: Preference,
): [Element, number][] {
  const roots = allRoots();
  const scope = within === undefined ? undefined : new NamePattern(within);
  const anchors = scope ? findAnchors(cache, roots, scope) : [];
  if (scope && anchors.length === 0) return [];
  const sought =
    subject.kind === 'css' ? subject.selector : subject.kind === 'role' ? subject.role : subject.name;
  const search = (elements: Iterable<Element>, ranker: (element: Element) => number | undefined) => {
    const ranks = rankAll(cache, elements, ranker, prefer);
    return best(scope ? closestTo(cache, scope, anchors, visibleIfAny(ranks), sought) : ranks);
  };
  if (subject.kind === 'css') return search(select(roots, subject.selector), () => Rank.Name);
  if (subject.kind === 'role') {
    return search(allElements(roots), (element) =>
      (cache.control(element)?.role ?? roleOf(element)) === subject.role ? Rank.Name : undefined,
    );
  }
  const wanted = { role: subject.role, name: new NamePattern(subject.name), phrases: new Phrases(cache) };
  const ranker = (element: Element) => rankByName(cache, element, wanted);
  if (CELL_WORDS.includes(subject.role ?? '')) {
    const addressed = new Set(cellsAt(cache, roots, wanted.name, scope && anchors));
    // A cell that only holds this text is as likely to be meant, so the caller has to choose.
    const rivals = addressed.size === 0 || scope ? [] : search(elementsWithText(roots, wanted.name), ranker);
    const cells = new Set([...addressed, ...rivals.map(([element]) => element)]);
    if (addressed.size > 0) return best(rankAll(cache, cells, () => Rank.Name, undefined));
  }
  const quick =
    wanted.name.isPartial && !wanted.name.endsInMark
      ? []
      : search(elementsWithText(roots, wanted.name), ranker);
  // Hints and generated content are in no text or attribute, so only a full pass finds them.
  const isFinal = (quick[0]?.[1] ?? HIDDEN_RANK) < Rank.OtherLabel + 1;
  return innermost(isFinal ? quick : search(allElements(roots), ranker));
}

function select(roots: ParentNode[], selector: string): Element[] {
  try {
    return roots.flatMap((root) => [...root.querySelectorAll(selector)]);
  } catch {
    throw new PageError('INVALID_ARGUMENTS', `${JSON.stringify(selector)} is not a CSS selector.`);
  }
}

function rankAll(
  cache: ElementCache,
  elements: Iterable<Element>,
  ranker: (element: Element) => number | undefined,
  prefer: Preference | undefined,
): Map<Element, number> {
  const modal = openModal();
  const ranks = new Map<Element, number>();
  for (const element of elements) {
    let rank = ranker(element);
    if (rank === undefined) continue;
    const isFile = prefer === 'file' && element.matches('input[type=file]');
    if (prefer && !isFile && !suits(element, prefer)) {
      // A button that opens a list is a field, unless it belongs to an input of the same name.
      const opensList = prefer === 'field' && element.ariaHasPopup === 'listbox';
      rank += opensList ? Rank.ListButton : Rank.NotPreferred;
    }
    if (isBehind(element, modal)) rank += BEHIND_MODAL_RANK;
    if (!isFile && !cache.isVisible(retarget(element, cache))) rank += HIDDEN_RANK;
    ranks.set(element, rank);
  }
  return ranks;
}

export function isBehind(element: Element, modal: Element | undefined): boolean {
  if (!modal || isWithin(element, modal)) return false;
  // A dialog's menus and lists are often attached to the body, outside it.
  return !closest(element, isPositioned) || !isUncovered(element);
}

function suits(element: Element, prefer: Preference): boolean {
  const role = roleOf(element);
  if (prefer === 'field') return FIELD_ROLES.has(role) || role === 'radiogroup' || role === 'group';
  return prefer === 'button' && role === 'button';
}

interface Wanted {
  role: string | undefined;
  name: NamePattern;
  phrases: Phrases;
}

function rankByName(cache: ElementCache, element: Element, wanted: Wanted): number | undefined {
  const { name } = wanted;
  const role = roleOf(element);
  const control = cache.control(element, role);
  const actual = control?.role ?? role;
  const similar = SIMILAR_ROLES.some((roles) => roles.includes(actual) && roles.includes(wanted.role ?? ''));
  const asText =
    wanted.role === undefined || wanted.role === 'text' || (wanted.role === 'clickable' && !control);
  if (!asText && wanted.role !== actual && !similar) return undefined;
  const penalty = asText || wanted.role === actual ? 0 : 1;
  const ranked = (rank: number, fit: Fit | undefined) =>
    // The field "Name *" is a required one, and not "Name of your pet".
    fit === undefined || (fit === Fit.Partial && name.endsInMark && FIELD_ROLES.has(role))
      ? undefined
      : rank + FIT_RANK[fit];

  if (control) {
    const byName = name.fit(control.name);
    if (byName !== undefined && byName !== Fit.Partial) return ranked(Rank.Name + penalty, byName);
    if (name.text === '') return undefined;
    const labels = [...cache.names.labelsOf(element), ...referenced(element, 'aria-labelledby')];
    const byLabel = name.bestFit([
      control.hint,
      element.getAttribute('placeholder'),
      element.getAttribute('title'),
      ...labels.map((label) => label.textContent),
      FIELD_ROLES.has(role) && role !== 'combobox' ? '' : element.textContent,
    ]);
    return byName !== undefined && (byLabel ?? Fit.Partial) === Fit.Partial
      ? ranked(Rank.Name + penalty, byName)
      : ranked(Rank.OtherLabel + penalty, byLabel);
  }
  if (role && !role.endsWith('cell')) {
    const fit = name.text ? name.fit(cache.names.of(element)) : asText ? undefined : Fit.Exact;
    if (fit !== undefined) return ranked(Rank.Section, fit);
  }
  if (!name.text || element === document.documentElement || element.matches('script, style, title, option'))
    return undefined;
  const fit = fitOfText(cache, element, wanted);
  // The content of an editor is its value, not a label.
  return fit === undefined || element.closest('textarea') ? undefined : ranked(Rank.Text, fit);
}

/** How well an element's text fits. A part of a longer phrase, such as a highlighted word, needs a wildcard. */
function fitOfText(cache: ElementCache, element: Element, { name, phrases }: Wanted): Fit | undefined {
  const own: Text[] = [];
  for (let node = element.firstChild; node; node = node.nextSibling) if (node instanceof Text) own.push(node);
  const content = element.childElementCount > MAX_TEXT_CHILDREN ? '' : (element.textContent ?? '');
  const texts = [...own.map(({ data }) => data), content];
  // Blocks and line breaks part words that the markup runs together.
  const mayBeSpaced =
    element.childElementCount > 0 && content.length < MAX_TEXT && element instanceof HTMLElement;
  if (
    mayBeSpaced &&
    lettersOf(content).startsWith(name.parts[0] ?? '') &&
    (name.isShortened || lettersOf(content) === name.parts[0])
  )
    texts.push(element.innerText);
  const fit = name.bestFit(texts);
  if (fit === undefined || !cache.isVisible(element)) return fit;
  if (!showsOwnText(cache, element)) return undefined;
  if (name.isPartial) return fit;
  if (!isInline(element) && name.bestFit(texts.slice(own.length)) !== undefined) return fit;
  const nodes = name.bestFit(texts.slice(own.length)) === undefined ? own : descendants(element);
  for (const node of nodes)
    if (node instanceof Text && phrases.around(node).some(({ text }) => name.fit(text) !== undefined))
      return fit;
  return undefined;
}

/** Otherwise a card would stand in for its hidden button, and get the click. */
function showsOwnText(cache: ElementCache, element: Element): boolean {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const parent = node.textContent?.trim() && parentOf(node);
    if (parent && cache.isVisible(parent) && !hidesChild(parent, node)) return true;
  }
  return false;
}

function visibleIfAny(ranks: Map<Element, number>): Map<Element, number> {
  // A row's buttons may be hidden until the pointer is over it; they are still that row's.
  const usable = [...ranks].filter(([element, rank]) => rank < HIDDEN_RANK || hoverHost(element));
  return usable.length > 0 ? new Map(usable) : ranks;
}

function best(ranks: Map<Element, number>): [Element, number][] {
  let lowest = Number.POSITIVE_INFINITY;
  for (const rank of ranks.values()) lowest = Math.min(lowest, rank);
  return [...ranks].filter(([, rank]) => rank === lowest);
}

/** A link around a button of the same name is one thing to a person. */
function innermost(found: [Element, number][]): [Element, number][] {
  if (found.length < 2) return found;
  const outer = ancestorsOf(found.map(([element]) => element));
  return found.filter(([element]) => !outer.has(element));
}
