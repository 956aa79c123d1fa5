import { parseUrl } from '../../shared/addresses.js';
import { head, quote, shorten } from '../../shared/text.js';
import type { Page } from './page.js';

/** The first line of a result that shows a page. */
export function pageHeader({ tab }: Page, title: string): string {
  tab.reportedUrl = tab.url;
  return tabLine(tab.id, title, tab.url);
}

/** What happened in the tab apart from its content, and has not been told yet. */
export function tabNotes({ tab, call }: Page): string[] {
  const notes = tab.takeEvents(call.gate);
  if (tab.reportedUrl !== undefined && tab.reportedUrl !== tab.url)
    notes.unshift(`now at ${shorten(tab.url, 300)}`);
  tab.reportedUrl = tab.url;
  return notes;
}

export function noteLines(notes: string[]): string[] {
  return notes.map((note) => `# ${note}`);
}

/** For results that are objects. */
export function notesField(notes: string[]): { notes?: string[] } {
  return notes.length > 0 ? { notes } : {};
}

const MAX_ADDRESS = 300;

export function tabLine(tabId: number, title: string, url: string): string {
  return `# tab ${tabId} ${quote(shorten(title, 120))} ${shorten(url, MAX_ADDRESS)}`;
}

/** Something read from a page, under the page's header and notes. */
export function shownPage(page: Page, title: string, text: string): string {
  const loading = page.tab.navigation.phase === 'loading' ? ['the page is still loading'] : [];
  return [pageHeader(page, title), ...noteLines([...loading, ...tabNotes(page)]), text].join('\n');
}

const MAX_STEM = 60;

/** The name to ask the bridge for: the caller's, or else the page's title or host, with the format's extension. */
export async function fileName(page: Page, extension: string, wish = ''): Promise<string> {
  const stem =
    wish.trim().replace(/\.(png|jpe?g|pdf)$/i, '') ||
    (await page.ask(page.top, 'title')) ||
    parseUrl(page.tab.url)?.hostname ||
    'page';
  return `${head(page.call.secrets.maskText(stem), MAX_STEM).trim()}.${extension}`;
}
