import { within } from '../calls/call.js';
import type { Page } from './page.js';

/** How long the browser's own work on a page is waited out. */
const MAX_MS = 30_000;
const PROBE_MS = 400;
/** One prompt answer may fall between two spells of the browser's work. */
const PROMPT_ANSWERS = 2;

/**
 * Waits on for `over` while the page is held up by the browser, as in the layout of a huge table, and not by a
 * script. The probe tells them apart: it interrupts a running script, but has to wait for the browser's own work.
 */
export async function outlastBrowserWork(page: Page, over: () => boolean): Promise<boolean> {
  const { tab, call } = page;
  const end = Date.now() + within(call, MAX_MS);
  for (let prompt = 0; prompt < PROMPT_ANSWERS && Date.now() < end; ) {
    let answered = false;
    const note = () => {
      answered = true;
      tab.pulse.beat();
    };
    tab.cdp.send('Performance.getMetrics').then(note, note);
    if (await page.until(over, Math.min(PROBE_MS, end - Date.now()))) return true;
    prompt = answered ? prompt + 1 : 0;
    await page.until(() => answered || over(), end - Date.now());
  }
  return over();
}
