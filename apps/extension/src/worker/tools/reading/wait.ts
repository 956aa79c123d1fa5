import { ToolError } from '@nexus/protocol';
import { lateChanges } from '../../actions/late-changes.js';
import { timeLeft } from '../../base/deadline.js';
import { PartialFailure } from '../../page/report.js';
import { waitFor } from '../../read/conditions.js';
import type { Handler } from '../handler.js';

const DEFAULT_MS = 10_000;
/** The time kept for the last check and the report. */
const RESERVE_MS = 2000;

export const browser_wait: Handler<'browser_wait'> = async (
  { tabId: _, timeoutMs, ...conditions },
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

  return tabs.use(call, 'read', async (page) => {
    const [began, { loads }] = [Date.now(), page.top];
    const wanted = timeoutMs ?? DEFAULT_MS;
    const ms = Math.min(wanted, timeLeft(call, RESERVE_MS));
    if (given.length === 0) await page.until(() => false, ms);
    const results = await waitFor(page, conditions, ms);
    const waited = `${Math.round((Date.now() - began) / 100) / 10} s`;
    const unmet = results.filter(({ holds }) => !holds);
    const description = (unmet.length > 0 ? unmet : results).map((result) => result.description).join('; ');
    const report = await lateChanges(page, loads, conditions.text);
    if (unmet.length === 0)
      return {
        ...report,
        tabId: page.tab.id,
        summary: `waited ${waited}${description && `; ${description}`}`,
      };
    const limit = ms < wanted ? ' One call can wait no longer; call again.' : '';
    throw new PartialFailure(
      'TIMEOUT',
      `After ${waited} in tab ${page.tab.id}, ${description}.${limit}`,
      report,
    );
  });
};
