import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { BackDoor, Bridge, DevToolsConnection, OwnBrowser, type Send, until } from '@nexus/testkit';
import * as z from 'zod';
import { TOOL_TIMEOUT_MS } from './judge.js';

/** `launched`: the bridge opens the browser, which ends with it. `own`: the person's browser outlives the bridge. */
export type Setting = 'launched' | 'own';

const Pid = z.object({ pid: z.int().positive() });

/** The bridge and browser of a run. After the first, each bridge is started by a stdio client, as it would be for a person. */
export class Rig {
  readonly bridge: Bridge;
  readonly backDoor: BackDoor;
  readonly #browser: OwnBrowser | undefined;

  constructor(readonly setting: Setting) {
    const launch = setting === 'launched';
    this.bridge = new Bridge({
      launch,
      args: [`--tool-timeout-ms=${TOOL_TIMEOUT_MS}`, '--approvals=auto'],
      // Only a bridge that has its token from the file pairs the person's copy of the extension.
      env: { NODE_OPTIONS: `--import=${new URL('./probe.js', import.meta.url)}`, NEXUS_MCP_TOKEN: '' },
    });
    this.#browser = launch ? undefined : new OwnBrowser();
    this.backDoor = this.#browser?.backDoor ?? new BackDoor(this.bridge.home);
  }

  async start(): Promise<void> {
    await mkdir(this.bridge.home, { recursive: true, mode: 0o700 });
    await writeFile(join(this.bridge.home, '.token'), this.bridge.token, { mode: 0o600 });
    await this.bridge.start();
    await this.openOwnBrowser();
    await this.bridge.untilConnected();
    if (this.#browser) await this.#turnQuestionsOff();
  }

  /** The one step of recovery that is the person's. */
  async openOwnBrowser(): Promise<void> {
    await this.#browser?.start();
    await this.#browser?.loadUnpacked(join(this.bridge.home, 'extension'));
  }

  /** Throws unless the process was started for this rig, so that no other can be given a signal. */
  async bridgePid(): Promise<number> {
    const { pid } = Pid.parse(await this.bridge.health());
    if (!existsSync(this.#inspectorFile(pid))) throw new Error(`Process ${pid} is not this soak's bridge.`);
    return pid;
  }

  async browserPid(): Promise<number> {
    const { processInfo } = await this.backDoor.send('SystemInfo.getProcessInfo');
    return Pid.parse({ pid: processInfo.find(({ type }) => type === 'browser')?.id }).pid;
  }

  /** Lends a DevTools connection to a Node process of this rig. */
  async inspect<Value>(pid: number, work: (send: Send) => Promise<Value>): Promise<Value> {
    const connection = await DevToolsConnection.open(await readFile(this.#inspectorFile(pid), 'utf8'));
    return work(connection.sender()).finally(() => connection.close());
  }

  async askBridgeToStop(): Promise<void> {
    const headers = { 'X-Mcp-Token': this.bridge.token, 'Content-Type': 'application/json' };
    await fetch(`${this.bridge.url}/shutdown`, { method: 'POST', headers });
  }

  async log(): Promise<string> {
    const later = await readFile(join(this.bridge.home, 'bridge.log'), 'utf8').catch(() => '');
    return (this.bridge.log + later).replace(/^.* call \w+ from .*\n/gm, '');
  }

  async dispose(): Promise<void> {
    const pid = await this.bridgePid().catch(() => undefined);
    if (pid) await this.askBridgeToStop().then(() => untilGone(pid));
    await this.#browser?.dispose();
    await this.bridge.dispose();
  }

  /** In their own profile, only the person can. A new worker reads the choice. */
  async #turnQuestionsOff(): Promise<void> {
    const choices = { version: 1, mode: 'auto', stopped: false, sites: [] };
    const page = await this.backDoor.openExtensionPage('manifest.json');
    await page.evaluate(`chrome.storage.local.set(${JSON.stringify({ choices })})`);
    await page.close();
    const logged = this.bridge.log.length;
    await this.backDoor.stopWorker();
    await until('a new worker', () => this.bridge.log.slice(logged).includes('hello'));
  }

  #inspectorFile(pid: number): string {
    return join(this.bridge.home, `inspector-${pid}`);
  }
}

export async function untilGone(pid: number): Promise<void> {
  await until(`process ${pid} to end`, () => {
    try {
      return !process.kill(pid, 0);
    } catch {
      return true;
    }
  });
}
