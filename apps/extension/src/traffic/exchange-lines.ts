import { escapeRefs, tidy } from '../page/text.js';
import { parseUrl } from '../policy/addresses.js';
import { HIDDEN } from '../secrets/masking.js';
import { namesSecret } from '../secrets/named-values.js';
import type { Page } from '../tabs/page.js';
import { reveal } from './kept-text.js';
import { type Exchange, type HeaderList, hasFailed } from './network-log.js';

/** The browser sends the same with every request. */
const ROUTINE = /^(?:sec-ch-ua.*|user-agent|upgrade-insecure-requests|connection|keep-alive)$/;

/** Such as `500 failed, fetch, 12 ms, 310 B`. */
export function outcomeOf(exchange: Exchange): string {
  const { response, error, type, ms, bytes, asides, url, worker } = exchange;
  const state = [response?.status, hasFailed(exchange) && 'failed', error && `(${error})`].filter(Boolean);
  return [
    state.join(' ') || (worker === 'script' ? 'no answer reported' : 'pending'),
    worker ? `worker ${type}` : type,
    asides.mockedUrls.includes(url) && 'mocked',
    response?.cached && 'cached',
    ms !== undefined && `${ms} ms`,
    bytes && (bytes < 1000 ? `${bytes} B` : `${Math.round(bytes / 1000)} kB`),
  ]
    .filter(Boolean)
    .join(', ');
}

/** @param cookie The name of the cookie header, if there was one. */
export function headerLines(page: Page, { url }: Exchange, headers: HeaderList, cookie?: string): string[] {
  const { gate, secrets } = page.call;
  const shown = (name: string, value: string) => {
    if (namesSecret(name)) return HIDDEN;
    // They tell of another page, which the client may have no right to know.
    const other = /^(?:location|referer|origin)$/.test(name) && parseUrl(value, url)?.href;
    return other && !gate.allows(other) ? gate.shown(other) : reveal(value, secrets);
  };
  const all = new Map(headers);
  if (cookie) all.set(cookie, HIDDEN);
  return [...all]
    .filter(([name]) => !ROUTINE.test(name))
    .map(([name, value]) => escapeRefs(tidy(`${name}: ${shown(name, value)}`)));
}
