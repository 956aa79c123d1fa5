import { nameKey, tidy } from '../../shared/text.js';
import { ancestorsOf, closest, parentOf, type Root, selfAndAncestors } from '../dom/flat-tree.js';
import type { ElementCache } from '../element-cache.js';
import { roleOf } from '../semantics/roles.js';
import { areAlike, isDeclaredRow } from '../semantics/rows.js';
import { elementsWithText, textNodes } from './candidates.js';

/** A node that has the text, and the child of each of its ancestors that leads there. */
interface Lead {
  anchor: Node;
  branch: Node;
}

/** Of the ranked elements, those closest to a text. One that belongs to another row is never close. */
export function closestTo(
  cache: ElementCache,
  roots: Root[],
  text: string,
  ranks: Map<Element, number>,
  places = anchors(cache, roots, text),
): Map<Element, number> {
  const leads = new Map<Element, Lead[]>();
  for (const anchor of places) {
    let branch = anchor;
    for (const ancestor of selfAndAncestors(anchor)) {
      const known = leads.get(ancestor) ?? [];
      if (known.length < 20) leads.set(ancestor, [...known, { anchor, branch }]);
      branch = ancestor;
    }
  }

  // For each node that has the text, the candidates that share the smallest container with it.
  const nearest = new Map<Node, { depth: number; container: Element; elements: Element[] }>();
  for (const element of ranks.keys()) {
    const path = [...selfAndAncestors(element)];
    const shared = path.findIndex((ancestor) => leads.has(ancestor));
    const container = path[shared];
    if (!container) continue;
    for (const lead of leads.get(container) ?? []) {
      if (isInOtherRow(element, path[shared - 1], lead.branch)) continue;
      const depth = path.length - shared;
      const known = nearest.get(lead.anchor);
      if (known?.depth === depth) known.elements.push(element);
      else if (!known || known.depth < depth)
        nearest.set(lead.anchor, { depth, container, elements: [element] });
    }
  }

  // Text that is only a passing mention, as in a page's title, has no candidate of its own nearby.
  const wider = ancestorsOf([...nearest.values()].map(({ container }) => container));
  const chosen = new Set(
    [...nearest].flatMap(([anchor, { container, elements }]) =>
      wider.has(container) ? [] : byLayout(anchor, elements),
    ),
  );
  return new Map([...ranks].filter(([element]) => chosen.has(element)));
}

/** The elements with exactly this text or, if there are none, the nodes that have it as whole words. */
export function anchors(cache: ElementCache, roots: Root[], text: string): Node[] {
  const key = nameKey(text);
  const says = (element: Element) =>
    nameKey(
      (element instanceof HTMLInputElement && !cache.memory.secrets.has(element) && element.value) ||
        element.ariaLabel ||
        '',
    ) === key ||
    (element.childElementCount < 20 &&
      nameKey(element.textContent?.slice(0, text.length * 4 + 400) ?? '') === key) ||
    (roleOf(element) === 'img' && nameKey(cache.names.of(element)) === key);
  const exact = [...elementsWithText(roots, text)].filter(
    (element) => says(element) && cache.isVisible(element),
  );
  const outer = new Set(exact.map(parentOf));
  if (exact.length > 0) return exact.filter((element) => !outer.has(element));

  const words = tidy(text)
    .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
    .replaceAll(' ', '\\s+');
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])${words}(?![\\p{L}\\p{N}])`, 'iu');
  const visible = (node: Node) => {
    const parent = parentOf(node);
    return parent !== null && cache.isVisible(parent);
  };
  const mentions = [...textNodes(roots)].filter((node) => pattern.test(node.data) && visible(node));
  if (mentions.length > 0) return mentions;
  // A template may write "Invoice" and "7" as two nodes of one longer sentence.
  const joined = [...elementsWithText(roots, text)].filter(
    (element) => pattern.test(element.textContent ?? '') && cache.isVisible(element),
  );
  const around = new Set(joined.map(parentOf));
  return joined.filter((element) => !around.has(element));
}

function isInOtherRow(candidate: Element, own: Element | undefined, other: Node): boolean {
  if (!own || !(other instanceof Element) || own === other) return false;
  if (own.matches('td, th, [role=cell], [role=gridcell]')) return false;
  if (isDeclaredRow(own) && isDeclaredRow(other)) return true;
  const sections =
    own.localName === other.localName && own.matches('section, fieldset, form, dialog, table, tbody');
  if (sections) return true;
  const sameClass =
    own.localName === other.localName &&
    own.classList[0] !== undefined &&
    own.classList[0] === other.classList[0];
  if (!sameClass && !areAlike(own, other)) return false;
  // Cells of one row look alike too, but the one with the buttons has no text of its own.
  const controlText = [...own.querySelectorAll('button, a, label, select, [role=button]')]
    .map((control) => control.textContent)
    .join('');
  return (
    nameKey(own.textContent ?? '').length >
    Math.max(nameKey(controlText).length, nameKey(candidate.textContent ?? '').length)
  );
}

/** Where the markup does not group them, a person picks those in the same line, or under the heading. */
function byLayout(anchor: Node, elements: Element[]): Element[] {
  if (elements.length < 2) return elements;
  const heading = closest(anchor, (element) => roleOf(element) === 'heading' || element.localName === 'dt');
  const range = document.createRange();
  range.selectNode(anchor);
  const { top, bottom } = range.getBoundingClientRect();
  const sameLine = elements.filter((element) => {
    const box = element.getBoundingClientRect();
    return box.top < (top + bottom) / 2 && box.bottom > (top + bottom) / 2;
  });
  if (sameLine.length > 0) return sameLine;
  if (!heading) return elements;
  const section = new Set<Element>();
  for (
    let next = heading.nextElementSibling;
    next && next.localName !== heading.localName;
    next = next.nextElementSibling
  ) {
    section.add(next);
  }
  const below = elements.filter((element) => closest(element, (block) => section.has(block)));
  return below.length > 0 ? below : elements;
}
