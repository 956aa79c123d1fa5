import { DocumentGone } from '../tabs/interruptions.js';
import type { Page } from '../tabs/page.js';

const MAX_TRIES = 4;
const PARSE_MS = 1500;

/** Runs something that only reads, and runs it again if a navigation takes the document away under it. */
export async function steadily<Value>(page: Page, read: () => Promise<Value>): Promise<Value> {
  for (let tries = 1; ; tries++) {
    await page.until(() => page.tab.navigation.phase !== 'loading', PARSE_MS);
    await page.enter();
    try {
      return await read();
    } catch (error) {
      if (!(error instanceof DocumentGone) || tries === MAX_TRIES) throw error;
    }
  }
}
