import { ToolError } from '@nexus/protocol';
import { act } from '../../acting/action.js';
import type { Handler } from '../../calls/dispatcher.js';
import { quote, shorten } from '../../page/text.js';
import { shownPage } from '../../reading/parts.js';
import { invoke } from '../../webmcp/invoking.js';
import { listOffers } from '../../webmcp/listing.js';
import { withOffers } from '../../webmcp/offers.js';

export const pageTools: Handler<'browser_page_tools'> = ({ name, input, tabId }, call, { tabs }) => {
  if (name === undefined && input !== undefined)
    throw new ToolError(
      'INVALID_ARGUMENTS',
      'input needs the name of a tool. Call with neither for the list.',
    );
  return tabs.use(call, name === undefined ? 'read' : 'act', { tabId }, (page) =>
    withOffers(page, async (offers) => {
      if (name === undefined)
        return shownPage(page, await page.ask(page.top, 'title'), await listOffers(page, offers));
      const offer = offers.find((each) => each.name === name.trim());
      if (offer) return act(page, (action) => invoke(action, offer, input ?? {}));
      const known = shorten(offers.map((each) => quote(each.name)).join(', '), 1000) || 'none';
      throw new ToolError(
        'UNKNOWN_TOOL',
        `The page has no tool ${quote(shorten(name, 140))}. It has ${known}.`,
      );
    }),
  );
};
