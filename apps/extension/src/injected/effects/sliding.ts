import { selfAndAncestors } from '../dom/flat-tree.js';
import type { Mutations } from './mutations.js';
import type { LineChange } from './snapshot.js';

/** A script that animates on a timer takes its next step within this time. */
const STEP_MS = 150;
/** A panel that has begun to open, and has more to show, is given longer for its next step. */
const MAX_STEP_MS = 500;

interface Observed {
  changes: LineChange[];
  /** The elements that the action operates. */
  acted: Element[];
  /** The elements that the browser is animating. */
  animated: Element[];
}

/** Whether a script is moving some text step by step, or a panel that is opening still cuts off its content. */
export function isSliding({ changes, acted, animated }: Observed, mutations: Mutations): boolean {
  const now = performance.now();
  const restyled = [...mutations.restylings].map(([element, { at, continued }]) => ({
    element,
    ago: now - at,
    continued,
  }));
  if (
    restyled.some(({ element, ago, continued }) => continued && ago < STEP_MS && element.textContent?.trim())
  )
    return true;
  // A panel that has closed cuts off its content too.
  if (changes.some(({ mark }) => mark === '-')) return false;
  if (
    restyled.some(
      ({ element, ago, continued }) => ago < (continued ? MAX_STEP_MS : STEP_MS) && isPartlyOpen(element),
    )
  )
    return true;
  if (animated.some((element) => mutations.touched.has(element) && cutsOff(element))) return true;
  // A toggle may change its own label at once, and start on the panel below it only with the timer's first tick.
  return (
    mutations.sinceInput < STEP_MS &&
    changes.every(({ mark }) => mark === '~') &&
    acted.some(isAboveClosedPanel)
  );
}

function isAboveClosedPanel(toggle: Element): boolean {
  return [...selfAndAncestors(toggle)]
    .slice(0, 3)
    .some(({ nextElementSibling: panel }) => panel?.clientHeight === 0 && cutsOff(panel));
}

function isPartlyOpen(element: Element): boolean {
  if (!(element instanceof HTMLElement)) return false;
  const { height, maxHeight, width } = element.style;
  return !!(height || maxHeight || width) && cutsOff(element);
}

function cutsOff(element: Element): boolean {
  const { scrollHeight, clientHeight, scrollWidth, clientWidth } = element;
  const overflows = scrollHeight > clientHeight + 1 || scrollWidth > clientWidth + 1;
  return overflows && /^(hidden|clip)$/.test(getComputedStyle(element).overflow);
}
