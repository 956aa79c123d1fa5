import { openMarkdown } from '../../read/markdown.js';
import { Outline } from '../../read/outline.js';
import { locateWithPdfs } from '../../read/pdf/target.js';
import { PdfText } from '../../read/pdf/text.js';
import type { Handler } from '../handler.js';
import { readPart } from './read-part.js';

export const browser_read_page: Handler<'browser_read_page'> = (args, call, { tabs }) =>
  readPart(call, tabs, args, async (page) => {
    const { target, filter, urls, maxChars } = args;
    const root = target === undefined ? undefined : await locateWithPdfs(page, target);
    if (root && 'pdfFrame' in root) return PdfText.open(page, root, urls);
    return Outline.open(page, root ?? page.top, { filter, urls }, maxChars);
  });

export const browser_get_page_text: Handler<'browser_get_page_text'> = (args, call, { tabs }) =>
  readPart(call, tabs, args, async (page) => {
    const { target, urls = false } = args;
    const root = await locateWithPdfs(page, target);
    return root && 'pdfFrame' in root ? PdfText.open(page, root, urls) : openMarkdown(page, root, urls);
  });
