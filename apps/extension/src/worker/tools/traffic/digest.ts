import { parseUrl } from '../../../shared/addresses.js';
import { escapeRefs, shorten, tidy } from '../../../shared/text.js';
import type { Page } from '../../page/page.js';
import { loadingNotes, pageReport, type ToolReport, takeEvents } from '../../page/report.js';
import { retryOnNavigation } from '../../page/retry.js';
import { fileName } from '../file-name.js';

const MAX_CHARS = 6000;

/** One entry of a log, without secrets. */
export interface Row {
  /** If not all rows fit, those with a higher rank are kept. */
  rank: number;
  line: string;
  /** The unshortened line, for a saved file. */
  full: string;
}

/** Checks that the page may be read, and returns the heading for a console or network report. */
export async function trafficHeading(page: Page, { errors = true } = {}): Promise<ToolReport> {
  page.check();
  // Every reply from the injected script carries the current values of secret fields, which masking needs.
  const titles = page.top.unreachableUrl
    ? []
    : await retryOnNavigation(page, () => page.askAll(page.frames(), (frame) => page.ask(frame, 'title')));
  const notes = [...takeEvents(page, { errors }), ...loadingNotes(page)];
  if (!page.tab.traffic.fromStart)
    notes.push('capture began after this page loaded; for more, reload it with browser_navigate');
  return pageReport(page, titles[0]?.value ?? '', '', notes);
}

/** Returns a note on omitted rows, then the rows that fit, in order. With `save`, all rows go to a file instead. */
export async function digest(
  page: Page,
  rows: Row[],
  save: string | undefined,
  remedy = 'narrow with pattern, or pass save for all',
): Promise<string[]> {
  if (save && rows.length > 0) {
    const content = rows.map(({ full }) => `${full}\n`).join('');
    return [`# saved to ${await page.call.files.save(await fileName(page, 'txt', save), content)}`];
  }
  const shown = new Set<Row>();
  let room = MAX_CHARS;
  for (const row of rows.toReversed().sort((a, b) => b.rank - a.rank)) {
    room -= row.line.length + 1;
    if (room < 0) break;
    shown.add(row);
  }
  const lines = rows.filter((row) => shown.has(row)).map(({ line }) => line);
  if (shown.size === rows.length) return lines;
  const left = rows.length - shown.size;
  return [`# ${left} older or less important not shown; ${remedy}`, ...lines];
}

export function droppedLines({ all, faults }: { all: number; faults: number }, kind: string): string[] {
  return all === 0 ? [] : [`# the buffer was full: ${all} older dropped, ${faults} of them ${kind}`];
}

/** Formats a masked URL as one line. The origin is left out if it is the page's own. */
export function briefAddress(page: Page, address: string, max: number): string {
  const own = `${parseUrl(page.tab.url)?.origin}/`;
  return escapeRefs(shorten(tidy(address.startsWith(own) ? address.slice(own.length - 1) : address), max));
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
