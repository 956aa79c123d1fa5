import { ToolError } from '@nexus/protocol';
import { within } from '../../calls/call.js';
import type { Handler } from '../../calls/dispatcher.js';
import { fileName } from '../../files/naming.js';
import { quote, shorten } from '../../page/text.js';
import { notesField, tabNotes } from '../../reading/notes.js';
import { steadily } from '../../reading/steadily.js';

/** In inches. */
const PAPERS = new Map([
  ['a3', { paperWidth: 11.69, paperHeight: 16.54 }],
  ['a4', { paperWidth: 8.27, paperHeight: 11.69 }],
  ['a5', { paperWidth: 5.83, paperHeight: 8.27 }],
  ['letter', { paperWidth: 8.5, paperHeight: 11 }],
  ['legal', { paperWidth: 8.5, paperHeight: 14 }],
  ['tabloid', { paperWidth: 11, paperHeight: 17 }],
]);

export const pdf: Handler<'browser_pdf'> = ({ landscape, paper, tabId }, call, { tabs }) => {
  const size = PAPERS.get(paper?.trim().toLowerCase() ?? 'a4');
  if (!size) {
    const known = [...PAPERS.keys()].join(', ');
    throw new ToolError(
      'INVALID_ARGUMENTS',
      `paper is one of ${known}, not ${quote(shorten(paper ?? '', 40))}.`,
    );
  }
  const preferCSSPageSize = paper === undefined && landscape === undefined;
  const options = { ...size, landscape, preferCSSPageSize, printBackground: true };
  return tabs.use(call, 'read', { tabId }, async (page) => {
    const { name, data } = await steadily(page, async () => {
      if ((await page.ask(page.top, 'contentType')) === 'application/pdf')
        throw new ToolError(
          'NOT_ACTIONABLE',
          `Tab ${page.tab.id} shows a PDF already. browser_download saves it.`,
        );
      const printed = await page.send(
        'Page.printToPDF',
        options,
        page.top,
        within(call, Number.POSITIVE_INFINITY),
      );
      return { name: await fileName(page, 'pdf'), data: printed.data };
    });
    const path = await call.files.saveBase64(name, data);
    return { tabId: page.tab.id, path, ...notesField(tabNotes(page)) };
  });
};
