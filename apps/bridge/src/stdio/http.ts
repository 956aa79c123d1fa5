import { type Agent, type IncomingMessage, type OutgoingHttpHeaders, request } from 'node:http';
import { ToolError } from '@nexus/protocol';
import { LOOPBACK } from '../server/listen.js';

export interface HttpRequest {
  port: number;
  method: 'GET' | 'POST' | 'DELETE';
  path: string;
  token?: string;
  headers?: OutgoingHttpHeaders;
  body?: string;
  signal: AbortSignal;
  /** Without one, the request gets a connection of its own. */
  agent?: Agent;
}

/** Resolves to nothing if nobody listens, which proves that nothing was sent. */
export function send({
  token,
  headers,
  body,
  ...options
}: HttpRequest): Promise<IncomingMessage | undefined> {
  const all = {
    Accept: 'application/json, text/event-stream',
    'Content-Type': 'application/json',
    // Told to close, the bridge would cut off an oversized upload, and its refusal would never be read.
    Connection: 'keep-alive',
    ...(token && { Authorization: `Bearer ${token}` }),
    ...headers,
  };
  return new Promise((resolve, reject) => {
    request({ agent: false, ...options, host: LOOPBACK, headers: all }, resolve)
      .on('error', (error: NodeJS.ErrnoException) =>
        error.code === 'ECONNREFUSED' ? resolve(undefined) : reject(error),
      )
      .end(body);
  });
}

export function unavailable(message: string): ToolError {
  return new ToolError('BRIDGE_UNAVAILABLE', message);
}
