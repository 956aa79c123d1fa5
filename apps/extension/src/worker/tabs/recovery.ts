import { ToolError } from '@nexus/protocol';
import { abortable } from '../base/concurrency.js';
import type { Attachments, BrowserTab } from '../browser/attachments.js';
import type { Tab } from '../browser/tab.js';
import type { Call } from '../page/call.js';

const LOAD_MS = 10_000;
const PING_MS = 2500;

/**
 * Attaches to a tab in any state, and reloads it if it was discarded. If the call is `leaving` the page anyway, this
 * also recovers from a crash, a stuck script or a page that refuses the debugger.
 */
export async function recoverTab(
  attachments: Attachments,
  tab: BrowserTab,
  call: Call,
  { leaving }: { leaving: boolean },
): Promise<Tab> {
  // A crashed tab counts as unloaded too, but only a navigation brings it back.
  if (!attachments.get(tab.id)?.broken) {
    // Activating a discarded tab loads it.
    const wake = () => (tab.active ? chrome.tabs.reload(tab.id) : showOnce(tab));
    if (tab.discarded || tab.status === 'unloaded') await loaded(tab.id, call, wake);
    else if (tab.width === 0) await showOnce(tab);
  }
  const attach = () => attachments.attach(tab, call.signal);
  if (!leaving) return attach();
  try {
    const attached = await attach();
    if (!attached.broken && (await answers(attached))) return attached;
  } catch (error) {
    if (!(error instanceof ToolError) || error.code !== 'TAB_UNRESPONSIVE') throw error;
  }
  await attachments.detach(tab.id);
  await loaded(tab.id, call, () => chrome.tabs.update(tab.id, { url: 'about:blank' }));
  const fresh = await attachments.attach({ id: tab.id }, call.signal);
  fresh.abandonedUrl = tab.url;
  return fresh;
}

/** Until it has been in front, a tab that was discarded or restored has no size, draws nothing and drops input. */
async function showOnce({ id, windowId }: BrowserTab): Promise<void> {
  const [front] = await chrome.tabs.query({ windowId, active: true });
  // Send both together, so that the person's tab is active again before a keystroke can go to the wrong tab.
  await Promise.all([id, front?.id ?? id].map((tabId) => chrome.tabs.update(tabId, { active: true })));
}

/** Whether the page answers commands. If it does not, this terminates its running script and checks again. */
async function answers(tab: Tab): Promise<boolean> {
  if (tab.dialog || tab.navigation.started) return true;
  const ping = tab.cdp.send('Runtime.evaluate', { expression: '0' });
  const answered = (ms: number) =>
    abortable(ping, AbortSignal.timeout(ms)).then(
      () => true,
      () => false,
    );
  if (await answered(PING_MS)) return true;
  tab.cdp.post('Runtime.terminateExecution');
  return answered(PING_MS);
}

async function loaded(tabId: number, call: Call, start: () => Promise<unknown>): Promise<void> {
  let listener: Parameters<typeof chrome.tabs.onUpdated.addListener>[0] = () => {};
  const complete = new Promise<void>((resolve) => {
    listener = (id, { status }) => id === tabId && status === 'complete' && resolve();
  });
  chrome.tabs.onUpdated.addListener(listener);
  try {
    await start();
    // If the page is slow to finish loading, continue with what has loaded.
    await abortable(complete, AbortSignal.any([call.signal, AbortSignal.timeout(LOAD_MS)])).catch(() =>
      call.signal.throwIfAborted(),
    );
  } finally {
    chrome.tabs.onUpdated.removeListener(listener);
  }
}
