import { type IncomingMessage, request } from 'node:http';
import { text } from 'node:stream/consumers';
import * as z from 'zod';
import { VERSION } from '../version.js';
import { InputSchema } from './arguments.js';
import { TokenRefused } from './health.js';
import type { BridgeAddress } from './locate.js';

const Reply = z.object({
  result: z.unknown().optional(),
  error: z.object({ message: z.string() }).optional(),
});

const ToolList = z.object({ tools: z.array(z.object({ name: z.string(), inputSchema: InputSchema })) });

const CallResult = z.object({
  isError: z.boolean().optional(),
  content: z.array(
    z.discriminatedUnion('type', [
      z.object({ type: z.literal('text'), text: z.string() }),
      z.object({ type: z.literal('image'), data: z.string(), mimeType: z.string().regex(/^image\/\w+$/) }),
    ]),
  ),
});

export interface Session {
  listTools(): Promise<z.infer<typeof ToolList>['tools']>;
  callTool(name: string, args: Record<string, unknown>): Promise<z.infer<typeof CallResult>>;
  end(): Promise<void>;
}

/**
 * The few MCP requests that the CLI makes. It uses `node:http` because the SDK's client takes longer
 * to load than most calls take, and `fetch` gives up on an answer after five minutes.
 */
export async function openSession({ port, token }: BridgeAddress, client: string): Promise<Session> {
  const url = `http://127.0.0.1:${port}/mcp?client=${encodeURIComponent(client)}`;
  const headers: Record<string, string> = {
    Authorization: `Bearer ${token}`,
    Accept: 'application/json',
    'Content-Type': 'application/json',
  };
  let lastId = 0;

  function send(method: 'POST' | 'DELETE', message?: object): Promise<IncomingMessage> {
    return new Promise((resolve, reject) => {
      request(url, { method, headers }, resolve)
        .on('error', (cause) =>
          reject(new Error(`No answer from a bridge on port ${port}: ${cause.message}`)),
        )
        .end(message && JSON.stringify({ jsonrpc: '2.0', ...message }));
    });
  }

  async function ask(method: string, params: object): Promise<unknown> {
    const response = await send('POST', { id: ++lastId, method, params });
    const body = await text(response);
    if (response.statusCode === 401) throw new TokenRefused(port);
    if (response.statusCode !== 200 || !response.headers['content-type']?.includes('json')) {
      throw new Error(
        `Port ${port} answered ${method} with HTTP ${response.statusCode}: ${body.slice(0, 300)}`,
      );
    }
    const sessionId = response.headers['mcp-session-id'];
    if (typeof sessionId === 'string') headers['Mcp-Session-Id'] = sessionId;
    const { result, error } = Reply.parse(JSON.parse(body));
    if (error) throw new Error(error.message);
    return result;
  }

  const clientInfo = { name: client, version: VERSION };
  await ask('initialize', { protocolVersion: '2025-11-25', capabilities: {}, clientInfo });
  await text(await send('POST', { method: 'notifications/initialized' }));

  return {
    listTools: async () => ToolList.parse(await ask('tools/list', {})).tools,
    callTool: async (name, args) => CallResult.parse(await ask('tools/call', { name, arguments: args })),
    async end() {
      // A bridge that stopped during the call has no session left to end.
      await send('DELETE').then(text, () => {});
    },
  };
}
