import { ToolError } from '@nexus/protocol';
import { act } from '../../acting/action.js';
import { aimAt, type Spot } from '../../acting/aiming.js';
import { dragFrom } from '../../acting/dropping.js';
import { lookFor, NotYet } from '../../acting/targets.js';
import type { Handler } from '../../calls/dispatcher.js';
import type { Point } from '../../page/acting/aim.js';

const OVERSHOOT_PX = 2;

export const drag: Handler<'browser_drag'> = ({ from, to, tabId }, call, { tabs }) =>
  tabs.use(call, 'act', { tabId, targets: [from, to] }, (page) =>
    act(page, async (action) => {
      // Found first, since a drag puts copies on the page. But some drop zones exist only while one is under way.
      const known = await lookFor(page, to);
      const destination = known instanceof NotYet || known.hidden ? to : known;
      if (typeof destination !== 'string') await page.permit(destination.frame);
      const start = await aimAt(page, from);
      await dragFrom(
        action,
        start,
        () => aimAt(page, start),
        async (pressed) => {
          const needs = { enabled: false, underDrag: true };
          const end = await aimAt(page, destination, needs).catch((error: unknown) => {
            // The page drew its list anew as the drag began.
            if (error instanceof ToolError && error.code === 'STALE_REF') return aimAt(page, to, needs);
            throw error;
          });
          return justPast(end, pressed);
        },
      );
    }),
  );

/** Many lists make room only once the pointer has crossed an item's middle. */
function justPast(end: Spot, start: Spot): Spot {
  const further = ({ x, y }: Point) => ({
    x: x + Math.sign(end.tabPoint.x - start.tabPoint.x) * OVERSHOOT_PX,
    y: y + Math.sign(end.tabPoint.y - start.tabPoint.y) * OVERSHOOT_PX,
  });
  return { ...end, point: further(end.point), tabPoint: further(end.tabPoint) };
}
