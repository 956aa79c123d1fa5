import { ToolError } from '@nexus/protocol';
import { parseUrl } from '../../../shared/addresses.js';
import { escapeLineStart, escapeRefs, quote, shorten, tidy } from '../../../shared/text.js';
import { isShown, maskLogged } from '../../browser/traffic/bounded-log.js';
import { type Exchange, type HeaderList, hasFailed } from '../../browser/traffic/network-log.js';
import { asHttp } from '../../browser/traffic/socket-messages.js';
import { approvalTargetAt } from '../../page/access.js';
import type { Page } from '../../page/page.js';
import { hideInSubprotocols } from '../../secrets/socket-data.js';
import { HIDDEN } from '../../secrets/text-mask.js';
import type { Handler } from '../handler.js';
import { messageLines, requestBodyLines, responseBodyLines } from './bodies.js';
import { briefAddress, counted, digest, droppedLines, type Row, trafficHeading } from './digest.js';
import { PATTERN_SYNTAX, requestMatcher } from './pattern.js';

const APP_TYPES = ['document', 'fetch', 'xhr', 'websocket'];
const WHOLE = Number.POSITIVE_INFINITY;

export const browser_network: Handler<'browser_network'> = ({ pattern, id, save }, call, { tabs }) =>
  tabs.use(call, 'read', async (page) => {
    const heading = await trafficHeading(page);
    const { floods, fallbackRequests, workers } = page.tab;
    if (fallbackRequests.missedAny || floods.isPaused('Network'))
      heading.page?.notes.push(
        'some requests were not captured: the debugger was off for a moment, or the page floods the log',
      );
    await page.guard(workers.refreshShared());
    if (id === undefined && workers.shared.size > 0)
      heading.page?.notes.push(
        `"background" marks the requests of this site's ${[...workers.shared].join(' and ')} worker, which also serves its other tabs`,
      );
    const all = page.tab.traffic.network.exchanges
      .entries()
      .filter(({ provenance }) => isShown(provenance, call.gate));
    const lines = await (id === undefined
      ? list(page, all, pattern, save)
      : details(page, find(all, String(id)), save));
    return { ...heading, body: lines.join('\n') };
  });

async function list(page: Page, all: Exchange[], pattern?: string, save?: boolean): Promise<string[]> {
  const matches = requestMatcher(pattern);
  const rows = all.flatMap((exchange): Row[] => {
    // Mask first. Otherwise a series of patterns could guess a secret letter by letter.
    const url = maskLogged(exchange.url, page.call.secrets);
    if (!matches(exchange.method, url, outcomeOf(exchange))) return [];
    // A service worker repeats the page's requests, and may fetch hundreds of files for its cache.
    const rank = hasFailed(exchange)
      ? 2
      : Number(APP_TYPES.includes(exchange.type) && exchange.worker !== 'shared');
    return [{ rank, line: lineOf(page, exchange, url, 200), full: lineOf(page, exchange, url, WHOLE) }];
  });
  const matching = rows.length < all.length ? `; ${rows.length} matching` : '';
  const hint = rows.length === 0 && all.length > 0 ? `. ${PATTERN_SYNTAX}` : '';
  return [
    `# ${counted(all.length, 'request')}, ${all.filter(hasFailed).length} failed${matching}${hint}`,
    ...droppedLines(page.tab.traffic.network.exchanges.dropped, 'failed'),
    ...(await digest(page, rows, save ? 'network' : undefined)),
  ];
}

function lineOf(page: Page, exchange: Exchange, url: string, max: number): string {
  return `r${exchange.serial} ${exchange.method} ${briefAddress(page, url, max)} → ${outcomeOf(exchange)}`;
}

function find(all: Exchange[], id: string): Exchange {
  const exchange = all.find(({ serial }) => String(serial) === id.trim().replace(/^r/i, ''));
  if (exchange) return exchange;
  throw new ToolError(
    'INVALID_ARGUMENTS',
    `No request has the id ${quote(shorten(id, 40))} since the page loaded. Call without id for the list.`,
  );
}

async function details(page: Page, exchange: Exchange, save?: boolean): Promise<string[]> {
  const { url, headers, extraInfo, hop } = exchange;
  // A cross-origin response may contain data that its site hides from the page.
  await page.call.gate.requestSite({ ...approvalTargetAt(asHttp(url), 'That request'), tabId: page.tab.id });
  page.check();
  const responseBody = await (exchange.messages ? messageLines : responseBodyLines)(page, exchange, save);
  const section = (title: string, lines: string[]) => [`# ${title}`, ...lines.map(escapeLineStart)];
  const sent = headerLines(page, url, headers, extraInfo.sentCookies[hop]);
  const received =
    exchange.response && headerLines(page, url, exchange.response.headers, extraInfo.setCookies[hop]);
  return [
    lineOf(page, exchange, maskLogged(url, page.call.secrets), WHOLE),
    ...section('request headers', sent),
    ...(await requestBodyLines(page, exchange, save)),
    ...(received ? section('response headers', received) : []),
    ...responseBody,
  ];
}

/** These headers are the same in every request, so they are not shown. */
const ROUTINE =
  /^(?:sec-ch-ua.*|user-agent|upgrade(?:-insecure-requests)?|connection|keep-alive|sec-websocket-(?:key|accept|version))$/;

/** Describes how a request ended, such as `500 failed, fetch, 12 ms, 310 B`. */
function outcomeOf(exchange: Exchange): string {
  const { response, error, type, ms, bytes, extraInfo, url, worker, messages } = exchange;
  const state = [response?.status, hasFailed(exchange) && 'failed', error && `(${error})`].filter(Boolean);
  return [
    state.join(' ') || (worker === 'script' ? 'no answer reported' : 'pending'),
    worker ? `${worker === 'shared' ? 'background' : 'worker'} ${type}` : type,
    response?.byWorker && 'answered by the service worker',
    extraInfo.mockedUrls.includes(url) && 'mocked',
    response?.cached && 'cached',
    messages && `${counted(messages.count, 'message')}${ms === undefined ? '' : ', closed'}`,
    ms !== undefined && `${ms} ms`,
    bytes && (bytes < 1000 ? `${bytes} B` : `${Math.round(bytes / 1000)} kB`),
  ]
    .filter(Boolean)
    .join(', ');
}

/** @param cookies Lines that take the place of the cookie header. */
function headerLines(page: Page, url: string, headers: HeaderList, cookies: string[] = []): string[] {
  const { gate, secrets } = page.call;
  const shown = (name: string, value: string) => {
    if (secrets.hidesHeader(name, value)) return HIDDEN;
    if (name === 'sec-websocket-protocol')
      return secrets.noted(value, hideInSubprotocols(maskLogged(value, secrets)));
    // These headers reveal the URL of another page, which the client may not be allowed to see.
    const other = /^(?:location|referer|origin)$/.test(name) && parseUrl(value, url)?.href;
    return other && !gate.allows(other) ? gate.displayAddress(other) : maskLogged(value, secrets);
  };
  const others = headers.filter(
    ([name]) => !ROUTINE.test(name) && !(cookies.length > 0 && /^(set-)?cookie$/.test(name)),
  );
  return [...others.map(([name, value]) => `${name}: ${shown(name, value)}`), ...cookies].map((line) =>
    escapeRefs(tidy(line)),
  );
}
