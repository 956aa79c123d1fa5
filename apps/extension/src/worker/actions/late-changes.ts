import type { Page } from '../page/page.js';
import { type ToolReport, takeEvents } from '../page/report.js';
import { retryOnNavigation } from '../page/retry.js';
import { changeLines } from './changes.js';
import { watchedFrames } from './wait-for-effects.js';
import { showPage } from './wait-for-load.js';

/**
 * Reports what the agent has not seen yet after a wait: a new page, or the lines that changed since the last result.
 * @param loads The top frame's `loads` when the wait began.
 * @param awaited The text that was waited for.
 */
export async function lateChanges(page: Page, loads: number, awaited = ''): Promise<ToolReport> {
  const { tab } = page;
  if (tab.navigation.pending) return {};
  return retryOnNavigation(page, async () => {
    if (page.top.loads !== loads || tab.reportedUrl !== tab.url) return showPage(page);
    const effects = await page.askAll(watchedFrames(page), (frame) =>
      page.ask(frame, 'takeBaseline', 'none'),
    );
    return {
      tabId: tab.id,
      changes: await changeLines(page, effects, { awaited }),
      events: takeEvents(page),
    };
  });
}
