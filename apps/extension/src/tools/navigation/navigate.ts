import { destinationOf, go } from '../../acting/going.js';
import type { Handler } from '../../calls/dispatcher.js';

export const navigate: Handler<'browser_navigate'> = async ({ url, tabId }, call, { tabs }) => {
  const destination = await destinationOf(url, call);
  return tabs.use(call, destination instanceof URL ? 'navigate' : 'history', { tabId }, (page) =>
    go(page, destination),
  );
};
