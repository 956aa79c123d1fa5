import { ToolError } from '@nexus/protocol';
import { Detached } from '../browser/errors.js';
import type { Page } from '../page/page.js';

/** The gate's own errors, which reveal nothing about the page. */
const REFUSALS = ['BLOCKED', 'DENIED', 'NOT_ANSWERED'];

/**
 * Settles as `work` does, but only once the page on which it ended is allowed. This way, no tool's result or error
 * reveals the address, dialog or title of a page that is not allowed.
 * @param current Returns the current `Page`, which changes if the work reattaches.
 */
export async function withholdUntilAllowed<Result>(
  work: Promise<Result>,
  current: () => Page,
): Promise<Result> {
  const [outcome] = await Promise.allSettled([work]);
  const page = current();
  const refused = outcome.status === 'rejected' && REFUSALS.includes(ToolError.from(outcome.reason).code);
  if (refused || page.tab.broken) return work;
  await page.approveRead().catch((thrown: unknown) => {
    const { code, message } = ToolError.from(thrown);
    throw new ToolError(
      code,
      `${message} The tab got there during this call, which may have done its work before.`,
    );
  });
  return work;
}

/** Runs work that changes the page. If the tab crashes or closes meanwhile, the error says that it may have run. */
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
