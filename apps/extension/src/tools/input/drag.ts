import { act } from '../../acting/action.js';
import { aimAt } from '../../acting/aiming.js';
import { dragFrom } from '../../acting/dropping.js';
import { lookFor, NotYet } from '../../acting/targets.js';
import type { Handler } from '../../calls/dispatcher.js';

export const drag: Handler<'browser_drag'> = ({ from, to, tabId }, call, { tabs }) =>
  tabs.use(call, 'act', { tabId, targets: [from, to] }, (page) =>
    act(page, async (action) => {
      // Found first, since a drag puts copies on the page. But some drop zones exist only while one is under way.
      const known = await lookFor(page, to);
      const destination = known instanceof NotYet || known.hidden ? to : known;
      await dragFrom(action, await aimAt(page, from), () =>
        aimAt(page, destination, { enabled: false, underDrag: true }),
      );
    }),
  );
