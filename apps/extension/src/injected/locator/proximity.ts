import type { NamePattern } from '../../shared/name-pattern.js';
import { ancestorsOf, selfAndAncestors } from '../dom/flat-tree.js';
import type { ElementCache } from '../element-cache.js';
import { isOnSameLine, isRow, rowsSpannedBy } from './layout.js';
import { type Lead, Ownership } from './ownership.js';

/** This many mentions in one container are enough to find a control, or to find that the scope is ambiguous. */
const MAX_LEADS = 20;

/**
 * Of the ranked elements, those that belong to one of the anchors and lie closest to it.
 * @param subject What is looked for, by which the same target is recognised when it comes again.
 */
export function closestTo(
  cache: ElementCache,
  scope: NamePattern,
  anchors: Node[],
  ranks: Map<Element, number>,
  subject: string,
): Map<Element, number> {
  const leads = new Map<Element, Lead[]>();
  for (const anchor of new Set(anchors.flatMap((anchor) => [anchor, ...rowsSpannedBy(anchor)]))) {
    let branch = anchor;
    for (const ancestor of selfAndAncestors(anchor)) {
      const known = leads.get(ancestor) ?? [];
      if (known.length < MAX_LEADS) leads.set(ancestor, [...known, { anchor, branch }]);
      branch = ancestor;
    }
  }

  const placed = [...ranks.keys()].flatMap((element) => {
    const path = [...selfAndAncestors(element)];
    const shared = path.findIndex((ancestor) => leads.has(ancestor));
    const container = path[shared];
    return container ? { element, container, path: path.slice(0, shared), depth: path.length - shared } : [];
  });
  const { rowTargets } = cache.memory;
  const target = `${subject}\n${scope.text}`.toLowerCase();
  const ownership = new Ownership(cache, scope, placed, rowTargets.has(target));

  // For each anchor, the smallest container that it shares with any candidate, and its own candidates there.
  const nearest = new Map<Node, { container: Element; elements: Element[] }>();
  for (const candidate of placed.sort((a, b) => b.depth - a.depth)) {
    const { element, container } = candidate;
    for (const lead of leads.get(container) ?? []) {
      const known = nearest.get(lead.anchor) ?? { container, elements: [] };
      nearest.set(lead.anchor, known);
      if (known.container === container && ownership.holds(lead, candidate)) known.elements.push(element);
    }
  }
  for (const [anchor, { elements }] of nearest) if (elements.length === 0) nearest.delete(anchor);

  // Text that is only a passing mention, as in a page's title, has no candidate of its own nearby.
  const wider = ancestorsOf([...nearest.values()].map(({ container }) => container));
  if ([...nearest.values()].some(({ container }) => !wider.has(container) && isRow(container)))
    rowTargets.add(target);
  const chosen = new Set(
    [...nearest].flatMap(([anchor, { container, elements }]) =>
      wider.has(container) ? [] : preferSameLine(anchor, container, elements),
    ),
  );
  return new Map([...ranks].filter(([element]) => chosen.has(element)));
}

/** Where the markup does not group them, a person picks those in the same line. */
function preferSameLine(anchor: Node, container: Element, elements: Element[]): Element[] {
  if (elements.length < 2 || anchor === container) return elements;
  const sameLine = elements.filter((element) => isOnSameLine(anchor, element));
  return sameLine.length > 0 ? sameLine : elements;
}
