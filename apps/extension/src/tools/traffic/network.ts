import { ToolError } from '@nexus/protocol';
import type { Handler } from '../../calls/dispatcher.js';
import { escapeLineStart, quote, shorten } from '../../page/text.js';
import type { Page } from '../../tabs/page.js';
import { placeAt } from '../../tabs/places.js';
import { requestBodyLines, responseBodyLines } from '../../traffic/bodies.js';
import { briefAddress, counted, digest, droppedLines, opening, type Row } from '../../traffic/digest.js';
import { headerLines, outcomeOf } from '../../traffic/exchange-lines.js';
import { reveal } from '../../traffic/kept-text.js';
import { type Exchange, hasFailed } from '../../traffic/network-log.js';
import { PATTERN_SYNTAX, requestMatcher } from '../../traffic/pattern.js';
import { isShown } from '../../traffic/provenance.js';

const APP_TYPES = ['document', 'fetch', 'xhr'];
const WHOLE = Number.POSITIVE_INFINITY;

export const network: Handler<'browser_network'> = ({ pattern, id, save, tabId }, call, { tabs }) =>
  tabs.use(call, 'read', { tabId }, async (page) => {
    const start = await opening(page);
    const { floods, unseenRequests } = page.tab;
    if (unseenRequests.missedAny || floods.isPaused('Network'))
      start.push(
        '# some requests were not captured: the debugger was off for a moment, or the page floods the log',
      );
    const all = page.tab.traffic.network.exchanges
      .entries()
      .filter(({ provenance }) => isShown(provenance, call.gate));
    const lines = await (id === undefined
      ? list(page, all, pattern, save)
      : details(page, find(all, String(id)), save));
    return [...start, ...lines].join('\n');
  });

async function list(page: Page, all: Exchange[], pattern?: string, save?: boolean): Promise<string[]> {
  const matches = requestMatcher(pattern);
  const rows = all.flatMap((exchange): Row[] => {
    // Masked first, or a pattern could guess a secret letter by letter.
    const url = reveal(exchange.url, page.call.secrets);
    if (!matches(exchange.method, url, outcomeOf(exchange))) return [];
    const rank = hasFailed(exchange) ? 2 : Number(APP_TYPES.includes(exchange.type));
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
  const { url, headers, asides, hop } = exchange;
  // The answer of another site may hold what that site keeps from the page.
  await page.call.gate.visit({ ...placeAt(url, 'That request'), tabId: page.tab.id });
  page.check();
  const responseBody = await responseBodyLines(page, exchange, save);
  const section = (title: string, lines: string[]) => [`# ${title}`, ...lines.map(escapeLineStart)];
  const sent = headerLines(page, exchange, headers, asides.sentCookies[hop] ? 'cookie' : undefined);
  const received =
    exchange.response &&
    headerLines(page, exchange, exchange.response.headers, asides.setCookies[hop] ? 'set-cookie' : undefined);
  return [
    lineOf(page, exchange, reveal(url, page.call.secrets), WHOLE),
    ...section('request headers', sent),
    ...(await requestBodyLines(page, exchange, save)),
    ...(received ? section('response headers', received) : []),
    ...responseBody,
  ];
}
