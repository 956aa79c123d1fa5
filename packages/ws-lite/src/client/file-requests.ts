import { type FileOperation, type FileRequest, type FileResult, ToolError } from '@nexus/protocol';
import { describeBytes, fitsIn } from '../frames.js';

/** Matches the bridge's file results to the requests of one socket. */
export class FileRequests {
  readonly #waiting = new Map<string, (result: FileResult) => void>();
  #lastId = 0;

  constructor(
    private readonly send: (text: string) => void,
    private readonly maxMessageBytes: number,
  ) {}

  /** @param signal The call's signal, which also aborts when the socket is lost. */
  request(callId: string | undefined, operation: FileOperation, signal: AbortSignal): Promise<unknown> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const id = String(++this.#lastId);
      const text = JSON.stringify({ type: 'file_request', id, callId, operation } satisfies FileRequest);
      if (!fitsIn(text, this.maxMessageBytes)) {
        const limit = describeBytes(this.maxMessageBytes * 0.75);
        throw new ToolError('TOO_LARGE', `The file is past the limit of ${limit}, so nothing was saved.`);
      }
      const abort = () => {
        this.#waiting.delete(id);
        reject(signal.reason);
      };
      signal.addEventListener('abort', abort);
      this.#waiting.set(id, (answer) => {
        signal.removeEventListener('abort', abort);
        if (answer.ok) resolve(answer.result);
        else reject(new ToolError(answer.error.code, answer.error.message));
      });
      this.send(text);
    });
  }

  finish(result: FileResult): void {
    this.#waiting.get(result.id)?.(result);
    this.#waiting.delete(result.id);
  }
}
