import type { Placement, Point } from '../../shared/geometry.js';
import { moves, nextFrame, runningAnimations } from '../dom/animation.js';
import { closest, elementAt, isWithin, lineage, type Root } from '../dom/flat-tree.js';
import { isVisible } from '../dom/visibility.js';
import type { Mutations } from '../effects/mutations.js';
import type { ElementCache } from '../element-cache.js';
import { isDisabled, isInert } from '../semantics/states.js';
import { aim, describeCover, middleInView } from './click-point.js';
import { surfaceOf } from './retarget.js';

export interface ActionabilityChecks {
  /** Hovering and screenshots work on a disabled element too. */
  enabled: boolean;
  /** The end of a drag, which the dragged thing or the page's shield for the drag may cover. */
  underDrag?: boolean;
}

export interface Obstacle {
  obstacle: string;
  covered?: boolean;
}

/** Where to point, or why not yet. */
export type Readiness = { point: Point } | Obstacle;

/** Centred first; the edges get it out from under a sticky header or footer. */
const ALIGNMENTS = ['center', 'end', 'start'] as const;

/** Checks once that an element is visible, enabled, still and on top, scrolling it into view. */
export async function checkReadiness(
  element: Element,
  needs: ActionabilityChecks,
  look: ElementCache,
  mutations: Mutations,
): Promise<Readiness> {
  const surface = surfaceOf(element, look);
  const select = element instanceof HTMLOptionElement && element.closest('select');
  if (select && opensPicker(select))
    return { obstacle: `is an option of ${look.describe(select)}: set that with browser_fill_form` };
  if (!isVisible(surface)) return { obstacle: 'is hidden' };
  const button = closest(element, (outer) => outer instanceof HTMLButtonElement) ?? element;
  if (needs.enabled && (isDisabled(element) || isDisabled(button))) return { obstacle: 'is disabled' };
  if (await isMoving(surface, mutations)) return { obstacle: 'is still moving' };

  if (needs.underDrag) return dropPoint(surface);

  await awaitSpringBack(surface, mutations.roots);
  let result = aim(element, surface);
  for (const block of ALIGNMENTS) {
    if ('point' in result) return result;
    const before = surface.getBoundingClientRect();
    surface.scrollIntoView({ block, inline: 'nearest', behavior: 'instant' });
    // Scroll handlers run with the next frame, and may move or replace things.
    if (!isSamePlace(before, surface.getBoundingClientRect())) await nextFrame();
    result = aim(element, surface);
  }
  if ('point' in result) return result;
  if (isInert(element)) return { obstacle: 'is inert: the page has switched that part off' };
  if (!result.cover) return { obstacle: 'has no area in view that scrolling can reach' };
  if (getComputedStyle(surface).pointerEvents === 'none')
    return { obstacle: 'takes no clicks (pointer-events: none)' };
  return { obstacle: `is covered by ${describeCover(result.cover, look)}`, covered: true };
}

export function opensPicker(element: Element): boolean {
  if (!(element instanceof HTMLSelectElement)) return element.matches('input[type=color]');
  return !element.multiple && element.size <= 1 && getComputedStyle(element).appearance !== 'base-select';
}

async function dropPoint(surface: Element): Promise<Readiness> {
  if (!middleInView(surface)) {
    // At the viewport's edge, the page would go on scrolling by itself.
    surface.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
    await nextFrame();
  }
  const point = middleInView(surface);
  return point ? { point } : { obstacle: 'has no area in view that scrolling can reach' };
}

async function isMoving(element: Element, mutations: Mutations): Promise<boolean> {
  const carriers = new Set(lineage(element));
  const animations = runningAnimations(mutations.roots, { fades: false }).filter((running) =>
    carriers.has(running.element),
  );
  if (animations.some(({ endless }) => !endless)) return true;
  if (animations.length === 0 && !mutations.restyledLately(carriers)) return false;
  // A script may move it on a timer that is slower than the display.
  const before = element.getBoundingClientRect();
  for (let frames = 0; frames < 4; frames++) await nextFrame();
  return !isSamePlace(before, element.getBoundingClientRect());
}

/** By the centre, so that a button which only pulses counts as still. */
function isSamePlace(a: DOMRect, b: DOMRect): boolean {
  return Math.hypot(a.x + a.width / 2 - b.x - b.width / 2, a.y + a.height / 2 - b.y - b.height / 2) < 1;
}

/** An animation with longer to run, such as a notice's countdown, will not end during a click. */
const MAX_ANIMATION_WAIT_MS = 500;

/**
 * Waits out what may jump onto an element in the middle of a click. A list that shrinks away is back at its full size
 * between its animation's end and the script that hides it, and would take the button's release.
 */
async function awaitSpringBack(target: Element, roots: Iterable<Root>): Promise<void> {
  const threats = [...roots]
    .flatMap((root) => root.getAnimations())
    .filter((one) => springsOnto(one, target));
  if (threats.length === 0) return;
  const deadline = performance.now() + MAX_ANIMATION_WAIT_MS;
  while (threats.some(({ playState }) => playState === 'running') && performance.now() < deadline)
    await nextFrame();
  await nextFrame();
}

function springsOnto(animation: Animation, target: Element): boolean {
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
export function placeOf(frame: Element): Placement {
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
