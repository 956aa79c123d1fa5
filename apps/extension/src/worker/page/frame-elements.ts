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

/** The frame inside an owner element such as `<iframe>`. */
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

/** Like `frameIn`, but waits until all frames are known. Input must not treat an unknown frame as part of its parent. */
export async function receivingFrameIn(
  page: Page,
  parent: Frame,
  elementId: number,
): Promise<Frame | undefined> {
  const { complete } = page.tab.frames;
  const known = await frameIn(page, parent, elementId);
  if (known || complete) return known;
  await page.waitForFrames();
  return frameIn(page, parent, elementId);
}

/** The owner elements of a frame and of its ancestors, innermost first. The top frame has none. */
export function ownersOf(page: Page, frame: Frame): Promise<Handle[]> {
  const nested = page.tab.frames.chainOf(frame).slice(0, -1);
  return Promise.all(nested.map((each) => ownerOf(page, each)));
}

/**
 * Converts a point in a frame's viewport to an input position, or returns the obstacle that covers it. `point` is
 * relative to the root frame of the frame's process, because clicks routed through the top frame often miss a new frame.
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

/** Whether the owner elements of the frame and of all its ancestors are visible. */
export async function isFrameVisible(page: Page, frame: Frame): Promise<boolean> {
  for (const owner of await ownersOf(page, frame)) {
    if (!(await page.ask(owner, 'showsFrame', owner.id))) return false;
  }
  return true;
}

/** Converts a point from a frame's viewport to the tab's, and returns the frame's scale in the tab. */
export async function toTabPoint(page: Page, frame: Frame, point: Point): Promise<Point & { scale: number }> {
  let result = { ...point, scale: 1 };
  for (const owner of await ownersOf(page, frame)) {
    const { x, y, scale } = await page.ask(owner, 'placeOfFrame', owner.id);
    result = { x: x + result.x * scale, y: y + result.y * scale, scale: result.scale * scale };
  }
  return result;
}

/** Runs `ask` in each visible frame. `silent` counts the frames that hung or went away. */
export async function askVisible<Value>(page: Page, ask: (frame: Frame) => Promise<Value>) {
  const frames = page.frames();
  const all = await page.askAll(frames, async (frame) =>
    (await isFrameVisible(page, frame)) ? [await ask(frame)] : [],
  );
  return { answers: all.flatMap(({ value }) => value), silent: frames.length - all.length };
}

export function unresponsiveNotes(silent: number): string[] {
  return silent > 0 ? [`${silent === 1 ? 'a frame' : `${silent} frames`} did not answer`] : [];
}

/** The value read from a child frame, or why there is none. A frame that navigates must not fail the whole read. */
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
    (error: unknown) => absenceFor(page, error),
  );
}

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
      return absenceFor(page, error);
    },
  );
}

function absenceFor(page: Page, error: unknown): FrameReading<never> {
  if (error instanceof DocumentGone) return { absent: 'is loading' };
  if (error instanceof Unresponsive) return { absent: 'does not answer' };
  if (!(error instanceof ToolError) || error.code !== 'BLOCKED') throw error;
  // This throws if it was the top page, not the child frame, that navigated.
  page.assertAllowed();
  return { absent: 'is off limits' };
}
