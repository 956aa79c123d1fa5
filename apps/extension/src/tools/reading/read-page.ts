import { locate } from '../../acting/targets.js';
import type { Handler } from '../../calls/dispatcher.js';
import { Outline } from '../../reading/outline.js';
import { readPart } from '../../reading/parts.js';

export const readPage: Handler<'browser_read_page'> = (args, call, { tabs }) =>
  readPart(call, tabs, args, async (page) => {
    const { target, filter, urls, maxChars } = args;
    const root = target === undefined ? page.top : await locate(page, target);
    return Outline.open(page, root, { filter, urls }, maxChars);
  });
