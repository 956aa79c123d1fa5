import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as z from 'zod';
import { isRunning, killOnExit } from './child-process.js';
import { until } from './until.js';

const CLI = fileURLToPath(new URL('../../../apps/bridge/dist/cli.js', import.meta.url));

export const TEST_BROWSER_ARGS = [
  '--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
  '--no-proxy-server',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  // Preloading the address bar's popups is two thirds of a start's processor time.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup',
  // A throwaway profile must not touch the user's keyring.
  '--password-store=basic',
  '--use-mock-keychain',
  '--remote-debugging-port=0',
];

const Health = z.looseObject({
  connected: z.boolean(),
  profiles: z.array(z.object({ name: z.string(), connected: z.boolean() })).default([]),
});

export interface BridgeOptions {
  /** The script to run in place of the checkout's build. */
  cli?: string;
  /** False starts the bridge with no browser. */
  launch?: boolean;
  browserArgs?: string[];
  /** More flags for the bridge. */
  args?: string[];
  env?: Record<string, string>;
}

/** The built bridge as a child process, in a throwaway home. Started again, it keeps home, token and port. */
export class Bridge {
  readonly home = join(tmpdir(), `nexus-test-${randomUUID()}`);
  readonly token = randomUUID();
  port = 0;
  /** All that the bridge has written to stderr. */
  log = '';
  #child: ChildProcess | undefined;

  constructor(private readonly options: BridgeOptions = {}) {}

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  get brokerUrl(): string {
    return `ws://127.0.0.1:${this.port}/?token=${this.token}`;
  }

  /** How to run `start` or `stdio` with this bridge's settings. */
  command(name: 'start' | 'stdio') {
    const { cli = CLI, launch = true, browserArgs = [], args = [], env } = this.options;
    // In a window the bridge would ask about risky actions, and a test would wait for an answer.
    const mode = launch && !args.some((arg) => arg.startsWith('--approvals')) ? ['--approvals', 'auto'] : [];
    return {
      command: process.execPath,
      args: [cli, name, ...(launch ? launchFlags(browserArgs) : []), ...mode, ...args],
      env: {
        ...withoutBridgeSettings(process.env),
        MCP_PORT: String(this.port),
        NEXUS_HOME: this.home,
        NEXUS_MCP_TOKEN: this.token,
        ...env,
      },
    };
  }

  /** Stores a secret as a person does, with `secret set`. */
  storeSecret(name: string, site: string, value: string): void {
    const args = [this.options.cli ?? CLI, 'secret', 'set', name, '--site', site, '--home', this.home];
    execFileSync(process.execPath, args, { input: value });
  }

  /** Resolves once the bridge listens and, if it launches a browser, the extension has connected. */
  async start(): Promise<void> {
    const { launch = true } = this.options;
    await mkdir(this.home, { recursive: true, mode: 0o700 });
    const { command, args, env } = this.command('start');
    const child = spawn(command, args, { env, stdio: ['ignore', 'pipe', 'pipe'] });
    this.#child = child;
    killOnExit(child);

    let banner = '';
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      banner += text;
    });
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.log += text;
    });
    this.port = Number(await this.#until('the banner', () => /127\.0\.0\.1:(\d+)\/mcp/.exec(banner)?.[1]));
    if (launch) await this.untilConnected();
  }

  async health(): Promise<z.infer<typeof Health>> {
    const response = await fetch(`${this.url}/health`, { headers: { 'X-Mcp-Token': this.token } });
    return Health.parse(await response.json());
  }

  /** Waits until an extension is connected or, given false, until none is. */
  async untilConnected(connected = true): Promise<void> {
    const what = `the extension to ${connected ? 'connect' : 'disconnect'}`;
    await this.#until(what, async () => (await this.health()).connected === connected);
  }

  async stop(): Promise<void> {
    const child = this.#child;
    if (!isRunning(child)) return;
    const exited = once(child, 'exit');
    // On Windows a signal would end the bridge before it has closed its browser.
    await fetch(`${this.url}/shutdown`, {
      method: 'POST',
      headers: { 'X-Mcp-Token': this.token, 'Content-Type': 'application/json' },
    }).catch(() => child.kill());
    await exited;
  }

  async dispose(): Promise<void> {
    await this.stop();
    await rm(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  async #until<T>(what: string, probe: () => T | Promise<T>): Promise<NonNullable<T>> {
    try {
      const probeWhileRunning = () => {
        if (!isRunning(this.#child)) throw new Error(`The bridge ended while waiting for ${what}.`);
        return probe();
      };
      return await until(what, probeWhileRunning, 45_000);
    } catch (error) {
      throw new Error(`${error}\nThe bridge's log:\n${this.log}`);
    }
  }
}

function launchFlags(browserArgs: string[]): string[] {
  return [
    '--launch',
    ...(process.env.NEXUS_TEST_WINDOW === '1' ? [] : ['--headless']),
    ...[...TEST_BROWSER_ARGS, ...browserArgs].map((arg) => `--browser-arg=${arg}`),
  ];
}

/** The developer's own settings must not reach a test, except for the choice of browser. */
function withoutBridgeSettings(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !/^(MCP_|NEXUS_(?!BROWSER$))/.test(name)));
}
