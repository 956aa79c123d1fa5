import { type ChildProcess, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach } from 'vitest';
import { findBrowser, thisMachine } from '../../../apps/bridge/src/launch/find-browser.js';
import { BackDoor } from './back-door.js';
import { Bridge, type BridgeOptions, TEST_BROWSER_ARGS } from './bridge.js';
import { isRunning, killOnExit } from './child-process.js';
import { clientsOf } from './client.js';
import { Site } from './site.js';
import { until } from './until.js';

/** The path of the browser that `NEXUS_BROWSER` names, or else of the one that the bridge would launch. */
export function findTestBrowser(): string {
  const program = findBrowser(thisMachine(), process.env.NEXUS_BROWSER);
  if (!program) throw new Error('No browser was found. Set NEXUS_BROWSER.');
  return program;
}

/** A browser as a person starts it: with a fresh profile, and none of the launcher's flags or preferences. */
export class OwnBrowser {
  readonly folder = join(tmpdir(), `nexus-own-${randomUUID()}`);
  readonly backDoor = new BackDoor(this.folder);
  #child: ChildProcess | undefined;

  async start(browserArgs: string[] = []): Promise<void> {
    const program = findTestBrowser();
    const flags = [
      `--user-data-dir=${join(this.folder, 'profile')}`,
      // Stands in for the "Load unpacked" dialog, which no test can operate.
      '--enable-unsafe-extension-debugging',
      '--no-first-run',
      ...(process.env.NEXUS_TEST_WINDOW === '1' ? [] : ['--headless=new']),
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      ...TEST_BROWSER_ARGS,
      ...browserArgs,
    ];
    // A browser that was killed leaves the file behind, and its port may be anyone's by now.
    await rm(join(this.folder, 'profile', 'DevToolsActivePort'), { force: true });
    const child = spawn(program, [...flags, 'about:blank'], { stdio: 'ignore' });
    this.#child = child;
    killOnExit(child);
    const answers = () => {
      if (!isRunning(this.#child)) throw new Error(`${program} ended as it started.`);
      return this.backDoor.targets().catch(() => undefined);
    };
    await until('the browser to start', answers, 45_000);
  }

  /** "Load unpacked". For a folder that is loaded already, it is "Reload". */
  async loadUnpacked(path: string): Promise<void> {
    await this.backDoor.send('Extensions.loadUnpacked', { path });
  }

  /** A person has it on to load an unpacked extension. Without it, Chrome disables one that reloads itself. */
  async turnOnDeveloperMode(): Promise<void> {
    const page = await this.backDoor.openPage('chrome://extensions');
    await page.evaluate('chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true })');
    await page.close();
  }

  async dispose(): Promise<void> {
    const child = this.#child;
    if (isRunning(child)) {
      await Promise.all([once(child, 'exit'), this.backDoor.closeBrowser().catch(() => child.kill())]);
    }
    await rm(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Like `usePilot`, but in the person's own profile: the paired copy, loaded by hand into an `OwnBrowser`. */
export function useOwnBrowser(options: Omit<BridgeOptions, 'launch'> = {}) {
  // Only a bridge that has its token from the file pairs the copy.
  const bridge = new Bridge({ ...options, launch: false, env: { ...options.env, NEXUS_MCP_TOKEN: '' } });
  const browser = new OwnBrowser();
  const site = new Site();
  const { closeClients, ...clients } = clientsOf(bridge);

  beforeAll(async () => {
    await mkdir(bridge.home, { recursive: true, mode: 0o700 });
    await writeFile(join(bridge.home, '.token'), bridge.token, { mode: 0o600 });
    await Promise.all([site.start(), bridge.start(), browser.start(options.browserArgs)]);
    await browser.loadUnpacked(join(bridge.home, 'extension'));
    await bridge.untilConnected();
  });
  beforeEach(() => site.reset());
  afterAll(async () => {
    await closeClients();
    await browser.dispose();
    await bridge.dispose();
    await site.stop();
  });

  return { ...clients, site, bridge, browser, backDoor: browser.backDoor };
}
