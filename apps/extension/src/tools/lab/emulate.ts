import type { Handler } from '../../calls/dispatcher.js';
import { Emulation } from '../../emulating/emulation.js';
import { checked, describe } from '../../emulating/settings.js';
import { paint } from '../../images/subject.js';
import { noteLines, tabNotes } from '../../reading/notes.js';
import { steadily } from '../../reading/steadily.js';
import type { Page } from '../../tabs/page.js';

export const emulate: Handler<'browser_emulate'> = ({ reset, tabId, ...wish }, call, { tabs }) => {
  const changes = checked(wish);
  return tabs.use(call, 'act', { tabId, anyPage: true }, async (page) => {
    await page.guard(page.tab.floods.catchUp('Network'));
    const { tab } = page;
    const emulation = Emulation.of(tab);
    const before = emulation.settings;
    const after = { ...(reset ? {} : before), ...changes };
    await emulation.change(page, after);
    const differs = (name: keyof typeof after) => (before[name] || 0) !== (after[name] || 0);
    if ((['width', 'height', 'scale', 'mobile'] as const).some(differs)) tab.screenshotScale = undefined;
    const notes = [
      ...(describe(after) ? [] : ['nothing is emulated']),
      ...(differs('mobile') || differs('locale') ? ['reload if the page or its server decides at load'] : []),
      ...(changes.scale && page.frames().some(({ session }) => session)
        ? ['frames of other sites keep the real scale']
        : []),
    ];
    // The browser's error page, as when offline, cannot be asked.
    const view = page.top.unreachableUrl
      ? 'the page has not loaded'
      : await steadily(page, () => viewOf(page));
    return [`# tab ${tab.id}: ${view}`, ...noteLines([...notes, ...tabNotes(page)])].join('\n');
  });
};

async function viewOf(page: Page): Promise<string> {
  await paint(page);
  const { width, height, ratio, scrollWidth } = await page.ask(page.top, 'viewport');
  const overflow = scrollWidth > width ? `; its content is ${scrollWidth} wide` : '';
  return `the page sees ${width}×${height} at scale ${Number(ratio.toFixed(2))}${overflow}`;
}
