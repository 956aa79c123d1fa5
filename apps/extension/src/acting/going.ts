import { ToolError } from '@nexus/protocol';
import type { Call } from '../calls/call.js';
import { within } from '../calls/call.js';
import { completeAddress } from '../policy/addresses.js';
import { noteLines, tabNotes } from '../reading/notes.js';
import { CdpError } from '../tabs/cdp.js';
import { DialogOpen } from '../tabs/interruptions.js';
import type { Page } from '../tabs/page.js';
import { describeDialog } from '../tabs/tab.js';
import { COMMIT_MS, waitUntil } from './aftermath.js';
import { arrive, navigationFailed, showPage, stillWaiting } from './arrival.js';

export type Destination = URL | 'back' | 'forward' | 'reload';

/** Parses and checks a destination, before any tab is opened for it. */
export function destinationOf(text: string, call: Call): Destination {
  const word = text.trim().toLowerCase();
  if (word === 'back' || word === 'forward' || word === 'reload') return word;
  return addressOf(text, call);
}

export function addressOf(text: string, call: Call): URL {
  const url = completeAddress(text);
  call.gate.admit(url.href, 'That address');
  return url;
}

/** Takes the tab somewhere, and reports what it shows there. */
export async function go(page: Page, destination: Destination): Promise<string> {
  const { tab } = page;
  if (tab.dialog) throw new DialogOpen(tab);
  const target =
    destination === 'reload' && tab.abandonedUrl ? addressOf(tab.abandonedUrl, page.call) : destination;
  tab.abandonedUrl = undefined;
  const [{ loads }, { serial }, { url, events }] = [page.top, tab.requests, tab];
  tab.navigation.forgetAttempt();
  page.call.downloads.beginAction(page);
  try {
    const error = await start(page, target);
    const moved = () => page.top.loads !== loads;
    const over = () => moved() || !tab.navigation.pending || !!tab.navigation.attempt?.wantsLogin;
    if (!(await waitUntil(page, over, error === 'slow' ? 0 : COMMIT_MS))) return stillWaiting(page);
    if (moved() || tab.navigation.attempt?.wantsLogin) return await arrive(page, serial);
    if (error === undefined || tab.url !== url) {
      await page.ask(page.top, 'rest');
      return await showPage(page);
    }
    // A download cancels the navigation that led to it, and is announced a moment later.
    if (error.includes('ABORTED') && (await page.until(() => tab.events !== events, 1000))) {
      await page.call.downloads.settle(page);
      return [`# tab ${tab.id} stays where it was`, ...noteLines(tabNotes(page))].join('\n');
    }
    const empty =
      tab.navigation.attempt?.status === 204 ? 'the server answered with no content (HTTP 204)' : error;
    throw navigationFailed(page, target instanceof URL ? target.href : url, empty);
  } catch (error) {
    if (!(error instanceof DialogOpen) || !tab.dialog) throw error;
    return `# tab ${tab.id}: ${describeDialog(tab.dialog)}; answer it with browser_dialog`;
  }
}

/** Returns the browser's error, if it gives one at once. Leaving needs no admission to the page that is left. */
async function start(page: Page, destination: Destination): Promise<string | undefined> {
  const { tab, call } = page;
  if (destination instanceof URL) {
    let reply: { errorText?: string } | undefined;
    const sent = tab.cdp.send('Page.navigate', { url: destination.href }).catch((error: unknown) => ({
      errorText: error instanceof CdpError ? error.message : String(error),
    }));
    void sent.then((answer) => {
      reply = answer;
      tab.pulse.beat();
    });
    await page.until(
      () => reply !== undefined || !!tab.navigation.attempt?.wantsLogin,
      within(call, COMMIT_MS),
    );
    return reply ? reply.errorText || undefined : 'slow';
  }
  if (destination === 'reload') {
    page.check();
    tab.navigation.expect();
    await page.guard(tab.cdp.send('Page.reload'));
    return undefined;
  }
  const { currentIndex, entries } = await page.guard(tab.cdp.send('Page.getNavigationHistory'));
  const entry = entries[currentIndex + (destination === 'back' ? -1 : 1)];
  if (!entry || (entry === entries[0] && entry.url === 'about:blank')) {
    throw new ToolError('NAVIGATION_FAILED', `Tab ${tab.id} has no page to go ${destination} to.`);
  }
  call.gate.admit(entry.url, `The page ${destination === 'back' ? 'before' : 'after'} this one`);
  tab.navigation.expect();
  await page.guard(tab.cdp.send('Page.navigateToHistoryEntry', { entryId: entry.id }));
  return undefined;
}
