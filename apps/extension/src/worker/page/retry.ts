import type { ToolError } from '@nexus/protocol';
import { within } from '../base/deadline.js';
import { Detached, DocumentGone, ignoreGone } from '../browser/errors.js';
import type { Page } from './page.js';

/** How long a target may take to appear and become ready. */
export const TARGET_WAIT_MS = 3000;
/** Styles and animations change what is visible without any mutation. */
const RETRY_POLL_MS = 100;

/** Returned by an attempt to request a retry. `error` builds the error to throw if time runs out. */
export class RetryableError {
  constructor(readonly error: () => ToolError | Promise<ToolError>) {}
}

/** Repeats an attempt whenever the page changes, until it has a result or `ms` have passed. */
export async function retry<Value>(
  page: Page,
  attempt: () => Promise<Value | RetryableError>,
  ms = TARGET_WAIT_MS,
): Promise<Value> {
  const until = Date.now() + within(page.call, ms);
  for (;;) {
    const began = Date.now();
    const outcome = await attempt().catch((error: unknown) => {
      if (error instanceof DocumentGone) return new RetryableError(() => error);
      throw error;
    });
    if (!(outcome instanceof RetryableError)) return outcome;
    if (Date.now() >= until) throw await outcome.error();
    // Pause for as long as the attempt took, so that a large, constantly changing page has time to run.
    const cost = Math.min(Date.now() - began, 250);
    await Promise.all([
      page.ask(page.top, 'nextChange', RETRY_POLL_MS).catch(ignoreGone),
      page.until(() => false, cost),
    ]);
  }
}

const MAX_TRIES = 4;
const DOCUMENT_PARSE_MS = 1500;

/** Runs a read-only function, and retries if a navigation replaces the document meanwhile. */
export async function retryOnNavigation<Value>(page: Page, read: () => Promise<Value>): Promise<Value> {
  for (let tries = 1; ; tries++) {
    await page.until(() => page.tab.navigation.phase !== 'loading', DOCUMENT_PARSE_MS);
    await page.approveRead();
    try {
      return await read();
    } catch (error) {
      if (!(error instanceof DocumentGone) || tries === MAX_TRIES) throw error;
    }
  }
}

/** Runs a read-only function, and reattaches and retries after a detach. Each PDF in a page causes one. */
export async function retryOnDetach<Value>(
  page: Page,
  read: (page: Page) => Promise<Value>,
  tries = 4,
): Promise<Value> {
  try {
    return await read(page);
  } catch (error) {
    if (!(error instanceof Detached) || tries === 1) throw error;
    return retryOnDetach(await page.context.reattach(), read, tries - 1);
  }
}
