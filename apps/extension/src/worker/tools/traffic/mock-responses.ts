import { ToolError } from '@nexus/protocol';
import type { Protocol } from 'devtools-protocol';
import { quote, shorten } from '../../../shared/text.js';
import { base64In, dataUrl } from '../../base/bridge-files.js';
import type { PausedRequest } from '../../browser/overrides.js';

const MAX_BODY = 1_000_000;
/** These headers would have an effect after the mock is gone, or send the browser to a URL that was not approved. */
const REFUSED_HEADER =
  /^(?:set-cookie|clear-site-data|strict-transport-security|alt-svc|service-worker-allowed|refresh|link|nel|report-to|reporting-endpoints|speculation-rules)$/;
const CONTENT_TYPES: Record<string, string> = {
  Document: 'text/html',
  Script: 'text/javascript',
  Stylesheet: 'text/css',
};

export interface Answer {
  status: number;
  headers: Headers;
  base64: string;
  isJson: boolean;
}

type Fulfilment = Omit<Protocol.Fetch.FulfillRequestRequest, 'requestId'>;

export async function answerFrom(
  status = 200,
  body = '',
  given: Record<string, string> = {},
): Promise<Answer> {
  if (body.length > MAX_BODY)
    throw new ToolError('TOO_LARGE', `A mock's body has at most ${MAX_BODY} characters.`);
  const headers = new Headers();
  for (const [name, value] of Object.entries(given)) {
    const refuse = (why: string) =>
      new ToolError('INVALID_ARGUMENTS', `The header ${quote(shorten(name, 60))} ${why}.`);
    if (REFUSED_HEADER.test(name.trim().toLowerCase()))
      throw refuse('cannot be mocked: it would outlast the mock or lead elsewhere');
    try {
      headers.append(name.trim(), value);
    } catch {
      throw refuse('has a character that HTTP does not allow, in its name or its value');
    }
  }
  const base64 = body && base64In(await dataUrl(new Blob([body])));
  return { status, headers, base64, isJson: /^\s*[[{]/.test(body) };
}

/** The method that a CORS preflight asks about, if the request is one. */
export function preflightMethod({ request }: PausedRequest): string | undefined {
  return request.method === 'OPTIONS' ? headerOf(request, 'access-control-request-method') : undefined;
}

/** Builds a response that the page may read from any origin, and that is never cached. */
export function fulfilment(answer: Answer, { request, resourceType }: PausedRequest): Fulfilment {
  const type = CONTENT_TYPES[resourceType] ?? (answer.isJson ? 'application/json' : 'text/plain');
  const exposed = [...answer.headers.keys()].join(', ');
  const headers = {
    'content-type': `${type}; charset=utf-8`,
    ...corsHeaders(request),
    ...(exposed && { 'access-control-expose-headers': exposed }),
    ...Object.fromEntries(answer.headers),
    'cache-control': 'no-store',
  };
  return { ...responseHead(answer.status, headers), body: answer.base64 };
}

/** Allows the request that the mock will answer. It must not be cached, or a real request could skip its preflight. */
export function preflightFulfilment(paused: PausedRequest): Fulfilment {
  const headers = {
    ...corsHeaders(paused.request),
    'access-control-allow-methods': preflightMethod(paused) ?? '',
    'access-control-allow-headers': headerOf(paused.request, 'access-control-request-headers') ?? '',
    'access-control-max-age': '0',
  };
  return responseHead(204, headers);
}

function responseHead(responseCode: number, headers: Record<string, string>): Fulfilment {
  const responseHeaders = Object.entries(headers).map(([name, value]) => ({ name, value }));
  // Without a phrase, Chrome refuses a status code that it does not know.
  return { responseCode, responsePhrase: 'Mocked', responseHeaders };
}

function corsHeaders(request: Protocol.Network.Request): Record<string, string> {
  const origin = headerOf(request, 'origin');
  return origin ? { 'access-control-allow-origin': origin, 'access-control-allow-credentials': 'true' } : {};
}

function headerOf({ headers }: Protocol.Network.Request, wanted: string): string | undefined {
  return Object.entries(headers).find(([name]) => name.toLowerCase() === wanted)?.[1];
}
