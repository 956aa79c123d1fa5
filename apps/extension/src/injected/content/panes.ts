import { closest } from '../dom/flat-tree.js';
import { rootPane } from '../dom/root-pane.js';

export type Axis = 'x' | 'y';

/** How far a pane can scroll each way, and how much it shows, in CSS pixels. */
export interface Extent {
  before: number;
  after: number;
  size: number;
}

export function extentOf(pane: Element, axis: Axis): Extent {
  const [offset, total, size] =
    axis === 'y'
      ? [pane.scrollTop, pane.scrollHeight, pane.clientHeight]
      : [pane.scrollLeft, pane.scrollWidth, pane.clientWidth];
  const { direction, flexDirection } = getComputedStyle(pane);
  // Right-to-left text and chat logs count backwards from their far end.
  const reversed = offset < 0 || (axis === 'x' ? direction === 'rtl' : flexDirection === 'column-reverse');
  const range = Math.max(total - size, 0);
  const before = Math.round(reversed ? range + offset : offset);
  return { before, after: range - before <= 1 ? 0 : range - before, size };
}

/** Whether a person can scroll the element. */
export function scrolls(element: Element, axis: Axis): boolean {
  const overflows =
    axis === 'y'
      ? element.scrollHeight > element.clientHeight + 1
      : element.scrollWidth > element.clientWidth + 1;
  if (!overflows) return false;
  const overflowOf = (box: Element) => getComputedStyle(box)[axis === 'y' ? 'overflowY' : 'overflowX'];
  // The viewport takes its overflow from the root or, failing that, from the body.
  const { documentElement: root, body } = document;
  const source = overflowOf(root) === 'visible' && body ? body : root;
  if (element === rootPane()) return !/hidden|clip/.test(overflowOf(source));
  return element !== source && element !== root && /auto|scroll/.test(overflowOf(element));
}

export function paneAround(element: Element, axis: Axis): Element | undefined {
  return closest(element, (outer) => scrolls(outer, axis));
}

/** The pane's box in the viewport. */
export function boxOf(pane: Element): DOMRect {
  return pane === rootPane() ? new DOMRect(0, 0, innerWidth, innerHeight) : pane.getBoundingClientRect();
}
