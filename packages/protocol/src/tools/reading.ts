import * as z from 'zod';
import { defineTool } from './define.js';
import { keyword, pageInput, target } from './fields.js';
import { withRole } from './roles.js';

const maxChars = z.int().min(200).max(50_000).default(16_000);
const cursor = withRole(z.string(), 'cursor').optional();

const wait = defineTool({
  name: 'browser_wait',
  description:
    'Waits until all given hold: text is shown, textGone is not, target is visible, the address contains url (* matches anything). Actions already wait for their effects.',
  readOnly: true,
  input: pageInput({
    text: withRole(z.string(), 'query').optional(),
    textGone: withRole(z.string(), 'query').optional(),
    target: target.optional(),
    url: withRole(z.string(), 'addressPattern').optional(),
    timeoutMs: z.int().min(0).optional(),
  }),
});

const readPage = defineTool({
  name: 'browser_read_page',
  description:
    'Outline of the page or of target: text, and controls as role "name" [ref]. urls adds link addresses. A cut result ends with a cursor for the rest.',
  readOnly: true,
  input: pageInput({
    filter: keyword('all', 'interactive', 'viewport').optional(),
    target: target.optional(),
    urls: z.boolean().optional(),
    maxChars,
    cursor,
  }),
});

const find = defineTool({
  name: 'browser_find',
  description:
    'Up to 20 controls or texts that best match words, role and surroundings ("delete button invoice 7"), with refs and link addresses.',
  readOnly: true,
  input: pageInput({ query: withRole(z.string().max(500), 'query') }),
});

const getPageText = defineTool({
  name: 'browser_get_page_text',
  description: 'Markdown of target, else of the article, else of the page. For reading: it has no refs.',
  readOnly: true,
  input: pageInput({ target: target.optional(), urls: z.boolean().optional(), maxChars, cursor }),
});

const extract = defineTool({
  name: 'browser_extract',
  description:
    'Rows of the main table, grid or repeated list, or of the one at target. Scrolls through a virtualised one. csv is shorter than json. save writes all rows to a file. next (a Next or Load more target) is clicked until the end; maxPages alone scrolls a feed.',
  isHarmless: ({ next }) => next === undefined,
  input: pageInput({
    target: target.optional(),
    format: keyword('json', 'csv').optional(),
    maxRows: z.int().min(1).max(100_000).optional(),
    next: target.optional(),
    maxPages: z.int().min(1).optional(),
    save: z.boolean().optional(),
    cursor,
  }),
});

const scroll = defineTool({
  name: 'browser_scroll',
  description:
    'Scrolls the main pane, or the one at target, by amount pixels (default: down one screen). Shows what came into view and how much is left. A target alone is brought into view.',
  readOnly: true,
  input: pageInput({
    direction: keyword('down', 'up', 'left', 'right', 'top', 'bottom').optional(),
    amount: z.number().min(1).optional(),
    target: target.optional(),
  }),
});

export const READING_TOOLS = [wait, readPage, find, getPageText, extract, scroll] as const;
