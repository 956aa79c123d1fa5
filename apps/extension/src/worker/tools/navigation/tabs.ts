import { ToolError } from '@nexus/protocol';
import { addressOf, destinationOf, navigateTo } from '../../actions/navigate.js';
import { showPage } from '../../actions/wait-for-load.js';
import { abortable } from '../../base/concurrency.js';
import { DialogOpen, describeDialog } from '../../browser/errors.js';
import { approvalTargetOfTab } from '../../page/access.js';
import type { Call } from '../../page/call.js';
import type { ToolReport } from '../../page/report.js';
import { retryOnNavigation } from '../../page/retry.js';
import { listTabs } from '../../tabs/choose-tab.js';
import type { Tabs } from '../../tabs/tabs.js';
import type { Handler } from '../handler.js';

export const browser_navigate: Handler<'browser_navigate'> = async ({ url }, call, { tabs }) => {
  const destination = await destinationOf(url, call);
  return tabs.use(call, destination instanceof URL ? 'navigate' : 'history', (page) =>
    navigateTo(page, destination),
  );
};

export const browser_tabs: Handler<'browser_tabs'> = async (
  { action, url, tabId, focus, profile },
  call,
  { tabs },
) => {
  // The bridge takes it out of a call of its own.
  if (profile)
    throw new ToolError(
      'INVALID_ARGUMENTS',
      'A batch or workflow stays in one profile. Choose it in a call before.',
    );
  if (action === 'list') return { body: (await listTabs(call, tabs.ownership)) || '# no tabs are open' };
  if (action === 'open') {
    const address = await addressOf(url ?? 'about:blank', call);
    const opened = await tabs.opener.open(call.client);
    if (focus) await tabs.focusGuard.show(opened);
    return tabs.use(call, { use: 'navigate', tabId: opened }, (page) => navigateTo(page, address));
  }
  if (action === 'close') return closeTab(tabs, call, tabId);
  if (tabId === undefined)
    throw new ToolError('INVALID_ARGUMENTS', 'select needs a tabId. The action list shows them.');
  return tabs.use(call, { use: 'act', anyPage: true }, async (page) => {
    page.assertAllowed();
    if (focus) await tabs.focusGuard.show(page.tab.id);
    if (page.tab.dialog)
      return { tabId: page.tab.id, status: 'is now current', notes: [new DialogOpen(page.tab).message] };
    return retryOnNavigation(page, () => showPage(page));
  });
};

const CLOSE_MS = 5000;

/** Closes a tab without waiting for other calls on it, since a stuck tab is the one that most needs closing. */
async function closeTab(tabs: Tabs, call: Call, named: number | undefined): Promise<ToolReport> {
  const requested = named ?? call.step?.inheritedTab ?? tabs.ownership.currentOf(call.client);
  if (requested === undefined)
    throw new ToolError('TAB_REQUIRED', 'You have no tab. Pass the tabId of the one to close.');
  const tabId = tabs.ownership.presentId(requested);
  const { title } = await tabs.find(call, tabId);
  const isImplicit = named === undefined && requested !== call.step?.namedTab;
  if (!tabs.ownership.openerOf(tabId)) {
    if (isImplicit)
      throw new ToolError('TAB_REQUIRED', `Tab ${tabId} is the person's. To close it, pass its tabId.`);
    await call.gate.confirm({ kind: 'closeTab', subject: title }, approvalTargetOfTab(tabId));
  }

  if (isImplicit && !tabs.ownership.isInUseBy(call.client, tabId))
    throw new ToolError('TAB_REQUIRED', `Tab ${tabId} is another client's. To close it, pass its tabId.`);

  await tabs.checkClosable(call, tabId);
  const tab = tabs.attachments.get(tabId);
  const done = new AbortController();
  const signal = AbortSignal.any([call.signal, done.signal, AbortSignal.timeout(CLOSE_MS)]);
  const outcomes = [abortable(chrome.tabs.remove(tabId), signal).then(() => 'closed')];
  if (tab)
    outcomes.push(
      tab.changes.until(() => tab.dialog?.type === 'beforeunload', CLOSE_MS * 2, signal).then(() => 'asks'),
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
  if (tabs.ownership.currentOf(call.client) !== tabId) return { events: [`closed tab ${tabId}`] };
  const next = tabs.ownership.opened(call.client).findLast((id) => id !== tabId);
  tabs.ownership.makeCurrent(call.client, next ?? null);
  call.meta.tabId = next;
  return {
    tabId: next,
    events: [`closed tab ${tabId}${next === undefined ? '' : `; tab ${next} is now current`}`],
  };
}
