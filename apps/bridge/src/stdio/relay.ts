import { MAX_BODY_BYTES, renderError, SESSION_REVISIONS, type ToolDescriptor } from '@nexus/mcp-core';
import { jsonExcess, outerFields, ToolError } from '@nexus/protocol';
import * as z from 'zod';
import { messageOf } from '../errors.js';
import type { Log } from '../log.js';
import { IDENTITY } from '../server/identity.js';
import { inGroups } from '../tools/listing.js';
import type { Upstream } from './upstream.js';

const RpcCode = { ParseError: -32700, InvalidRequest: -32600, MethodNotFound: -32601 };

const Id = z.union([z.string(), z.number()]);
type Id = z.infer<typeof Id>;
const Message = z.object({
  jsonrpc: z.literal('2.0'),
  id: Id.optional(),
  method: z.string().optional(),
  params: z.unknown().optional(),
});
const Initialize = z.object({
  protocolVersion: z.string().catch(''),
  clientInfo: z.object({ name: z.string() }).catch({ name: 'stdio' }),
});
const Cancellation = z.object({ requestId: Id });
const ToolList = z.object({ tools: z.array(z.looseObject({ name: z.string() })) });
const FailedCall = z.looseObject({ isError: z.literal(true), content: z.array(z.unknown()) });
const FromBridge = z.looseObject({ method: z.string().optional() });

export interface RelayOptions {
  upstream: Upstream;
  /** The client is shown only these. */
  toolGroups: string[] | undefined;
  /**
   * The tools to list while no bridge can be reached, so that the model can still make a call and read the
   * error.
   */
  localTools(): ToolDescriptor[];
  write(message: object): void;
  log: Log;
}

/**
 * Forwards tool requests to the bridge. It answers the handshake itself, so that a client never waits for a
 * bridge to start.
 */
export class Relay {
  readonly #open = new Set<{ id: Id; controller: AbortController; done: Promise<void> }>();

  constructor(private readonly options: RelayOptions) {}

  receive(line: string): void {
    const isLong = Buffer.byteLength(line) > MAX_BODY_BYTES;
    const excess = isLong ? `is past the limit of ${MAX_BODY_BYTES / 2 ** 20} MiB` : jsonExcess(line);
    if (excess) {
      const id = Id.safeParse(outerFields(line).id).data;
      this.#fail(id, RpcCode.InvalidRequest, `TOO_LARGE: The request ${excess}.`);
      return;
    }
    let value: unknown;
    try {
      value = JSON.parse(line);
    } catch (error) {
      this.#fail(undefined, RpcCode.ParseError, `Parse error: ${messageOf(error)}`);
      return;
    }
    const message = Message.safeParse(value).data;
    if (!message) {
      const id = z.object({ id: Id }).safeParse(value).data?.id;
      this.#fail(id, RpcCode.InvalidRequest, 'Each line must be one JSON-RPC 2.0 message.');
    } else if (message.method === 'notifications/cancelled') {
      const id = Cancellation.safeParse(message.params).data?.requestId;
      for (const request of this.#open) if (request.id === id) request.controller.abort();
    } else if (message.method !== undefined && message.id !== undefined) {
      this.#answer(message.id, message.method, message.params, line);
    }
  }

  /** Resolves when every request so far has its answer. */
  async drained(): Promise<void> {
    await Promise.all([...this.#open].map(({ done }) => done));
  }

  cancelAll(): void {
    for (const { controller } of this.#open) controller.abort();
  }

  #answer(id: Id, method: string, params: unknown, line: string): void {
    if (method === 'initialize') this.#succeed(id, this.#initialize(params));
    else if (method === 'ping') this.#succeed(id, {});
    else if (method === 'tools/list' || method === 'tools/call') {
      const controller = new AbortController();
      const request = { id, controller, done: this.#forward(id, method, line, controller.signal) };
      this.#open.add(request);
      void request.done.then(() => this.#open.delete(request));
    } else {
      // This is also the answer to `server/discover` that makes a client fall back to `initialize`.
      this.#fail(id, RpcCode.MethodNotFound, 'Method not found');
    }
  }

  #initialize(params: unknown): object {
    const { upstream, log } = this.options;
    const asked = Initialize.safeParse(params).data;
    if (asked) upstream.client.name = asked.clientInfo.name;
    upstream.connect().catch((error) => log(messageOf(error)));
    const { instructions, ...serverInfo } = IDENTITY;
    const protocolVersion =
      SESSION_REVISIONS.find((known) => known === asked?.protocolVersion) ?? SESSION_REVISIONS[0];
    return { protocolVersion, capabilities: { tools: {} }, serverInfo, instructions };
  }

  async #forward(id: Id, method: string, line: string, signal: AbortSignal): Promise<void> {
    const { upstream, localTools, toolGroups, write, log } = this.options;
    const isCall = method === 'tools/call';
    try {
      for await (const text of upstream.request(line, isCall, signal)) {
        const message = FromBridge.parse(JSON.parse(text));
        if (signal.aborted) return;
        const listed = !isCall && toolGroups && ToolList.safeParse(message.result).data;
        if (listed) return this.#succeed(id, { tools: inGroups(listed.tools, toolGroups) });
        const failed = isCall && FailedCall.safeParse(message.result).data;
        const note = failed && upstream.buildNote;
        if (note)
          return this.#succeed(id, {
            ...failed,
            content: [...failed.content, { type: 'text', text: `# ${note}` }],
          });
        // If the bridge refused a request without parsing it, the response has no id.
        if (message.method === undefined) return write({ ...message, id });
        write(message);
      }
      throw new Error('The bridge ended its answer early. The action may have happened.');
    } catch (thrown) {
      if (signal.aborted) return;
      const error = ToolError.from(thrown);
      log(`${error.code}: ${error.message}`);
      this.#succeed(id, isCall ? renderError(error) : { tools: localTools() });
    }
  }

  #succeed(id: Id, result: object): void {
    this.options.write({ jsonrpc: '2.0', id, result });
  }

  #fail(id: Id | undefined, code: number, message: string): void {
    this.options.write({ jsonrpc: '2.0', id, error: { code, message } });
  }
}
