import { type Box, overlap } from '../../shared/geometry.js';
import { lineage } from '../dom/flat-tree.js';
import { rootPane } from '../dom/root-pane.js';

/** Without its scrollbars. A document with no root element has none, and no pane to measure. */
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
  for (const outer of [...lineage(element)].slice(1)) {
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
