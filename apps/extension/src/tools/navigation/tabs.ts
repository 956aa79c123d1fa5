import { ToolError } from '@nexus/protocol';
import { showPage } from '../../acting/arrival.js';
import { addressOf, go } from '../../acting/going.js';
import type { Handler } from '../../calls/dispatcher.js';
import { steadily } from '../../reading/steadily.js';
import { closeTab } from '../../tabs/closing.js';
import { DialogOpen } from '../../tabs/interruptions.js';
import { listTabs } from '../../tabs/listing.js';

export const tabs: Handler<'browser_tabs'> = async ({ action, url, tabId, focus }, call, { tabs }) => {
  if (action === 'list') return (await listTabs(call, tabs.ownership)) || '# no tabs are open';
  if (action === 'open') {
    const address = await addressOf(url ?? 'about:blank', call);
    const opened = await tabs.opener.open(call.client);
    if (focus) await tabs.front.show(opened);
    return tabs.use(call, 'navigate', { tabId: opened }, (page) => go(page, address));
  }
  if (action === 'close') return closeTab(tabs, call, tabId);
  if (tabId === undefined)
    throw new ToolError('INVALID_ARGUMENTS', 'select needs a tabId. The action list shows them.');
  return tabs.use(call, 'act', { tabId, anyPage: true }, async (page) => {
    page.admit();
    if (focus) await tabs.front.show(page.tab.id);
    if (page.tab.dialog) return `# tab ${page.tab.id} is now current\n# ${new DialogOpen(page.tab).message}`;
    return steadily(page, () => showPage(page));
  });
};
