import { ToolError } from '@nexus/protocol';
import { Detached } from '../browser/errors.js';
import type { Page } from '../page/page.js';

/** The gate's own errors, which say nothing of the page. */
const REFUSALS = ['BLOCKED', 'DENIED', 'NOT_ANSWERED'];

/**
 * Settles as a tool's work does, but only once the page on which it ended may be shown. So no result or error, of
 * whatever tool, gives away the address, the dialog or the title of a page that is not allowed.
 * @param current The work may attach anew, and so end with another `Page`.
 */
export async function withholdUntilAllowed<Result>(
  work: Promise<Result>,
  current: () => Page,
): Promise<Result> {
  const [outcome] = await Promise.allSettled([work]);
  const page = current();
  const refused = outcome.status === 'rejected' && REFUSALS.includes(ToolError.from(outcome.reason).code);
  if (refused || page.tab.broken) return work;
  await page.enter().catch((thrown: unknown) => {
    const { code, message } = ToolError.from(thrown);
    throw new ToolError(
      code,
      `${message} The tab got there during this call, which may have done its work before.`,
    );
  });
  return work;
}

/** Runs something that changes the page. If the tab crashes or closes under it, the error leaves open how far it got. */
export async function flagUncertainOutcome<Value>(
  page: Page,
  change: (page: Page) => Promise<Value>,
): Promise<Value> {
  const brokenBefore = page.tab.broken;
  try {
    return await change(page);
  } catch (error) {
    if (brokenBefore || error instanceof Detached || error !== page.tab.broken) throw error;
    const { code, message } = ToolError.from(error);
    throw new ToolError(code, `${message} That came during this call, so the action may have happened.`);
  }
}
