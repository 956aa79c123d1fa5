import { randomUUID } from 'node:crypto';
import { join, resolve } from 'node:path';
import { messageOf } from '../errors.js';
import { onDisk } from '../files/disk-errors.js';
import { ExtensionCopy } from '../own-profile/extension-copy.js';
import type { LoadedCopy } from '../updates/extension-updates.js';
import { browserFlags } from './browser-flags.js';
import { BrowserExit, BrowserProcess } from './browser-process.js';
import { findBrowser, type Machine, thisMachine } from './find-browser.js';
import { hasWork } from './open-work.js';
import { makePairedCopy, removeCopy, writePairing } from './paired-copy.js';
import { isLocked, prepareProfile, profileInUse } from './profile.js';

const START_TIMEOUT_MS = 45_000;
const ANSWER_TIMEOUT_MS = 5000;
/** Chrome's exit code when it has handed its command line to a running browser. */
const HANDED_OVER = 24;
/** Chrome's exit code when it did not get the profile's lock, for whatever reason. */
const NO_LOCK = 21;

export interface LaunchOptions {
  /** The bridge's folder, which gets the profile and the downloads. */
  home: string;
  /** The built extension. */
  extensionDir: string;
  /** A path or command. By default, the first Chrome, Brave, Edge or Chromium found. */
  browser?: string | undefined;
  headless: boolean;
  browserArgs: readonly string[];
  log: (line: string) => void;
}

export interface Launcher {
  /** The launched browser's extension sends this id in its hello. */
  readonly pairingId: string;
  /** The open browser's copy of the extension. */
  readonly copy: LoadedCopy;
  isOpen(): boolean;
  /** Resolves once the browser runs with the extension loaded. Opens it only if it is not open. */
  ensureOpen(brokerUrl: string): Promise<void>;
  /** Gives the open browser's extension a new address, which it reads when it next connects. */
  pair(brokerUrl: string): void;
  /** Closes the browser if that loses nothing, and resolves to whether it did. `ensureOpen` opens it again. */
  closeIfEmpty(): Promise<boolean>;
  /** Closes the browser for good, and removes its copy of the extension. */
  close(): Promise<void>;
}

/** Whether a browser could show a window here. */
export function hasDisplay({ platform, env }: Machine = thisMachine()): boolean {
  return platform === 'darwin' || platform === 'win32' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
}

export function createLauncher(options: LaunchOptions): Launcher {
  const pairingId = randomUUID();
  const home = resolve(options.home);
  const profile = join(home, 'profile');
  const downloads = join(home, 'files');
  let current: { browser: BrowserProcess; copy: string; cleanedUp: Promise<void> } | undefined;
  let opening: Promise<void> | undefined;
  let closed = false;

  async function open(brokerUrl: string): Promise<void> {
    if (current && (await isAlive(current.browser))) return;
    await current?.cleanedUp;
    if (closed) throw new Error('The bridge is stopping, so no browser is opened.');

    const program = chooseBrowser(options.browser);
    const copy = await onDisk(`prepare the browser's files in ${home}`, async () => {
      await prepareProfile(profile, downloads);
      return makePairedCopy(options.extensionDir, join(home, 'launched'), {
        version: 1,
        brokerUrl,
        pairingId,
      });
    });
    if (closed) return removeCopy(copy);

    const browser = new BrowserProcess(program, browserFlags(profile, options.headless, options.browserArgs));
    const cleanedUp = browser.exited
      .then(({ reason }) => {
        options.log(`browser closed (${reason})`);
        return removeCopy(copy);
      })
      .catch((error) => options.log(`could not remove ${copy}: ${error}`));
    current = { browser, copy, cleanedUp };
    try {
      // Branded Chrome ignores --load-extension.
      await browser.send('Extensions.loadUnpacked', { path: copy }, START_TIMEOUT_MS);
    } catch (error) {
      await browser.close();
      await cleanedUp;
      throw await startFailure(error, program, profile);
    }
    options.log(`browser opened: ${program}${options.headless ? ' (headless)' : ''}`);
  }

  return {
    pairingId,
    copy: {
      update: () => current && new ExtensionCopy(home, current.copy).update(options.extensionDir),
      // Without Developer mode, Chrome disables an unpacked extension that reloads itself.
      reload: async () =>
        current?.browser.send('Extensions.loadUnpacked', { path: current.copy }, ANSWER_TIMEOUT_MS),
      remedy: 'Close the launched browser. The next call opens it with the installed build.',
    },
    isOpen: () => current?.browser.isRunning ?? false,
    ensureOpen(brokerUrl) {
      opening ??= open(brokerUrl).finally(() => {
        opening = undefined;
      });
      return opening;
    },
    pair(brokerUrl) {
      const write = () => current && writePairing(current.copy, { version: 1, brokerUrl, pairingId });
      // A browser that is still opening has the previous address, so wait for it and then overwrite that.
      Promise.allSettled([opening])
        .then(write)
        .catch((error) => options.log(`could not pair the launched browser: ${error}`));
    },
    async closeIfEmpty() {
      if (!current || opening || (await hasWork(current.browser, downloads))) return false;
      await current.browser.close();
      await current.cleanedUp;
      return true;
    },
    async close() {
      closed = true;
      await current?.browser.close();
      await Promise.allSettled([opening, current?.cleanedUp]);
    },
  };
}

/** A browser that is shutting down still has a process, but it exits without answering this command. */
function isAlive(browser: BrowserProcess): Promise<boolean> {
  return browser.send('Browser.getVersion', {}, ANSWER_TIMEOUT_MS).then(
    () => true,
    (error) => !(error instanceof BrowserExit),
  );
}

function chooseBrowser(named: string | undefined): string {
  const program = findBrowser(thisMachine(), named);
  if (program) return program;
  throw new Error(
    named
      ? `The browser "${named}" is not a program that can be run. Set NEXUS_BROWSER to the executable of Chrome, Brave, Edge or Chromium.`
      : 'No Chrome, Brave, Edge or Chromium was found. Install one, or set NEXUS_BROWSER to its executable.',
  );
}

async function startFailure(error: unknown, program: string, profile: string): Promise<Error> {
  if (error instanceof BrowserExit) {
    if (error.code === HANDED_OVER || (error.code === NO_LOCK && (await isLocked(profile))))
      return profileInUse(profile);
    if (error.code === NO_LOCK) {
      return new Error(
        `${program} could not lock the profile ${profile}. A browser from Snap or Flatpak may not write to a hidden folder, ` +
          'some network drives cannot hold the lock, and a browser on another computer may have left one. ' +
          `Set NEXUS_HOME to an ordinary local folder, or NEXUS_BROWSER to another browser. ${error.message}`,
      );
    }
    return new Error(`${program} did not start. ${error.message}`);
  }
  const cause = messageOf(error);
  return new Error(
    `${program} did not load the extension: ${cause}. Update the browser, or set NEXUS_BROWSER to another one.`,
  );
}
