/** What a page's markup and geometry say about which of its parts go together. */

import { childrenOf, closest, descendants, selfAndAncestors } from '../dom/flat-tree.js';
import { areAlike, isDeclaredRow, neighbours, textsOf } from '../semantics/rows.js';

export const CELL = 'td, th, [role=cell], [role=gridcell], [role=rowheader]';
export const HEADING = 'h1, h2, h3, h4, h5, h6, [role=heading], dt';
export const DIALOG = 'dialog, [role=dialog], [role=alertdialog]';
export const SECTION = `section, fieldset, form, table, tbody, details, nav, aside, ${DIALOG}`;
/** A row is looked at no further than this. */
export const MAX_NODES = 100;
const NO_HEADING = 8;

export function isRow(element: Element): boolean {
  return isDeclaredRow(element) || (!element.matches(CELL) && neighbours(element).length > 0);
}

/** The further rows of a table that a node's cell reaches down into. */
export function rowsSpannedBy(node: Node): Element[] {
  const cell = (node instanceof Element ? node : node.parentElement)?.closest('td, th');
  if (!(cell instanceof HTMLTableCellElement)) return [];
  const rows: Element[] = [];
  // A span of 0 reaches to the end of the group.
  const count = (cell.rowSpan || Number.POSITIVE_INFINITY) - 1;
  for (
    let row = cell.parentElement?.nextElementSibling;
    row && rows.length < count;
    row = row.nextElementSibling
  )
    rows.push(row);
  return rows;
}

/** Whether the middle of a node is level with an element. */
export function isOnSameLine(node: Node, element: Element): boolean {
  const range = document.createRange();
  range.selectNodeContents(node);
  const { top, bottom, height } = (node instanceof Element ? node : range).getBoundingClientRect();
  const box = element.getBoundingClientRect();
  return height > 0 && box.top < (top + bottom) / 2 && box.bottom > (top + bottom) / 2;
}

/** Whether two siblings seem to come from one template, even if one of them has another class or tag. */
export function lookAlike(a: Element, b: Element): boolean {
  if (a.classList[0] !== undefined && a.classList[0] === b.classList[0]) return true;
  const [first, other] = [a.firstElementChild, b.firstElementChild];
  const startAlike = !!first && !!other && isSameKind(first, other) && first.matches(`[class], ${HEADING}`);
  return startAlike || areAlike(a, b);
}

/** The element that holds an anchor within its branch, if `other` has one of that kind too. */
export function sharedTitle(anchor: Node, branch: Element, other: Element): Element | undefined {
  const title = closest(anchor, (outer) => outer === branch || outer.matches(`[class], ${HEADING}`));
  if (!title || title === branch) return undefined;
  let visited = 0;
  for (const node of descendants(other)) {
    if (node instanceof Element && isSameKind(node, title) && textsOf(node).length > 0) return title;
    if (++visited > MAX_NODES) break;
  }
  return undefined;
}

/** Whether a node lies in a row or section of its own below the container. */
export function isEnclosed(node: Node, container: Element): boolean {
  for (const outer of selfAndAncestors(node)) {
    if (outer === container) break;
    if (isDeclaredRow(outer) || outer.matches(SECTION)) return true;
    if (outer.className && isRow(outer) && textsOf(outer).length > 1) return true;
  }
  return false;
}

/** The container's children that no heading parts from this one. The only heading of a card parts nothing. */
export function sectionAt(child: Node, container: Element, isCard: boolean): Node[] {
  const children = childrenOf(container);
  const at = children.indexOf(child);
  const level = levelOf(child);
  const parts = (node: Node) => levelOf(node) <= Math.min(level, NO_HEADING - 1);
  if (isCard && children.filter(parts).length < 2) return children;
  const start = children.findLastIndex((node, index) => index < at && parts(node));
  const end = children.findIndex((node, index) => index > at && parts(node));
  const from = level < NO_HEADING && start >= 0 ? at : Math.max(start, 0);
  return children.slice(from, end < 0 ? undefined : end);
}

/** Whether both are texts, or elements with one tag and class. */
export function isSameKind(a: Node | undefined, b: Node | undefined): boolean {
  if (!a || !b || a.nodeName !== b.nodeName) return false;
  return !(a instanceof Element && b instanceof Element) || a.className === b.className;
}

function levelOf(node: Node): number {
  if (!(node instanceof Element) || !node.matches(HEADING)) return NO_HEADING;
  return Number(node.ariaLevel ?? /\d/.exec(node.localName)?.[0] ?? NO_HEADING - 1);
}
