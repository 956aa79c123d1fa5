import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

type Env = Record<string, string>;
export type Cli = ReturnType<Sandbox['spawn']>;
export type Bridge = Awaited<ReturnType<Sandbox['startBridge']>>;

/** Runs the built CLI in a folder of its own, with none of the developer's settings but their browser. */
export class Sandbox {
  readonly folder = mkdtempSync(join(tmpdir(), 'nexus-bridge-'));
  readonly home = join(this.folder, 'home');
  /** The command that starts the CLI. A test may wrap it to apply a system limit. */
  program: [string, ...string[]] = [process.execPath, CLI];
  readonly #stops: (() => Promise<unknown>)[] = [];

  /** How to run the CLI here, in the form that the SDK's stdio client takes. */
  command(args: string[], env: Env = {}) {
    const inherited = Object.entries(process.env).filter(
      ([name]) => !/^(MCP_|NEXUS_(?!BROWSER$)|(CLAUDE_CONFIG_DIR|CODEX_HOME|GEMINI_CLI_HOME)$)/.test(name),
    );
    const [command, ...first] = this.program;
    return {
      command,
      args: [...first, ...args],
      cwd: this.folder,
      env: { ...Object.fromEntries(inherited), NEXUS_HOME: this.home, MCP_PORT: '0', ...env },
    };
  }

  spawn(args: string[], env: Env = {}) {
    const { command, args: words, ...options } = this.command(args, env);
    const child = spawn(command, words, options);
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr'] as const) {
      child[name].setEncoding('utf8').on('data', (chunk) => {
        output[name] += chunk;
      });
    }
    const exited = once(child, 'close').then(([code]) => ({ code, ...output }));
    const stop = (signal: NodeJS.Signals = 'SIGTERM') => {
      child.kill(signal);
      return exited;
    };
    this.#stops.push(stop);

    async function printed(name: 'stdout' | 'stderr', pattern: RegExp): Promise<void> {
      while (!pattern.test(output[name])) {
        const ended = await Promise.race([once(child[name], 'data').then(() => false), exited]);
        if (ended && !pattern.test(output[name]))
          throw new Error(`No ${pattern} before exit: ${output.stderr}`);
      }
    }
    return { pid: child.pid, stdin: child.stdin, output, exited, stop, printed };
  }

  run(args: string[], env: Env = {}) {
    return this.spawn(args, env).exited;
  }

  async startBridge(env: Env = {}, args: string[] = []) {
    const cli = this.spawn(args, env);
    await cli.printed('stdout', /claude mcp add.*\n/);
    const brokerUrl = /brokerUrl: +(\S+)/.exec(cli.output.stdout)?.[1] ?? '';
    const { port, searchParams } = new URL(brokerUrl);
    return {
      ...cli,
      brokerUrl,
      port: Number(port),
      token: searchParams.get('token') ?? '',
      logged: (pattern: RegExp) => cli.printed('stderr', pattern),
    };
  }

  async stopAll(): Promise<void> {
    await Promise.all(this.#stops.map((stop) => stop()));
  }

  async dispose(): Promise<void> {
    await this.stopAll();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
