import { readHealth } from '../client/health.js';
import { expectedPort, noBridge } from '../client/locate.js';
import { ensureToken } from '../home.js';
import { runningBridges } from '../run-file.js';
import { addressesOf } from '../server/addresses.js';
import { readAccessSettings, type Sources } from '../settings/read.js';

/** Prints the address that pairs an extension. Only the address goes to stdout, so that it can be piped. */
export async function pair(sources: Sources): Promise<void> {
  const settings = readAccessSettings(sources);
  const port = expectedPort(settings);
  if (port === undefined) throw new Error(noBridge(settings));
  const token = ensureToken(settings).value;
  const isRunning = runningBridges(settings.home).some((bridge) => bridge.port === port);
  // This throws if the bridge has another token, so that no address is printed that cannot work.
  const health = isRunning ? await readHealth({ port, token }) : undefined;

  console.log(addressesOf(port, token).broker);
  console.error("Paste this into the extension's pairing page. It holds the token: keep it out of chats.");
  if (!health) console.error(`The extension connects once a bridge runs on port ${port}.`);
  else if (health.mode === 'launch') {
    console.error(
      `The bridge on port ${port} serves only the browser that it launched. Start it again without --launch.`,
    );
  }
}
