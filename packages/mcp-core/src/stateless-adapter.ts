import type { IncomingMessage, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { createMcpHandler, Server } from '@modelcontextprotocol/server';
import type { ClientInfo } from '@nexus/protocol';
import { answerCall } from './tool-call.js';
import type { ServerIdentity, ToolHost } from './tool-host.js';

/** One POST, with its body read and its caller known. */
export interface StatelessExchange {
  request: IncomingMessage;
  response: ServerResponse;
  body: unknown;
  client: ClientInfo;
}

/**
 * MCP revision 2026-07-28, through the second SDK. This is the only file that imports it; import this
 * file lazily, as the SDK is slow to load.
 */
export async function serveStateless(
  host: ToolHost,
  identity: ServerIdentity,
  { request, response, body, client }: StatelessExchange,
): Promise<void> {
  // The caller may have hung up while the SDK was loading.
  if (response.destroyed) return;
  // In this revision, hanging up is how a caller cancels.
  const hangUp = new AbortController();
  response.once('close', () => response.writableFinished || hangUp.abort());

  const handler = createMcpHandler(() => createServer(host, identity, client), { legacy: 'reject' });
  const headers = Object.entries(request.headers).map(([name, value]): [string, string] => [
    name,
    `${value}`,
  ]);
  const asked = new Request('http://localhost/', { method: 'POST', headers, signal: hangUp.signal });
  const answer = await handler.fetch(asked, { parsedBody: body });
  response.writeHead(answer.status, Object.fromEntries(answer.headers));
  await pipeline(answer.body ?? [], response);
}

function createServer(host: ToolHost, { instructions, ...info }: ServerIdentity, client: ClientInfo): Server {
  const server = new Server(info, { capabilities: { tools: {} }, instructions });
  server.setRequestHandler('tools/list', async () => ({ tools: [...(await host.list())] }));
  server.setRequestHandler('tools/call', ({ params }, { mcpReq }) =>
    answerCall(host, params, {
      client,
      signal: mcpReq.signal,
      // Sending fails if the caller has disconnected, and then the progress is not needed.
      notify: ({ method, params }) => void mcpReq.notify({ method, params }).catch(() => {}),
    }),
  );
  return server;
}
