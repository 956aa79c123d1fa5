import { moves, nextFrame } from '../dom/animation.js';
import { isWithin } from '../dom/flat-tree.js';

/** An animation with longer to run, such as a notice's countdown, will not end during a click. */
const MAX_WAIT_MS = 500;

/**
 * Waits out what may jump onto an element in the middle of a click. A list that shrinks away is back at its full size
 * between its animation's end and the script that hides it, and would take the button's release.
 */
export async function awaitSpringBack(
  target: Element,
  roots: Iterable<Document | ShadowRoot>,
): Promise<void> {
  const threats = [...roots]
    .flatMap((root) => root.getAnimations())
    .filter((one) => springsOnto(one, target));
  if (threats.length === 0) return;
  const deadline = performance.now() + MAX_WAIT_MS;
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
  return Number(endTime) - Number(localTime) < MAX_WAIT_MS && mayCover(effect.target, target);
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
