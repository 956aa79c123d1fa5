import { ToolError } from '@nexus/protocol';
import { within } from '../calls/call.js';
import { type Box, into, isEmpty, outOf, overlap, type Size } from '../page/images/boxes.js';
import type { Mark } from '../page/images/marks.js';
import type { Page } from '../tabs/page.js';
import { findMarks, MAX_MARKS } from './annotation.js';
import { blankCanvas, type Canvas, cutOut, withBitmap } from './canvas.js';
import { captureViewport } from './capture.js';
import { paint, type Subject } from './subject.js';

/** Of the time that the call has left. The rest is for encoding. */
const SHARE_OF_TIME = 0.6;

/** Boxes here are in CSS pixels from the subject's top left corner. */
export interface Plan {
  size: Size;
  area: Box;
  /** Pixels of the canvas for each CSS pixel. */
  scale: number;
  /** The first view keeps what is fixed to the viewport, such as a page's header. */
  keepsFixed: boolean;
  annotate?: boolean;
}

export interface Stitched {
  canvas: Canvas;
  /** What the canvas shows. Less than planned if scrolling does not reach all, or time ran out. */
  area: Box;
  marks: Mark[];
  outOfTime: boolean;
}

/**
 * Scrolls through a subject, and joins the views. Chrome's own capture beyond the viewport leaves cross-site frames
 * and lazy images blank, sees into no scrolling pane, and takes the page's scrollbars away for good.
 */
export async function stitch(page: Page, subject: Subject, plan: Plan): Promise<Stitched> {
  const { size, area, scale } = plan;
  const canvas = blankCanvas(area, scale);
  const marks = new Map<string, Mark>();
  const until = Date.now() + within(page.call, Number.POSITIVE_INFINITY) * SHARE_OF_TIME;
  let first: Box | undefined;

  /** Draws what can be shown from a point on, and returns that part. */
  async function view(x: number, y: number): Promise<Box> {
    await subject.showFrom({ x: x / size.width, y: y / size.height });
    await paint(page);
    if (first || !plan.keepsFixed) await subject.clearView();
    const [{ whole, shown }, viewport, captured] = await Promise.all([
      subject.measure(),
      page.ask(page.top, 'viewport'),
      captureViewport(page, 'png', { passing: true }),
    ]);
    const origin = { x: whole.x, y: whole.y, scale: 1 };
    const part = overlap(into(origin, shown), overlap(area, { ...area, x, y }));
    if (isEmpty(part)) return part;
    const from = outOf({ x: 0, y: 0, scale: captured.width / viewport.width }, outOf(origin, part));
    const to = into({ ...area, scale: 1 / scale }, part);
    const [left, top] = [Math.round(to.x), Math.round(to.y)];
    const [width, height] = [Math.round(to.x + to.width) - left, Math.round(to.y + to.height) - top];
    await withBitmap(captured.image, (bitmap) =>
      canvas.drawImage(
        bitmap,
        Math.round(from.x),
        Math.round(from.y),
        Math.round(from.width),
        Math.round(from.height),
        left,
        top,
        width,
        height,
      ),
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
      const row = await view(area.x, bottom);
      if (isEmpty(row)) break;
      for (let part = row; !isEmpty(part); part = await view(right, bottom)) {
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
  const { x, y, width, height } = into({ ...area, scale: 1 / scale }, drawn);
  const pixels = { x: Math.round(x), y: Math.round(y), width: Math.round(width), height: Math.round(height) };
  const complete = pixels.width >= canvas.canvas.width && pixels.height >= canvas.canvas.height;
  return {
    canvas: complete ? canvas : cutOut(canvas.canvas, pixels, 1),
    area: complete ? area : drawn,
    marks: [...marks.values()],
    outOfTime: rowsRemain() && Date.now() >= until,
  };
}
