import { isEmpty, overlap, type Point } from '../../shared/geometry.js';
import { nextFrame } from '../dom/animation.js';
import { FRAME_TAGS, isFrame } from '../dom/embedded.js';
import { closest, elementAt, isWithin, selfAndAncestors } from '../dom/flat-tree.js';
import { openModal } from '../dom/modal.js';
import {
  type Axis,
  boxOf,
  type Extent,
  extentOf,
  paneAround,
  rootPane,
  scrolls,
  windowBox,
} from '../dom/panes.js';

export interface ScrollDirection {
  axis: Axis;
  sign: 1 | -1;
}

/** Shares of a box's width and height to probe at, from the middle outwards. */
const SHARES = [0.5, 0.35, 0.65, 0.2, 0.8, 0.08, 0.92, 0.01, 0.97];
/** These may take the wheel for zooming, or for changing their value. */
const WHEEL_CONSUMERS = `${FRAME_TAGS}, canvas, input, select, [role=slider], [role=spinbutton], [role=application]`;
/** A document that scrolls less than this overflows only by a margin, and its content is in a pane. */
const MIN_PAGE_SCROLL = 100;
const START_MS = 500;
const MAX_SCROLL_MS = 2000;

/** The pane or frame that holds the content of an element or, without one, of what is in view. */
export function contentPane(
  direction: ScrollDirection,
  target: Element | undefined,
  frames: boolean,
): Element | undefined {
  if (target && (scrolls(target, direction.axis) || (frames && isFrame(target)))) return target;
  const scope = target ?? openModal() ?? rootPane();
  const hits = probe(boxOf(scope));
  const votes = new Map<Element, number>();
  for (const { hit } of hits) {
    const pane = frames && isFrame(hit) ? hit : paneAround(hit, direction.axis);
    if (pane && pane !== rootPane() && isWithin(pane, scope)) votes.set(pane, (votes.get(pane) ?? 0) + 1);
  }
  const [inner, count = 0] = [...votes].sort((a, b) => b[1] - a[1])[0] ?? [];
  const outer = paneAround(scope, direction.axis);
  const range = outer && extentOf(outer, direction.axis);
  const outerCounts = scope === rootPane() && range && range.before + range.after > MIN_PAGE_SCROLL;
  if (!inner || (outerCounts && count < hits.length * 0.4)) return outer;
  // As under a real wheel, the page goes on where a pane in it ends.
  return outerCounts && !isFrame(inner) && !canMove(inner, direction) && canMove(scope, direction)
    ? outer
    : inner;
}

/** A point at which the wheel moves this pane and no other. */
export function wheelPoint(pane: Element, direction: ScrollDirection): Point | undefined {
  const usable = probe(boxOf(pane)).filter(({ hit }) => {
    const moved = closest(
      hit,
      (outer) => outer === pane || (scrolls(outer, direction.axis) && canMove(outer, direction)),
    );
    return moved === pane;
  });
  const plain = usable.find(
    ({ hit }) => ![...selfAndAncestors(hit)].some((outer) => outer.matches(WHEEL_CONSUMERS)),
  );
  return (plain ?? usable.find(({ hit }) => !hit.matches('input, select')))?.point;
}

/** Where the pane comes to rest after a wheel event, which the compositor applies in its own time. */
export async function restingExtent(pane: Element, axis: Axis, from: number | undefined): Promise<Extent> {
  const began = performance.now();
  let extent = extentOf(pane, axis);
  for (let still = 0; still < 2 && performance.now() - began < MAX_SCROLL_MS; ) {
    await nextFrame();
    const { before } = extent;
    extent = extentOf(pane, axis);
    const started = extent.before !== from || performance.now() - began > START_MS;
    still = started && extent.before === before ? still + 1 : 0;
  }
  return extent;
}

function canMove(pane: Element, { axis, sign }: ScrollDirection): boolean {
  return extentOf(pane, axis)[sign > 0 ? 'after' : 'before'] > 0;
}

function probe(box: DOMRect): { point: Point; hit: Element }[] {
  const shown = overlap(box, windowBox());
  if (isEmpty(shown)) return [];
  return SHARES.flatMap((down) =>
    SHARES.flatMap((across) => {
      const point = { x: shown.x + shown.width * across, y: shown.y + shown.height * down };
      const hit = elementAt(point.x, point.y);
      return hit ? { point, hit } : [];
    }),
  );
}
