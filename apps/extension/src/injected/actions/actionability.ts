import type { Placement, Point } from '../../shared/geometry.js';
import { moves, nextFrame, runningAnimations } from '../dom/animation.js';
import { closest, elementAt, isWithin, type Root, selfAndAncestors } from '../dom/flat-tree.js';
import { isVisible } from '../dom/visibility.js';
import type { Mutations } from '../effects/mutations.js';
import type { ElementCache } from '../element-cache.js';
import { isDisabled, isInert } from '../semantics/states.js';
import { describeCover, findClickPoint, middleInView } from './click-point.js';
import { retarget } from './retarget.js';

export interface ActionabilityChecks {
  /** Hovering and screenshots work on a disabled element too. */
  enabled: boolean;
  /** The element is a drop target, so the dragged element or an overlay for the drag may cover it. */
  underDrag?: boolean;
}

export interface Obstacle {
  obstacle: string;
  covered?: boolean;
  /** The page may bring the element out when the pointer is near it. */
  concealed?: boolean;
}

/** The point to click, or the reason why the element cannot be clicked yet. */
export type Actionability = { point: Point } | Obstacle;

/** The centre is tried first. The edges get an element out from under a sticky header or footer. */
const ALIGNMENTS = ['center', 'end', 'start'] as const;

/** Checks once that an element is visible, enabled, still and on top, scrolling it into view. */
export async function checkActionability(
  element: Element,
  checks: ActionabilityChecks,
  cache: ElementCache,
  mutations: Mutations,
): Promise<Actionability> {
  const target = retarget(element, cache);
  const select = element instanceof HTMLOptionElement && element.closest('select');
  if (select && opensPicker(select))
    return { obstacle: `is an option of ${cache.describe(select)}: set that with browser_fill_form` };
  if (!isVisible(target)) return { obstacle: 'is hidden', concealed: true };
  const button = closest(element, (outer) => outer instanceof HTMLButtonElement) ?? element;
  if (checks.enabled && (isDisabled(element) || isDisabled(button))) return { obstacle: 'is disabled' };
  if (await isMoving(target, mutations)) return { obstacle: 'is still moving' };

  if (checks.underDrag) return dropPoint(target);

  await waitForCoveringAnimations(target, mutations.roots);
  let result = findClickPoint(element, target);
  for (const block of ALIGNMENTS) {
    if ('point' in result) return result;
    const before = target.getBoundingClientRect();
    target.scrollIntoView({ block, inline: 'nearest', behavior: 'instant' });
    // Scroll handlers run with the next frame, and may move or replace things.
    if (!isSamePlace(before, target.getBoundingClientRect())) await nextFrame();
    result = findClickPoint(element, target);
  }
  if ('point' in result) return result;
  if (isInert(element)) return { obstacle: 'is inert: the page has switched that part off' };
  if (!result.cover) return { obstacle: 'has no area in view that scrolling can reach', concealed: true };
  if (getComputedStyle(target).pointerEvents === 'none')
    return { obstacle: 'takes no clicks (pointer-events: none)', concealed: true };
  return {
    obstacle: `is covered by ${describeCover(result.cover, cache)}`,
    covered: true,
    concealed: isWithin(target, result.cover),
  };
}

export function opensPicker(element: Element): boolean {
  if (!(element instanceof HTMLSelectElement)) return element.matches('input[type=color]');
  return !element.multiple && element.size <= 1 && getComputedStyle(element).appearance !== 'base-select';
}

async function dropPoint(target: Element): Promise<Actionability> {
  if (!middleInView(target)) {
    // At the viewport's edge, the page would go on scrolling by itself.
    target.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
    await nextFrame();
  }
  const point = middleInView(target);
  return point ? { point } : { obstacle: 'has no area in view that scrolling can reach' };
}

async function isMoving(element: Element, mutations: Mutations): Promise<boolean> {
  const ancestors = new Set(selfAndAncestors(element));
  const animations = runningAnimations(mutations.roots, { fades: false }).filter((running) =>
    ancestors.has(running.element),
  );
  if (animations.some(({ endless }) => !endless)) return true;
  if (animations.length === 0 && !mutations.restyledLately(ancestors)) return false;
  // A script may move it on a timer that is slower than the display.
  const before = element.getBoundingClientRect();
  for (let frames = 0; frames < 4; frames++) await nextFrame();
  return !isSamePlace(before, element.getBoundingClientRect());
}

/** Compares the centres, so that a button which only pulses counts as still. */
function isSamePlace(a: DOMRect, b: DOMRect): boolean {
  return Math.hypot(a.x + a.width / 2 - b.x - b.width / 2, a.y + a.height / 2 - b.y - b.height / 2) < 1;
}

/** An animation with longer to run, such as a notice's countdown, will not end during a click. */
const MAX_ANIMATION_WAIT_MS = 500;

/**
 * Waits for animations that may cover an element in mid-click. A list that shrinks away is back at its full size
 * between its animation's end and the script that hides it, and would take the button's release.
 */
async function waitForCoveringAnimations(target: Element, roots: Iterable<Root>): Promise<void> {
  const covering = [...roots]
    .flatMap((root) => root.getAnimations())
    .filter((one) => mayEndOver(one, target));
  if (covering.length === 0) return;
  const deadline = performance.now() + MAX_ANIMATION_WAIT_MS;
  while (covering.some(({ playState }) => playState === 'running') && performance.now() < deadline)
    await nextFrame();
  await nextFrame();
}

function mayEndOver(animation: Animation, target: Element): boolean {
  const { effect, timeline, playState } = animation;
  // One that has just finished counts: it holds its element until the next frame.
  if (animation instanceof CSSTransition || timeline !== document.timeline || playState === 'paused')
    return false;
  if (!(effect instanceof KeyframeEffect) || effect.pseudoElement || !moves(effect)) return false;
  const { endTime, localTime, fill } = effect.getComputedTiming();
  if (fill === 'forwards' || fill === 'both') return false;
  return Number(endTime) - Number(localTime) < MAX_ANIMATION_WAIT_MS && mayCover(effect.target, target);
}

/** Its place at rest is not known, so this allows for a jump by its own size. */
function mayCover(element: Element | null, target: Element): boolean {
  if (!(element instanceof HTMLElement) || isWithin(element, target)) return false;
  if (getComputedStyle(element).pointerEvents === 'none') return false;
  const [own, other] = [element.getBoundingClientRect(), target.getBoundingClientRect()];
  return (
    Math.max(own.left - other.right, other.left - own.right) < element.scrollWidth &&
    Math.max(own.top - other.bottom, other.top - own.bottom) < element.scrollHeight
  );
}

/** Where a frame's content lies in this document's viewport, and how much it is scaled. */
export function placementOf(frame: Element): Placement {
  const box = frame.getBoundingClientRect();
  const style = getComputedStyle(frame);
  const scale = frame instanceof HTMLElement && frame.offsetWidth > 0 ? box.width / frame.offsetWidth : 1;
  return {
    x: box.x + (frame.clientLeft + Number.parseFloat(style.paddingLeft)) * scale,
    y: box.y + (frame.clientTop + Number.parseFloat(style.paddingTop)) * scale,
    scale,
  };
}

/** Converts a point in a frame's viewport to this document's, where it must be in view and uncovered. */
export function throughFrame(frame: Element, inner: Point, cache: ElementCache): Actionability {
  const locate = () => {
    const { x, y, scale } = placementOf(frame);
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
      ? `is in a frame covered by ${describeCover(hit, cache)}`
      : 'is in a frame that is out of view',
  };
}
