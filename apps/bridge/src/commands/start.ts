import { existsSync } from 'node:fs';
import { ToolError } from '@nexus/protocol';
import { banner } from '../banner.js';
import { diskError } from '../files/disk-errors.js';
import { ensureFolder } from '../home.js';
import { createLauncher, hasDisplay } from '../launch/index.js';
import { createLog, type Log } from '../log.js';
import { OwnCopy } from '../own-profile/copy.js';
import { writeRunFile } from '../run-file.js';
import { openBridge } from '../server/bridge.js';
import { IdleWatch } from '../server/idle-watch.js';
import { keepHeapSmall } from '../server/small-heap.js';
import { readSettings, type Sources } from '../settings/read.js';
import { EXTENSION_DIR as extensionDir } from '../shipped.js';
import { type BackgroundFlags, readIdleExitMs } from '../stdio/idle-exit.js';
import { LiveToken } from '../token/live-token.js';
import { VERSION } from '../version.js';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** A background bridge with no browser makes way this soon, so that corrected settings take effect. */
const BROKEN_IDLE_MS = 5000;

/** Runs the bridge until it is told to stop. Rejects if it cannot listen or open its browser. */
export async function start(sources: Sources & { flags: BackgroundFlags }): Promise<void> {
  keepHeapSmall();
  const settings = readSettings(sources, hasDisplay());
  const home = ensureFolder(settings.home);
  const token = new LiveToken(settings);
  const log = createLog((line) => process.stderr.write(line), token.redact);
  const launcher = settings.launch && createLauncher({ ...settings.launch, home, extensionDir, log });

  let stop: (reason: string) => void = () => {};
  const stopRequested = new Promise<string>((resolve) => {
    stop = resolve;
  });
  // The listeners stay: npm passes Ctrl-C on a second time, which must not cut the clean-up short.
  for (const signal of STOP_SIGNALS) process.on(signal, () => stop(signal));

  const onShutdown = () => stop('POST /shutdown');
  const { background = false } = sources.flags;
  const idle = background
    ? new IdleWatch(readIdleExitMs(sources.flags), () => stop('being idle'))
    : undefined;
  const isRestart = existsSync(new OwnCopy(home).folder);
  const bridge = await openBridge({ settings, token, launcher, log, idle, isRestart, onShutdown });
  const { port, mode, addresses, schemas } = bridge;
  let removeRunFile: (() => void) | undefined;
  try {
    // A token that was given stays off the disk, and a launching bridge serves no other browser.
    const pairing = launcher || settings.token ? undefined : addresses.broker;
    const ownCopy = keepOwnCopy(home, pairing, log);
    try {
      removeRunFile = writeRunFile(home, { port, pid: process.pid, version: VERSION, mode, background });
    } catch (error) {
      log(`${diskError(`write the run file in ${home}`, error).message} Other commands need --port ${port}.`);
    }
    const tools = `${schemas.read().tools.length} in ${schemas.path}`;
    if (!background) console.log(banner({ addresses, token, tools, ...ownCopy, settings }));
    log(`listening on ${addresses.mcp}`);
    // The client that started this bridge waits to hear so, unless it has gone.
    if (background) process.send?.('listening', () => {});

    const warm = bridge.warmUp().catch((error) => {
      if (!idle) throw error;
      // Nobody watches this process, so it stays to give the cause in the client's call.
      log(ToolError.from(error).message);
      idle.hurry(BROKEN_IDLE_MS);
    });
    const reason = await Promise.race([stopRequested, warm.then(() => stopRequested)]);
    log(`stopping on ${reason}`);
  } finally {
    removeRunFile?.();
    await bridge.close();
  }
}

/** Returns the folder for the person to load: the shipped one if the home cannot be written. */
function keepOwnCopy(home: string, brokerUrl: string | undefined, log: Log) {
  const copy = new OwnCopy(home);
  try {
    if (copy.update(extensionDir)) log(`updated ${copy.folder}; reload it in a browser that has it loaded`);
    if (brokerUrl) copy.pair(brokerUrl);
    return { extensionDir: copy.folder, paired: brokerUrl !== undefined };
  } catch (error) {
    log(diskError(`update ${copy.folder}`, error).message);
    return { extensionDir, paired: false };
  }
}
