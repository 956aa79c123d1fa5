import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

/** The parts of a request that the checks read. An `IncomingMessage` fits this type. */
export type RequestHead = Pick<IncomingMessage, 'method' | 'url' | 'headers'>;

/** Returns a test of whether a request carries `token` as a bearer token, `X-Mcp-Token` or `?token=`. */
export function createTokenCheck(token: string): (request: RequestHead) => boolean {
  if (token === '') throw new TypeError('The token must not be empty.');
  // Digests have one length, so the comparison reveals neither the token's content nor its length.
  const expected = sha256(token);
  return (request) => presentedTokens(request).some((given) => timingSafeEqual(sha256(given), expected));
}

function presentedTokens({ headers, url = '' }: RequestHead): string[] {
  const query = /\?(.*)/s.exec(url)?.[1] ?? '';
  return [
    /^bearer +(.*)/i.exec(headers.authorization ?? '')?.[1],
    headers['x-mcp-token'],
    new URLSearchParams(query).get('token'),
    // A base64 token pasted into a URL keeps its "+", which form decoding would turn into a space.
    new URLSearchParams(query.replaceAll('+', '%2B')).get('token'),
  ].filter((given) => typeof given === 'string');
}

function sha256(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}
