import type { Point } from '../page/acting/aim.js';
import { CdpError } from './cdp.js';
import type { Frame } from './frames.js';
import { agentWorld } from './injection.js';
import { DocumentGone } from './interruptions.js';
import { type Handle, type Page, RemoteNode } from './page.js';

/** The element that holds a frame: an `<iframe>`, `<frame>`, `<object>` or `<embed>`. */
export async function ownerOf(page: Page, frame: Frame): Promise<Handle> {
  const parent = page.tab.frames.get(frame.parentId);
  if (!parent) throw new DocumentGone();
  const world = await agentWorld(page, parent);
  let id = world.owners.get(frame.id);
  if (id === undefined) {
    const { backendNodeId } = await page.send('DOM.getFrameOwner', { frameId: frame.id }, parent);
    const { object } = await page.send(
      'DOM.resolveNode',
      { backendNodeId, executionContextId: world.id },
      parent,
    );
    if (!object.objectId) throw new DocumentGone();
    id = await page.ask(parent, 'adopt', new RemoteNode(object.objectId));
    page.tab.cdp.post('Runtime.releaseObject', { objectId: object.objectId }, parent.session);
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

/** The frames from this one up to, but without, the top. */
export function nesting(page: Page, frame: Frame): Frame[] {
  return page.tab.frames.lineOf(frame).slice(0, -1);
}

/** Whether a person can see the frame: each frame element around it is visible. */
export async function isFrameVisible(page: Page, frame: Frame): Promise<boolean> {
  for (const inner of nesting(page, frame)) {
    const owner = await ownerOf(page, inner);
    if (!(await page.ask(owner, 'isVisible', owner.id))) return false;
  }
  return true;
}

/** Turns a point of a frame's viewport into one of the tab's, and says how the frame is scaled there. */
export async function toTabPoint(page: Page, frame: Frame, point: Point): Promise<Point & { scale: number }> {
  let result = { ...point, scale: 1 };
  for (const inner of nesting(page, frame)) {
    const owner = await ownerOf(page, inner);
    const { x, y, scale } = await page.ask(owner, 'placeOfFrame', owner.id);
    result = { x: x + result.x * scale, y: y + result.y * scale, scale: result.scale * scale };
  }
  return result;
}
