import { act } from '../../acting/action.js';
import { aimAt } from '../../acting/aiming.js';
import type { Handler } from '../../calls/dispatcher.js';
import { moveMouse } from '../../input/mouse.js';

export const hover: Handler<'browser_hover'> = ({ target, tabId }, call, { tabs }) =>
  tabs.use(call, 'act', { tabId, targets: [target] }, (page) =>
    act(page, async (action) => {
      const aimed = await aimAt(page, target, { enabled: false });
      // The browser draws this one itself, outside the page.
      const tooltip = await page.ask(aimed, 'tooltip', aimed.id);
      if (tooltip) action.notes.push(`its tooltip says ${tooltip}`);
      action.summary = `hovered over ${aimed.title}`;
      action.hovers = true;
      await action.deliver(aimed.frame, 'other', undefined, () => moveMouse(page, aimed));
    }),
  );
