import { ToolError } from '@nexus/protocol';
import { hide, show } from '../../page-functions/frame-mask.js';
import { CdpError } from '../browser/cdp.js';
import { DocumentGone } from '../browser/errors.js';
import type { Frame } from '../browser/frames.js';
import type { Commands } from './commands.js';
import { resolveNode } from './injection.js';
import { type CoverablePage, TabCover } from './secret-cover.js';

const MAX_TAKES = 4;

class LastPicture {
  hadSecrets = false;
}

/** Takes a screenshot or PDF while secrets are covered, and the frames that are off limits are hidden. */
export async function withFramesMasked<Picture>(
  page: CoverablePage,
  take: () => Promise<Picture>,
  forPrint: boolean,
): Promise<Picture> {
  const cover = new TabCover(page, forPrint);
  const last = page.tab.state(LastPicture);
  const takeMasked = () => withFramesHidden(page, [...cover.silent], take);
  try {
    // Most pages have nothing to cover, so the search runs beside a first picture, which is dropped if it finds any.
    const [found, first] = await Promise.all([
      cover.update(),
      forPrint || last.hadSecrets ? undefined : takeMasked(),
    ]);
    last.hadSecrets = found;
    if (first && !found) return first;
    for (let takes = 0; takes < MAX_TAKES; takes++) {
      const picture = await takeMasked();
      if (await cover.update()) continue;
      if (cover.silent.size > 0 && !page.call.notes.includes(SILENT)) page.call.notes.push(SILENT);
      return picture;
    }
    throw new ToolError(
      'NOT_ACTIONABLE',
      `Tab ${page.tab.id} keeps showing new secrets faster than they can be covered. browser_read_page shows the rest.`,
    );
  } finally {
    cover.remove();
  }
}

const SILENT = 'a frame that does not answer is left blank, since its secrets cannot be covered';

async function withFramesHidden<Picture>(
  page: Commands,
  silent: Frame[],
  take: () => Promise<Picture>,
): Promise<Picture> {
  const offLimits = await offLimitsFrames(page);
  // A frame inside a silent one is hidden with it, and its parent could not be asked to hide it.
  const hidden = [...offLimits, ...silent].filter(
    (frame) => !page.tab.frames.chainOf(frame).some((outer) => outer !== frame && silent.includes(outer)),
  );
  const masks = await Promise.allSettled(hidden.map((frame) => maskFrame(page, frame)));
  try {
    for (const outcome of masks) if (outcome.status === 'rejected') throw outcome.reason;
    const picture = await take();
    const offLimitsNow = await offLimitsFrames(page);
    page.check();
    // An off-limits frame that appeared meanwhile may be in the picture.
    if (offLimitsNow.some((frame) => !offLimits.includes(frame))) throw new DocumentGone();
    return picture;
  } finally {
    for (const outcome of masks) if (outcome.status === 'fulfilled') outcome.value();
  }
}

/** The outermost frames that are off limits. One that failed to load shows nothing of its site. */
async function offLimitsFrames(page: Commands): Promise<Frame[]> {
  // Where no site is off limits, a frame that hangs need not hold up the picture.
  if (page.call.gate.limitsSites) await page.waitForFrames();
  const { frames } = page.tab;
  return frames.all().filter((frame) => {
    const parent = frames.get(frame.parentId);
    return parent && !frame.unreachableUrl && page.allows(parent) && !page.allows(frame);
  });
}

/** Returns a function that shows the frame again. */
async function maskFrame(page: Commands, frame: Frame): Promise<() => void> {
  const parent = page.tab.frames.get(frame.parentId) ?? page.top;
  const objectId = await page
    .send('DOM.getFrameOwner', { frameId: frame.id }, parent)
    .then(({ backendNodeId }) => resolveNode(page, parent, backendNodeId))
    .catch((error: unknown) => {
      throw error instanceof CdpError ? new DocumentGone() : error;
    });
  const call = (run: (this: Element) => unknown) => ({
    objectId,
    functionDeclaration: String(run),
    returnByValue: true,
  });
  const unmask = () => {
    page.post('Runtime.callFunctionOn', call(show), parent);
    page.post('Runtime.releaseObject', { objectId }, parent);
  };
  const { result } = await page.send('Runtime.callFunctionOn', call(hide), parent);
  if (result.value === true) return unmask;
  unmask();
  throw new ToolError(
    'BLOCKED',
    `Tab ${page.tab.id} has a frame that is off limits or does not answer, and its styles keep that frame from being hidden. browser_read_page shows the rest.`,
  );
}
