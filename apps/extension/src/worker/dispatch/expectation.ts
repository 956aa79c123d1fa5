import { nameKey, quote, shorten } from '../../shared/text.js';
import { briefTexts } from '../actions/changes.js';
import { lateChanges } from '../actions/late-changes.js';
import { timeLeft } from '../base/deadline.js';
import type { Call } from '../page/call.js';
import { PartialFailure, type ToolReport } from '../page/report.js';
import { waitFor } from '../read/conditions.js';
import type { Tabs } from '../tabs/tabs.js';

const EXPECT_MS = 4000;
/** The time kept for the last check and the report. */
const RESERVE_MS = 2000;

/** Fails a step unless its page shows the text that it expects. Returns its report, with what changed meanwhile. */
export async function checkExpectation(tabs: Tabs, call: Call, report: ToolReport): Promise<ToolReport> {
  const text = call.step?.expect;
  if (text === undefined) return report;
  const holds = (shown: string) => nameKey(call.secrets.maskText(shown)).includes(nameKey(text));
  const { tabId } = call.meta;
  const dialog = tabs.attachments.get(tabId)?.dialog;
  if (briefTexts(report.changes).some(holds) || (dialog && holds(dialog.message))) return report;

  const check = tabs.use(call, { use: 'read', tabId, borrowed: true }, async (page) => {
    const { loads } = page.top;
    const results = await waitFor(page, { text }, Math.min(EXPECT_MS, timeLeft(call, RESERVE_MS)));
    const { changes, events = [] } = report;
    const late = changes ? await lateChanges(page, loads, text) : {};
    const whole = changes
      ? {
          ...report,
          ...late,
          changes: [...changes, ...(late.changes ?? [])],
          events: [...events, ...(late.events ?? [])],
        }
      : report;
    if (results.every((result) => result.holds)) return whole;
    const message = `The step ran, but the page does not show ${quote(shorten(text, 200))}.`;
    throw new PartialFailure('NOT_AS_EXPECTED', message, whole);
  });
  return check.catch((thrown: unknown) => {
    if (thrown instanceof PartialFailure) throw thrown;
    const { code, message } = PartialFailure.from(thrown);
    throw new PartialFailure(
      code,
      `The step ran, but what it expects could not be checked. ${message}`,
      report,
    );
  });
}
