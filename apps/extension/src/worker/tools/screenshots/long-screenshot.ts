import { ToolError } from '@nexus/protocol';
import type { Mark } from '../../../injected/content/screenshots.js';
import { type Box, into, isCut, isEmpty, outOf, overlap, type Size } from '../../../shared/geometry.js';
import { timeLeft } from '../../base/deadline.js';
import {
  blankCanvas,
  captureViewport,
  cutOut,
  MAX_PIXELS,
  MAX_SIDE,
  type Picture,
  roundBox,
  withBitmap,
} from '../../page/canvas.js';
import type { Handle, Page } from '../../page/page.js';
import { CaptureArea, waitForPaint } from './capture-area.js';
import { findMarks, MAX_IMAGE_CHARS, MAX_MARKS, ScreenshotOutput, type ShotOptions } from './output.js';

/** Each tile costs the agent about 1,500 tokens. */
const MAX_TILES = 6;
/** Text scaled down further is no longer legible, so a wider area is cut. */
const MAX_WIDTH = 2 * MAX_SIDE;
/** Many image viewers cannot open a taller image. */
const MAX_SAVED_HEIGHT = 32_000;

/**
 * Captures an element or the whole page as a column of legible tiles. A saved file holds it as one image.
 * @param offset How many CSS pixels to skip at the top.
 */
export async function longShot(page: Page, handle: Handle | undefined, offset: number, options: ShotOptions) {
  const subject = await CaptureArea.of(page, handle);
  const { whole } = await subject.measure();
  if (isEmpty(whole)) throw new ToolError('NOT_ACTIONABLE', 'The target has no area to show.');
  const total = Math.round(whole.height);
  if (offset >= total)
    throw new ToolError('INVALID_ARGUMENTS', `offset ${offset} is past the end: the height is ${total} px.`);
  const width = Math.min(Math.round(whole.width), MAX_WIDTH);
  const scale = Math.min(1, MAX_SIDE / width);
  const tileHeight = Math.min(MAX_SIDE, Math.floor(MAX_PIXELS / Math.ceil(width * scale)));
  const maxHeight = Math.floor((options.save ? MAX_SAVED_HEIGHT : MAX_TILES * tileHeight) / scale);
  const planned = { x: 0, y: offset, width, height: Math.min(total - offset, maxHeight) };
  const plan = {
    size: whole,
    area: planned,
    scale,
    keepsFixed: !handle && offset === 0,
    annotate: options.annotate,
  };
  const { canvas, area, marks, outOfTime } = await stitch(page, subject, plan);
  const output = new ScreenshotOutput(page, options);
  if (options.annotate) output.mark(canvas, area, marks);
  await output.save(canvas);

  const tileAt = (y: number) => {
    const height = Math.min(tileHeight, canvas.canvas.height - y);
    return output.picture(cutOut(canvas.canvas, { x: 0, y, width: canvas.canvas.width, height }, 1));
  };
  const first = await tileAt(0);
  const below: Picture[] = [];
  let [drawn, chars] = [first.height, first.image.length];
  // When the screenshot is saved, the first tile is enough as a preview.
  while (!options.save && drawn < canvas.canvas.height) {
    const tile = await tileAt(drawn);
    chars += tile.image.length;
    if (chars > MAX_IMAGE_CHARS) break;
    below.push(tile);
    drawn += tile.height;
  }

  const shown = drawn === canvas.canvas.height ? area.height : Math.floor(drawn / scale);
  const end = Math.round(area.y + (options.save ? area.height : shown));
  const clipped = !outOfTime && isCut(area, planned);
  const { notes } = output;
  if (options.save && shown < area.height) notes.push('the image is only the top of the file');
  if (clipped) notes.push('the page cuts a part off, and scrolling does not reach it');
  const reachable = clipped && area.height < planned.height - 2 ? area.y + area.height : total;
  if (end < reachable - 1)
    notes.push(`${offset} to ${end} of ${total} px; the rest is left out: repeat with offset ${end}`);
  if (width < whole.width - 1)
    notes.push(`only the left ${width} of ${Math.round(whole.width)} px are shown`);
  if (!handle && (await page.ask(page.top, 'scrollsInPane')))
    notes.push(
      'a pane scrolls by itself, and only its part in view is shown; target its content for all of it',
    );
  return output.result({ ...first, ...(below.length > 0 && { below }) }, area.y + shown);
}

