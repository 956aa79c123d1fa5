import * as z from 'zod';
import { defineTool } from './define.js';
import { address, keyword, pageInput, tabId, typedText } from './fields.js';

const tabs = defineTool({
  name: 'browser_tabs',
  description:
    'List, open, select or close tabs. Other tools use your last tab unless given tabId. Tabs work in the background; focus shows one to the person. profile moves you to another browser profile.',
  isHarmless: () => true,
  mayWorkWithoutPage: true,
  tabAction: ({ action }) => String(action),
  input: z.strictObject({
    action: keyword('list', 'open', 'select', 'close'),
    url: address.optional(),
    tabId,
    focus: z.boolean().optional(),
    profile: z.string().optional(),
  }),
});

const navigate = defineTool({
  name: 'browser_navigate',
  description:
    'Go to an address, or "back", "forward", "reload". Opens a tab if you have none. Returns the start of the page outline, ready to act on.',
  isHarmless: () => true,
  mayWorkWithoutPage: true,
  input: pageInput({ url: address }),
});

const dialog = defineTool({
  name: 'browser_dialog',
  description: 'Answer an open alert, confirm, prompt (with text) or leave-page dialog.',
  isHarmless: ({ accept }) => accept === false,
  input: pageInput({ accept: z.boolean(), text: typedText.optional() }),
});

const askUser = defineTool({
  name: 'browser_ask_user',
  description:
    'Show the tab and your message to the person (login, CAPTCHA, one-time code), and wait until they say done. Returns the page. pick: they click an element for you. On NOT_ANSWERED, call again.',
  readOnly: true,
  mayWorkWithoutPage: true,
  input: pageInput({ message: z.string().min(1).max(2000), pick: z.boolean().optional() }),
});

export const NAVIGATION_TOOLS = [tabs, navigate, dialog, askUser] as const;
