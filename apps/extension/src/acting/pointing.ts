import { type ClickOptions, clickMouse, moveMouse, turnWheel } from '../input/mouse.js';
import type { Point } from '../page/acting/aim.js';
import { vetPress } from '../policy/risky-presses.js';
import type { Action } from './action.js';
import { spotAt } from './aiming.js';
import { clickVerb } from './clicking.js';
import { dragFrom } from './dropping.js';

const WHEEL = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;
const PIXELS_PER_NOTCH = 100;

/** Clicks whatever is at a point of the tab's viewport. */
export async function clickAt(action: Action, point: Point, options: ClickOptions): Promise<void> {
  const aim = () => spotAt(action.page, point);
  const vetted = await vetPress(action, await aim(), aim, options);
  const { spot } = vetted;
  action.summary = `${clickVerb(options)} ${spot.title}`;
  await action.deliver(spot.frame, 'press', undefined, () => clickMouse(action.page, vetted, options));
}

export async function pointAt(action: Action, point: Point): Promise<void> {
  const spot = await spotAt(action.page, point);
  action.hovers = true;
  action.summary = `moved the pointer to ${spot.title}`;
  await action.deliver(spot.frame, 'other', undefined, () => moveMouse(action.page, spot));
}

export async function dragBetween(action: Action, start: Point, end: Point): Promise<void> {
  const [from, to] = [await spotAt(action.page, start), await spotAt(action.page, end)];
  await action.page.permit(to.frame);
  await dragFrom(
    action,
    from,
    () => spotAt(action.page, start),
    async () => to,
  );
}

export async function scrollAt(
  action: Action,
  point: Point,
  direction: keyof typeof WHEEL,
  notches: number,
): Promise<void> {
  const spot = await spotAt(action.page, point);
  const distance = notches * PIXELS_PER_NOTCH;
  const [x, y] = WHEEL[direction];
  action.summary = `turned the wheel ${direction} by ${distance} px`;
  await action.deliver(spot.frame, 'other', undefined, () =>
    turnWheel(action.page, spot, { x: x * distance, y: y * distance }),
  );
}
