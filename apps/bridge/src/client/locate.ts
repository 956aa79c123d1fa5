import { readTokenFile } from '@nexus/auth';
import { tokenFile } from '../home.js';
import { runningBridges } from '../run-file.js';
import { DEFAULT_PORT } from '../settings/definitions.js';
import type { AccessSettings } from '../settings/read.js';

export interface BridgeAddress {
  port: number;
  token: string;
}

/** Where the running bridge listens, and the token to show it. */
export function locateBridge(settings: AccessSettings): BridgeAddress {
  // Port 0 told the bridge to pick one, so it has to be looked up like an unset one.
  const port = settings.port || announcedPort(settings.home);
  const file = tokenFile(settings.home);
  const token = settings.token?.value ?? readTokenFile(file);
  if (token === undefined) {
    throw new Error(`There is no token in ${file}. Set NEXUS_MCP_TOKEN to the one in the bridge's banner.`);
  }
  return { port, token };
}

function announcedPort(home: string): number {
  const ports = runningBridges(home).map(({ port }) => port);
  const [first, second] = ports;
  if (first === undefined) {
    throw new Error(`No bridge is running from ${home}. Start one with "nexus-bridge --launch".`);
  }
  if (second === undefined) return first;
  if (ports.includes(DEFAULT_PORT)) return DEFAULT_PORT;
  throw new Error(`Bridges are running on ports ${ports.join(', ')}. Choose one with --port or MCP_PORT.`);
}
