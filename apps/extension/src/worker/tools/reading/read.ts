import { locate } from '../../locator/locate.js';
import { openMarkdown } from '../../read/markdown.js';
import { Outline } from '../../read/outline.js';
import type { Handler } from '../handler.js';
import { readPart } from './read-part.js';

export const browser_read_page: Handler<'browser_read_page'> = (args, call, { tabs }) =>
  readPart(call, tabs, args, async (page) => {
    const { target, filter, urls, maxChars } = args;
    const root = target === undefined ? page.top : await locate(page, target);
    return Outline.open(page, root, { filter, urls }, maxChars);
  });

export const browser_get_page_text: Handler<'browser_get_page_text'> = (args, call, { tabs }) =>
  readPart(call, tabs, args, async (page) => {
    const { target, urls = false } = args;
    return openMarkdown(page, target === undefined ? undefined : await locate(page, target), urls);
  });
