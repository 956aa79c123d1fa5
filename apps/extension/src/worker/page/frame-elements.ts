import { ToolError } from '@nexus/protocol';
import type { Obstacle } from '../../injected/actions/actionability.js';
import type { Point } from '../../shared/geometry.js';
import { CdpError } from '../browser/cdp.js';
import { DocumentGone, Unresponsive } from '../browser/errors.js';
import type { Frame } from '../browser/frames.js';
import { injectedWorld } from './injection.js';
import type { Handle, Page } from './page.js';

/** The element that holds a frame: an `<iframe>`, `<frame>`, `<object>` or `<embed>`. */
export async function ownerOf(page: Page, frame: Frame): Promise<Handle> {
  const parent = page.tab.frames.get(frame.parentId);
  if (!parent) throw new DocumentGone();
  const world = await injectedWorld(page, parent);
  let id = world.owners.get(frame.id);
  if (id === undefined) {
    const { backendNodeId } = await page.send('DOM.getFrameOwner', { frameId: frame.id }, parent);
    id = await page.withNode(parent, backendNodeId, (node) => page.ask(parent, 'idOf', node));
    world.owners.set(frame.id, id);
  }
  return page.handle(parent, id);
}

/** The frame inside such an element. */
export async function frameIn(page: Page, parent: Frame, elementId: number): Promise<Frame | undefined> {
  const children = page.tab.frames.childrenOf(parent.id);
  const owners = await Promise.all(
    children.map((child) =>
      ownerOf(page, child).catch((error: unknown) => {
        if (error instanceof DocumentGone || error instanceof CdpError) return undefined;
        throw error;
      }),
    ),
  );
  return children[owners.findIndex((owner) => owner?.id === elementId)];
}

/** `frameIn` for input, which would reach a frame that is not yet known as if it were a part of its parent. */
export async function receivingFrameIn(
  page: Page,
  parent: Frame,
  elementId: number,
): Promise<Frame | undefined> {
  const { complete } = page.tab.frames;
  const known = await frameIn(page, parent, elementId);
  if (known || complete) return known;
  await page.knowFrames();
  return frameIn(page, parent, elementId);
}

/** The elements that hold a frame and each frame around it, the innermost first. The top frame has none. */
export function ownersOf(page: Page, frame: Frame): Promise<Handle[]> {
  const nested = page.tab.frames.chainOf(frame).slice(0, -1);
  return Promise.all(nested.map((each) => ownerOf(page, each)));
}

/**
 * Where to send input for a point of a frame's viewport, or what keeps the input from it. `point` is in the viewport
 * of the frame's own process: through the top one, clicks on a new frame are often lost.
 */
export async function inputPosition(
  page: Page,
  frame: Frame,
  inner: Point,
): Promise<{ point: Point; tabPoint: Point } | Obstacle> {
  let [point, tabPoint] = [inner, inner];
  for (const owner of await ownersOf(page, frame)) {
    const outer = await page.ask(owner, 'throughFrame', owner.id, tabPoint);
    if ('obstacle' in outer) return outer;
    tabPoint = outer.point;
    if (owner.frame.session === frame.session) point = tabPoint;
  }
  return { point, tabPoint };
}

/** Whether a person can see the frame: each frame element around it is visible. */
export async function isFrameVisible(page: Page, frame: Frame): Promise<boolean> {
  for (const owner of await ownersOf(page, frame)) {
    if (!(await page.ask(owner, 'isVisible', owner.id))) return false;
  }
  return true;
}

/** Turns a point of a frame's viewport into one of the tab's, and says how the frame is scaled there. */
export async function toTabPoint(page: Page, frame: Frame, point: Point): Promise<Point & { scale: number }> {
  let result = { ...point, scale: 1 };
  for (const owner of await ownersOf(page, frame)) {
    const { x, y, scale } = await page.ask(owner, 'placeOfFrame', owner.id);
    result = { x: x + result.x * scale, y: y + result.y * scale, scale: result.scale * scale };
  }
  return result;
}

/** Asks each frame that a person can see. `silent` counts those that hung or went away. */
export async function askVisible<Value>(page: Page, ask: (frame: Frame) => Promise<Value>) {
  const frames = page.frames();
  const all = await page.askAll(frames, async (frame) =>
    (await isFrameVisible(page, frame)) ? [await ask(frame)] : [],
  );
  return { answers: all.flatMap(({ value }) => value), silent: frames.length - all.length };
}

export function silentNotes(silent: number): string[] {
  return silent > 0 ? [`${silent === 1 ? 'a frame' : `${silent} frames`} did not answer`] : [];
}

/** What was read of a child frame, or why nothing was. A frame can move at any moment, which must not fail its page. */
export type FrameReading<Value> =
  { value: Value } | { absent: 'is off limits' | 'has not loaded' | 'is loading' | 'does not answer' };

type Read<Value> = (frame: Frame) => Promise<Value>;

export async function readChild<Value>(
  page: Page,
  frame: Frame,
  read: Read<Value>,
): Promise<FrameReading<Value>> {
  if (page.call.gate.forbids(page.tab.frames.addressOf(frame))) return { absent: 'is off limits' };
  if (frame.unreachableUrl) return { absent: 'has not loaded' };
  return read(frame).then(
    (value) => ({ value }),
    (error: unknown) => excuse(page, error),
  );
}

/** `readChild` for the frame inside an element such as `<iframe>`. */
export async function readChildIn<Value>(
  page: Page,
  parent: Frame,
  elementId: number,
  read: Read<Value>,
): Promise<FrameReading<Value>> {
  return frameIn(page, parent, elementId).then(
    (frame) => (frame ? readChild(page, frame, read) : { absent: 'has not loaded' }),
    (error: unknown) => {
      if (parent === page.top) throw error;
      return excuse(page, error);
    },
  );
}

function excuse(page: Page, error: unknown): FrameReading<never> {
  if (error instanceof DocumentGone) return { absent: 'is loading' };
  if (error instanceof Unresponsive) return { absent: 'does not answer' };
  if (!(error instanceof ToolError) || error.code !== 'BLOCKED') throw error;
  // Throws if it is the page itself that has moved.
  page.admit();
  return { absent: 'is off limits' };
}
