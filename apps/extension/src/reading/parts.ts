import type { Call } from '../calls/call.js';
import type { Page } from '../tabs/page.js';
import type { Tabs } from '../tabs/tabs.js';
import type { Source } from './cursors.js';
import { noteLines, pageHeader, tabNotes } from './notes.js';
import { steadily } from './steadily.js';

interface Wish {
  tabId?: number;
  target?: string;
  cursor?: string;
  maxChars: number;
}

/** The result of a tool that reads in parts: the start of what `open` gives, or what follows the cursor. */
export function readPart(
  call: Call,
  tabs: Tabs,
  { tabId, target, cursor, maxChars }: Wish,
  open: (page: Page) => Promise<Source>,
): Promise<string> {
  const wish = { tabId: cursor ? call.cursors.tabOf(cursor) : tabId, targets: [target], borrowed: !!cursor };
  return tabs.use(call, 'read', wish, async (page) => {
    const { title, text } = cursor
      ? await call.cursors.resume(page, cursor, maxChars)
      : await steadily(page, async () => {
          const source = await open(page);
          return { title: source.title, text: await call.cursors.read(page, source, maxChars) };
        });
    return shownPage(page, title, text || '# nothing to show');
  });
}

/** Something read from a page, under the page's header and notes. */
export function shownPage(page: Page, title: string, text: string): string {
  const loading = page.tab.navigation.phase === 'loading' ? ['the page is still loading'] : [];
  return [pageHeader(page, title), ...noteLines([...loading, ...tabNotes(page)]), text].join('\n');
}
