import type { Point } from '../../shared/geometry.js';
import { elementAt } from '../dom/flat-tree.js';
import type { ElementCache } from '../look.js';
import { describeCover } from './aim.js';
import type { Readiness } from './readiness.js';

/** Where a frame's content lies in this document's viewport, and how much it is scaled. */
export interface FramePlace extends Point {
  scale: number;
}

export function placeOf(frame: Element): FramePlace {
  const box = frame.getBoundingClientRect();
  const style = getComputedStyle(frame);
  const scale = frame instanceof HTMLElement && frame.offsetWidth > 0 ? box.width / frame.offsetWidth : 1;
  return {
    x: box.x + (frame.clientLeft + Number.parseFloat(style.paddingLeft)) * scale,
    y: box.y + (frame.clientTop + Number.parseFloat(style.paddingTop)) * scale,
    scale,
  };
}

/** Carries a point of a frame's viewport out into this document's, where it must be in view and uncovered. */
export function throughFrame(frame: Element, inner: Point, look: ElementCache): Readiness {
  const locate = () => {
    const { x, y, scale } = placeOf(frame);
    const point = { x: x + inner.x * scale, y: y + inner.y * scale };
    return { point, hit: elementAt(point.x, point.y) };
  };
  let { point, hit } = locate();
  if (hit !== frame) {
    frame.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
    // A frame taller than the viewport is centred on the point itself.
    const { y } = locate().point;
    if (y < 0 || y > innerHeight) scrollBy({ top: y - innerHeight / 2, behavior: 'instant' });
    ({ point, hit } = locate());
  }
  if (hit === frame) return { point };
  return {
    obstacle: hit
      ? `is in a frame covered by ${describeCover(hit, look)}`
      : 'is in a frame that is out of view',
  };
}
