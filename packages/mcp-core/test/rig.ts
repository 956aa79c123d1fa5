import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import { ToolError } from '@nexus/protocol';
import { onTestFinished } from 'vitest';
import { McpHttpHandler, type McpHttpOptions, type ToolCallContext, type ToolHost } from '../src/index.js';

export const rpc = (method: string, params?: object, id: string | number = 1) => ({
  jsonrpc: '2.0',
  id,
  method,
  params,
});
export const callOf = (name: string, id?: number) => rpc('tools/call', { name }, id);

/** A real server with three tools: `echo`, `whoami`, and `hang`, which runs until it is aborted. */
export async function startServer(options: Partial<McpHttpOptions> = {}) {
  const hung = new EventEmitter<{ call: [ToolCallContext] }>();
  const host: ToolHost = {
    list: () => [{ name: 'echo', description: 'Echoes.', inputSchema: { type: 'object' } }],
    async call(name, args, context) {
      context.progress('Working');
      if (name === 'whoami') return context.client;
      if (name === 'echo') return args;
      hung.emit('call', context);
      await once(context.signal, 'abort');
      throw new ToolError('CANCELLED', 'Aborted.');
    },
  };
  const server = { name: 'test', version: '1.2.3', instructions: 'Read first.' };
  const handler = new McpHttpHandler({ host, server, ...options });
  const http = createServer((request, response) => void handler.handle(request, response));
  await once(http.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => http.close().closeAllConnections());
  const address = http.address();
  if (typeof address !== 'object' || address === null) throw new Error('The server is not listening.');
  const url = `http://127.0.0.1:${address.port}/mcp`;

  const post = (
    body: object | string,
    headers = {},
    { query = '', ...init }: RequestInit & { query?: string } = {},
  ) =>
    fetch(url + query, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: typeof body === 'string' ? body : JSON.stringify(body),
      ...init,
    });

  /** Resolves to the headers that name the new session. */
  async function initialize(name = 'tester', query = '') {
    const params = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name, version: '1' } };
    const response = await post(rpc('initialize', params), {}, { query });
    return { 'mcp-session-id': response.headers.get('mcp-session-id') ?? 'none' };
  }

  /** Starts a call of `hang`, and resolves once the tool is running. */
  async function hang<Outcome>(start: () => Promise<Outcome>) {
    const running = new Promise<ToolCallContext>((resolve) => hung.once('call', resolve));
    const outcome = start();
    return { outcome, signal: (await running).signal };
  }
  return { url, post, initialize, hang };
}
