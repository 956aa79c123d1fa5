import type { Page } from '../../page/page.js';
import { takeEvents } from '../../page/report.js';
import { retryOnNavigation } from '../../page/retry.js';
import type { Handler } from '../handler.js';
import { waitForPaint } from '../screenshots/capture-area.js';
import { LastScreenshot } from '../screenshots/screenshot.js';
import { Emulation } from './emulation.js';
import { checkedSettings, describeSettings } from './settings.js';

export const browser_emulate: Handler<'browser_emulate'> = (
  { reset, tabId: _, ...wanted },
  call,
  { tabs },
) => {
  const changes = checkedSettings(wanted);
  return tabs.use(call, { use: 'act', anyPage: true }, async (page) => {
    await page.guard(page.tab.floods.catchUp('Network'));
    const { tab } = page;
    const emulation = tab.state(Emulation);
    const before = emulation.settings;
    const after = { ...(reset ? {} : before), ...changes };
    await emulation.change(page, after);
    const differs = (name: keyof typeof after) => (before[name] || 0) !== (after[name] || 0);
    if ((['width', 'height', 'scale', 'mobile'] as const).some(differs))
      tab.state(LastScreenshot).scale = undefined;
    const notes = [
      ...(describeSettings(after) ? [] : ['nothing is emulated']),
      ...(differs('mobile') || differs('locale') ? ['reload if the page or its server decides at load'] : []),
      ...(changes.scale && page.frames().some(({ session }) => session)
        ? ['frames of other sites keep the real scale']
        : []),
    ];
    // The injected script cannot run in Chrome's error page, which is shown when offline, for example.
    const view = page.top.unreachableUrl
      ? 'the page has not loaded'
      : await retryOnNavigation(page, () => viewOf(page));
    return { tabId: tab.id, summary: view, notes, events: takeEvents(page) };
  });
};

async function viewOf(page: Page): Promise<string> {
  await waitForPaint(page);
  const { width, height, ratio, scrollWidth } = await page.ask(page.top, 'viewport');
  const overflow = scrollWidth > width ? `; its content is ${scrollWidth} wide` : '';
  return `the page sees ${width}×${height} at scale ${Number(ratio.toFixed(2))}${overflow}`;
}
