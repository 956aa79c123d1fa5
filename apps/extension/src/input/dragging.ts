import type { Point } from '../page/acting/aim.js';
import type { Frame } from '../tabs/frames.js';
import type { Page } from '../tabs/page.js';
import { moveMouse, sendMouse } from './mouse.js';

const STEPS = 8;
/** Libraries start a drag only after the pointer has left a small radius. */
const FIRST_STEP_PX = 6;

/**
 * Drags with the left button. If the page starts an HTML5 drag, the system would take the pointer over, so
 * Chrome hands us the drag's data and we deliver the rest as drag events.
 *
 * @param destination Asked for once the drag is under way, since pages lay themselves out anew for it.
 */
export async function dragMouse(
  page: Page,
  frame: Frame,
  from: Point,
  destination: () => Promise<Point>,
): Promise<void> {
  const { tab } = page;
  let position = from;
  let entered = false;
  const moveTo = async (point: Point) => {
    position = point;
    if (!tab.drag)
      await sendMouse(page, { frame, point }, { type: 'mouseMoved', button: 'left', buttons: 1, force: 0.5 });
    if (tab.drag) {
      await page.send(
        'Input.dispatchDragEvent',
        { type: entered ? 'dragOver' : 'dragEnter', ...point, data: tab.drag },
        frame,
      );
      entered = true;
    }
    await page.ask(frame, 'nextFrame');
  };

  tab.drag = undefined;
  await page.send('Input.setInterceptDrags', { enabled: true }, frame);
  let dropped = false;
  try {
    await moveMouse(page, { frame, point: from });
    await sendMouse(
      page,
      { frame, point: from },
      { type: 'mousePressed', button: 'left', buttons: 1, clickCount: 1, force: 0.5 },
    );
    for (const step of [1, 2])
      await moveTo({ x: from.x + FIRST_STEP_PX * step * 0.5, y: from.y + FIRST_STEP_PX * step * 0.5 });
    const [start, end] = [position, await destination()];
    for (let step = 1; step <= STEPS; step++) {
      await moveTo({
        x: start.x + ((end.x - start.x) * step) / STEPS,
        y: start.y + ((end.y - start.y) * step) / STEPS,
      });
    }
    // A target accepts a drop only after a `dragover` of its own, and a list first finishes making room.
    await page.ask(frame, 'settle');
    await moveTo(end);
    if (tab.drag) await page.send('Input.dispatchDragEvent', { type: 'drop', ...end, data: tab.drag }, frame);
    else
      await sendMouse(
        page,
        { frame, point: end },
        { type: 'mouseReleased', button: 'left', buttons: 0, clickCount: 1 },
      );
    dropped = true;
  } finally {
    // The button must not stay down after a failure, nor drop the item wherever it happens to be.
    if (!dropped && tab.drag)
      tab.cdp.post(
        'Input.dispatchDragEvent',
        { type: 'dragCancel', ...position, data: tab.drag },
        frame.session,
      );
    else if (!dropped) {
      tab.cdp.post(
        'Input.dispatchMouseEvent',
        { type: 'mouseMoved', ...from, button: 'left', buttons: 1 },
        frame.session,
      );
      tab.cdp.post(
        'Input.dispatchMouseEvent',
        { type: 'mouseReleased', ...from, button: 'left', clickCount: 0 },
        frame.session,
      );
    }
    tab.drag = undefined;
    tab.cdp.post('Input.setInterceptDrags', { enabled: false }, frame.session);
  }
}
