import type { IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import * as z from 'zod';
import { messageOf } from '../errors.js';
import { linesOf } from '../stdio/lines.js';
import { VERSION } from '../version.js';
import { InputSchema } from './arguments.js';
import { type BridgeAddress, type RequestOptions, sendRequest, TokenRefused } from './http.js';

const MCP_REVISION = '2025-11-25';

const Reply = z.object({
  result: z.unknown().optional(),
  error: z.object({ message: z.string() }).optional(),
});

const ToolList = z.object({ tools: z.array(z.object({ name: z.string(), inputSchema: InputSchema })) });

const Notification = z.object({ params: z.object({ message: z.string() }) });

export interface CallOptions {
  withData?: boolean;
  signal?: AbortSignal;
  onProgress?(message: string): void;
}

export type CallResult = z.infer<typeof CallResult>;
const CallResult = z.object({
  isError: z.boolean().optional(),
  structuredContent: z.record(z.string(), z.unknown()).optional(),
  content: z.array(
    z.discriminatedUnion('type', [
      z.object({ type: z.literal('text'), text: z.string() }),
      z.object({ type: z.literal('image'), data: z.string(), mimeType: z.string().regex(/^image\/\w+$/) }),
    ]),
  ),
});

/**
 * An MCP session with a running bridge. The commands call tools through it, and the stdio relay posts its
 * client's messages. The SDK's client is not used, because it takes longer to load than most calls take.
 */
export class McpSession {
  readonly port: number;
  readonly #address: BridgeAddress;
  readonly #path: string;
  #id: string | undefined;
  #lastRequestId = 0;

  /** @param query Tells the bridge whose tabs to use: those of a named `client`, or of one `instance` of a relay. */
  constructor(address: BridgeAddress, query: { client: string } | { instance: string }) {
    this.port = address.port;
    this.#address = address;
    this.#path = `/mcp?${new URLSearchParams({ ...query, ...(address.profile && { profile: address.profile }) })}`;
  }

  /** Opens a session as the named client, which keeps its tabs from one command to the next unless it `isNew`. */
  static async open(address: BridgeAddress, client: string, { isNew = false } = {}): Promise<McpSession> {
    const session = new McpSession(address, isNew ? { instance: crypto.randomUUID() } : { client });
    await session.#resultOf('initialize', session.initialize(client));
    await text(await session.#responseTo(session.#postMessage({ method: 'notifications/initialized' })));
    return session;
  }

  /** Whether the bridge has answered `initialize` with a session id. */
  get isOpen(): boolean {
    return this.#id !== undefined;
  }

  /** Sends `initialize`, and keeps the session id for later requests. The caller reads the response's body. */
  async initialize(name: string, signal?: AbortSignal): Promise<IncomingMessage> {
    const params = {
      protocolVersion: MCP_REVISION,
      capabilities: {},
      clientInfo: { name, version: VERSION },
    };
    const response = await this.#postMessage({ id: 0, method: 'initialize', params }, signal);
    this.#id = response.headers['mcp-session-id']?.toString();
    return response;
  }

  /** Posts the text of one JSON-RPC message. The response is JSON, or an event stream if progress was asked for. */
  post(body: string, options: Pick<RequestOptions, 'signal' | 'pool'>): Promise<IncomingMessage> {
    return this.#send('POST', { ...options, body });
  }

  async listTools(): Promise<z.infer<typeof ToolList>['tools']> {
    return ToolList.parse(await this.#request('tools/list', {})).tools;
  }

  async callTool(
    name: string,
    args: Record<string, unknown>,
    { withData, signal, onProgress }: CallOptions = {},
  ): Promise<CallResult> {
    const id = ++this.#lastRequestId;
    const _meta = { 'nexus/data': withData, progressToken: onProgress && id };
    const message = { id, method: 'tools/call', params: { name, arguments: args, _meta } };
    return CallResult.parse(
      await this.#resultOf('tools/call', this.#postMessage(message, signal), onProgress),
    );
  }

  /** Ignores a failure, since a bridge that has stopped has no session left to end. */
  async end(signal?: AbortSignal): Promise<void> {
    await this.#send('DELETE', { signal })
      .then(text)
      .catch(() => {});
  }

  #request(method: string, params: object): Promise<unknown> {
    return this.#resultOf(method, this.#postMessage({ id: ++this.#lastRequestId, method, params }));
  }

  #postMessage(message: object, signal?: AbortSignal): Promise<IncomingMessage> {
    return this.post(JSON.stringify({ jsonrpc: '2.0', ...message }), { signal });
  }

  #send(method: 'POST' | 'DELETE', options: RequestOptions): Promise<IncomingMessage> {
    const headers = {
      Accept: 'application/json, text/event-stream',
      'Content-Type': 'application/json',
      ...(this.#id !== undefined && { 'Mcp-Session-Id': this.#id }),
    };
    return sendRequest(this.#address, method, this.#path, { ...options, headers });
  }

  /** Waits for the response, and names the port in a network error. */
  #responseTo(request: Promise<IncomingMessage>): Promise<IncomingMessage> {
    return request.catch((error) => {
      if (error instanceof TokenRefused) throw error;
      throw new Error(`No answer from a bridge on port ${this.port}: ${messageOf(error)}`);
    });
  }

  async #resultOf(
    method: string,
    request: Promise<IncomingMessage>,
    onProgress?: (message: string) => void,
  ): Promise<unknown> {
    const response = await this.#responseTo(request);
    if (response.statusCode !== 200 || !/json|event-stream/.test(response.headers['content-type'] ?? '')) {
      const body = (await text(response)).slice(0, 300);
      throw new Error(`Port ${this.port} answered ${method} with HTTP ${response.statusCode}: ${body}`);
    }
    for await (const line of linesOf(response)) {
      if (line.startsWith('event:')) continue;
      const message: unknown = JSON.parse(line.replace(/^data: /, ''));
      const progress = Notification.safeParse(message).data?.params.message;
      if (progress !== undefined) {
        onProgress?.(progress);
        continue;
      }
      const { result, error } = Reply.parse(message);
      if (error) throw new Error(error.message);
      return result;
    }
    throw new Error(`The bridge on port ${this.port} ended ${method} without an answer.`);
  }
}
