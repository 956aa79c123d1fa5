import { setTimeout } from 'node:timers/promises';
import { type Health, readHealth } from '../client/health.js';
import { ensureFolder, ensureToken } from '../home.js';
import { hasDisplay } from '../launch/index.js';
import { OwnCopy } from '../own-profile/copy.js';
import { reloadNotice } from '../own-profile/reload-notice.js';
import { reveal } from '../own-profile/reveal.js';
import { openStandIn, type StandIn } from '../own-profile/stand-in.js';
import { installSteps } from '../own-profile/steps.js';
import { runningBridges } from '../run-file.js';
import { addressesOf } from '../server/addresses.js';
import { DEFAULT_PORT } from '../settings/definitions.js';
import { type AccessSettings, readAccessSettings, type Sources } from '../settings/read.js';
import { EXTENSION_DIR } from '../shipped.js';

const POLL_MS = 250;

/** Guides the person through loading the extension, and waits for its hello. Returns the exit code. */
export async function setupExtension(options: { reveal: boolean }, sources: Sources): Promise<number> {
  const settings = readAccessSettings(sources);
  const token = ensureToken(settings).value;
  const copy = new OwnCopy(ensureFolder(settings.home));
  copy.update(EXTENSION_DIR);
  const pairs = settings.token === undefined;

  const interrupt = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => interrupt.abort());

  const standIn = pairs ? await openStandIn(settings.home) : undefined;
  /** Pairs the copy with the running bridge, or else with the stand-in, and tells who has said hello there. */
  async function look(): Promise<Partial<Health> & { port?: number }> {
    const port = ownProfileBridge(settings);
    const health = port === undefined ? undefined : await readHealth({ port, token });
    if (port !== undefined && health) {
      if (pairs) copy.pair(addressesOf(port, token).broker);
      // An extension that reached the stand-in first moves over when that closes.
      if (standIn?.extensionVersion() === undefined) return { ...health, port };
    } else if (standIn) copy.pair(standIn.brokerUrl);
    return { ...heardBy(standIn), port };
  }

  try {
    let state = await look();
    console.log(installSteps(copy.folder, pairs, process.platform));
    if (options.reveal && hasDisplay() && !state.extensionVersion) reveal(copy.folder);
    console.log('Waiting for the extension. Ctrl-C stops waiting.');
    for (let told = false; !state.extensionVersion || state.notice; state = await look()) {
      if (state.notice && !told) console.log(state.notice);
      told ||= Boolean(state.notice);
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
    // With the bridge's usual address, the extension tells the person to start it.
    if (standIn && copy.unpair(standIn.brokerUrl) && port !== 0) copy.pair(addressesOf(port, token).broker);
    await standIn?.close();
  }
}

function heardBy(standIn: StandIn | undefined): Partial<Health> {
  const extensionVersion = standIn?.extensionVersion();
  return { extensionVersion, notice: extensionVersion && reloadNotice(extensionVersion) };
}

/** The port of the running bridge that would serve the person's browser. */
function ownProfileBridge({ home, port: wanted }: AccessSettings): number | undefined {
  const ports = runningBridges(home).flatMap(({ mode, port }) => (mode === 'profile' ? port : []));
  return ports.find((port) => port === (wanted || DEFAULT_PORT)) ?? (wanted ? undefined : ports[0]);
}

function nextStep(home: string, port: number | undefined): string {
  if (port !== undefined) return `It is paired with the bridge on port ${port}.`;
  const start = 'Start the bridge with "nexus-bridge", and the extension connects by itself.';
  const launched = runningBridges(home).find(({ mode }) => mode === 'launch');
  if (!launched) return start;
  return `The bridge on port ${launched.port} serves only the browser that it launched, so stop that one. ${start}`;
}
