import { ToolError } from '@nexus/protocol';
import type { BrowserTab } from '../../browser/attachments.js';
import { tabClosedError } from '../../browser/errors.js';
import { addressOfTab } from '../../page/access.js';
import type { Call } from '../../page/call.js';
import type { FocusGuard } from '../../tabs/focus-guard.js';
import type { Handler } from '../handler.js';
import { pickReport } from '../inspect/pick.js';

const HEADLESS = navigator.userAgent.includes('HeadlessChrome');

export const browser_ask_user: Handler<'browser_ask_user'> = async ({ message, pick }, call, { tabs }) => {
  if (pick)
    return tabs.use(call, 'read', async (page) => {
      await bringToPerson(call, tabs.focusGuard, page.tab.id);
      return pickReport(page, message);
    });
  // This does not attach the debugger: the tab may show a browser warning, or be in a login flow on another site.
  const id = await tabs.handOver(call, (tab) => handOver(call, tabs.focusGuard, tab, message));
  const shown = await tabs.show(call, id).catch((thrown: unknown) => {
    const { code, message } = ToolError.from(thrown);
    if (code === 'STOPPED') throw thrown;
    return { notes: [`the page cannot be shown. ${code}: ${message}`] };
  });
  return { ...shown, tabId: id, summary: 'the person is done' };
};

async function handOver(
  call: Call,
  focusGuard: FocusGuard,
  tab: BrowserTab,
  message: string,
): Promise<number> {
  const { gate } = call;
  const address = addressOfTab(tab);
  if (!gate.isHandedOver(tab.id, message)) {
    gate.refuseForbidden(address, `Tab ${tab.id}`);
    await bringToPerson(call, focusGuard, tab.id);
  }
  const isOpen = () => chrome.tabs.get(tab.id).then(Boolean, () => false);
  const reply = await gate.handOver(tab.id, address, message, isOpen);
  if (reply === 'yes') return tab.id;
  if (reply === 'moot') throw tabClosedError(tab.id);
  if (reply !== 'late') throw new ToolError('DENIED', `The person declined to take over tab ${tab.id}.`);
  throw new ToolError(
    'NOT_ANSWERED',
    `The person has tab ${tab.id}, and has not said done yet. Repeat the call to keep waiting; they are not asked twice.${HEADLESS ? ' This browser is headless, so there may be nobody to see it.' : ''}`,
  );
}

async function bringToPerson({ gate }: Call, focusGuard: FocusGuard, tabId: number): Promise<void> {
  if (HEADLESS && gate.asksNothing && !(await isPanelOpen())) {
    throw new ToolError(
      'NEEDS_USER',
      'This browser is headless, so no person can see the tab or the message. Ask in your own conversation, or have the bridge started with a window.',
    );
  }
  await focusGuard.show(tabId);
}

/** Even in a headless browser, someone may have the panel open through remote debugging. */
async function isPanelOpen(): Promise<boolean> {
  const documentUrls = [chrome.runtime.getURL('panel.html')];
  return (await chrome.runtime.getContexts({ documentUrls })).length > 0;
}
