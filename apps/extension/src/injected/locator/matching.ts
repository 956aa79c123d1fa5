import {
  BEHIND_MODAL_RANK,
  HIDDEN_RANK,
  type Matches,
  type Preference,
  type Query,
} from '../../shared/query.js';
import { nameKey } from '../../shared/text.js';
import { hoverHost, retarget } from '../actions/retarget.js';
import { allElements, allRoots, ancestorsOf, closest, isWithin, referenced } from '../dom/flat-tree.js';
import { isPositioned, isUncovered, openModal } from '../dom/modal.js';
import type { ElementCache } from '../element-cache.js';
import { PageError } from '../page-error.js';
import { FIELD_ROLES, roleOf } from '../semantics/roles.js';
import { elementsWithText } from './candidates.js';
import { closestTo } from './proximity.js';

const MAX_LISTED = 10;
const Rank = { Name: 0, OtherLabel: 2, Section: 4, ListButton: 5, Text: 6, NotPreferred: 10 };
/** Roles that people take for one another. */
const SIMILAR_ROLES = [
  ['textbox', 'searchbox', 'combobox', 'spinbutton'],
  ['checkbox', 'switch'],
  ['img', 'image'],
];

/** The elements of this document that fit a query best. */
export function findMatches(cache: ElementCache, { subject, within }: Query, prefer?: Preference): Matches {
  const roots = allRoots();
  const narrow = (ranks: Map<Element, number>) =>
    best(within ? closestTo(cache, roots, within, visibleIfAny(ranks)) : ranks);
  let found: [Element, number][];
  if (subject.kind === 'css') {
    found = narrow(rankAll(cache, select(roots, subject.selector), () => Rank.Name, prefer));
  } else if (subject.kind === 'role') {
    const ranker = (element: Element) =>
      (cache.control(element)?.role ?? roleOf(element)) === subject.role ? Rank.Name : undefined;
    found = narrow(rankAll(cache, allElements(roots), ranker, prefer));
  } else {
    const wanted = { role: subject.role, key: nameKey(subject.name) };
    const ranker = (element: Element) => rankByName(cache, element, wanted);
    found = narrow(rankAll(cache, elementsWithText(roots, subject.name), ranker, prefer));
    // Hints and generated content are in no text or attribute, so only a full pass finds them.
    if ((found[0]?.[1] ?? HIDDEN_RANK) > Rank.OtherLabel) {
      found = narrow(rankAll(cache, allElements(roots), ranker, prefer));
    }
    found = innermost(found);
  }
  return {
    best: found.slice(0, MAX_LISTED).map(([element, rank]) => ({ id: cache.memory.ids.idOf(element), rank })),
    total: found.length,
  };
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

function rankByName(
  cache: ElementCache,
  element: Element,
  wanted: { role: string | undefined; key: string },
): number | undefined {
  const { key } = wanted;
  const says = (text: string | null | undefined) =>
    !!text && text.length < key.length * 4 + 400 && nameKey(text) === key;
  const role = roleOf(element);
  const control = cache.control(element, role);
  const actual = control?.role ?? role;
  const similar = SIMILAR_ROLES.some((roles) => roles.includes(actual) && roles.includes(wanted.role ?? ''));
  const asText =
    wanted.role === undefined || wanted.role === 'text' || (wanted.role === 'clickable' && !control);
  if (!asText && wanted.role !== actual && !similar) return undefined;
  const penalty = asText || wanted.role === actual ? 0 : 1;

  if (control) {
    if (nameKey(control.name) === key) return Rank.Name + penalty;
    const labels = [...cache.names.labelsOf(element), ...referenced(element, 'aria-labelledby')];
    const others = [
      control.hint,
      element.getAttribute('placeholder'),
      element.getAttribute('title'),
      ...labels.map((label) => label.textContent),
      FIELD_ROLES.has(role) && role !== 'combobox' ? '' : element.textContent,
    ];
    return others.some(says) ? Rank.OtherLabel + penalty : undefined;
  }
  if (role && !role.endsWith('cell') && (key ? says(cache.names.of(element)) : !asText)) return Rank.Section;
  if (!key || element === document.documentElement || element.matches('script, style, title, option'))
    return undefined;
  let ownText = false;
  for (let node = element.firstChild; node && !ownText; node = node.nextSibling)
    ownText = node instanceof Text && says(node.data);
  if (!ownText && (element.childElementCount > 20 || !says(element.textContent))) return undefined;
  // The content of an editor is its value, not a label.
  return element.closest('textarea') ? undefined : Rank.Text;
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
