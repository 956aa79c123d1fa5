import { escapeLineStart, escapeRefs, head, quote, shorten, tidy } from '../../../shared/text.js';
import { CdpError } from '../../browser/cdp.js';
import { maskLogged } from '../../browser/traffic/bounded-log.js';
import type { Exchange } from '../../browser/traffic/network-log.js';
import { asHttp } from '../../browser/traffic/socket-messages.js';
import { approvalTargetAt } from '../../page/access.js';
import type { Page } from '../../page/page.js';
import { hideSocketLogin } from '../../secrets/socket-data.js';
import { digest, type Row } from './digest.js';

const MAX_SHOWN = 4000;
const MAX_SHOWN_MESSAGE = 500;
const MAX_READ = 5_000_000;
const GONE = 'the browser does not hold it (any more)';

/** A body as text, or why there is none. */
type Body = { text: string; partial?: boolean } | { missing: string };

export async function requestBodyLines(page: Page, exchange: Exchange, save?: boolean): Promise<string[]> {
  const { body, requestId, session, redirected } = exchange;
  if (body === undefined) return [];
  const ask = async (): Promise<Body> => {
    // The browser would give the body of the redirect's last hop.
    if (redirected) return { missing: GONE };
    const reply = await unlessEvicted(
      page,
      page.tab.cdp.send('Network.getRequestPostData', { requestId }, session),
    );
    return reply ? textOf(reply.postData, reply.base64Encoded) : { missing: GONE };
  };
  return bodyLines(page, 'request', exchange, body === true ? await ask() : { text: body }, save);
}

/** A response may contain data that the page never shows, so reading it needs approval. */
export async function responseBodyLines(page: Page, exchange: Exchange, save?: boolean): Promise<string[]> {
  const { response, redirected, method, type, worker } = exchange;
  if (worker === 'shared')
    return ['# the browser tells no cookies, bodies or messages of a background request'];
  if (!response || redirected || response.status === 204 || method === 'HEAD' || type === 'preflight')
    return [];
  await approveReading(page, exchange);
  return bodyLines(page, 'response', exchange, await responseBody(page, exchange), save);
}

/** A WebSocket's latest messages, which need the same approval as a response. */
export async function messageLines(page: Page, exchange: Exchange, save?: boolean): Promise<string[]> {
  const { messages, serial } = exchange;
  if (!messages?.count) return [];
  await approveReading(page, exchange);
  const { secrets } = page.call;
  const maskData = (text: string) => secrets.noted(text, hideSocketLogin(secrets.maskData(text)));
  const rows = messages.latest.map(({ direction, text, size }): Row => {
    const masked = text === undefined ? undefined : maskLogged(text, { maskData });
    const line = (max: number) =>
      `${direction} ${masked === undefined ? `${size} binary bytes` : quote(shorten(masked, max))}`;
    return { rank: 0, line: line(MAX_SHOWN_MESSAGE), full: line(Number.POSITIVE_INFINITY) };
  });
  const title =
    rows.length < messages.count ? `# the last ${rows.length} of ${messages.count} messages` : '# messages';
  return [
    title,
    ...(await digest(page, rows, save ? `r${serial}-messages` : undefined, 'pass save for all')),
  ];
}

async function approveReading(page: Page, { method, url }: Exchange): Promise<void> {
  const place = { ...approvalTargetAt(asHttp(url), 'That request'), tabId: page.tab.id };
  await page.call.gate.confirm({ kind: 'responseBody', subject: `${method} ${url}` }, place);
  page.check();
}

async function responseBody(page: Page, exchange: Exchange): Promise<Body> {
  const { requestId, session } = exchange;
  const { cdp } = page.tab;
  if (exchange.ms === undefined) {
    const begun = await unlessEvicted(
      page,
      cdp.send('Network.streamResourceContent', { requestId }, session),
    );
    if (begun?.bufferedData) return { ...textOf(begun.bufferedData, true), partial: true };
    if (begun) return { missing: 'none has reached the page yet, or the page does not read it' };
  }
  const whole = await unlessEvicted(page, cdp.send('Network.getResponseBody', { requestId }, session));
  return whole ? textOf(whole.body, whole.base64Encoded) : { missing: GONE };
}

async function unlessEvicted<Reply>(page: Page, command: Promise<Reply>): Promise<Reply | undefined> {
  return page.guard(command).catch((error: unknown) => {
    if (error instanceof CdpError) return undefined;
    throw error;
  });
}

function textOf(data: string, isBase64: boolean): Body {
  if (data.length > MAX_READ) return { missing: 'it is larger than the limit of 5 MB' };
  if (!isBase64) return { text: data };
  const bytes = Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
  // Secrets cannot be masked in binary data.
  if (bytes.includes(0)) return { missing: `it is binary (${bytes.length} bytes)` };
  return { text: new TextDecoder().decode(bytes) };
}

async function bodyLines(
  { call }: Page,
  side: 'request' | 'response',
  { serial, response }: Exchange,
  body: Body,
  save = false,
): Promise<string[]> {
  if ('missing' in body) return [`# ${side} body not shown: ${body.missing}`];
  const text = call.secrets.maskData(body.text);
  if (text === '') return [`# ${side} body is empty`];
  const title = `# ${side} body${body.partial ? ' so far' : ''}`;
  if (text.length <= MAX_SHOWN && !save) return [title, ...pageLines(text)];
  // Never use a file extension that would run when the file is opened.
  const extension = side === 'response' && response?.mimeType.endsWith('json') ? 'json' : 'txt';
  const path = await call.files.save(`r${serial}-${side}.${extension}`, text);
  return [
    `${title}: ${text.length} characters, saved to ${path}; it starts`,
    ...pageLines(head(text, MAX_SHOWN / 2)),
  ];
}

function pageLines(text: string): string[] {
  return text
    .split(/[\r\n]+/)
    .map((line) => escapeLineStart(escapeRefs(tidy(line))))
    .filter(Boolean);
}
