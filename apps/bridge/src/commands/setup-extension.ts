import { setTimeout } from 'node:timers/promises';
import { type Health, readHealth } from '../client/health.js';
import { ensureFolder, ensureToken } from '../home.js';
import { hasDisplay } from '../launch/index.js';
import { ownCommand } from '../own-command.js';
import { ExtensionCopy } from '../own-profile/extension-copy.js';
import { installSteps, showInFileManager } from '../own-profile/install-steps.js';
import { openSetupServer, type SetupServer } from '../own-profile/setup-server.js';
import { runningBridges } from '../run-file.js';
import { addressesOf } from '../server/addresses.js';
import { DEFAULT_PORT } from '../settings/definitions.js';
import { type AccessSettings, readAccessSettings, type Sources } from '../settings/read.js';
import { EXTENSION_DIR } from '../shipped.js';

const POLL_MS = 250;

/** Guides the user through loading the extension, and waits for its hello. Returns the exit code. */
export async function setupExtension(options: { reveal: boolean }, sources: Sources): Promise<number> {
  const settings = readAccessSettings(sources);
  const token = ensureToken(settings).value;
  const copy = new ExtensionCopy(ensureFolder(settings.home));
  copy.update(EXTENSION_DIR);
  const canPair = settings.token === undefined;

  const interrupt = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => interrupt.abort());

  const setupServer = canPair ? await openSetupServer(settings.home) : undefined;
  /**
   * Pairs the copy with the running bridge, or else with the setup server, and returns the state of that
   * connection.
   */
  async function pairAndCheck(): Promise<Partial<Health> & { port?: number }> {
    const port = ownProfileBridge(settings);
    const health = port === undefined ? undefined : await readHealth({ port, token });
    if (port !== undefined && health) {
      if (canPair) copy.pair(addressesOf(port, token).broker);
      // An extension that connected to the setup server first moves to the bridge when that server closes.
      if (setupServer?.extensionVersion() === undefined) return { ...health, port };
    } else if (setupServer) copy.pair(setupServer.brokerUrl);
    return { ...healthOf(setupServer), port };
  }

  try {
    let state = await pairAndCheck();
    console.log(installSteps(copy.folder, canPair, process.platform));
    if (options.reveal && hasDisplay() && !state.extensionVersion) showInFileManager(copy.folder);
    console.log('Waiting for the extension. Ctrl-C stops waiting.');
    for (
      let noticeShown = false;
      !state.extensionVersion || state.needsReload;
      state = await pairAndCheck()
    ) {
      if (state.needsReload && !noticeShown) console.log(state.notice);
      noticeShown ||= Boolean(state.needsReload);
      await setTimeout(POLL_MS);
      if (interrupt.signal.aborted) {
        console.error('The extension has not connected.');
        return 1;
      }
    }
    console.log(`The extension is installed. ${nextStep(settings.home, state.port)}`);
    return 0;
  } finally {
    const { port = DEFAULT_PORT } = settings;
    // Leave the extension paired with the bridge's usual address, so that it tells the user to start the
    // bridge.
    if (setupServer && copy.unpair(setupServer.brokerUrl) && port !== 0)
      copy.pair(addressesOf(port, token).broker);
    await setupServer?.close();
  }
}

function healthOf(setupServer: SetupServer | undefined): Partial<Health> {
  const notice = setupServer?.notice();
  return {
    extensionVersion: setupServer?.extensionVersion(),
    notice: notice?.text,
    needsReload: notice?.needsReload,
  };
}

/** The port of the running bridge that would serve the user's browser. */
function ownProfileBridge({ home, port: wanted }: AccessSettings): number | undefined {
  const ports = runningBridges(home).flatMap(({ mode, port }) => (mode === 'profile' ? port : []));
  return ports.find((port) => port === (wanted || DEFAULT_PORT)) ?? (wanted ? undefined : ports[0]);
}

function nextStep(home: string, port: number | undefined): string {
  if (port !== undefined) return `It is paired with the bridge on port ${port}.`;
  const start = `Start the bridge with "${ownCommand()}", and the extension connects by itself.`;
  const launched = runningBridges(home).find(({ mode }) => mode === 'launch');
  if (!launched) return start;
  return `The bridge on port ${launched.port} serves only the browser that it launched, so stop that one. ${start}`;
}
