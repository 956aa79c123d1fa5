import { ToolError } from '@nexus/protocol';
import type { ToolArgs } from '@nexus/protocol/tools';
import type { Point } from '../../../shared/geometry.js';
import { parseClickModifier } from '../../../shared/keys.js';
import type { Action } from '../../actions/action.js';
import { hitTest } from '../../actions/actionability.js';
import { vetPress } from '../../actions/approval/clicks.js';
import { isRefusal } from '../../actions/approval/input.js';
import { clickMouse, clickVerb, closePicker } from '../../actions/click.js';
import { carryTo, dragFrom, pressAt, releaseAt } from '../../actions/drag.js';
import { typeAtFocus } from '../../actions/fields/type-text.js';
import { HeldPointer } from '../../actions/held-pointer.js';
import { chord, IS_MAC, pressOn } from '../../actions/keyboard.js';
import { type ClickOptions, moveMouse, turnWheel } from '../../actions/mouse.js';
import { runAction } from '../../actions/run-action.js';
import type { ActionOptions } from '../../actions/wait-for-effects.js';
import { within } from '../../base/deadline.js';
import type { Page } from '../../page/page.js';
import { retryOnNavigation } from '../../page/retry.js';
import type { Handler } from '../handler.js';
import { coordinateSystem, partShot, viewportShot } from '../screenshots/screenshot.js';

type Args = ToolArgs<'browser_computer'>;

const CLICKS = {
  left_click: {},
  right_click: { button: 'right' },
  middle_click: { button: 'middle' },
  double_click: { count: 2 },
  triple_click: { count: 3 },
} satisfies Record<string, ClickOptions>;
const OPTIONS: Partial<Record<Args['action'], ActionOptions>> = {
  wait: { watch: false, setsFields: true },
  mouse_move: { hovers: true },
  left_click_drag: { moves: true },
  left_mouse_down: { watch: false },
  left_mouse_up: { moves: true },
};
const MAX_ZOOM = 4;
const MAX_PATH_POINTS = 200;
const WHEEL = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;
const PIXELS_PER_NOTCH = 100;

export const browser_computer: Handler<'browser_computer'> = (args, call, { tabs }) => {
  const reads = args.action === 'screenshot' || args.action === 'zoom' || args.action === 'wait';
  const keepsButton = args.action === 'mouse_move' || args.action === 'left_mouse_up';
  return tabs.use(call, { use: reads ? 'read' : 'act', keepsButton }, async (page) => {
    if (args.action === 'screenshot')
      return retryOnNavigation(page, () => viewportShot(page, { format: 'jpeg' }));
    if (args.action === 'zoom') return zoom(page, required(args, 'region'));
    return runAction(page, OPTIONS[args.action] ?? {}, (action) => perform(action, args));
  });
};

async function perform(action: Action, args: Args) {
  const { page } = action;
  if (args.action === 'screenshot' || args.action === 'zoom') return;
  if (args.action === 'wait') {
    const ms = within(page.call, (args.duration ?? 1) * 1000);
    action.summary = `waited ${Math.round(ms / 100) / 10} s`;
    await action.begin(page.top);
    await page.until(() => false, ms);
    return;
  }
  if (args.action === 'key') {
    // As in xdotool, spaces separate the keys of a sequence.
    const chords = required(args, 'text')
      .trim()
      .split(/(?<!\+)\s+(?!\+)/)
      .map((name) => chord(name || ' '));
    const sent: string[] = [];
    const note = (name: string) => {
      sent.push(name);
      action.summary = `pressed ${sent.join(' ')}`;
      action.phase = sent.length < chords.length ? 'midway' : 'last-input';
    };
    for (const pressed of chords) {
      await pressOn(action, pressed, note).catch((error: unknown) => {
        if (sent.length === 0 || !isRefusal(error)) throw error;
        throw new ToolError(error.code, `${error.message} Before that: ${action.summary}.`);
      });
    }
    return;
  }
  if (args.action === 'type') return typeAtFocus(action, required(args, 'text'));

  const toPoint = await coordinateSystem(page);
  if (args.action === 'left_click_drag') return dragAlong(action, pathOf(args).map(toPoint));
  if (args.path) throw new ToolError('INVALID_ARGUMENTS', 'Only left_click_drag takes a path.');
  if (args.action === 'scroll') {
    const { width, height } = await page.ask(page.top, 'viewport');
    const point = args.coordinate ? toPoint(args.coordinate) : { x: width / 2, y: height / 2 };
    const direction = required(args, 'scroll_direction');
    const distance = (args.scroll_amount ?? 3) * PIXELS_PER_NOTCH;
    const [x, y] = WHEEL[direction];
    const hit = await hitTest(page, point);
    action.summary = `turned the wheel ${direction} by ${distance} px`;
    await action.deliver(hit.frame, 'other', undefined, () =>
      turnWheel(page, hit, { x: x * distance, y: y * distance }),
    );
    return;
  }
  const { held, position } = page.tab.pointer;
  const staysPut = !args.coordinate && (args.action === 'left_mouse_down' || args.action === 'left_mouse_up');
  const findPoint = () => (staysPut && position) || toPoint(required(args, 'coordinate'));
  if (held instanceof HeldPointer)
    return goOnHolding(action, held, findPoint(), args.action === 'left_mouse_up');
  if (args.action === 'left_mouse_up')
    throw new ToolError(
      'NOT_ACTIONABLE',
      'No mouse button is down, so nothing was sent. Other input, a new page or the person releases it.',
    );
  const point = findPoint();
  if (args.action === 'left_mouse_down') return pressAt(action, point);
  if (args.action === 'mouse_move') return pointAt(action, point);
  const modifiers = (args.text?.split('+') ?? [])
    .filter(Boolean)
    .map((name) => parseClickModifier(name, IS_MAC));
  return clickAt(action, point, { ...CLICKS[args.action], modifiers });
}

