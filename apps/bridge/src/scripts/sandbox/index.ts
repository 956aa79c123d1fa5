import { Worker } from 'node:worker_threads';
import { ToolError } from '@nexus/protocol';
import { RemoteToolError } from '@nexus/ws-lite/server';
import { sandboxWorker } from '../../shipped.js';
import { textOf } from '../step-result.js';
import type { Reply, Request, Script, WorkerMessage } from './messages.js';
import { TOO_MUCH_COMPUTING } from './source.js';

/** QuickJS cannot be interrupted within a built-in function, such as a long sort. */
const GRACE_MS = 1000;

export interface Returned {
  text?: string | undefined;
  value?: unknown;
}

/** An error, with the line of the script at which it arose. */
export class ScriptFailure extends ToolError {
  constructor(
    { code, message, result }: ToolError,
    readonly line?: number,
  ) {
    super(code, message, result);
  }
}

export function scriptError(message: string, line?: number): ScriptFailure {
  return new ScriptFailure(new ToolError('SCRIPT_ERROR', message.slice(0, 2000).replace(/\.?$/, '.')), line);
}

interface Outside {
  signal: AbortSignal;
  serve(request: Request): Promise<unknown>;
  log(text: string): void;
}

/** Runs a script in a thread of its own, until it has returned and its steps have ended. */
export function runInSandbox(script: Script, { signal, serve, log }: Outside): Promise<Returned> {
  signal.throwIfAborted();
  const file = sandboxWorker();
  if (!file)
    throw new ToolError(
      'BRIDGE_MISMATCH',
      'The script did not run: an update has replaced the files of the running bridge. Ask the person to restart the bridge.',
    );
  const worker = new Worker(file, { workerData: script, env: {} });
  const failures = new Map<number | undefined, ToolError>();
  const ended = new AbortController();
  let watchdog: NodeJS.Timeout | undefined;

  async function answer(request: Request): Promise<void> {
    const reply: Reply = { id: request.id };
    try {
      reply.value = await serve(request);
    } catch (thrown) {
      const error = ToolError.from(thrown);
      failures.set(request.id, error);
      const data = error instanceof RemoteToolError ? error.data : undefined;
      reply.error = { code: error.code, message: error.message, text: textOf(error.result), data };
    }
    if (!signal.aborted) worker.postMessage(reply);
  }

  return new Promise<Returned>((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason), { signal: ended.signal });
    worker.on('error', (error) => reject(scriptError(`The sandbox failed: ${error.message}`)));
    worker.on('message', (message: WorkerMessage) => {
      if (ended.signal.aborted) return;
      switch (message.type) {
        case 'computing':
          watchdog = setTimeout(() => reject(scriptError(TOO_MUCH_COMPUTING)), message.msLeft + GRACE_MS);
          return;
        case 'waiting':
          for (const request of message.requests) void answer(request);
          return clearTimeout(watchdog);
        case 'log':
          return log(message.text);
        case 'returned':
          return resolve(message);
        case 'threw': {
          const failure = failures.get(message.request);
          return reject(
            failure ? new ScriptFailure(failure, message.line) : scriptError(message.message, message.line),
          );
        }
      }
    });
  }).finally(() => {
    ended.abort();
    clearTimeout(watchdog);
    void worker.terminate();
  });
}
