import { isElementVisible } from 'ivya/utils';
import type { Point } from '../../shared/geometry.js';
import { normalize, outersOf } from './query.js';

const STATES = ['aria-checked', 'aria-expanded', 'aria-pressed', 'aria-selected', 'aria-valuenow'];
const MAX_TEXT = 200;
/** Where to try within an element whose middle is covered, as shares of its size. */
const SHARES = [0.1, 0.5, 0.9];

export interface ElementState {
  value?: string;
  checked?: boolean;
  attributes: Record<string, string>;
  /** All of its text, if that is short. */
  text?: string;
}

export function stateOf(element: Element): ElementState {
  const isBox = element instanceof HTMLInputElement && /^(checkbox|radio)$/.test(element.type);
  const hasValue = element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;
  const text = normalize(element.textContent);
  return {
    ...(isBox ? { checked: element.checked } : hasValue && { value: element.value }),
    attributes: Object.fromEntries(
      STATES.flatMap((name) =>
        element.hasAttribute(name) ? [[name, element.getAttribute(name) ?? '']] : [],
      ),
    ),
    text: text.length <= MAX_TEXT ? text : undefined,
  };
}

interface PointerTarget {
  element: Element;
  position?: Point;
}

/**
 * Where Playwright has to click to operate an element. It clicks the middle, and refuses if something else is there, as
 * over a styled checkbox.
 * @param shown What the page shows for the element, which may be a label or a box around it.
 */
export function pointerTarget(element: Element, shown: Element): PointerTarget {
  // The label of any other field only gives it the focus.
  const isOperatedByLabel =
    element instanceof HTMLInputElement && /^(checkbox|radio|file)$/.test(element.type);
  const labels = isOperatedByLabel ? [...(element.labels ?? [])] : [];
  const isLarge = (each: Element) => each.getBoundingClientRect().width > 1;
  const candidates = [element, ...labels, shown].filter((each) => isElementVisible(each) && isLarge(each));
  // Nothing is hit outside the viewport. Playwright scrolls there, but not to a field that is parked beside the page.
  const takes = (each: Element, point: Point) => takesPointer(each, point) ?? each === shown;
  const direct = candidates.find((each) => takes(each, pointIn(each, 0.5, 0.5)));
  if (direct) return { element: direct };
  for (const each of candidates) {
    const points = SHARES.flatMap((x) => SHARES.map((y) => pointIn(each, x, y)));
    const position = points.find((point) => takes(each, point));
    if (position) return { element: each, position };
  }
  return { element: shown };
}

function pointIn(element: Element, x: number, y: number): Point {
  const { width, height } = element.getBoundingClientRect();
  return { x: Math.floor(width * x), y: Math.floor(height * y) };
}

function takesPointer(element: Element, { x, y }: Point): boolean | undefined {
  const { left, top } = element.getBoundingClientRect();
  const root = element.getRootNode();
  const hit = (root instanceof ShadowRoot ? root : document).elementFromPoint(left + x, top + y);
  if (!hit) return undefined;
  // Playwright aims at the first line of a wrapped link.
  if (element.getClientRects().length > 1) return true;
  const isSlotted = root instanceof ShadowRoot && root.host.contains(hit);
  return hit === element || isSlotted || outersOf(hit).includes(element.closest('button, a') ?? element);
}
