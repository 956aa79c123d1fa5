import { ToolError } from '@nexus/protocol';
import { type Box, isCut, isEmpty, outOf, overlap } from '../page/images/boxes.js';
import type { Page } from '../tabs/page.js';
import { cutOut, type Format, fitting, withBitmap } from './canvas.js';
import { captureViewport } from './capture.js';
import { MAX_IMAGE_CHARS, Presenter, type ShotOptions } from './presenting.js';

type Extras = Omit<ShotOptions, 'format'>;

/** The viewport. From now on, coordinates for this tab are those of this image. */
export async function viewportShot(page: Page, format: Format, extras: Extras = {}) {
  const [viewport, captured] = await Promise.all([
    page.ask(page.top, 'viewport'),
    captureViewport(page, format),
  ]);
  const presenter = new Presenter(page, { format, ...extras });
  let picture = captured;
  if (extras.annotate || extras.save || fitting(captured) < 1 || captured.image.length > MAX_IMAGE_CHARS) {
    const canvas = await withBitmap(captured.image, (bitmap) =>
      cutOut(bitmap, { ...captured, x: 0, y: 0 }, fitting(captured)),
    );
    await presenter.annotate(canvas, { x: 0, y: 0, width: viewport.width, height: viewport.height });
    await presenter.save(canvas);
    picture = await presenter.picture(canvas);
  }
  page.tab.screenshotScale = viewport.width / picture.width;
  return presenter.result(picture);
}

/** A part of the viewport, given in CSS pixels, and enlarged by `zoom` as far as the limits allow. */
export async function partShot(page: Page, box: Box, format: Format, zoom = 1, extras: Extras = {}) {
  const [viewport, captured] = await Promise.all([
    page.ask(page.top, 'viewport'),
    captureViewport(page, 'png', { passing: true }),
  ]);
  const area = overlap(box, { x: 0, y: 0, width: viewport.width, height: viewport.height });
  if (isEmpty(area)) throw new ToolError('NOT_ACTIONABLE', 'That area is empty, or outside the viewport.');
  const exact = outOf({ x: 0, y: 0, scale: captured.width / viewport.width }, area);
  // Whole pixels keep text sharp.
  const part = {
    x: Math.round(exact.x),
    y: Math.round(exact.y),
    width: Math.max(Math.round(exact.width), 1),
    height: Math.max(Math.round(exact.height), 1),
  };
  const scale = zoom * fitting({ width: part.width * zoom, height: part.height * zoom });
  const canvas = await withBitmap(captured.image, (bitmap) => cutOut(bitmap, part, scale));
  const presenter = new Presenter(page, { format, ...extras });
  if (isCut(area, box)) presenter.notes.push('only the part that fits the viewport is shown');
  await presenter.annotate(canvas, area);
  await presenter.save(canvas);
  return presenter.result(await presenter.picture(canvas));
}

/** Turns coordinates of the last viewport screenshot, or of the one that would be taken now, into CSS pixels. */
export async function coordinateSystem(page: Page) {
  const { width, height, ratio } = await page.ask(page.top, 'viewport');
  const scale =
    page.tab.screenshotScale ?? 1 / (ratio * fitting({ width: width * ratio, height: height * ratio }));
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
