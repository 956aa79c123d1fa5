import { centreOf, isEmpty, overlap, type Point } from '../../shared/geometry.js';
import { quote, shorten, tidy } from '../../shared/text.js';
import { closest, descendants, elementAt, isWithin, selfAndAncestors } from '../dom/flat-tree.js';
import { windowBox } from '../dom/panes.js';
import type { ElementCache } from '../element-cache.js';
import { isControl, labelledControl, roleOf } from '../semantics/roles.js';
import { pointSeries } from './shapes.js';

/** Places to try within a box, as shares of its width and height. */
const CLICK_OFFSETS = [
  [0.5, 0.5],
  [0.2, 0.5],
  [0.8, 0.5],
  [0.5, 0.15],
  [0.5, 0.85],
  [0.04, 0.5],
  [0.96, 0.5],
] as const;
/** A click beside the link in one of these selects it, which differs from following the link. */
const SELECTABLE = /^(row|cell|gridcell|rowheader|columnheader|treeitem)$/;
const ACTS_ON_PRESS = /^(textbox|searchbox|combobox|listbox|spinbutton|slider)$/;
const MAX_WRAPPED_NODES = 30;

/** Whether a click on `hit` operates `element`, which `retarget` has turned into `target`. */
export function reaches(hit: Element | null, element: Element, target: Element, point: Point): boolean {
  if (!hit) return false;
  if (isWithin(hit, target) || isWithin(hit, element)) return true;
  if (labelledControl(hit) === element || isFieldText(hit, element)) return true;
  // Text inside a button often lets the pointer through to the button.
  return isWithin(element, hit) && isControl(hit) && !isControl(element) && isAt(point, element, target);
}

/** Whether an element that is still shown has moved or shrunk away from a point. A field needs only the press. */
export function hasLeft(point: Point, element: Element, target: Element): boolean {
  if (
    element.matches(':read-write') ||
    ACTS_ON_PRESS.test(roleOf(element)) ||
    element.ariaExpanded === 'true'
  )
    return false;
  return target.checkVisibility({ visibilityProperty: true }) && !isAt(point, element, target);
}

function isAt({ x, y }: Point, element: Element, target: Element): boolean {
  return boxesOf(element, target).some(
    (box) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom,
  );
}

/** A point in the viewport where the pointer would reach the element, or else what is in the way. */
export function findClickPoint(
  element: Element,
  target: Element,
): { point: Point } | { cover: Element | null } {
  const wrapped = element === target && wrappedControl(target);
  const inner = wrapped && findOwnPoint(wrapped, wrapped);
  return inner && 'point' in inner ? inner : findOwnPoint(element, target);
}

function findOwnPoint(element: Element, target: Element): { point: Point } | { cover: Element | null } {
  const isGood = (point: Point, hit = elementAt(point.x, point.y)) =>
    !!hit && reaches(hit, element, target, point) && !isOtherControl(hit, element, target);
  let cover: Element | null = null;
  for (const box of boxesOf(element, target)) {
    const shown = overlap(box, windowBox());
    if (isEmpty(shown)) continue;
    for (const [across, down] of CLICK_OFFSETS) {
      const point = { x: shown.x + shown.width * across, y: shown.y + shown.height * down };
      const hit = elementAt(point.x, point.y);
      if (isGood(point, hit)) return { point };
      cover ??= hit;
    }
  }
  // A control may fill its wrapper, as a button fills a custom element. The wrapper is then clicked on that control.
  if (cover && isWithin(cover, target)) {
    const point = centreOf(cover.getBoundingClientRect());
    if (elementAt(point.x, point.y) === cover) return { point };
  }
  // The pointer falls through to what is behind where a shape does not fill its box.
  const isShape = target instanceof SVGElement || getComputedStyle(target).clipPath !== 'none';
  if (isShape && (!cover || cover instanceof SVGElement || isWithin(target, cover))) {
    for (const series of pointSeries(target)) {
      // A page reads whole pixels from a mouse event, and the middle of a series is furthest from the shape's ends.
      const whole = series
        .map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }))
        .filter((each) => isGood(each));
      const good = whole.length > 0 ? whole : series.filter((each) => isGood(each));
      const point = good[Math.floor(good.length / 2)];
      if (point) return { point };
    }
  }
  return { cover };
}

/**
 * The link or button for which an element is only a frame, as in `<li role=tab><a>`. The listener is often on that
 * control, and a click there reaches the element too.
 */
function wrappedControl(target: Element): Element | undefined {
  const role = roleOf(target);
  if (SELECTABLE.test(role)) return undefined;
  let visited = 0;
  for (const node of descendants(target)) {
    if (++visited > MAX_WRAPPED_NODES) break;
    if (!(node instanceof Element) || !isControl(node) || !node.checkVisibility()) continue;
    const [text, all] = [tidy(node.textContent), tidy(target.textContent)];
    // A tab or menu item may go on with a count, a close button or a submenu.
    const namesIt = /^(tab|menuitem)/.test(role) ? all.startsWith(text) : all === text;
    if (text && namesIt && /^(link|button)$/.test(roleOf(node))) return node;
  }
  return undefined;
}

