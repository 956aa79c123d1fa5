import { shorten } from '../../shared/text.js';
import { timeLeft } from '../base/deadline.js';
import type { Page } from '../page/page.js';
import { PartialFailure, type ToolReport } from '../page/report.js';

/** The wait ends as time passes, with no event to signal it. */
const POLL_MS = 100;
/** The time kept for the report. */
const RESERVE_MS = 1500;

/** A step waits for the outcome of its writes, since the next step relies on it. Returns whether it had to wait. */
export async function waitForWrites({ tab, call }: Page): Promise<boolean> {
  if (!call.step) return false;
  const until = Date.now() + timeLeft(call, RESERVE_MS);
  const isOver = () =>
    !tab.writes.undecided ||
    !!(tab.dialog || tab.broken) ||
    tab.navigation.started ||
    tab.prompts.signingIn ||
    timeLeft(call, 0) < RESERVE_MS ||
    Date.now() >= until;
  if (isOver()) return false;
  while (!(await tab.changes.until(isOver, POLL_MS, call.signal)));
  return true;
}

/**
 * Runs a step of a batch, workflow or script, and fails it if its navigation or one of its writes did not succeed. A single
 * call only reports that, because its caller reads the result before doing anything else.
 */
export async function checkStepRequests(page: Page, work: (page: Page) => Promise<ToolReport>) {
  const { tab, call } = page;
  const earlier = tab.navigation.attempt?.loaderId;
  if (!tab.dialog) tab.writes.forgetOpen();
  const report = await work(page);
  await waitForWrites(page);

  const write = tab.writes.judge();
  const request = shorten(write?.request ?? '', 200);
  if (write?.cause) throw new PartialFailure('SUBMIT_FAILED', `${request} failed (${write.cause}).`, report);
  // An open dialog holds back all answers. The step that answers it is judged on them.
  if (tab.dialog || tab.broken) return report;
  const unanswered = (what: string) =>
    new PartialFailure(
      'TIMEOUT',
      `${what} has not been answered yet. It may still succeed: look at the page before you repeat it.`,
      report,
    );
  if (write) throw unanswered(request);

  const { attempt, started } = tab.navigation;
  if (!attempt || attempt.loaderId === earlier) return report;
  const address = call.gate.displayAddress(attempt.url);
  if ((attempt.status ?? 0) >= 400)
    throw new PartialFailure('NAVIGATION_FAILED', `${address} answered with HTTP ${attempt.status}.`, report);
  if (started && report.status) throw unanswered(`The request for ${address}`);
  return report;
}
