import { locate } from '../../acting/targets.js';
import type { Handler } from '../../calls/dispatcher.js';
import { noteLines, pageHeader, tabNotes } from '../../reading/notes.js';
import { Outline } from '../../reading/outline.js';
import { steadily } from '../../reading/steadily.js';

export const readPage: Handler<'browser_read_page'> = (
  { filter, target, urls, maxChars, cursor, tabId },
  call,
  { tabs },
) =>
  tabs.use(
    call,
    'read',
    { tabId: cursor ? call.cursors.tabOf(cursor) : tabId, targets: [target], byCursor: !!cursor },
    async (page) => {
      const { title, text } = cursor
        ? await call.cursors.resume(page, cursor, maxChars)
        : await steadily(page, async () => {
            const root = target === undefined ? page.top : await locate(page, target);
            const outline = await Outline.open(page, root, { filter, urls }, maxChars);
            return { title: outline.title, text: await call.cursors.read(page, outline, maxChars) };
          });
      const loading = page.tab.navigation.phase === 'loading' ? ['the page is still loading'] : [];
      return [
        pageHeader(page, title),
        ...noteLines([...loading, ...tabNotes(page)]),
        text || '# nothing to show',
      ].join('\n');
    },
  );
