import { locate } from '../../acting/targets.js';
import type { Handler } from '../../calls/dispatcher.js';
import { openMarkdown } from '../../reading/markdown.js';
import { readPart } from '../../reading/parts.js';

export const getPageText: Handler<'browser_get_page_text'> = (args, call, { tabs }) =>
  readPart(call, tabs, args, async (page) => {
    const { target, urls = false } = args;
    return openMarkdown(page, target === undefined ? undefined : await locate(page, target), urls);
  });
