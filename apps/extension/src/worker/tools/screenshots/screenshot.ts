import { ToolError } from '@nexus/protocol';
import { type Box, isCut, isEmpty, outOf, overlap } from '../../../shared/geometry.js';
import { captureViewport, cutOut, roundBox, scaleToFit, withBitmap } from '../../page/canvas.js';
import type { Handle, Page } from '../../page/page.js';
import { locateWithPdfs } from '../../read/pdf/target.js';
import type { Handler } from '../handler.js';
import { CaptureArea } from './capture-area.js';
import { longShot } from './long-screenshot.js';
import { MAX_IMAGE_CHARS, ScreenshotOutput, type ShotOptions } from './output.js';
import { pdfPageShot } from './pdf-page.js';

export const browser_screenshot: Handler<'browser_screenshot'> = (
  { target, fullPage, offset = 0, annotate, save, format = /\.png\s*$/i.test(String(save)) ? 'png' : 'jpeg' },
  call,
  { tabs },
) =>
  tabs.read(call, async (page) => {
    const options = { format, annotate, save };
    const subject = await locateWithPdfs(page, target);
    if (subject && 'pdfFrame' in subject) return pdfPageShot(page, subject, options);
    if (subject) return elementShot(page, subject, offset, options);
    return fullPage || offset > 0 ? longShot(page, undefined, offset, options) : viewportShot(page, options);
  });

async function elementShot(page: Page, handle: Handle, offset: number, options: ShotOptions) {
  const subject = await CaptureArea.of(page, handle);
  const { whole, shown } = await subject.measure();
  if (offset > 0 || isEmpty(shown) || isCut(shown, whole)) return longShot(page, handle, offset, options);
  // A sticky header may cover the element.
  await subject.clearView();
  try {
    return await partShot(page, (await subject.measure()).shown, options);
  } finally {
    await subject.restore();
  }
}

export class LastScreenshot {
  /** CSS pixels per image pixel in the tab's last viewport screenshot. */
  scale: number | undefined;
}

/** Captures the viewport. From now on, coordinates for this tab refer to this image. */
export async function viewportShot(page: Page, options: ShotOptions) {
  const { viewport, captured } = await captureViewport(page, options.format);
  const output = new ScreenshotOutput(page, options);
  let picture = captured;
  if (
    options.annotate ||
    options.save ||
    scaleToFit(captured) < 1 ||
    captured.image.length > MAX_IMAGE_CHARS
  ) {
    const canvas = await withBitmap(captured.image, (bitmap) =>
      cutOut(bitmap, { ...captured, x: 0, y: 0 }, scaleToFit(captured)),
    );
    picture = await output.finish(canvas, { x: 0, y: 0, width: viewport.width, height: viewport.height });
  }
  page.tab.state(LastScreenshot).scale = viewport.width / picture.width;
  return output.result(picture);
}

/** Captures a part of the viewport, given in CSS pixels, and enlarges it by `zoom` as far as the limits allow. */
export async function partShot(page: Page, box: Box, options: ShotOptions, zoom = 1) {
  const { output, picture } = await partPicture(page, box, options, zoom);
  return output.result(picture);
}

export async function partPicture(page: Page, box: Box, options: ShotOptions, zoom = 1) {
  const { viewport, captured } = await captureViewport(page, 'png', { intermediate: true });
  const area = overlap(box, { x: 0, y: 0, width: viewport.width, height: viewport.height });
  if (isEmpty(area)) throw new ToolError('NOT_ACTIONABLE', 'That area is empty, or outside the viewport.');
  // Whole pixels keep text sharp.
  const pixels = roundBox(outOf({ x: 0, y: 0, scale: captured.width / viewport.width }, area));
  const part = { ...pixels, width: Math.max(pixels.width, 1), height: Math.max(pixels.height, 1) };
  const scale = zoom * scaleToFit({ width: part.width * zoom, height: part.height * zoom });
  const canvas = await withBitmap(captured.image, (bitmap) => cutOut(bitmap, part, scale));
  const output = new ScreenshotOutput(page, options);
  if (isCut(area, box)) output.notes.push('only the part that fits the viewport is shown');
  return { output, picture: await output.finish(canvas, area) };
}

/** Returns a converter to CSS pixels from the last viewport screenshot's coordinates, or those of a new one if none. */
export async function coordinateSystem(page: Page) {
  const { width, height, ratio } = await page.ask(page.top, 'viewport');
  const scale =
    page.tab.state(LastScreenshot).scale ??
    1 / (ratio * scaleToFit({ width: width * ratio, height: height * ratio }));
  return ([x = 0, y = 0]: number[]) => {
    const point = { x: x * scale, y: y * scale };
    if (x >= 0 && y >= 0 && point.x <= width + 1 && point.y <= height + 1) return point;
    const size = `${Math.round(width / scale)}×${Math.round(height / scale)}`;
    throw new ToolError(
      'INVALID_ARGUMENTS',
      `[${x},${y}] is outside the screenshot, which is ${size}. Scroll first.`,
    );
  };
}
