import type { Protocol } from 'devtools-protocol';
import type { Point } from '../../shared/geometry.js';
import type { Modifier } from '../../shared/keys.js';
import type { Frame } from '../browser/frames.js';
import type { Page } from '../page/page.js';

export type MouseInput = Omit<Protocol.Input.DispatchMouseEventRequest, 'x' | 'y'>;

/** A point in the viewport of the outermost frame that shares a renderer process with `frame`. */
export interface MousePoint {
  frame: Frame;
  point: Point;
  /** The same point in the tab's viewport, if it is known. */
  tabPoint?: Point;
}

export interface ClickOptions {
  button?: 'left' | 'right' | 'middle';
  count?: number;
  modifiers?: Modifier[];
}

export async function sendMouse(
  page: Page,
  { frame, point, tabPoint }: MousePoint,
  event: MouseInput,
): Promise<void> {
  const shown = frame.session ? tabPoint : point;
  page.tab.pointer.position = tabPoint ?? shown;
  if (shown)
    for (const listener of page.context.listeners)
      listener.pointerMoved?.(page, shown, event.type === 'mousePressed');
  return page.input(
    'Input.dispatchMouseEvent',
    { ...event, ...(await inputPoint(page, frame, point)) },
    frame,
  );
}

export function moveMouse(page: Page, place: MousePoint): Promise<void> {
  return sendMouse(page, place, { type: 'mouseMoved' });
}

export async function turnWheel(page: Page, place: MousePoint, by: Point): Promise<void> {
  await Promise.all([
    moveMouse(page, place),
    sendMouse(page, place, { type: 'mouseWheel', deltaX: by.x, deltaY: by.y }),
  ]);
}

/** When mobile emulation zooms the page out, Chrome scales input for an out-of-process iframe once too often. */
export async function inputPoint(page: Page, frame: Frame, point: Point): Promise<Point> {
  if (!frame.session || !page.tab.overrides.scalePage) return { x: point.x, y: point.y };
  const { scale } = (await page.send('Page.getLayoutMetrics')).cssVisualViewport;
  return { x: point.x / scale, y: point.y / scale };
}
