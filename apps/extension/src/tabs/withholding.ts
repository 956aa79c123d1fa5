import { ToolError } from '@nexus/protocol';
import type { Page } from './page.js';

/** The gate's own errors, which say nothing of the page. */
const REFUSALS = ['BLOCKED', 'DENIED', 'NOT_ANSWERED'];

/**
 * Settles as a tool's work does, but only once the page on which it ended may be shown. So no result or error, of
 * whatever tool, gives away the address, the dialog or the title of a page that is not allowed.
 * @param current The work may attach anew, and so end with another `Page`.
 */
export async function withheld<Result>(work: Promise<Result>, current: () => Page): Promise<Result> {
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
