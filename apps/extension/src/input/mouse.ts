import type { Protocol } from 'devtools-protocol';
import { inputPoint } from '../emulating/input-point.js';
import type { Point } from '../page/acting/aim.js';
import type { Vetted } from '../policy/risky-presses.js';
import { Recording } from '../recording/recording.js';
import type { Frame } from '../tabs/frames.js';
import type { Page } from '../tabs/page.js';
import { type Modifier, modifierBits } from './keys.js';

type MouseEvent = Omit<Protocol.Input.DispatchMouseEventRequest, 'x' | 'y'>;

/** A point in the viewport of a frame's process. */
export interface Place {
  frame: Frame;
  point: Point;
  /** In the tab's viewport, where that is known. */
  tabPoint?: Point;
}

export interface ClickOptions {
  button?: 'left' | 'right' | 'middle';
  count?: number;
  modifiers?: Modifier[];
}

const BUTTON_BITS = { left: 1, right: 2, middle: 4 };

export async function sendMouse(
  page: Page,
  { frame, point, tabPoint }: Place,
  event: MouseEvent,
): Promise<void> {
  Recording.of(page.tab)?.notePointer(event, frame.session ? tabPoint : point);
  return page.input(
    'Input.dispatchMouseEvent',
    { ...event, ...(await inputPoint(page, frame, point)) },
    frame,
  );
}

export function moveMouse(page: Page, place: Place): Promise<void> {
  return sendMouse(page, place, { type: 'mouseMoved' });
}

/** The events go out together: awaiting the move alone would cost a frame. */
export async function clickMouse(
  page: Page,
  { spot: place }: Vetted<Place>,
  { button = 'left', count = 1, modifiers = [] }: ClickOptions,
): Promise<void> {
  const shared = { modifiers: modifierBits(modifiers) };
  const events: MouseEvent[] = [{ ...shared, type: 'mouseMoved' }];
  for (let clickCount = 1; clickCount <= count; clickCount++) {
    events.push(
      { ...shared, type: 'mousePressed', button, buttons: BUTTON_BITS[button], clickCount, force: 0.5 },
      { ...shared, type: 'mouseReleased', button, buttons: 0, clickCount },
    );
  }
  const { drops } = page.tab;
  await Promise.all(events.map((event) => sendMouse(page, place, event)));
  if (page.tab.drops === drops) return;
  // A press can bring up a password manager's frame, and the release may go with the debugger.
  const seen = await page.unlessLeaving().ask(place.frame, 'buttonEvents');
  const release = events[seen + 1];
  if (release?.type === 'mouseReleased') await sendMouse(page, place, release);
}

export async function turnWheel(page: Page, place: Place, by: Point): Promise<void> {
  await Promise.all([
    moveMouse(page, place),
    sendMouse(page, place, { type: 'mouseWheel', deltaX: by.x, deltaY: by.y }),
  ]);
}
