import { banner } from '../banner.js';
import { ensureFolder, ensureToken } from '../home.js';
import { createLauncher, hasDisplay } from '../launch/index.js';
import { createLog } from '../log.js';
import { writeRunFile } from '../run-file.js';
import { openBridge } from '../server/bridge.js';
import { readSettings, type Sources } from '../settings/read.js';
import { EXTENSION_DIR as extensionDir } from '../shipped.js';
import { VERSION } from '../version.js';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Runs the bridge until it is told to stop. Rejects if it cannot listen or open its browser. */
export async function start(sources: Sources): Promise<void> {
  const settings = readSettings(sources, hasDisplay());
  const home = ensureFolder(settings.home);
  const token = ensureToken(settings);
  const log = createLog((line) => process.stderr.write(line), token.value);
  const launcher = settings.launch && createLauncher({ ...settings.launch, home, extensionDir, log });

  let stop: (reason: string) => void = () => {};
  const stopRequested = new Promise<string>((resolve) => {
    stop = resolve;
  });
  // The listeners stay: npm passes Ctrl-C on a second time, which must not cut the clean-up short.
  for (const signal of STOP_SIGNALS) process.on(signal, () => stop(signal));

  const onShutdown = () => stop('POST /shutdown');
  const bridge = await openBridge({ settings, token: token.value, launcher, log, onShutdown });
  const { port, addresses, schemas } = bridge;
  let removeRunFile: (() => void) | undefined;
  try {
    const mode = launcher ? 'launch' : 'profile';
    removeRunFile = writeRunFile(home, { port, pid: process.pid, version: VERSION, mode });
    const tools = `${schemas.read().tools.length} in ${schemas.path}`;
    console.log(banner({ addresses, token, tools, extensionDir, settings }));
    log(`listening on ${addresses.mcp}`);

    const reason = await Promise.race([stopRequested, bridge.warmUp().then(() => stopRequested)]);
    log(`stopping on ${reason}`);
  } finally {
    removeRunFile?.();
    await bridge.close();
  }
}
