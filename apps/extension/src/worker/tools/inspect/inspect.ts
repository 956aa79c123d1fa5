import { ToolError } from '@nexus/protocol';
import { parseTarget } from '../../../shared/target-syntax.js';
import { findTarget } from '../../locator/locate.js';
import { search } from '../../locator/search.js';
import type { Page } from '../../page/page.js';
import { pageReport } from '../../page/report.js';
import { retry } from '../../page/retry.js';
import type { Handler } from '../handler.js';
import { auditReport } from './audit.js';
import { elementReport } from './element-report.js';

export const browser_inspect: Handler<'browser_inspect'> = async ({ target, audit }, call, { tabs }) => {
  if (target === undefined && !audit)
    throw new ToolError('INVALID_ARGUMENTS', 'browser_inspect needs a target, or audit: true.');
  return tabs.read(call, async (page) => {
    const found = target === undefined ? undefined : await retry(page, () => findTarget(page, target));
    const lines = found && !audit ? await elementReport(page, found) : await auditReport(page, found);
    const events = target !== undefined && found?.hidden ? await namesakeNotes(page, target) : [];
    return { ...pageReport(page, await page.ask(page.top, 'title'), lines.join('\n')), events };
  });
};

/** Several visible matches are an error, but of several hidden ones the search takes the first. */
async function namesakeNotes(page: Page, target: string): Promise<string[]> {
  const parsed = parseTarget(target);
  for (const query of 'ref' in parsed ? [] : parsed.readings) {
    const { found, total } = await search(page, query);
    if (total === 0) continue;
    const others = await Promise.all(found.slice(1, 6).map((each) => page.ask(each, 'describe', each.id)));
    const titles = others.map(({ title }) => title).join(', ');
    return total > 1 ? [`this is the first of ${total} hidden matches; next: ${titles}`] : [];
  }
  return [];
}
