import type { Point } from '../../shared/geometry.js';
import { nextFrame, runningAnimations } from '../dom/animation.js';
import { isVisible } from '../dom/appearance.js';
import { closest, lineage } from '../dom/flat-tree.js';
import type { Mutations } from '../effects/mutations.js';
import type { ElementCache } from '../look.js';
import { isDisabled, isInert } from '../semantics/states.js';
import { aim, describeCover, middleInView } from './aim.js';
import { awaitSpringBack } from './spring-back.js';
import { surfaceOf } from './surface.js';

export interface Needs {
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
  needs: Needs,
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
  const middle = () => {
    const point = middleInView(surface);
    return point && { point };
  };
  if (!middle()) {
    // At the viewport's edge, the page would go on scrolling by itself.
    surface.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
    await nextFrame();
  }
  return middle() ?? { obstacle: 'has no area in view that scrolling can reach' };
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
