import { type Box, overlap } from '../../shared/geometry.js';
import { closest, rootElement, selfAndAncestors } from './flat-tree.js';

/** The element whose scroll position is the document's. */
export function rootPane(): Element {
  return document.scrollingElement ?? rootElement();
}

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

/** Whether the element's content is larger than its box, by more than rounding explains. */
export function overflows(element: Element, axis: Axis): boolean {
  return axis === 'y'
    ? element.scrollHeight > element.clientHeight + 1
    : element.scrollWidth > element.clientWidth + 1;
}

export function hasScrollbar(element: Element, axis: Axis): boolean {
  return overflows(element, axis) && /auto|scroll/.test(overflowStyle(element, axis));
}

/** Whether the wheel scrolls the element. Unlike `hasScrollbar`, this is also right for the root and the body. */
export function scrolls(element: Element, axis: Axis): boolean {
  if (!overflows(element, axis)) return false;
  // The viewport takes its overflow from the root or, failing that, from the body.
  const { documentElement: root, body } = document;
  const source = overflowStyle(root, axis) === 'visible' && body ? body : root;
  if (element === rootPane()) return !/hidden|clip/.test(overflowStyle(source, axis));
  return element !== source && element !== root && hasScrollbar(element, axis);
}

function overflowStyle(element: Element, axis: Axis): string {
  return getComputedStyle(element)[axis === 'y' ? 'overflowY' : 'overflowX'];
}

export function paneAround(element: Element, axis: Axis): Element | undefined {
  return closest(element, (outer) => scrolls(outer, axis));
}

/** The viewport with its scrollbars. */
export function windowBox(): DOMRect {
  return new DOMRect(0, 0, innerWidth, innerHeight);
}

/** The pane's box in the viewport. */
export function boxOf(pane: Element): DOMRect {
  return pane === rootPane() ? windowBox() : pane.getBoundingClientRect();
}

/** The viewport without its scrollbars. A document with no root element has none, and no pane to measure. */
export function viewportBox(): Box {
  const { clientWidth, clientHeight } = rootPane();
  return { x: 0, y: 0, width: clientWidth || innerWidth, height: clientHeight || innerHeight };
}

/** Where a pane shows its content: inside its borders and scrollbars. */
export function clientBox(pane: Element): Box {
  const box = pane.getBoundingClientRect();
  if (!(pane instanceof HTMLElement) || pane.offsetWidth === 0) return box;
  const scale = box.width / pane.offsetWidth;
  return {
    x: box.x + pane.clientLeft * scale,
    y: box.y + pane.clientTop * scale,
    width: pane.clientWidth * scale,
    height: pane.clientHeight * scale,
  };
}

/** What is in view of a box that belongs to an element. */
export function shownPart(element: Element, box: Box): Box {
  return panesAround(element).map(clientBox).reduce(overlap, overlap(box, viewportBox()));
}

/** The elements that cut this one off at their edges, nearest first. */
export function panesAround(element: Element): Element[] {
  const panes: Element[] = [];
  let { position } = getComputedStyle(element);
  for (const outer of [...selfAndAncestors(element)].slice(1)) {
    const style = getComputedStyle(outer);
    // A positioned element escapes the panes between itself and what it is positioned in.
    const escapes = position === 'fixed' || (position === 'absolute' && style.position === 'static');
    if (escapes && style.transform === 'none') continue;
    position = style.position;
    if (clips(outer, style)) panes.push(outer);
  }
  return panes;
}

function clips(element: Element, style: CSSStyleDeclaration): boolean {
  const root = document.documentElement;
  // The overflow of the root, or else of the body, is the viewport's.
  if (element === root || (element === document.body && getComputedStyle(root).overflow === 'visible'))
    return false;
  return style.overflow !== 'visible' && style.display !== 'inline' && style.display !== 'contents';
}
