import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { CallToolResultSchema, ErrorCode, McpError } from '@modelcontextprotocol/sdk/types.js';
import { type Bridge, until } from '@nexus/testkit';
import { DEADLINE_MS, RESUME_MS } from './judge.js';
import type { CallRecord, Outcome } from './ledger.js';
import type { Task } from './tasks.js';

/** `named` is HTTP with `?client=`. A `session` client is a new client to each new bridge. */
export type Way = 'named' | 'session' | 'stdio';

type Tally = Pick<CallRecord, 'answers'>;

/** One client's MCP connection, through the SDK. It counts the answers to each call below the SDK, which would hide a second. */
export class Line {
  #sdk: Client | undefined;
  #sending: Tally | undefined;
  #withdrawal = new AbortController();

  constructor(
    readonly name: string,
    readonly way: Way,
    private readonly bridge: Bridge,
  ) {}

  /** Of the `nexus-bridge stdio` process. */
  get pid(): number | undefined {
    const transport = this.#sdk?.transport;
    return (transport instanceof StdioClientTransport && transport.pid) || undefined;
  }

  /** Connects unless it is connected, as often as it takes. */
  async open(): Promise<Client> {
    this.#sdk ??= await until(`${this.name} to connect`, () => this.#connect().catch(() => {}), RESUME_MS);
    return this.#sdk;
  }

  async call({ tool, args }: Task, tally: Tally): Promise<Outcome> {
    this.#withdrawal = new AbortController();
    const { signal } = this.#withdrawal;
    const request = { method: 'tools/call', params: { name: tool, arguments: args } };
    const sdk = await this.open();
    this.#sending = tally;
    try {
      const reply = await sdk.request(request, CallToolResultSchema, { signal, timeout: DEADLINE_MS + 5000 });
      const text = reply.content.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n');
      return reply.isError
        ? { kind: 'error', code: text.split(':')[0] ?? '', text }
        : { kind: 'result', text };
    } catch (error) {
      if (signal.aborted || sdk !== this.#sdk) return { kind: 'withdrawn' };
      if (error instanceof McpError && error.code === ErrorCode.RequestTimeout) return { kind: 'silence' };
      if (this.way === 'stdio') throw error;
      await this.close();
      return { kind: 'broken', text: String(error) };
    }
  }

  cancel(): void {
    this.#withdrawal.abort();
  }

  async close(): Promise<void> {
    const sdk = this.#sdk;
    this.#sdk = undefined;
    await sdk?.close();
  }

  async #connect(): Promise<Client> {
    const transport = this.#transport();
    const tallies = new Map<unknown, Tally | undefined>();
    const send = transport.send.bind(transport);
    transport.send = (message, options) => {
      if ('method' in message && 'id' in message && message.method === 'tools/call')
        tallies.set(message.id, this.#sending);
      return send(message, options);
    };
    // The SDK calls this before its own handler.
    transport.onmessage = (message) => {
      const tally = !('method' in message) && tallies.get(message.id);
      if (tally) tally.answers++;
    };
    const sdk = new Client({ name: this.name, version: '1.0.0' });
    await sdk.connect(transport);
    return sdk;
  }

  #transport(): Transport {
    const { bridge, way, name } = this;
    if (way === 'stdio') {
      const { args, ...command } = bridge.command('stdio');
      // A bridge that it starts must not long outlive a soak that is interrupted.
      return new StdioClientTransport({
        ...command,
        args: [...args, '--idle-exit-ms=20000'],
        stderr: 'ignore',
      });
    }
    const url = new URL(way === 'named' ? `/mcp?client=${name}` : '/mcp', bridge.url);
    const headers = { Authorization: `Bearer ${bridge.token}` };
    return new StreamableHTTPClientTransport(url, { requestInit: { headers } });
  }
}
