import { parseUrl } from '../../shared/addresses.js';
import { head } from '../../shared/text.js';
import type { Page } from '../page/page.js';

const MAX_STEM = 60;

/** The name to ask the bridge for: the caller's, or else the page's title or host, with the format's extension. */
export async function fileName(page: Page, extension: string, wanted = ''): Promise<string> {
  const stem =
    wanted.trim().replace(/\.(png|jpe?g|pdf)$/i, '') ||
    (await page.ask(page.top, 'title')) ||
    parseUrl(page.tab.url)?.hostname ||
    'page';
  return `${head(page.call.secrets.maskText(stem), MAX_STEM).trim()}.${extension}`;
}
