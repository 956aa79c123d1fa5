import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import {
  CallToolRequestSchema,
  ErrorCode,
  InitializeRequestSchema,
  type JSONRPCMessage,
  JSONRPCMessageSchema,
  type JSONRPCRequest,
  ListToolsRequestSchema,
  type RequestId,
} from '@modelcontextprotocol/sdk/types.js';
import { answerCall, type Caller } from './tool-call.js';
import type { ServerIdentity, ToolHost } from './tool-host.js';

export type { JSONRPCMessage, JSONRPCRequest };

/**
 * MCP revisions up to 2025-11-25, through the SDK. This is the only file that imports it; import this
 * file lazily, as the SDK is slow to load.
 *
 * One SDK server answers every caller, so that a session or a bare request costs nothing to set up.
 * Callers choose their request ids independently, so each request gets a fresh id on the way in.
 */
export class SdkAdapter {
  readonly #open = new Map<
    RequestId | undefined,
    { caller: Caller; answer(response: JSONRPCMessage): void }
  >();
  readonly #transport: Transport = {
    start: async () => {},
    close: async () => {},
    send: async (message) => {
      if (!('method' in message)) this.#open.get(message.id)?.answer(message);
    },
  };
  #lastId = 0;

  static async create(host: ToolHost, { instructions, ...info }: ServerIdentity): Promise<SdkAdapter> {
    const adapter = new SdkAdapter();
    const server = new Server(info, { capabilities: { tools: {} }, instructions });
    server.setRequestHandler(ListToolsRequestSchema, async () => ({ tools: await host.list() }));
    server.setRequestHandler(CallToolRequestSchema, async ({ params }, { requestId }) => {
      const caller = adapter.#open.get(requestId)?.caller;
      if (!caller) throw new Error(`Request ${requestId} has no caller.`);
      return answerCall(host, params, caller);
    });
    await server.connect(adapter.#transport);
    return adapter;
  }

  /** The value as a JSON-RPC message, or nothing if it is none. */
  parse(value: unknown): JSONRPCMessage | undefined {
    return JSONRPCMessageSchema.safeParse(value).data;
  }

  /** Resolves to the response, which may be a JSON-RPC error. */
  async answer(request: JSONRPCRequest, caller: Caller): Promise<JSONRPCMessage> {
    const problem = paramsProblem(request);
    if (problem)
      return { jsonrpc: '2.0', id: request.id, error: { code: ErrorCode.InvalidParams, message: problem } };

    const id = ++this.#lastId;
    const response = await new Promise<JSONRPCMessage>((answer) => {
      this.#open.set(id, { caller, answer });
      this.#transport.onmessage?.({ ...request, id });
    });
    this.#open.delete(id);
    return { ...response, id: request.id };
  }
}

/** The SDK would report wrong params as an internal error, with a dump of the parser's findings. */
function paramsProblem(request: JSONRPCRequest): string | undefined {
  const schemas = [CallToolRequestSchema, ListToolsRequestSchema, InitializeRequestSchema];
  const schema = schemas.find(({ shape }) => shape.method.value === request.method);
  const issues = schema?.safeParse(request).error?.issues.slice(0, 3);
  return issues?.map(({ path, message }) => `${path.join('.')}: ${message}`).join('; ');
}
