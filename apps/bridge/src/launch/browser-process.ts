import { type ChildProcess, spawn } from 'node:child_process';
import { Readable, Writable } from 'node:stream';

const STDERR_KEPT = 1500;
const CLOSE_GRACE_MS = 5000;

/** How a browser ended. */
export class BrowserExit extends Error {
  constructor(
    /** Null when a signal ended it, or when it never ran. */
    readonly code: number | null,
    readonly reason: string,
    stderr: string,
  ) {
    super(`The browser ended (${reason}).${stderr && ` Its last output:\n${stderr}`}`);
  }
}

interface Reply {
  id?: number;
  result?: unknown;
  error?: { message: string };
}

/** A browser started with `--remote-debugging-pipe`. It exits when the pipe closes, so none is orphaned. */
export class BrowserProcess {
  readonly exited: Promise<BrowserExit>;
  readonly #child: ChildProcess;
  readonly #commands: Writable | undefined;
  readonly #waiting = new Map<number, (reply: Reply | BrowserExit) => void>();
  #exit: BrowserExit | undefined;
  #lastId = 0;

  constructor(program: string, args: string[]) {
    const child = spawn(program, ['--remote-debugging-pipe', ...args], {
      stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
    });
    const [, , , commands, replies] = child.stdio;
    this.#child = child;
    // A broken pipe means that the browser is ending, which `exited` reports with the cause.
    for (const pipe of [commands, replies]) pipe?.on('error', () => {});
    if (commands instanceof Writable) this.#commands = commands;
    if (replies instanceof Readable) this.#readReplies(replies);

    this.exited = watchExit(child).then((exit) => {
      this.#exit = exit;
      for (const settle of this.#waiting.values()) settle(exit);
      for (const pipe of child.stdio) pipe?.destroy();
      return exit;
    });
  }

  get isRunning(): boolean {
    return this.#exit === undefined;
  }

  /** Sends a DevTools command. Rejects with a {@link BrowserExit} if the browser ends first. */
  send(method: string, params: object, timeoutMs: number): Promise<unknown> {
    if (this.#exit) return Promise.reject(this.#exit);
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        this.#waiting.get(id)?.({ error: { message: `no answer within ${timeoutMs / 1000} s` } });
      }, timeoutMs);
      this.#waiting.set(id, (reply) => {
        clearTimeout(timer);
        this.#waiting.delete(id);
        if (reply instanceof BrowserExit) reject(reply);
        else if (reply.error) reject(new Error(reply.error.message));
        else resolve(reply.result);
      });
      this.#commands?.write(`${JSON.stringify({ id, method, params })}\0`);
    });
  }

  /**
   * Asks the browser to close, so that it saves the profile's cookies. Kills it if it does not close in time.
   */
  async close(): Promise<void> {
    this.send('Browser.close', {}, CLOSE_GRACE_MS).catch(() => {});
    const timer = setTimeout(() => this.#child.kill('SIGKILL'), CLOSE_GRACE_MS);
    await this.exited;
    clearTimeout(timer);
  }

  #readReplies(replies: Readable): void {
    let unfinished = '';
    replies.setEncoding('utf8').on('data', (chunk: string) => {
      const messages = (unfinished + chunk).split('\0');
      unfinished = messages.pop() ?? '';
      for (const message of messages) {
        const reply: Reply = JSON.parse(message);
        if (reply.id !== undefined) this.#waiting.get(reply.id)?.(reply);
      }
    });
  }
}

function watchExit(child: ChildProcess): Promise<BrowserExit> {
  let stderr = '';
  child.stderr?.setEncoding('utf8').on('data', (chunk: string) => {
    stderr = (stderr + chunk).slice(-STDERR_KEPT);
  });
  return new Promise((resolve) => {
    child.on('error', (error) => resolve(new BrowserExit(null, error.message, '')));
    child.once('exit', (code, signal) => {
      const report = () => resolve(new BrowserExit(code, signal ?? `exit code ${code}`, stderr.trim()));
      // "close" fires once stderr has ended, but a crash reporter can hold stderr open for a long time.
      child.once('close', report);
      setTimeout(report, 200);
    });
  });
}
