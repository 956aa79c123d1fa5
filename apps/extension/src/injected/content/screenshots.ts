import { type Box, isEmpty, overlap, type Point } from '../../shared/geometry.js';
import { refMark, shorten } from '../../shared/text.js';
import { findClickPoint } from '../actions/click-point.js';
import { retarget } from '../actions/retarget.js';
import { allElements, isWithin } from '../dom/flat-tree.js';
import { clientBox, panesAround, rootPane, shownPart } from '../dom/panes.js';
import type { ElementCache } from '../element-cache.js';

/** If the worker never comes back, the page must not stay restyled. */
const RESTYLED_MS = 60_000;

/**
 * Scrolls and restyles the page for each part of a long screenshot, and restores it.
 * It restyles through animations, which leave the DOM untouched.
 */
export class ScreenshotLayout {
  readonly #scrolled = new Map<Element, ScrollToOptions>();
  readonly #restyled = new Map<Element, Animation>();

  /** Scrolls a point of the element as near to the top left corner as it goes, and says where it is then. */
  scrollToCorner(element: Element, point: Point): Point {
    const scrollable = panesAround(element).filter((pane) =>
      /auto|scroll/.test(getComputedStyle(pane).overflow),
    );
    const root = rootPane();
    let { x, y } = point;
    for (const pane of [...scrollable, root]) {
      const corner = pane === root ? { x: 0, y: 0 } : clientBox(pane);
      const before = element.getBoundingClientRect();
      if (!this.#scrolled.has(pane)) this.#scrolled.set(pane, { left: pane.scrollLeft, top: pane.scrollTop });
      pane.scrollBy({ left: Math.floor(x - corner.x), top: Math.floor(y - corner.y), behavior: 'instant' });
      const after = element.getBoundingClientRect();
      [x, y] = [x + after.x - before.x, y + after.y - before.y];
    }
    return { x, y };
  }

  /** Hides fixed elements and unsticks sticky ones, which would cover the content in every part of the image. */
  clearView(subject: Element): void {
    const belongs = (element: Element) =>
      isWithin(subject, element) || (subject !== document.documentElement && isWithin(element, subject));
    for (const element of allElements()) {
      if (this.#restyled.has(element)) continue;
      const style = getComputedStyle(element);
      const { position } = style;
      if (position === 'sticky' && !isWithin(subject, element))
        this.#restyle(element, { top: 'auto', bottom: 'auto', left: 'auto', right: 'auto' });
      // A background hides nothing.
      else if (position === 'fixed' && !(Number(style.zIndex) < 0) && !belongs(element))
        this.#restyle(element, { opacity: 0, visibility: 'hidden' });
    }
  }

  restore(): void {
    for (const animation of this.#restyled.values()) animation.cancel();
    for (const [pane, place] of this.#scrolled) pane.scrollTo({ ...place, behavior: 'instant' });
    this.#restyled.clear();
    this.#scrolled.clear();
  }

  #restyle(element: Element, style: Keyframe): void {
    this.#restyled.set(element, element.animate([style, style], RESTYLED_MS));
  }
}

export interface Mark {
  box: Box;
  ref: string;
  /** As the outline names the control. */
  title: string;
}

/** The controls that a person can see in an area of this document's viewport. */
export function* marksIn(area: Box, cache: ElementCache): Generator<Mark> {
  for (const element of allElements()) {
    const target = retarget(element, cache);
    const whole = target.getBoundingClientRect();
    if (isEmpty(overlap(whole, area))) continue;
    const control = cache.control(element);
    if (!control || !cache.isVisible(target)) continue;
    const box = overlap(shownPart(target, whole), area);
    if (isEmpty(box) || 'cover' in findClickPoint(element, target)) continue;
    const title = cache.title({ ...control, name: shorten(control.name, 40) });
    yield { box, ref: refMark(cache.memory.ids.idOf(element)), title };
  }
}
