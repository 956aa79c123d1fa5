import type { Point } from '../page/acting/aim.js';
import type { Frame } from '../tabs/frames.js';
import type { Page } from '../tabs/page.js';
import { Emulation } from './emulation.js';

/** Where a phone shrinks the page, the browser shrinks the input for a cross-process frame once too often. */
export async function inputPoint(page: Page, frame: Frame, point: Point): Promise<Point> {
  if (!frame.session || !Emulation.of(page.tab).settings.mobile) return { x: point.x, y: point.y };
  const { scale } = (await page.send('Page.getLayoutMetrics')).cssVisualViewport;
  return { x: point.x / scale, y: point.y / scale };
}
