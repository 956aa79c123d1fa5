import { ToolError } from '@nexus/protocol';
import { changeLines } from '../../actions/changes.js';
import { watchedFrames } from '../../actions/wait-for-effects.js';
import { showPage } from '../../actions/wait-for-load.js';
import { within } from '../../page/call.js';
import type { Page } from '../../page/page.js';
import { noteLines, tabNotes } from '../../page/report.js';
import { retryOnNavigation } from '../../page/retry.js';
import { waitFor } from '../../read/conditions.js';
import type { Handler } from '../handler.js';

const DEFAULT_MS = 10_000;
/** For the last look and the report. */
const RESERVE_MS = 1500;

export const browser_wait: Handler<'browser_wait'> = async (
  { tabId, timeoutMs, ...conditions },
  call,
  { tabs },
) => {
  const given = Object.entries(conditions);
  const [empty] = given.find(([, value]) => !value.trim()) ?? [];
  if (empty) throw new ToolError('INVALID_ARGUMENTS', `${empty} is empty. Give it a value, or leave it out.`);
  if (given.length === 0 && timeoutMs === undefined)
    throw new ToolError(
      'INVALID_ARGUMENTS',
      'Give text, textGone, target or url; or timeoutMs alone, to pause.',
    );

  return tabs.use(call, 'read', { tabId, targets: [conditions.target] }, async (page) => {
    const [began, { loads }] = [Date.now(), page.top];
    const wanted = timeoutMs ?? DEFAULT_MS;
    const ms = Math.max(within(call, wanted + RESERVE_MS) - RESERVE_MS, 0);
    if (given.length === 0) await page.until(() => false, ms);
    const verdicts = await waitFor(page, conditions, ms);
    const waited = `${Math.round((Date.now() - began) / 100) / 10} s`;
    const unmet = verdicts.filter(({ holds }) => !holds);
    const says = (unmet.length > 0 ? unmet : verdicts).map((verdict) => verdict.says).join('; ');
    const news = page.tab.navigation.pending
      ? []
      : await retryOnNavigation(page, () => whatChanged(page, loads));
    if (unmet.length === 0)
      return [`# tab ${page.tab.id}: waited ${waited}${says && `; ${says}`}`, ...news].join('\n');
    const limit = ms < wanted ? ' One call can wait no longer; call again.' : '';
    throw new ToolError(
      'TIMEOUT',
      `After ${waited} in tab ${page.tab.id}, ${says}.${limit}`,
      news.join('\n') || undefined,
    );
  });
};

/** What the model has not seen yet: a new page, or the lines that changed since the last result. */
async function whatChanged(page: Page, loads: number): Promise<string[]> {
  const { tab } = page;
  if (page.top.loads !== loads || tab.reportedUrl !== tab.url) return [await showPage(page)];
  const effects = await page.askAll(watchedFrames(page), (frame) => page.ask(frame, 'catchUp', 'none'));
  return [...(await changeLines(page, effects)), ...noteLines(tabNotes(page))];
}
