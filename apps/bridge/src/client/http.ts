import { type Agent, type IncomingMessage, type OutgoingHttpHeaders, request } from 'node:http';
import { LOOPBACK } from '../server/addresses.js';

export interface BridgeAddress {
  port: number;
  token: string;
  /** The browser profile to which the client is pinned. */
  profile?: string | undefined;
}

export interface RequestOptions {
  headers?: OutgoingHttpHeaders;
  body?: string;
  signal?: AbortSignal;
  /** A pool of connections to reuse. Without one, the request gets a connection of its own. */
  pool?: Agent;
}

export class TokenRefused extends Error {
  constructor(port: number) {
    super(`The bridge on port ${port} refused the token. Set NEXUS_MCP_TOKEN to the one in its banner.`);
  }
}

/**
 * Sends one request to a port on loopback. Rejects with `TokenRefused` if a token was sent and refused.
 * It uses `node:http` because `fetch` gives up on a response after five minutes, and a call may take longer.
 */
export async function sendRequest(
  { port, token }: { port: number; token?: string },
  method: 'GET' | 'POST' | 'DELETE',
  path: string,
  { headers: extraHeaders, body, signal, pool }: RequestOptions,
): Promise<IncomingMessage> {
  const headers = {
    // With "Connection: close", the bridge would cut off an oversized upload before its error could be read.
    Connection: 'keep-alive',
    ...(token !== undefined && { Authorization: `Bearer ${token}` }),
    ...extraHeaders,
  };
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    request({ host: LOOPBACK, port, method, path, headers, signal, agent: pool ?? false }, resolve)
      .on('error', reject)
      .end(body);
  });
  if (token === undefined || response.statusCode !== 401) return response;
  response.resume();
  throw new TokenRefused(port);
}
