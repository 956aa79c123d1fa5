import { existsSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { isMainThread, parentPort } from 'node:worker_threads';
import { banner } from '../banner.js';

import { diskError } from '../files/disk-errors.js';
import { ensureFolder } from '../home.js';
import { createLauncher, hasDisplay } from '../launch/index.js';
import { createLog, type Log } from '../log.js';
import { ExtensionCopy } from '../own-profile/extension-copy.js';
import { writeRunFile } from '../run-file.js';
import { openBridge } from '../server/bridge.js';
import { IdleTimer } from '../server/idle-timer.js';
import { type BackgroundFlags, readIdleExitMs, readSettings, type Sources } from '../settings/read.js';
import { EXTENSION_DIR as extensionDir } from '../shipped.js';
import { startInBackground, withStartLock } from '../stdio/background.js';
import { LiveToken } from '../token/live-token.js';
import type { Succession } from '../updates/bridge-restart.js';
import { VERSION } from '../version.js';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Runs the bridge until it is told to stop. Rejects if it cannot listen or open its browser. */
export async function start(sources: Sources & { flags: BackgroundFlags }): Promise<void> {
  // In a thread, the flags would apply to a process that is not the bridge's.
  if (isMainThread) keepHeapSmall();
  const settings = readSettings(sources, hasDisplay());
  const home = ensureFolder(settings.home);
  const token = new LiveToken(settings);
  const log = createLog((line) => process.stderr.write(line), token.redact);
  const launcher = settings.launch && createLauncher({ ...settings.launch, home, extensionDir, log });

  let stop: (reason: string) => void = () => {};
  const stopRequested = new Promise<string>((resolve) => {
    stop = resolve;
  });
  // The listeners are never removed, because npm forwards Ctrl-C a second time and that must not interrupt
  // the clean-up.
  for (const signal of STOP_SIGNALS) process.on(signal, () => stop(signal));

  const onShutdown = () => stop('POST /shutdown');
  const { background = false } = sources.flags;
  const idle = background
    ? new IdleTimer(readIdleExitMs(sources.flags), () => stop('being idle'))
    : undefined;
  const isRestart = existsSync(new ExtensionCopy(home).folder);
  let onClosed = () => {};
  const succession: Succession = {
    withStartLock: (work) => withStartLock(home, work),
    async replace() {
      await new Promise<void>((resolve) => {
        onClosed = resolve;
        stop('an update');
      });
      const flags = { ...sources.flags, port: String(port) };
      await startInBackground(home, { ...sources, flags }).catch((error) => log(String(error)));
    },
  };
  const bridge = await openBridge({
    settings,
    token,
    launcher,
    log,
    idle,
    isRestart,
    onShutdown,
    succession,
  });
  const { port, mode, addresses, schemas } = bridge;
  let removeRunFile: (() => void) | undefined;
  try {
    // A token from a flag or variable is never written to disk, and a bridge with --launch serves no other
    // browser.
    const pairing = launcher || settings.token ? undefined : addresses.broker;
    const ownCopy = updateExtensionCopy(home, pairing, log);
    try {
      removeRunFile = writeRunFile(home, { port, pid: process.pid, version: VERSION, mode, background });
    } catch (error) {
      log(`${diskError(`write the run file in ${home}`, error).message} Other commands need --port ${port}.`);
    }
    const tools = `${schemas.read().tools.length} in ${schemas.path}`;
    if (!background) console.log(banner({ addresses, token, tools, ...ownCopy, settings }));
    log(`listening on ${addresses.mcp}`);
    // The stdio client that started this bridge waits for this message. It may have exited by now.
    if (background) process.send?.('listening', () => {});
    parentPort?.postMessage('listening');

    const reason = await Promise.race([stopRequested, bridge.warmUp().then(() => stopRequested)]);
    log(`stopping on ${reason}`);
  } finally {
    removeRunFile?.();
    await bridge.close();
    onClosed();
  }
}

/** Returns the folder that the user should load. That is the shipped one if the home is not writable. */
function updateExtensionCopy(home: string, brokerUrl: string | undefined, log: Log) {
  const copy = new ExtensionCopy(home);
  try {
    if (copy.update(extensionDir)) log(`updated ${copy.folder}`);
    if (brokerUrl) copy.pair(brokerUrl);
    return { extensionDir: copy.folder, paired: brokerUrl !== undefined };
  } catch (error) {
    log(diskError(`update ${copy.folder}`, error).message);
    return { extensionDir, paired: false };
  }
}

/**
 * The bridge holds about 20 MB of live objects, but under a long run of calls V8 lets garbage grow the
 * process past 160 MB. These flags make it collect earlier, which keeps the process near 85 MB.
 */
function keepHeapSmall(): void {
  setFlagsFromString('--heap-growing-percent=30');
  setFlagsFromString('--semi-space-growth-factor=1');
}
