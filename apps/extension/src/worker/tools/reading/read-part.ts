import { approvalTargetAt } from '../../page/access.js';
import type { Call } from '../../page/call.js';
import type { Page, Source } from '../../page/page.js';
import { pageReport, type ToolReport } from '../../page/report.js';
import { retryOnNavigation } from '../../page/retry.js';
import { nextPart, type Part } from '../../read/parts.js';
import type { Tabs } from '../../tabs/tabs.js';

/** Returns the first part of the source that `open` creates or, given a cursor, the part that follows it. */
export function readPart(
  call: Call,
  tabs: Tabs,
  { cursor, maxChars }: { cursor?: string; maxChars: number },
  open: (page: Page) => Promise<Source>,
): Promise<ToolReport> {
  const position = cursor ? tabs.cursors.get(cursor) : undefined;
  return tabs.use(call, { use: 'read', tabId: position?.tabId, borrowed: !!position }, async (page) => {
    const report = ({ title }: Source, { text, cursor }: Part) => ({
      ...pageReport(page, title, text || '# nothing to show'),
      cursor,
    });
    if (!position)
      return retryOnNavigation(page, async () => {
        const source = await open(page);
        return report(source, await nextPart(page, source, maxChars));
      });
    await call.gate.requestSite(approvalTargetAt(position.address, 'The page of that cursor'));
    page.check();
    position.given ??= await nextPart(page, position.source, maxChars);
    return report(position.source, position.given);
  });
}
