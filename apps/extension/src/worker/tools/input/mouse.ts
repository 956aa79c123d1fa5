import type { Point } from '../../../shared/geometry.js';
import { parseModifier } from '../../../shared/keys.js';
import { type ClickPoint, waitForActionable } from '../../actions/actionability.js';
import { clickOn, clickVerb } from '../../actions/click.js';
import { dragFrom } from '../../actions/drag.js';
import { IS_MAC } from '../../actions/keyboard.js';
import { moveMouse } from '../../actions/mouse.js';
import { ignoreCodes } from '../../browser/errors.js';
import { findTarget } from '../../locator/locate.js';
import { RetryableError } from '../../page/retry.js';
import type { Handler } from '../handler.js';

export const browser_click: Handler<'browser_click'> = (
  { target, button, count, modifiers = [] },
  call,
  { tabs },
) => {
  const options = { button, count, modifiers: modifiers.map((name) => parseModifier(name, IS_MAC)) };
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

export const browser_drag: Handler<'browser_drag'> = ({ from, to }, call, { tabs }) =>
  tabs.act(call, { moves: true }, async (action) => {
    const { page } = action;
    // Find the destination first, since a drag adds copies of elements. Some drop zones exist only during the drag,
    // though, so one that is not found yet is looked for again then.
    const known = await findTarget(page, to);
    const destination = known instanceof RetryableError || known.hidden ? to : known;
    if (typeof destination !== 'string') await page.approveAction(destination.frame);
    const start = await waitForActionable(page, from);
    const findEnd = async (pressed: ClickPoint) => {
      const checks = { enabled: false, underDrag: true };
      const end = await waitForActionable(page, destination, checks).catch(ignoreCodes('STALE_REF'));
      // The element is stale if the page re-rendered its list when the drag began.
      return justPast(end ?? (await waitForActionable(page, to, checks)), pressed);
    };
    await dragFrom(action, start, () => waitForActionable(page, start), findEnd);
  });

/** Many lists make room only once the pointer has crossed an item's middle. */
function justPast(end: ClickPoint, start: ClickPoint): ClickPoint {
  const further = ({ x, y }: Point) => ({
    x: x + Math.sign(end.tabPoint.x - start.tabPoint.x) * OVERSHOOT_PX,
    y: y + Math.sign(end.tabPoint.y - start.tabPoint.y) * OVERSHOOT_PX,
  });
  return { ...end, point: further(end.point), tabPoint: further(end.tabPoint) };
}
