import { parseUrl } from '../../shared/addresses.js';
import { head } from '../../shared/text.js';
import type { Page } from '../page/page.js';

const MAX_STEM = 60;

/** Builds a file name from the caller's choice, or else from the page's title or host, and adds the extension. */
export async function fileName(page: Page, extension: string, wanted = ''): Promise<string> {
  const stem =
    wanted.trim().replace(/\.(png|jpe?g|pdf)$/i, '') ||
    (await page.ask(page.top, 'title')) ||
    parseUrl(page.tab.url)?.hostname ||
    'page';
  return `${head(page.call.secrets.maskText(stem), MAX_STEM).trim()}.${extension}`;
}
