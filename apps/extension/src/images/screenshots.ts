import { ToolError } from '@nexus/protocol';
import { notesField, tabNotes } from '../reading/notes.js';
import type { Page } from '../tabs/page.js';
import { type Box, captureViewport, type Format, fitting, reframe } from './capture.js';

/** The viewport. From now on, coordinates for this tab are those of this image. */
export async function viewportShot(page: Page, format: Format) {
  const [viewport, captured] = await Promise.all([
    page.ask(page.top, 'viewport'),
    captureViewport(page, format),
  ]);
  const picture = await reframe(captured, format);
  page.tab.screenshotScale = viewport.width / picture.width;
  return { tabId: page.tab.id, ...picture, ...notesField(tabNotes(page)) };
}

/** A part of the viewport, given in CSS pixels. */
export async function partShot(page: Page, box: Box, format: Format, zoom = 1) {
  const [viewport, captured] = await Promise.all([
    page.ask(page.top, 'viewport'),
    captureViewport(page, 'png'),
  ]);
  const ratio = captured.width / viewport.width;
  const [x, y] = [Math.max(Math.floor(box.x * ratio), 0), Math.max(Math.floor(box.y * ratio), 0)];
  const width = Math.min(Math.ceil((box.x + box.width) * ratio), captured.width) - x;
  const height = Math.min(Math.ceil((box.y + box.height) * ratio), captured.height) - y;
  if (width < 1 || height < 1)
    throw new ToolError('NOT_ACTIONABLE', 'That area is empty, or outside the viewport.');
  const cut = width < box.width * ratio - 2 || height < box.height * ratio - 2;
  const notes = [...(cut ? ['only the part that fits the viewport is shown'] : []), ...tabNotes(page)];
  return {
    tabId: page.tab.id,
    ...(await reframe(captured, format, { x, y, width, height }, zoom)),
    ...notesField(notes),
  };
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
