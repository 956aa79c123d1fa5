import { readdir } from 'node:fs/promises';
import * as z from 'zod';
import type { BrowserProcess } from './browser-process.js';

const ANSWER_TIMEOUT_MS = 5000;
const EMPTY_PAGE = /^(about:blank|\w+:\/\/(newtab|new-tab-page)\/?)$/;
const Targets = z.object({ targetInfos: z.array(z.object({ type: z.string(), url: z.string() })) });

/** Whether closing the browser might lose a page or a download. If the browser does not say, it might. */
export async function hasWork(browser: BrowserProcess, downloads: string): Promise<boolean> {
  try {
    const { targetInfos } = Targets.parse(await browser.send('Target.getTargets', {}, ANSWER_TIMEOUT_MS));
    return (
      targetInfos.some(({ type, url }) => type === 'page' && !EMPTY_PAGE.test(url)) ||
      (await readdir(downloads)).some((name) => name.endsWith('.crdownload'))
    );
  } catch {
    return true;
  }
}
