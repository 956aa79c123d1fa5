import { ToolError } from '@nexus/protocol';
import { CdpError } from '../tabs/cdp.js';
import type { Frame } from '../tabs/frames.js';
import { agentWorld } from '../tabs/injection.js';
import { DocumentGone } from '../tabs/interruptions.js';
import type { Page } from '../tabs/page.js';

/** Takes a picture of the page without the frames that are off limits. */
export async function veiled<Picture>(page: Page, take: () => Promise<Picture>): Promise<Picture> {
  const closed = await closedFrames(page);
  const veils = await Promise.allSettled(closed.map((frame) => veil(page, frame)));
  try {
    for (const outcome of veils) if (outcome.status === 'rejected') throw outcome.reason;
    const picture = await take();
    const closedNow = await closedFrames(page);
    page.check();
    // One that arrived meanwhile may be in the picture.
    if (closedNow.some((frame) => !closed.includes(frame))) throw new DocumentGone();
    return picture;
  } finally {
    for (const outcome of veils) if (outcome.status === 'fulfilled') outcome.value();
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
async function veil(page: Page, frame: Frame): Promise<() => void> {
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
  const world = await agentWorld(page, parent);
  try {
    const { backendNodeId } = await page.send('DOM.getFrameOwner', { frameId: frame.id }, parent);
    return (await page.send('DOM.resolveNode', { backendNodeId, executionContextId: world.id }, parent))
      .object;
  } catch (error) {
    throw error instanceof CdpError ? new DocumentGone() : error;
  }
}

/** Runs in the page. An animation leaves the DOM untouched, and ends by itself if the worker never comes back. */
function hide(this: Element): boolean {
  const hidden = { opacity: 0, visibility: 'hidden' };
  this.animate([hidden, hidden], { duration: 120_000, id: 'nexus-veil' });
  return !this.checkVisibility({ opacityProperty: true, visibilityProperty: true });
}

/** Runs in the page. */
function show(this: Element): void {
  for (const animation of this.getAnimations()) if (animation.id === 'nexus-veil') animation.cancel();
}
