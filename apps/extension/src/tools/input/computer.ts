import { ToolError } from '@nexus/protocol';
import type { ToolArgs } from '@nexus/protocol/tools';
import { type Action, act } from '../../acting/action.js';
import { focusedIn, spotAt } from '../../acting/aiming.js';
import { clickVerb } from '../../acting/clicking.js';
import { chordName, pressOn } from '../../acting/pressing.js';
import { fieldAt, typeInto } from '../../acting/typing.js';
import { within } from '../../calls/call.js';
import type { Handler } from '../../calls/dispatcher.js';
import { coordinateSystem, partShot, viewportShot } from '../../images/screenshots.js';
import { dragMouse } from '../../input/dragging.js';
import { chord, IS_MAC, typeText } from '../../input/keyboard.js';
import { parseModifier } from '../../input/keys.js';
import { type ClickOptions, clickMouse, moveMouse, turnWheel } from '../../input/mouse.js';
import { steadily } from '../../reading/steadily.js';
import type { Page } from '../../tabs/page.js';

type Args = ToolArgs<'browser_computer'>;

const CLICKS = {
  left_click: {},
  right_click: { button: 'right' },
  middle_click: { button: 'middle' },
  double_click: { count: 2 },
  triple_click: { count: 3 },
} satisfies Record<string, ClickOptions>;
const WHEEL = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;
const PIXELS_PER_NOTCH = 100;
const MAX_ZOOM = 4;

export const computer: Handler<'browser_computer'> = (args, call, { tabs }) => {
  const reads = args.action === 'screenshot' || args.action === 'zoom' || args.action === 'wait';
  return tabs.use(call, reads ? 'read' : 'act', { tabId: args.tabId }, async (page) => {
    if (args.action === 'screenshot') return steadily(page, () => viewportShot(page, 'jpeg'));
    if (args.action === 'zoom') return zoom(page, required(args, 'region'));
    return act(page, (action) => perform(action, args));
  });
};

async function perform(action: Action, args: Args): Promise<void> {
  const { page } = action;
  if (args.action === 'screenshot' || args.action === 'zoom') return;
  if (args.action === 'wait') {
    const ms = within(page.call, (args.duration ?? 1) * 1000);
    action.summary = `waited ${Math.round(ms / 100) / 10} s`;
    action.watch = false;
    action.tellsOwnState = true;
    await action.begin(page.top);
    await page.until(() => false, ms);
    return;
  }
  if (args.action === 'key') {
    // As in xdotool, spaces part the keys of a sequence.
    const chords = required(args, 'text')
      .trim()
      .split(/(?<!\+)\s+(?!\+)/)
      .map((name) => chord(name || ' '));
    action.summary = `pressed ${chords.map(chordName).join(' ')}`;
    for (const pressed of chords) await pressOn(action, pressed);
    return;
  }
  if (args.action === 'type') return typeAtFocus(action, required(args, 'text'));

  const toPoint = await coordinateSystem(page);
  const { width, height } = await page.ask(page.top, 'viewport');
  const centred = args.action === 'scroll' && !args.coordinate;
  const point = centred ? { x: width / 2, y: height / 2 } : toPoint(required(args, 'coordinate'));
  const spot = await spotAt(
    page,
    args.action === 'left_click_drag' ? toPoint(required(args, 'start_coordinate')) : point,
  );
  if (args.action === 'left_click_drag') {
    const end = await spotAt(page, point);
    action.summary = `dragged from ${spot.title} to ${end.title}`;
    const offset = { x: spot.point.x - spot.tabPoint.x, y: spot.point.y - spot.tabPoint.y };
    await action.deliver(spot.frame, 'press', undefined, () =>
      dragMouse(page, spot.frame, spot.point, async () => ({ x: point.x + offset.x, y: point.y + offset.y })),
    );
  } else if (args.action === 'mouse_move') {
    action.summary = `moved the pointer to ${spot.title}`;
    await action.deliver(spot.frame, 'other', undefined, () => moveMouse(page, spot));
  } else if (args.action === 'scroll') {
    const direction = required(args, 'scroll_direction');
    const distance = (args.scroll_amount ?? 3) * PIXELS_PER_NOTCH;
    const [x, y] = WHEEL[direction];
    action.summary = `turned the wheel ${direction} by ${distance} px`;
    await action.deliver(spot.frame, 'other', undefined, () =>
      turnWheel(page, spot, { x: x * distance, y: y * distance }),
    );
  } else {
    const modifiers = (args.text?.split('+') ?? [])
      .filter(Boolean)
      .map((name) => parseModifier(name, IS_MAC));
    const options = { ...CLICKS[args.action], modifiers };
    action.summary = `${clickVerb(options)} ${spot.title}`;
    await action.deliver(spot.frame, 'press', undefined, () => clickMouse(page, spot, options));
  }
}

async function typeAtFocus(action: Action, text: string): Promise<void> {
  const { page } = action;
  const { frame, handle, title = 'the page' } = await focusedIn(page);
  const field = handle && (await fieldAt(page, handle));
  if (field?.typable) {
    await typeInto(action, field, { text }, { focused: true });
    action.tellsOwnState = true;
    action.watch = field.searches || text.includes('\n');
    return;
  }
  action.summary = `sent keys to ${title}, which is no text field`;
  await action.deliver(frame, 'other', undefined, () => typeText(page, frame, text));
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
  return partShot(page, { ...from, width: to.x - from.x, height: to.y - from.y }, 'jpeg', MAX_ZOOM);
}

function required<Name extends keyof Args>(args: Args, name: Name): NonNullable<Args[Name]> {
  const value = args[name];
  if (value === undefined || value === null)
    throw new ToolError('INVALID_ARGUMENTS', `${args.action} needs ${name}.`);
  return value;
}
