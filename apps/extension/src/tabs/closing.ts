import { ToolError } from '@nexus/protocol';
import { abortable, type Call } from '../calls/call.js';
import { placeOfTab } from './places.js';
import { describeDialog } from './tab.js';
import type { Tabs } from './tabs.js';

const CLOSE_MS = 5000;

/** Closes a tab without waiting for its turn, since a stuck tab is the one most in need of it. */
export async function closeTab(tabs: Tabs, call: Call, named: number | undefined): Promise<string> {
  const meant = named ?? call.inheritedTab ?? tabs.ownership.currentOf(call.client);
  if (meant === undefined)
    throw new ToolError('TAB_REQUIRED', 'You have no tab. Pass the tabId of the one to close.');
  const tabId = tabs.ownership.presentId(meant);
  const { title } = await tabs.find(call, tabId);
  if (!tabs.ownership.openerOf(tabId)) {
    if (named === undefined && meant !== call.namedTab)
      throw new ToolError('TAB_REQUIRED', `Tab ${tabId} is the person's. To close it, pass its tabId.`);
    await call.gate.confirm({ kind: 'closeTab', subject: title }, placeOfTab(tabId));
  }

  if (named === undefined && meant !== call.namedTab && !tabs.ownership.isInUseBy(call.client, tabId))
    throw new ToolError('TAB_REQUIRED', `Tab ${tabId} is another client's. To close it, pass its tabId.`);

  await tabs.checkClosable(call, tabId);
  const tab = tabs.attachments.get(tabId);
  const done = new AbortController();
  const signal = AbortSignal.any([call.signal, done.signal, AbortSignal.timeout(CLOSE_MS)]);
  const outcomes = [abortable(chrome.tabs.remove(tabId), signal).then(() => 'closed')];
  if (tab)
    outcomes.push(
      tab.pulse.until(() => tab.dialog?.type === 'beforeunload', CLOSE_MS * 2, signal).then(() => 'asks'),
    );
  const outcome = await Promise.race(outcomes).catch(() => 'open');
  done.abort();
  if (outcome === 'asks' && tab?.dialog) {
    call.meta.tabId = tabId;
    throw new ToolError(
      'DIALOG_OPEN',
      `Tab ${tabId} is still open: ${describeDialog(tab.dialog)}. Answer it with browser_dialog.`,
    );
  }
  if (outcome !== 'closed') {
    call.signal.throwIfAborted();
    throw new ToolError(
      'NEEDS_USER',
      `Tab ${tabId} is still open. It may be asking the person whether to leave.`,
    );
  }
  if (tabs.ownership.currentOf(call.client) !== tabId) return `# closed tab ${tabId}`;
  const next = tabs.ownership.opened(call.client).findLast((id) => id !== tabId);
  if (next === undefined) tabs.ownership.clearCurrent(call.client);
  else tabs.ownership.makeCurrent(call.client, next);
  call.meta.tabId = next;
  return `# closed tab ${tabId}${next === undefined ? '' : `; tab ${next} is now current`}`;
}
