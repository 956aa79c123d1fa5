import { ToolError } from '@nexus/protocol';
import type { Frame } from '../../browser/frames.js';
import { locate } from '../../locator/locate.js';
import { frameIn } from '../../page/frame-elements.js';
import type { Handle, Page } from '../../page/page.js';
import { isPdf, numberOf, pdfFrames } from './document.js';

/** `page=3`, `page=3-5`, `pdf=2` or `pdf=2 page=3`. */
const PDF_TARGET = /^(?:pdf ?= ?(\d+))?[ ,]*(?:pages? ?= ?(\d+)(?:-(\d+))?)?$/i;

/** A PDF, and the pages of it that were asked for. */
export interface PdfPlace {
  pdfFrame: Frame;
  first?: number;
  last?: number;
}

/** Like `locate`, but a target may also name a PDF or its pages. No target means the tab's own PDF, if it shows one. */
export async function locateWithPdfs(
  page: Page,
  target: string | undefined,
): Promise<PdfPlace | Handle | undefined> {
  if (target === undefined) return isPdf(page.top) ? { pdfFrame: page.top } : undefined;
  const [, number, first, last = first] = PDF_TARGET.exec(target.trim()) ?? [];
  const frames = await pdfFrames(page);
  if (frames.length > 0 && (number ?? first) !== undefined) {
    const pages = first === undefined ? {} : { first: Number(first), last: Number(last) };
    if (Number(last) < Number(first))
      throw new ToolError('INVALID_ARGUMENTS', `The pages ${first}-${last} are in the wrong order.`);
    return { pdfFrame: choose(page, frames, number), ...pages };
  }
  if (isPdf(page.top))
    throw new ToolError(
      'TARGET_NOT_FOUND',
      `Tab ${page.tab.id} shows a PDF, in which a target is a page, such as page=1.`,
    );
  const found = await locate(page, target);
  const inner = frames.length > 0 ? await frameIn(page, found.frame, found.id) : undefined;
  return inner && frames.includes(inner) ? { pdfFrame: inner } : found;
}

function choose(page: Page, frames: Frame[], wanted: string | undefined): Frame {
  const numbers = frames.map((frame) => numberOf(page, frame) ?? 1);
  const frame = frames[wanted === undefined && frames.length === 1 ? 0 : numbers.indexOf(Number(wanted))];
  if (frame) return frame;
  throw new ToolError(
    wanted === undefined ? 'TARGET_AMBIGUOUS' : 'TARGET_NOT_FOUND',
    `Start the target with one of this tab's PDFs: ${numbers.map((number) => `pdf=${number}`).join(', ')}.`,
  );
}
