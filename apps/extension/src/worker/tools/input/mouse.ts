import { ToolError } from '@nexus/protocol';
import { type Point, shifted } from '../../../shared/geometry.js';
import { parseClickModifier } from '../../../shared/keys.js';
import { type ClickPoint, hitTest, waitForActionable } from '../../actions/actionability.js';
import { clickOn, clickVerb } from '../../actions/click.js';
import { dragFrom, type Route } from '../../actions/drag.js';
import { IS_MAC } from '../../actions/keyboard.js';
import { moveMouse } from '../../actions/mouse.js';
import { ignoreCodes } from '../../browser/errors.js';
import { findTarget } from '../../locator/locate.js';
import { toTabPoint } from '../../page/frame-elements.js';
import type { Handle, Page } from '../../page/page.js';
import { RetryableError } from '../../page/retry.js';
import type { Handler } from '../handler.js';

export const browser_click: Handler<'browser_click'> = (
  { target, button, count, modifiers = [] },
  call,
  { tabs },
) => {
  const options = { button, count, modifiers: modifiers.map((name) => parseClickModifier(name, IS_MAC)) };
  return tabs.act(call, {}, async (action) => {
    await clickOn(action, target, { ...options, last: true }, ({ title }) => {
      action.summary = `${clickVerb(options)} ${title}`;
    });
  });
};

export const browser_hover: Handler<'browser_hover'> = ({ target }, call, { tabs }) =>
  tabs.act(call, { hovers: true }, async (action) => {
    const { page } = action;
    const actionable = await waitForActionable(page, target, { enabled: false });
    // The browser draws a native tooltip outside the page, so the outline would not show it.
    const tooltip = await page.ask(actionable, 'tooltip', actionable.id);
    if (tooltip) action.notes.push(`its tooltip says ${tooltip}`);
    action.summary = `hovered over ${actionable.title}`;
    await action.deliver(actionable.frame, 'other', undefined, () => moveMouse(page, actionable));
  });

const OVERSHOOT_PX = 2;
/** The first steps go this way if the destination appears only during the drag. */
const DOWNWARDS = { x: 0, y: 100 };

export const browser_drag: Handler<'browser_drag'> = ({ from, to, offset }, call, { tabs }) => {
  if (offset ? offset.length !== 2 : to === undefined)
    throw new ToolError('INVALID_ARGUMENTS', 'Give to, or offset as [dx,dy], or both.');
  const [x = 0, y = 0] = offset ?? [];
  return tabs.act(call, { moves: true }, async (action) => {
    const { page } = action;
    const route = to === undefined ? routeBy(page, { x, y }) : await routeTo(page, to, offset && { x, y });
    const start = await waitForActionable(page, from);
    await dragFrom(action, start, () => waitForActionable(page, start), route);
  });
};

function routeBy(page: Page, offset: Point): Route {
  const heading = ({ tabPoint }: ClickPoint) => shifted(tabPoint, offset);
  return { heading, destination: (start) => hitTest(page, heading(start)) };
}

async function routeTo(page: Page, to: string, offset: Point | undefined): Promise<Route> {
  // Find the destination first, since a drag adds copies of elements. Some drop zones exist only during the drag,
  // though, so one that is not found yet is looked for again then.
  const found = await findTarget(page, to);
  const known = found instanceof RetryableError || found.hidden ? undefined : found;
  if (known) await page.approveAction(known.frame);
  const aim = async (handle: Handle, start: ClickPoint) => {
    const centre = await toTabPoint(page, handle.frame, await page.ask(handle, 'centre', handle.id));
    return shifted(centre, offset ?? overshoot(start.tabPoint, centre));
  };
  return {
    heading: async (start) =>
      (known && (await aim(known, start).catch(ignoreCodes('STALE_REF')))) ??
      shifted(start.tabPoint, DOWNWARDS),
    destination: async (start) => {
      const checks = { enabled: false, underDrag: true };
      // The element is stale if the page re-rendered its list when the drag began.
      const end =
        (await waitForActionable(page, known ?? to, checks).catch(ignoreCodes('STALE_REF'))) ??
        (await waitForActionable(page, to, checks));
      const tabPoint = offset
        ? await aim(end, start)
        : shifted(end.tabPoint, overshoot(start.tabPoint, end.tabPoint));
      const point = shifted(end.point, { x: tabPoint.x - end.tabPoint.x, y: tabPoint.y - end.tabPoint.y });
      return { ...end, point, tabPoint };
    },
  };
}

/** Many lists make room only once the pointer has crossed an item's middle. */
function overshoot(start: Point, end: Point): Point {
  const along = (length: number) => Math.sign(Math.trunc(length)) * OVERSHOOT_PX;
  return { x: along(end.x - start.x), y: along(end.y - start.y) };
}
