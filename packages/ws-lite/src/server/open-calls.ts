import {
  type BridgeMessage,
  type CallMeta,
  type Progress,
  type ResultData,
  type ToolCall,
  ToolError,
  type ToolResult,
} from '@nexus/protocol';

export type CallRequest = Omit<ToolCall, 'type' | 'id'>;

export interface CallOptions {
  /** Aborting it fails the call with `CANCELLED` and tells the peer. */
  signal?: AbortSignal | undefined;
  onProgress?: ((message: string) => void) | undefined;
  /**
   * Called with each `meta` that the peer sends, so the caller has it even if the call times out or is
   * cancelled.
   */
  onMeta?: ((meta: CallMeta) => void) | undefined;
}

export interface CallReply {
  result: unknown;
  /** The parts of a result that is text, if the peer has sent them. */
  data?: ResultData | undefined;
  meta: CallMeta;
}

/** A failure that the peer itself reported. */
export class RemoteToolError extends ToolError {
  readonly data: ResultData | undefined;
  readonly meta: CallMeta;

  constructor({ error, result, data, meta }: Extract<ToolResult, { ok: false }>) {
    super(error.code, error.message, result);
    this.data = data;
    this.meta = meta ?? {};
  }
}

export const MAY_HAVE_HAPPENED = 'The action may have happened: look at the page before you repeat it.';

interface OpenCall {
  resolve(reply: CallReply): void;
  reject(error: ToolError): void;
  progress(message: string): void;
  onMeta: CallOptions['onMeta'];
  /** Stops the timer and the abort listener. */
  release(): void;
}

/** Matches results to calls. Each call is sent once and ends once; what arrives later is dropped. */
export class OpenCalls {
  readonly #calls = new Map<string, OpenCall>();
  #lastId = 0;

  constructor(
    private readonly send: (message: BridgeMessage) => void,
    private readonly limit: number,
  ) {}

  get size(): number {
    return this.#calls.size;
  }

  has(id: string): boolean {
    return this.#calls.has(id);
  }

  start(request: CallRequest, { signal, onProgress, onMeta }: CallOptions): Promise<CallReply> {
    return new Promise((resolve, reject) => {
      if (signal?.aborted) throw new ToolError('CANCELLED', 'The call was cancelled before it was sent.');
      if (this.size >= this.limit) {
        throw new ToolError('BUSY', `The limit of ${this.limit} open calls is reached. Wait for one to end.`);
      }
      const id = String(++this.#lastId);
      this.send({ ...request, type: 'tool_call', id });

      let lastProgress: string | undefined;
      const giveUp = (error: ToolError) => {
        this.fail(id, error);
        this.send({ type: 'cancel', id });
      };
      const cancel = () => giveUp(new ToolError('CANCELLED', `The call was cancelled. ${MAY_HAVE_HAPPENED}`));
      const timer = setTimeout(() => giveUp(timeoutError(request, lastProgress)), request.timeoutMs);
      signal?.addEventListener('abort', cancel);
      this.#calls.set(id, {
        resolve,
        reject,
        onMeta,
        progress(message) {
          lastProgress = message;
          onProgress?.(message);
        },
        release() {
          clearTimeout(timer);
          signal?.removeEventListener('abort', cancel);
        },
      });
    });
  }

  progress({ id, message, meta }: Progress): void {
    if (meta) this.#calls.get(id)?.onMeta?.(meta);
    this.#calls.get(id)?.progress(message);
  }

  finish(message: ToolResult): void {
    if (message.meta) this.#calls.get(message.id)?.onMeta?.(message.meta);
    if (message.ok)
      this.#take(message.id)?.resolve({
        result: message.result,
        data: message.data,
        meta: message.meta ?? {},
      });
    else this.fail(message.id, new RemoteToolError(message));
  }

  fail(id: string, error: ToolError): void {
    this.#take(id)?.reject(error);
  }

  failAll(error: ToolError): void {
    for (const id of this.#calls.keys()) this.fail(id, error);
  }

  #take(id: string): OpenCall | undefined {
    const call = this.#calls.get(id);
    this.#calls.delete(id);
    call?.release();
    return call;
  }
}

function timeoutError({ name, timeoutMs }: CallRequest, lastProgress: string | undefined): ToolError {
  const progress = lastProgress === undefined ? '' : ` Its last progress message: "${lastProgress}".`;
  return new ToolError(
    'TIMEOUT',
    `${name} gave no result within ${timeoutMs} ms.${progress} Likely causes: a question is open in the ` +
      `side panel, a browser dialog blocks the page, or there is no tab to work in. ${MAY_HAVE_HAPPENED}`,
  );
}
