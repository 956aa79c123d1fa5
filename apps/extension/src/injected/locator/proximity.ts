import type { NamePattern } from '../../shared/name-pattern.js';
import { ancestorsOf, selfAndAncestors } from '../dom/flat-tree.js';
import type { ElementCache } from '../element-cache.js';
import { isOnSameLine, Ownership } from './ownership.js';

/** A node that has the scope's text, and the child of one of its ancestors that leads there. */
interface Lead {
  anchor: Node;
  branch: Node;
}

/** This many mentions in one container are enough to find a control, or to find that the scope is ambiguous. */
const MAX_LEADS = 20;

/** Of the ranked elements, those that belong to one of the anchors and lie closest to it. */
export function closestTo(
  cache: ElementCache,
  scope: NamePattern,
  anchors: Node[],
  ranks: Map<Element, number>,
): Map<Element, number> {
  const leads = new Map<Element, Lead[]>();
  for (const anchor of anchors) {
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
  const ownership = new Ownership(cache, scope, placed);

  // For each anchor, the candidates that share the smallest container with it.
  const nearest = new Map<Node, { depth: number; container: Element; elements: Element[] }>();
  for (const candidate of placed.sort((a, b) => b.depth - a.depth)) {
    const { element, container, depth } = candidate;
    for (const { anchor, branch } of leads.get(container) ?? []) {
      const known = nearest.get(anchor);
      if ((known && known.depth > depth) || !ownership.holds(anchor, branch, candidate)) continue;
      if (known) known.elements.push(element);
      else nearest.set(anchor, { depth, container, elements: [element] });
    }
  }

  // Text that is only a passing mention, as in a page's title, has no candidate of its own nearby.
  const wider = ancestorsOf([...nearest.values()].map(({ container }) => container));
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
