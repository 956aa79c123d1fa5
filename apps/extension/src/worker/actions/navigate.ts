import { ToolError } from '@nexus/protocol';
import { completeAddress, unwrapBlob } from '../../shared/addresses.js';
import { Detached, DialogOpen, describeDialog, ignoreGone } from '../browser/errors.js';
import { loadFailure } from '../browser/navigation.js';
import { approvalTargetAt } from '../page/access.js';
import type { Call } from '../page/call.js';
import type { Page } from '../page/page.js';
import { type ToolReport, takeEvents } from '../page/report.js';
import { COMMIT_MS, waitUntil } from './wait-for-effects.js';
import { loadReport, reattachAndLoad, stillLoadingReport, waitForLoad } from './wait-for-load.js';

type Destination = URL | 'back' | 'forward' | 'reload';

const BLANK = 'about:blank';

/** Parses a destination and gets its site approved, before any tab is opened or any request is sent. */
export async function destinationOf(text: string, call: Call): Promise<Destination> {
  const word = text.trim().toLowerCase();
  if (word === 'back' || word === 'forward' || word === 'reload') return word;
  return addressOf(text, call);
}

export async function addressOf(text: string, call: Call): Promise<URL> {
  const url = completeAddress(text);
  await call.gate.requestSite(approvalTargetAt(url.href));
  return url;
}

/** Navigates the tab, and reports the page that it arrives at. */
export async function navigateTo(
  page: Page,
  destination: Destination,
  report = loadReport,
): Promise<ToolReport> {
  const { tab } = page;
  if (tab.dialog || (destination === 'reload' && !tab.abandonedUrl)) await page.approveRead();
  if (tab.dialog) page.check();
  const target =
    destination === 'reload' && tab.abandonedUrl ? await addressOf(tab.abandonedUrl, page.call) : destination;
  const [{ loads }, { serial }, { url, eventCount }] = [page.top, tab.requests, tab];
  tab.navigation.forgetAttempt();
  tab.navigation.byCall = true;
  tab.requests.startAction();
  for (const listener of page.context.listeners) listener.actionStarted?.(page, 'navigation');
  try {
    const error = await start(page, target);
    tab.abandonedUrl = undefined;
    const moved = () => page.top.loads !== loads;
    const over = () => moved() || !tab.navigation.pending;
    if (!(await waitUntil(page, over, error === 'slow' ? 0 : COMMIT_MS))) return stillLoadingReport(page);
    if (moved() || error === undefined || tab.url !== url)
      return await waitForLoad(page, serial, (loaded, shown) =>
        report(loaded, shown, target instanceof URL ? target : undefined),
      );
    // A download aborts the navigation that led to it, and its own event comes a moment later.
    if (error.includes('ABORTED') && (await page.until(() => tab.eventCount !== eventCount, 1000))) {
      for (const listener of page.context.listeners) await listener.beforeReport?.(page);
      return { tabId: tab.id, status: 'stays where it was', events: takeEvents(page) };
    }
    throw loadFailure(tab, target instanceof URL ? target.href : url, error);
  } catch (error) {
    if (error instanceof Detached) return reattachAndLoad(page);
    if (!(error instanceof DialogOpen) || !tab.dialog) throw error;
    await page.approveRead();
    return { tabId: tab.id, summary: `${describeDialog(tab.dialog)}; answer it with browser_dialog` };
  }
}

/** Starts the navigation, and returns any immediate error. Leaving a page needs no approval for that page's site. */
async function start(page: Page, destination: Destination): Promise<string | undefined> {
  if (destination === 'reload') await reload(page);
  else if (typeof destination === 'string') await traverseHistory(page, destination);
  else if (destination.href === BLANK && page.allows(page.top)) await loadBlank(page);
  else return load(page, destination);
  return undefined;
}

async function load(page: Page, { href }: URL): Promise<string | undefined> {
  const { tab } = page;
  let reply: { errorText?: string } | undefined;
  void tab.navigation
    .load(href)
    .catch((error: unknown) => ({ errorText: ToolError.from(error).message }))
    .then((answer) => {
      reply = answer;
      tab.changes.notify();
    });
  await page.until(() => reply !== undefined, COMMIT_MS);
  if (reply?.errorText) await page.throwIfDetached(reply.errorText);
  return reply ? reply.errorText || undefined : 'slow';
}

/** `about:blank` inherits the initiator's origin. That must not be the extension's, so the page navigates itself. */
async function loadBlank(page: Page): Promise<void> {
  if (page.tab.url === BLANK && page.top.loads === 0) return;
  await page.send('Runtime.evaluate', { expression: `void (location.href = '${BLANK}')` }).catch(ignoreGone);
}

async function reload(page: Page): Promise<void> {
  const { tab } = page;
  page.check();
  // A reload through CDP skips Chrome's "Confirm Form Resubmission" prompt.
  if (tab.navigation.posted) {
    throw new ToolError(
      'NAVIGATION_FAILED',
      `Tab ${tab.id} shows the answer to a form, and a reload would send that form again. Navigate to an address instead.`,
    );
  }
  await page.guard(tab.navigation.reload());
}

async function traverseHistory(page: Page, direction: 'back' | 'forward'): Promise<void> {
  const { tab, call } = page;
  const { currentIndex, entries } = await page.guard(tab.navigation.history());
  const ahead =
    direction === 'back' ? entries.slice(0, currentIndex).reverse() : entries.slice(currentIndex + 1);
  // Opening and recovering a tab add blank entries. After a recovery, "back" counts from the page that broke.
  const entry = ahead.filter(({ url }) => url !== BLANK)[direction === 'back' && tab.abandonedUrl ? 1 : 0];
  if (!entry) throw new ToolError('NAVIGATION_FAILED', `Tab ${tab.id} has no page to go ${direction} to.`);
  await call.gate.requestSite(
    approvalTargetAt(unwrapBlob(entry.url), `The page ${direction === 'back' ? 'before' : 'after'} this one`),
  );
  await page.guard(tab.navigation.goToEntry(entry.id));
}
