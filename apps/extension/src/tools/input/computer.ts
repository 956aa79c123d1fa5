import { ToolError } from '@nexus/protocol';
import type { ToolArgs } from '@nexus/protocol/tools';
import { type Action, act } from '../../acting/action.js';
import { clickAt, dragBetween, pointAt, scrollAt } from '../../acting/pointing.js';
import { pressOn } from '../../acting/pressing.js';
import { typeAtFocus } from '../../acting/typing.js';
import { within } from '../../calls/call.js';
import type { Handler } from '../../calls/dispatcher.js';
import { coordinateSystem, partShot, viewportShot } from '../../images/screenshots.js';
import { chord, IS_MAC } from '../../input/keyboard.js';
import { parseModifier } from '../../input/keys.js';
import type { ClickOptions } from '../../input/mouse.js';
import { isRefusal } from '../../policy/input-risks.js';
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
    const sent: string[] = [];
    const note = (name: string) => {
      sent.push(name);
      action.summary = `pressed ${sent.join(' ')}`;
      action.unfinished = sent.length < chords.length;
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
  if (args.action === 'scroll') {
    const { width, height } = await page.ask(page.top, 'viewport');
    const point = args.coordinate ? toPoint(args.coordinate) : { x: width / 2, y: height / 2 };
    return scrollAt(action, point, required(args, 'scroll_direction'), args.scroll_amount ?? 3);
  }
  const point = toPoint(required(args, 'coordinate'));
  if (args.action === 'mouse_move') return pointAt(action, point);
  if (args.action === 'left_click_drag')
    return dragBetween(action, toPoint(required(args, 'start_coordinate')), point);
  const modifiers = (args.text?.split('+') ?? []).filter(Boolean).map((name) => parseModifier(name, IS_MAC));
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
  return partShot(page, { ...from, width: to.x - from.x, height: to.y - from.y }, 'jpeg', MAX_ZOOM);
}

function required<Name extends keyof Args>(args: Args, name: Name): NonNullable<Args[Name]> {
  const value = args[name];
  if (value === undefined || value === null)
    throw new ToolError('INVALID_ARGUMENTS', `${args.action} needs ${name}.`);
  return value;
}