async function zoom(page: Page, region: number[]) {
  const toPoint = await coordinateSystem(page);
  const [from, to] = [toPoint(region.slice(0, 2)), toPoint(region.slice(2))];
  if (to.x <= from.x || to.y <= from.y) {
    throw new ToolError(
      'INVALID_ARGUMENTS',
      'region is [x0,y0,x1,y1]: the top left corner, then the bottom right.',
    );
  }
  return partShot(
    page,
    { ...from, width: to.x - from.x, height: to.y - from.y },
    { format: 'jpeg' },
    MAX_ZOOM,
  );
}

function required<Name extends keyof Args>(args: Args, name: Name): NonNullable<Args[Name]> {
  const value = args[name];
  if (value === undefined || value === null)
    throw new ToolError('INVALID_ARGUMENTS', `${args.action} needs ${name}.`);
  return value;
}

/** Clicks whatever is at a point of the tab's viewport. */
async function clickAt(action: Action, point: Point, options: ClickOptions): Promise<void> {
  const findPoint = () => hitTest(action.page, point);
  const hit = await findPoint();
  const vetted = await vetPress(action, hit, findPoint, options);
  const { position } = vetted;
  action.summary = `${clickVerb(options)} ${position.title}`;
  await action.deliver(position.frame, 'press', undefined, () => clickMouse(action.page, vetted, options));
  if (hit.opensPicker && hit.handle) await closePicker(action, hit.handle);
}

async function pointAt(action: Action, point: Point): Promise<void> {
  const position = await hitTest(action.page, point);
  action.summary = `moved the pointer to ${position.title}`;
  await action.deliver(position.frame, 'other', undefined, () => moveMouse(action.page, position));
}

async function goOnHolding(action: Action, pointer: HeldPointer, point: Point, releases: boolean) {
  pointer.page = action.page;
  await (releases ? releaseAt : carryTo)(action, pointer, point).catch((error: unknown) => {
    // The button stays down while the person decides, so that the same call can be made again.
    if (ToolError.from(error).code !== 'NOT_ANSWERED') pointer.cancel();
    throw error;
  });
  return releases ? undefined : { watch: false };
}

/** `start_coordinate` and `coordinate`, if given, are the ends of the path. */
function pathOf(args: Args): number[][] {
  const { start_coordinate: start, path, coordinate: end } = args;
  if (!path) return [required(args, 'start_coordinate'), required(args, 'coordinate')];
  const points = [...(start ? [start] : []), ...path, ...(end ? [end] : [])];
  if (points.length >= 2 && path.length <= MAX_PATH_POINTS && path.every(({ length }) => length === 2))
    return points;
  throw new ToolError('INVALID_ARGUMENTS', `path is a list of 2 to ${MAX_PATH_POINTS} points, each [x,y].`);
}

async function dragAlong(action: Action, [start, ...via]: Point[]): Promise<void> {
  const end = via.pop();
  if (!start || !end) return;
  const findStart = () => hitTest(action.page, start);
  const [from, to] = [await findStart(), await hitTest(action.page, end)];
  await action.page.approveAction(to.frame);
  await dragFrom(action, from, findStart, { via, heading: () => end, destination: () => to });
}
