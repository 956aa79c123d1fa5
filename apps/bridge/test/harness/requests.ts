import { type IncomingMessage, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { onTestFinished } from 'vitest';
import type { Bridge } from './bridge-process.js';

/** `undefined` takes a default header away. */
type Headers = Record<string, string | undefined>;

/** One request with curl's defaults and the token. `fetch` would not let a test set Host or Origin. */
export async function http(
  bridge: Pick<Bridge, 'port' | 'token'>,
  line: string,
  extra: Headers = {},
  body?: string,
) {
  const [method, path] = line.split(' ');
  const type = body === undefined ? undefined : 'application/json';
  const all = { Authorization: `Bearer ${bridge.token}`, Accept: '*/*', 'Content-Type': type, ...extra };
  const headers = Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined));
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    request({ host: '127.0.0.1', port: bridge.port, method, path, headers, agent: false }, resolve)
      .on('error', reject)
      .end(body);
  });
  const raw = await text(response);
  const json =
    response.headers['content-type']?.startsWith('application/json') && raw ? JSON.parse(raw) : undefined;
  return { status: response.statusCode, headers: response.headers, raw, json };
}

export function rpc(bridge: Bridge, method: string, params?: object, headers?: Headers) {
  return http(bridge, 'POST /mcp', headers, JSON.stringify({ jsonrpc: '2.0', id: 1, method, params }));
}

export async function callTool(bridge: Bridge, name = 'browser_read_page', args: object = {}) {
  const { result, error } = (await rpc(bridge, 'tools/call', { name, arguments: args })).json;
  if (error?.code === -32602) return { isError: true, content: [], text: error.message };
  return { isError: result.isError ?? false, content: result.content, text: result.content.at(-1).text };
}

/** Opens a session and returns the header that names it. */
export async function initialize(bridge: Bridge) {
  const clientInfo = { name: 'test', version: '1' };
  const { headers } = await rpc(bridge, 'initialize', {
    protocolVersion: '2025-06-18',
    capabilities: {},
    clientInfo,
  });
  return { 'Mcp-Session-Id': headers['mcp-session-id']?.toString() };
}

export async function sdkClient(bridge: Bridge): Promise<Client> {
  const client = new Client({ name: 'sdk-test', version: '1' });
  const url = new URL(`http://127.0.0.1:${bridge.port}/mcp`);
  const headers = { Authorization: `Bearer ${bridge.token}` };
  await client.connect(new StreamableHTTPClientTransport(url, { requestInit: { headers } }));
  onTestFinished(() => client.close());
  return client;
}
