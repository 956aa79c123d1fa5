import {
  type CallMeta,
  type FileOperation,
  type Progress,
  type ResultData,
  type ToolCall,
  ToolError,
  type ToolResult,
  type Welcome,
} from '@nexus/protocol';
import { describeBytes, fitsIn } from '../frames.js';
import type { FileRequests } from './file-requests.js';

export interface CallContext {
  /** Aborted on `cancel` and when the socket is lost. Its reason is a `ToolError`. */
  signal: AbortSignal;
  progress(message: string): void;
  /**
   * The handler may set these fields. They are sent with each progress message and with the result or
   * failure.
   */
  meta: CallMeta;
  /** Set it if the result is text that was written from these parts. It is sent with the result, also with a failure. */
  data?: ResultData | undefined;
  welcome: Welcome;
  /** Asks the bridge for a file operation. `FileAnswers` in `@nexus/protocol` describes the answer. */
  requestFile(operation: FileOperation): Promise<unknown>;
}

/** Returns the call's result, or throws a `ToolError`. */
export type CallHandler = (call: ToolCall, context: CallContext) => Promise<unknown>;

/** The calls of one socket. A result never goes out on a later socket, where its id means another call. */
export class RunningCalls {
  readonly #running = new Map<string, AbortController>();

  constructor(
    private readonly handler: CallHandler,
    private readonly send: (text: string) => void,
    private readonly maxMessageBytes: number,
    private readonly files: FileRequests,
  ) {}

  async run(call: ToolCall, welcome: Welcome): Promise<void> {
    const { id } = call;
    const controller = new AbortController();
    const isOpen = () => this.#running.get(id) === controller;
    const context: CallContext = {
      signal: controller.signal,
      meta: {},
      welcome,
      requestFile: (operation) => this.files.request(id, operation, controller.signal),
      progress: (message) => {
        const meta = Object.keys(context.meta).length > 0 ? context.meta : undefined;
        if (isOpen()) this.send(JSON.stringify({ type: 'progress', id, message, meta } satisfies Progress));
      },
    };
    this.#running.set(id, controller);
    let reply: ToolResult;
    try {
      const result = await this.handler(call, context);
      reply = { type: 'tool_result', id, ok: true, result };
    } catch (thrown) {
      reply = failure(id, ToolError.from(thrown));
    }
    if (!isOpen()) return;
    this.#running.delete(id);
    this.send(this.#encode({ ...reply, data: context.data, meta: context.meta }));
  }

  /** Answers a call that cannot be run. */
  refuse(id: string, error: ToolError): void {
    this.send(JSON.stringify(failure(id, error)));
  }

  abort(id: string, reason: ToolError): void {
    const controller = this.#running.get(id);
    this.#running.delete(id);
    controller?.abort(reason);
  }

  abortAll(reason: ToolError): void {
    for (const id of this.#running.keys()) this.abort(id, reason);
  }

  /**
   * A message over the size limit would close the socket and fail every open call, so an error is sent
   * instead.
   */
  #encode(reply: ToolResult): string {
    const errorReply = (code: 'TOO_LARGE' | 'INTERNAL_ERROR', cause: string) => {
      const outcome = reply.ok ? 'The call ran' : `The call failed with ${reply.error.code}`;
      const error = new ToolError(code, `${outcome}, but its result ${cause}`);
      return JSON.stringify({ ...failure(reply.id, error), meta: reply.meta });
    };
    let text: string;
    try {
      text = JSON.stringify(reply);
    } catch (thrown) {
      return errorReply('INTERNAL_ERROR', `cannot be written as JSON: ${ToolError.from(thrown).message}`);
    }
    if (fitsIn(text, this.maxMessageBytes)) return text;
    return errorReply(
      'TOO_LARGE',
      `is past the limit of ${describeBytes(this.maxMessageBytes)}. Ask for less.`,
    );
  }
}

function failure(id: string, { code, message, result }: ToolError): ToolResult {
  return { type: 'tool_result', id, ok: false, error: { code, message }, result };
}
