import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport, type StdioServerParameters } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import type { RequestOptions } from '@modelcontextprotocol/sdk/shared/protocol.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { CallToolResultSchema } from '@modelcontextprotocol/sdk/types.js';
import type { Bridge } from './bridge.js';

export interface CallResult {
  text: string;
  /** `data` is bare base64. */
  images: { data: string; mimeType: string }[];
  isError: boolean;
}

export type Call = (
  name: string,
  args?: Record<string, unknown>,
  options?: RequestOptions,
) => Promise<CallResult>;

export interface TestClient {
  sdk: Client;
  call: Call;
  /** Like `call`, but an error result is thrown. */
  ok: Call;
  close(): Promise<void>;
}

/** The SDK's client, over HTTP. A `name` is sent as `?client=`. */
export async function connectClient(bridge: Bridge, name?: string): Promise<TestClient> {
  const url = new URL('/mcp', bridge.url);
  if (name !== undefined) url.searchParams.set('client', name);
  const headers = { Authorization: `Bearer ${bridge.token}` };
  return clientOver(new StreamableHTTPClientTransport(url, { requestInit: { headers } }));
}

/** The SDK's client, through a `nexus-bridge stdio` process with the settings of that bridge. */
export function connectStdioClient(bridge: Bridge, flags: string[] = []): Promise<TestClient> {
  const command = bridge.command('stdio');
  return connectToCommand({ ...command, args: [...command.args, ...flags] });
}

/** The SDK's client, through the process that a client's configuration describes. */
export function connectToCommand(server: StdioServerParameters): Promise<TestClient> {
  return clientOver(new StdioClientTransport(server));
}

async function clientOver(transport: Transport): Promise<TestClient> {
  const sdk = new Client({ name: 'testkit', version: '1.0.0' });
  await sdk.connect(transport);

  const call: Call = async (tool, args = {}, options) => {
    const request = { method: 'tools/call', params: { name: tool, arguments: args } };
    const { content, isError = false } = await sdk.request(request, CallToolResultSchema, options);
    return {
      text: content.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n'),
      images: content.filter((part) => part.type === 'image'),
      isError,
    };
  };
  const ok: Call = async (tool, args, options) => {
    const result = await call(tool, args, options);
    if (result.isError) throw new Error(`${tool} failed: ${result.text}`);
    return result;
  };
  return { sdk, call, ok, close: () => sdk.close() };
}

/** A test file's MCP clients. `call` and `ok` share one, which connects when it is first used. */
export function clientsOf(bridge: Bridge) {
  const clients: TestClient[] = [];
  let mainClient: Promise<TestClient> | undefined;

  async function connect(name?: string): Promise<TestClient> {
    const client = await connectClient(bridge, name);
    clients.push(client);
    return client;
  }

  async function closeClients(): Promise<void> {
    mainClient = undefined;
    await Promise.all(clients.splice(0).map((client) => client.close()));
  }

  function main(): Promise<TestClient> {
    mainClient ??= connect();
    return mainClient;
  }

  const call: Call = async (...request) => (await main()).call(...request);
  const ok: Call = async (...request) => (await main()).ok(...request);
  return { call, ok, connect, closeClients };
}

/** The id of the first tab that a result names. */
export function tabOf({ text }: Pick<CallResult, 'text'>): number {
  const id = /(?:\btab |"tabId": ?)(\d+)/i.exec(text)?.[1];
  if (id === undefined) throw new Error(`The result names no tab:\n${text}`);
  return Number(id);
}

/** The ref of the first control with this name in a result. */
export function refOf({ text }: Pick<CallResult, 'text'>, name: string): string {
  const ref = /^e\d+/.exec(text.split(`${JSON.stringify(name)} [`)[1] ?? '')?.[0];
  if (ref === undefined) throw new Error(`The result has no control named "${name}":\n${text}`);
  return ref;
}
