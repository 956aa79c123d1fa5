import { shorten } from '../page/text.js';
import { tabLine } from '../tabs/listing.js';
import type { Page } from '../tabs/page.js';

/** The first line of a result that shows a page. */
export function pageHeader({ tab }: Page, title: string): string {
  tab.reportedUrl = tab.url;
  return tabLine(tab.id, title, tab.url);
}

/** What happened in the tab apart from its content, and has not been told yet. */
export function tabNotes({ tab, call }: Page): string[] {
  const notes = tab.takeNews(call.gate);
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
