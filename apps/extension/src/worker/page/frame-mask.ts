import { ToolError } from '@nexus/protocol';
import { hide, show } from '../../page-functions/frame-mask.js';
import { CdpError } from '../browser/cdp.js';
import { DocumentGone } from '../browser/errors.js';
import type { Frame } from '../browser/frames.js';
import { injectedWorld } from './injection.js';
import type { Page } from './page.js';

/** Takes a picture of the page without the frames that are off limits. */
export async function withFramesMasked<Picture>(page: Page, take: () => Promise<Picture>): Promise<Picture> {
  const closed = await closedFrames(page);
  const masks = await Promise.allSettled(closed.map((frame) => maskFrame(page, frame)));
  try {
    for (const outcome of masks) if (outcome.status === 'rejected') throw outcome.reason;
    const picture = await take();
    const closedNow = await closedFrames(page);
    page.check();
    // One that arrived meanwhile may be in the picture.
    if (closedNow.some((frame) => !closed.includes(frame))) throw new DocumentGone();
    return picture;
  } finally {
    for (const outcome of masks) if (outcome.status === 'fulfilled') outcome.value();
  }
}

/** The outermost frames that are off limits. One that failed to load shows nothing of its site. */
async function closedFrames(page: Page): Promise<Frame[]> {
  // Where no site is off limits, a frame that hangs need not hold up the picture.
  if (page.call.gate.limitsSites) await page.knowFrames();
  const { frames } = page.tab;
  return frames.all().filter((frame) => {
    const parent = frames.get(frame.parentId);
    return parent && !frame.unreachableUrl && page.allows(parent) && !page.allows(frame);
  });
}

/** Returns the function that shows the frame again. */
async function maskFrame(page: Page, frame: Frame): Promise<() => void> {
  const { cdp, frames } = page.tab;
  const parent = frames.get(frame.parentId) ?? page.top;
  const { objectId } = await elementOf(page, frame, parent);
  const call = (run: (this: Element) => unknown) => ({
    objectId,
    functionDeclaration: String(run),
    returnByValue: true,
  });
  const lift = () => {
    cdp.post('Runtime.callFunctionOn', call(show), parent.session);
    if (objectId) cdp.post('Runtime.releaseObject', { objectId }, parent.session);
  };
  const { result } = await page.send('Runtime.callFunctionOn', call(hide), parent);
  if (result.value === true) return lift;
  lift();
  throw new ToolError(
    'BLOCKED',
    `Tab ${page.tab.id} has a frame that is off limits, and its styles keep that frame from being hidden. browser_read_page shows the rest.`,
  );
}

async function elementOf(page: Page, frame: Frame, parent: Frame) {
  const world = await injectedWorld(page, parent);
  try {
    const { backendNodeId } = await page.send('DOM.getFrameOwner', { frameId: frame.id }, parent);
    return (await page.send('DOM.resolveNode', { backendNodeId, executionContextId: world.id }, parent))
      .object;
  } catch (error) {
    throw error instanceof CdpError ? new DocumentGone() : error;
  }
}
