import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { until } from '@nexus/testkit';

/** An application's server as a child process on loopback, with a throwaway folder as its home. */
export class ServerProcess {
  readonly home = mkdtempSync(join(tmpdir(), 'nexus-app-'));
  #child: ChildProcess | undefined;
  #log = '';

  constructor(private readonly program: string) {}

  /** Creates a folder in the home, and returns its path. */
  folder(name: string): string {
    const path = join(this.home, name);
    mkdirSync(path, { recursive: true });
    return path;
  }

  /** Runs the program to its end, as for a set-up command. */
  async run(args: string[]): Promise<void> {
    await promisify(execFile)(this.program, args, this.#options);
  }

  /** Starts the program, and resolves once `readyUrl` answers. */
  async start(args: string[], readyUrl: string): Promise<void> {
    const child = spawn(this.program, args, { ...this.#options, stdio: ['ignore', 'pipe', 'pipe'] });
    this.#child = child;
    await once(child, 'spawn');
    // A test worker that ends early must not leave a server behind.
    const kill = () => child.kill();
    process.once('exit', kill);
    child.once('exit', () => process.off('exit', kill));
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text: string) => {
        this.#log += text;
      });
    }

    const answers = async () => {
      if (!this.#running) throw new Error(`${this.program} ended as it started.`);
      return (await fetch(readyUrl).catch(() => undefined))?.ok;
    };
    await until(`${this.program} to answer`, answers, 90_000).catch((error) => {
      throw new Error(`${error}\nIts log:\n${this.#log}`);
    });
  }

  async dispose(): Promise<void> {
    const child = this.#child;
    if (child && this.#running) await Promise.all([once(child, 'exit'), child.kill()]);
    await rm(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  /** The developer's own settings and proxies must not reach the application. */
  get #options() {
    return { cwd: this.home, env: { PATH: process.env.PATH, HOME: this.home } };
  }

  get #running(): boolean {
    return this.#child?.exitCode === null && this.#child.signalCode === null;
  }
}

/** For a server that must know its own address before it starts. */
export async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = server.address();
  await once(server.close(), 'close');
  if (!address || typeof address === 'string') throw new Error('No port is free.');
  return address.port;
}