const ENCODING_MS = 20_000;

/** Boxes are in CSS pixels, relative to the top left corner of the captured element or page. */
interface Plan {
  size: Size;
  area: Box;
  /** Canvas pixels per CSS pixel. */
  scale: number;
  /** The first capture keeps fixed elements, such as the page's header. */
  keepsFixed: boolean;
  annotate?: boolean;
}

/**
 * Scrolls through the area and stitches the captures together. Chrome's `captureBeyondViewport` leaves cross-site
 * iframes and lazy images blank, cannot see into scroll containers, and removes the page's scrollbars for good.
 */
async function stitch(page: Page, subject: CaptureArea, plan: Plan) {
  const { size, area, scale } = plan;
  const canvas = blankCanvas(area, scale);
  const marks = new Map<string, Mark>();
  const until = Date.now() + timeLeft(page.call, ENCODING_MS);
  let first: Box | undefined;

  /** Scrolls to a point, draws what is then visible onto the canvas, and returns the box that it drew. */
  async function captureFrom(x: number, y: number): Promise<Box> {
    await subject.showFrom({ x: x / size.width, y: y / size.height });
    await waitForPaint(page);
    if (first || !plan.keepsFixed) await subject.clearView();
    const [{ whole, shown }, { viewport, captured }] = await Promise.all([
      subject.measure(),
      captureViewport(page, 'png', { intermediate: true }),
    ]);
    const origin = { x: whole.x, y: whole.y, scale: 1 };
    const part = overlap(into(origin, shown), overlap(area, { ...area, x, y }));
    if (isEmpty(part)) return part;
    const from = roundBox(outOf({ x: 0, y: 0, scale: captured.width / viewport.width }, outOf(origin, part)));
    const to = into({ ...area, scale: 1 / scale }, part);
    const [left, top] = [Math.round(to.x), Math.round(to.y)];
    const [width, height] = [Math.round(to.x + to.width) - left, Math.round(to.y + to.height) - top];
    await withBitmap(captured.image, (bitmap) =>
      canvas.drawImage(bitmap, from.x, from.y, from.width, from.height, left, top, width, height),
    );
    if (plan.annotate && marks.size <= MAX_MARKS) {
      for (const mark of await findMarks(page, outOf(origin, part)))
        if (!marks.has(mark.ref)) marks.set(mark.ref, { ...mark, box: into(origin, mark.box) });
    }
    first ??= part;
    return part;
  }

  let [right, bottom] = [area.x, area.y];
  const rowsRemain = () => bottom <= area.y + area.height - 1;
  try {
    while (rowsRemain() && Date.now() < until) {
      const row = await captureFrom(area.x, bottom);
      if (isEmpty(row)) break;
      for (let part = row; !isEmpty(part); part = await captureFrom(right, bottom)) {
        right = part.x + part.width;
        if (right > area.x + area.width - 1) break;
      }
      bottom = row.y + row.height;
    }
  } finally {
    await subject.restore();
  }
  if (!first)
    throw new ToolError('NOT_ACTIONABLE', 'The target has no area that scrolling can bring into view.');
  const drawn = { x: first.x, y: first.y, width: right - first.x, height: bottom - first.y };
  const pixels = roundBox(into({ ...area, scale: 1 / scale }, drawn));
  const complete = pixels.width >= canvas.canvas.width && pixels.height >= canvas.canvas.height;
  return {
    canvas: complete ? canvas : cutOut(canvas.canvas, pixels, 1),
    // This is less than planned if scrolling could not reach everything, or time ran out.
    area: complete ? area : drawn,
    marks: [...marks.values()],
    outOfTime: rowsRemain() && Date.now() >= until,
  };
}
