import { shorten } from '../../shared/text.js';
import { within } from '../base/deadline.js';
import { ignoreGone } from '../browser/errors.js';
import type { Page } from '../page/page.js';
import { pageReport, type ToolReport } from '../page/report.js';
import { retryOnDetach } from '../page/retry.js';
import { Outline } from '../read/outline.js';
import { continueLine } from '../read/parts.js';
import { COMMIT_MS, waitUntil } from './wait-for-effects.js';

const MAX_PAGE_CHARS = 4000;
const MAX_BRIEF_CHARS = 300;
const PARSE_MS = 3000;
/** Images and the like may hold the load event up for ever, and add nothing to an outline. */
const LOAD_MS = 500;
/** How long requests, a spinner or a blank page are waited out. */
const CONTENT_MS = 1500;
/** A meta tag redirects just after the load event. */
const SEND_ON_MS = 150;
const MAX_REDIRECTS = 8;

/** Waits for the document that has just been committed to show its content, and reports the start of it. */
export async function waitForLoad(
  page: Page,
  requestSerial: number,
  report = loadReport,
): Promise<ToolReport> {
  const { tab } = page;
  const { navigation } = tab;
  for (let hops = 0; hops < MAX_REDIRECTS; hops++) {
    if (!(await waitUntil(page, () => !navigation.pending, COMMIT_MS))) return stillWaiting(page);
    const { loads } = page.top;
    const left = () => navigation.pending || page.top.loads !== loads;
    const address = tab.frames.addressOf(page.top);
    if (!page.call.gate.allows(address) && !page.call.gate.forbids(address)) {
      // A page that only sends the tab on is not worth a question.
      await page.until(() => navigation.phase === 'loaded' || left(), PARSE_MS);
      if (await page.until(left, SEND_ON_MS)) continue;
    }
    await page.enter();
    if (left()) continue;
    page.checkLoaded();
    const shown = await waitForContent(page.abortOnNavigation(), requestSerial, left).catch(ignoreGone);
    if (shown !== undefined && !left()) return report(page, shown);
  }
  return { tabId: tab.id, status: `keeps redirecting; it is now at ${shorten(tab.url, 300)}` };
}

/** `waitForLoad`, for a call whose input or navigation has ended in `Detached`. */
export async function reattachAndLoad(page: Page): Promise<ToolReport> {
  return retryOnDetach(await page.context.reattach(), (fresh) => waitForLoad(fresh, 0));
}

/** The start of the page as it is now. */
export async function showPage(page: Page): Promise<ToolReport> {
  return loadReport(page, await firstPart(page));
}

export function stillWaiting({ tab, call }: Page): ToolReport {
  const { attempt } = tab.navigation;
  const address = attempt ? call.gate.shown(attempt.url) : 'the address';
  return { tabId: tab.id, status: `is still loading: ${address} has not answered yet` };
}

interface Shown {
  outline: Outline;
  text: string;
  more: boolean;
  loading?: boolean;
}

async function waitForContent(page: Page, requestSerial: number, left: () => boolean): Promise<Shown> {
  const { frames, navigation, requests } = page.tab;
  // Watching starts now, so that the injected script is in place and a frame is drawn while the page loads.
  page.ask(page.top, 'nextChange', 0).catch(() => {});
  await page.until(() => (navigation.phase !== 'loading' && frames.complete) || left(), PARSE_MS);
  await page.until(() => navigation.phase === 'loaded' || left(), LOAD_MS);
  const until = Date.now() + within(page.call, CONTENT_MS);
  const quiet = () => requests.openSince(requestSerial).length === 0;
  for (;;) {
    await waitUntil(page, () => quiet() || left(), until - Date.now());
    const { serial } = requests;
    // What finishes during the read may be missing from it.
    const early = !quiet() || navigation.phase === 'loading';
    const shown = await firstPartAtRest(page);
    const unfinished = page.tab.url !== 'about:blank' && looksUnfinished(shown);
    const done = serial === requests.serial && quiet() && !unfinished;
    if (done || left() || Date.now() >= until) {
      return { ...shown, loading: early || unfinished || !quiet() };
    }
    if (unfinished && quiet()) await page.ask(page.top, 'nextChange', Math.min(until - Date.now(), 250));
  }
}

function looksUnfinished({ text, outline }: Shown): boolean {
  if (!outline.contentType.includes('html')) return false;
  return text === '' || outline.showsLoading;
}

/** Most pages are at rest already, so they are read during the frame that proves it. Child frames give no such proof. */
async function firstPartAtRest(page: Page): Promise<Shown> {
  const [wasStill, shown] = await Promise.all([
    page.ask(page.top, 'waitForRest'),
    page.frames().length === 1 && firstPart(page),
  ]);
  return wasStill && shown && page.frames().length === 1 ? shown : firstPart(page);
}

function firstPart(page: Page): Promise<Shown> {
  return Outline.begin(page, page.top, page.call.step?.brief ? MAX_BRIEF_CHARS : MAX_PAGE_CHARS);
}

/** @param asked The address that the call gave, if it gave one. */
export function loadReport(page: Page, { outline, text, more, loading }: Shown, asked?: URL): ToolReport {
  const notes = loadNotes(page, asked);
  if (loading)
    notes.push(
      text
        ? 'the page is still loading; more may follow'
        : 'the page is blank so far, and may still be loading',
    );
  const rest = more && (page.call.step?.brief ? '# and more' : continueLine(page, outline));
  return pageReport(page, outline.title, [text, rest].filter(Boolean).join('\n'), notes);
}

/** What was unusual about the page's request: an error status, or a redirect. */
export function loadNotes({ tab, call }: Page, asked?: URL): string[] {
  const { attempt } = tab.navigation;
  if (!attempt) return [];
  const { url, status = 0, statusText = '', redirectedFrom } = attempt;
  const origin = asked && url.split('#')[0] !== asked.href.split('#')[0] ? asked.href : redirectedFrom;
  // A page that changes its own address is shown again, long after it was redirected to.
  attempt.redirectedFrom = undefined;
  return [
    ...(status >= 400 ? [`HTTP ${status} ${shorten(statusText, 40)}`.trim()] : []),
    ...(origin ? [`redirected from ${call.gate.shown(origin)}`] : []),
  ];
}