/** The middle of an element's visible part. Undefined if scrolling could show more than twice as much of it. */
export function middleInView(element: Element): Point | undefined {
  const box = element.getBoundingClientRect();
  let [left, top, right, bottom] = [0, 0, innerWidth, innerHeight];
  for (const outer of [...selfAndAncestors(element)].slice(1, -2)) {
    const { overflow, position } = getComputedStyle(outer);
    if (overflow !== 'visible') {
      const pane = outer.getBoundingClientRect();
      [left, top] = [Math.max(left, pane.left), Math.max(top, pane.top)];
      [right, bottom] = [Math.min(right, pane.right), Math.min(bottom, pane.bottom)];
    }
    if (position === 'fixed') break;
  }
  const middle = (start: number, end: number, low: number, high: number) => {
    const [from, to] = [Math.max(start, low), Math.min(end, high)];
    return to - from >= Math.min(end - start, high - low) / 2 && high > low ? (from + to) / 2 : undefined;
  };
  const [x, y] = [middle(box.left, box.right, left, right), middle(box.top, box.bottom, top, bottom)];
  return x === undefined || y === undefined ? undefined : { x, y };
}

/** Names what covers an element: the dialog or control if it is one, else by its tag, id and class. */
export function describeCover(cover: Element, cache: ElementCache): string {
  const known =
    closest(cover, (outer) => roleOf(outer).endsWith('dialog')) ?? cache.controlAround(cover)?.element;
  const selector =
    cover.localName +
    (cover.id && `#${cover.id}`) +
    [...cover.classList]
      .slice(0, 2)
      .map((name) => `.${name}`)
      .join('');
  return `${cache.describe(known ?? cover)} (${quote(shorten(selector, 80))})`;
}

/** A widget draws its placeholder or its choice over its own input, and takes the click for it. */
function isFieldText(hit: Element, field: Element): boolean {
  if (!(field instanceof HTMLInputElement) || !hit.textContent?.trim()) return false;
  const widget = [...selfAndAncestors(field)].slice(1, 4).find((outer) => isWithin(hit, outer));
  if (!widget || widget === hit || widget.matches('body, form')) return false;
  if (widget.querySelectorAll('input:not([type=hidden]), select, textarea').length > 1) return false;
  if (closest(hit, (outer) => outer === widget || isControl(outer)) !== widget) return false;
  const [text, box] = [hit.getBoundingClientRect(), field.getBoundingClientRect()];
  return text.top >= box.top - box.height / 2 && text.bottom <= box.bottom + box.height / 2;
}

/** A person clicks the words of a wide item, and a listener may ask whether they were hit. */
function wordsOf(item: Element): Element | undefined {
  const only = item.childElementCount === 1 ? item.firstElementChild : null;
  if (!only || getComputedStyle(only).display !== 'inline') return undefined;
  if (isControl(item) || isControl(only)) return undefined;
  const text = only.textContent?.trim();
  return text && text === item.textContent?.trim() ? only : undefined;
}

/** Whether the hit is on another control inside the target, such as a link in a label or a card's Delete button. */
function isOtherControl(hit: Element, element: Element, target: Element): boolean {
  const inner = closest(hit, (outer) => outer === target || outer === element || isControl(outer));
  return !!inner && inner !== target && inner !== element && isWithin(inner, target);
}

function boxesOf(element: Element, target: Element): DOMRect[] {
  if (element instanceof HTMLAreaElement) return [areaBox(element, target.getBoundingClientRect())];
  const own = [...(wordsOf(target)?.getClientRects() ?? []), ...target.getClientRects()].filter(
    (box) => box.width > 0 && box.height > 0,
  );
  if (own.length > 0) return own;
  // With `display: contents`, or only floated content, the boxes are those of the content.
  const range = document.createRange();
  range.selectNodeContents(target);
  return [...range.getClientRects()];
}

function areaBox(area: HTMLAreaElement, image: DOMRect): DOMRect {
  const numbers = area.coords.split(/[\s,]+/).map(Number);
  const [x = 0, y = 0, radius = 0] = numbers;
  if (numbers.length < 3) return image;
  if (numbers.length === 3)
    return new DOMRect(image.x + x - radius, image.y + y - radius, radius * 2, radius * 2);
  const xs = numbers.filter((_, index) => index % 2 === 0);
  const ys = numbers.filter((_, index) => index % 2 === 1);
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return new DOMRect(image.x + left, image.y + top, Math.max(...xs) - left, Math.max(...ys) - top);
}
