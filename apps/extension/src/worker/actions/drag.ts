import { ToolError } from '@nexus/protocol';
import type { Point } from '../../shared/geometry.js';
import type { Action } from './action.js';
import { type ClickPoint, hitTest } from './actionability.js';
import { vetPress, vetRelease } from './approval/clicks.js';
import { HeldPointer, MAX_STEPS } from './held-pointer.js';

/** If it has an `id`, the press must hit that element. */
type Start = ClickPoint & { id?: number };

/** Where a drag goes. Points are in the tab's viewport. */
export interface Route {
  /** The points to pass through. */
  via?: Point[];
  /** Where the destination lies before the drag, which gives the direction of its first steps. */
  heading(from: ClickPoint): Promise<Point> | Point;
  /** Called once the drag has started, since pages change their layout at that moment. */
  destination(from: ClickPoint): Promise<ClickPoint> | ClickPoint;
}

/** Some libraries start a drag only after the button has been held for a moment. */
const HOLD_MS = 350;

/**
 * Drags with the left button, and fails if the page does not accept the drop.
 * @param locateAgain Finds the start again after the person has been asked for approval.
 */
export async function dragFrom(
  action: Action,
  start: Start,
  locateAgain: () => Promise<Start>,
  { via = [], heading, destination }: Route,
): Promise<void> {
  const { page } = action;
  const vetted = await vetStart(action, start, locateAgain);
  const from = vetted.position;
  const pointer = new HeldPointer(page, vetted);
  let accepted = true;
  let onto = '';
  action.summary = `began to drag ${from.title}`;
  const drag = async () => {
    const direction = via[0] ?? (await heading(from));
    await pointer.approach();
    await Promise.all([page.ask(from.frame, 'nextChange', HOLD_MS), pointer.press()]);
    await pointer.setOff(direction);
    const to = await destination(from);
    await action.begin(to.frame);
    onto = to.title;
    action.summary = `dragged ${from.title} to ${onto}`;
    pointer.setDestination(to);
    // Each step takes a frame, and a path of many points needs few between them.
    for (const point of [...via, to.tabPoint])
      await pointer.glideTo(point, Math.ceil(MAX_STEPS / (via.length + 1)));
    accepted = await drop(pointer, to);
  };
  const delivery = await action.deliver(from.frame, 'press', from.id, () =>
    drag().finally(() => pointer.cancel()),
  );
  if (delivery === 'deflected')
    throw new ToolError('NOT_ACTIONABLE', `${from.title} moved away under the pointer. Nothing was dragged.`);
  if (!accepted) await failUnlessChanged(action, from, onto);
}

/** Presses the left button at a point of the tab's viewport, and leaves it down after the call. */
export async function pressAt(action: Action, point: Point): Promise<void> {
  const findPoint = () => hitTest(action.page, point);
  const pointer = new HeldPointer(action.page, await vetStart(action, await findPoint(), findPoint));
  action.summary = `holding the mouse button down on ${pointer.from.title}`;
  await action.deliver(pointer.from.frame, 'press', undefined, async () => {
    await pointer.approach();
    await pointer.press();
  });
}

/** Moves the pointer while its button stays down. */
export async function carryTo(action: Action, pointer: HeldPointer, point: Point): Promise<void> {
  const to = await hitTest(action.page, point);
  await action.begin(to.frame);
  action.summary = `moved the pointer to ${to.title}, with its button down`;
  await action.deliver(pointer.from.frame, 'other', undefined, async () => {
    await pointer.setOff(point);
    pointer.setDestination(to);
    await pointer.glideTo(point);
  });
  // An HTML5 drag sends no mouse events, and a move to where the pointer is sends none at all.
  action.assumeArrived();
}

/** Releases the held button at a point. */
export async function releaseAt(action: Action, pointer: HeldPointer, point: Point): Promise<void> {
  await action.midway(() => carryTo(action, pointer, point));
  const to = await hitTest(action.page, point);
  if (!pointer.drag) await vetRelease(action, pointer.vetted, to);
  action.summary = `released the mouse button on ${to.title}`;
  let accepted = true;
  await action.deliver(pointer.from.frame, 'press', undefined, async () => {
    accepted = await (pointer.drag ? drop(pointer, to) : pointer.release());
  });
  if (pointer.drag || to.frame !== pointer.from.frame) action.assumeArrived();
  if (!accepted) await failUnlessChanged(action, pointer.from, to.title);
}

/** A drag needs approval like a click: one that ends where it began is a click, and "slide to pay" is a drag. */
function vetStart(action: Action, start: Start, locateAgain: () => Promise<Start>) {
  if (start.secret)
    throw new ToolError('BLOCKED', `${start.title} holds a secret, which may not be dragged out of it.`);
  return vetPress(action, start, locateAgain);
}

async function drop(pointer: HeldPointer, to: ClickPoint): Promise<boolean> {
  // A drop target must get a `dragover` before the drop, and a sortable list must first finish its animation.
  await pointer.page.ask(to.frame, 'waitForRest');
  await pointer.moveTo(to.tabPoint);
  return pointer.release();
}

/** A sortable list moves its item during the drag and may never accept the drop, so any change counts as success. */
async function failUnlessChanged({ page }: Action, from: ClickPoint, onto: string): Promise<void> {
  if ((await page.ask(from.frame, 'settledChanges')).changes.some(({ ambient }) => !ambient)) return;
  throw new ToolError('NOT_ACTIONABLE', `${onto} does not accept a drop of ${from.title}.`);
}
