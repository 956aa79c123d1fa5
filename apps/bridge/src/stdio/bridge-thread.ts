import { once } from 'node:events';
import { appendFileSync } from 'node:fs';
import { finished } from 'node:stream/promises';
import { Worker } from 'node:worker_threads';
import { messageOf } from '../errors.js';

/**
 * Runs the bridge in a thread of this process, and resolves to whether it listens. The bridge then ends with
 * this process.
 * @param args The path of the command line's script, and its arguments.
 */
export async function startThread(
  [script = '', ...argv]: string[],
  env: NodeJS.ProcessEnv,
  logFile: string,
): Promise<boolean> {
  // The thread's output must not reach this process's stdout, which carries the protocol.
  const thread = new Worker(script, { argv, env, execArgv: [], stdout: true, stderr: true });
  const log = (text: string) => {
    try {
      appendFileSync(logFile, text, { mode: 0o600 });
    } catch {
      // The bridge keeps serving when the log's disk is full.
    }
  };
  thread.stdout.resume();
  thread.stderr.setEncoding('utf8').on('data', log);
  thread.on('error', (error) => log(`${messageOf(error)}\n`));
  return Promise.race([
    once(thread, 'message').then(() => true),
    finished(thread.stderr).then(() => false),
  ]).catch(() => false);
}
