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
/** The wait for `load` is short: images can delay that event forever, and add nothing to an outline. */
const LOAD_MS = 500;
/** How long to wait for open requests, a spinner or a blank page. */
const CONTENT_MS = 1500;
/** A `<meta http-equiv="refresh">` redirects just after the load event. */
const META_REFRESH_MS = 150;
const MAX_REDIRECTS = 8;

/** Waits until the newly committed document shows its content, and reports the start of its outline. */
export async function waitForLoad(
  page: Page,
  requestSerial: number,
  report = loadReport,
): Promise<ToolReport> {
  const { tab } = page;
  const { navigation } = tab;
  for (let hops = 0; hops < MAX_REDIRECTS; hops++) {
    if (!(await waitUntil(page, () => !navigation.pending, COMMIT_MS))) return stillLoadingReport(page);
    const { loads } = page.top;
    const navigatedAway = () => navigation.pending || page.top.loads !== loads;
    const address = tab.frames.addressOf(page.top);
    if (!page.call.gate.allows(address) && !page.call.gate.forbids(address)) {
      // Do not ask the person to approve a page that only redirects.
      await page.until(() => navigation.phase === 'loaded' || navigatedAway(), PARSE_MS);
      if (await page.until(navigatedAway, META_REFRESH_MS)) continue;
    }
    await page.approveRead();
    if (navigatedAway()) continue;
    page.checkLoaded();
    const shown = await waitForContent(page.abortOnNavigation(), requestSerial, navigatedAway).catch(
      ignoreGone,
    );
    if (shown !== undefined && !navigatedAway()) return report(page, shown);
  }
  return { tabId: tab.id, status: `keeps redirecting; it is now at ${shorten(tab.url, 300)}` };
}

/** Reattaches the debugger and waits for the page, after input or a navigation has failed with `Detached`. */
export async function reattachAndLoad(page: Page): Promise<ToolReport> {
  return retryOnDetach(await page.context.reattach(), (fresh) => waitForLoad(fresh, 0));
}

/** Reports the start of the page's current outline. */
export async function showPage(page: Page): Promise<ToolReport> {
  return loadReport(page, await firstPart(page));
}

export function stillLoadingReport({ tab, call }: Page): ToolReport {
  const { attempt } = tab.navigation;
  const address = attempt ? call.gate.displayAddress(attempt.url) : 'the address';
  return { tabId: tab.id, status: `is still loading: ${address} has not answered yet` };
}

interface FirstPart {
  outline: Outline;
  text: string;
  more: boolean;
  loading?: boolean;
}

async function waitForContent(
  page: Page,
  requestSerial: number,
  navigatedAway: () => boolean,
): Promise<FirstPart> {
  const { frames, navigation, requests } = page.tab;
  // This early request installs the injected script and has a frame rendered while the page is still loading.
  page.ask(page.top, 'nextChange', 0).catch(() => {});
  await page.until(() => (navigation.phase !== 'loading' && frames.complete) || navigatedAway(), PARSE_MS);
  await page.until(() => navigation.phase === 'loaded' || navigatedAway(), LOAD_MS);
  const until = Date.now() + within(page.call, CONTENT_MS);
  const networkIdle = () => requests.openSince(requestSerial).length === 0;
  for (;;) {
    await waitUntil(page, () => networkIdle() || navigatedAway(), until - Date.now());
    const { serial } = requests;
    // Content that finishes loading during the read may be missing from the outline.
    const early = !networkIdle() || navigation.phase === 'loading';
    const shown = await stableFirstPart(page);
    const unfinished = page.tab.url !== 'about:blank' && looksUnfinished(shown);
    const done = serial === requests.serial && networkIdle() && !unfinished;
    if (done || navigatedAway() || Date.now() >= until) {
      return { ...shown, loading: early || unfinished || !networkIdle() };
    }
    if (unfinished && networkIdle())
      await page.ask(page.top, 'nextChange', Math.min(until - Date.now(), 250));
  }
}

function looksUnfinished({ text, outline }: FirstPart): boolean {
  if (!outline.contentType.includes('html')) return false;
  return text === '' || outline.showsLoading;
}

/**
 * Most pages are already stable, so the outline is read during the animation frame that checks this. It is read
 * afterwards instead if the page did change, or if it has iframes, which the check does not cover.
 */
async function stableFirstPart(page: Page): Promise<FirstPart> {
  const [wasStable, shown] = await Promise.all([
    page.ask(page.top, 'waitForRest'),
    page.frames().length === 1 && firstPart(page),
  ]);
  return wasStable && shown && page.frames().length === 1 ? shown : firstPart(page);
}

function firstPart(page: Page): Promise<FirstPart> {
  return Outline.begin(page, page.top, page.call.step?.brief ? MAX_BRIEF_CHARS : MAX_PAGE_CHARS);
}

/** @param requested The URL that the call navigated to, if it named one. */
export function loadReport(
  page: Page,
  { outline, text, more, loading }: FirstPart,
  requested?: URL,
): ToolReport {
  const notes = loadNotes(page, requested);
  if (loading)
    notes.push(
      text
        ? 'the page is still loading; more may follow'
        : 'the page is blank so far, and may still be loading',
    );
  const rest = more && (page.call.step?.brief ? '# and more' : continueLine(page, outline));
  const body = [text, rest].filter(Boolean).join('\n');
  return { ...pageReport(page, outline.title, body, notes), hasArrived: true };
}

/** Returns notes on the document's request, if it had an HTTP error status or was redirected. */
export function loadNotes({ tab, call }: Page, requested?: URL): string[] {
  const { attempt } = tab.navigation;
  if (!attempt) return [];
  const { url, status = 0, statusText = '', redirectedFrom } = attempt;
  const origin =
    requested && url.split('#')[0] !== requested.href.split('#')[0] ? requested.href : redirectedFrom;
  // Report a redirect only once. A page that changes its own URL is reported again long afterwards.
  attempt.redirectedFrom = undefined;
  const failure = status >= 400 ? `HTTP ${status} ${shorten(statusText, 40)}`.trim() : undefined;
  if (failure) call.row.update({ failedRequest: failure });
  return [
    ...(failure ? [failure] : []),
    ...(origin ? [`redirected from ${call.gate.displayAddress(origin)}`] : []),
  ];
}
