import { parseUrl } from '../../../shared/addresses.js';
import { quote, shorten, tidy } from '../../../shared/text.js';
import type { Frame } from '../../browser/frames.js';
import type { Page } from '../../page/page.js';

/** From here on, a line is probably minified, and its number alone is of no use. */
const FAR_COLUMN = 200;

/** Text from a page's source. It is masked first, because the mask would not know a secret that has been cut. */
export function excerpt(page: Page, text: string, max: number): string {
  return shorten(tidy(page.call.secrets.maskText(text)), max);
}

/** A place in a file, such as `"/shop.css:2"`. CDP counts from zero. The file's query is left out. */
export function placeIn(page: Page, frame: Frame, file: string, line?: number, column = 0): string {
  const url = parseUrl(file);
  const isWeb = !!url && /^https?:$/.test(url.protocol);
  if (isWeb && page.call.gate.forbids(file)) return 'a file from a site that is off limits';
  const host = url?.origin === parseUrl(frame.url)?.origin ? '' : url?.host;
  const name = isWeb ? `${host}${url.pathname}` : url?.protocol === 'data:' ? 'data:' : file.split('?')[0];
  const numbers = line === undefined ? [] : [line + 1, ...(column >= FAR_COLUMN ? [column + 1] : [])];
  return quote([excerpt(page, name ?? '', 160), ...numbers].join(':'));
}
