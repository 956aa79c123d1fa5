import { readTokenFile } from '@nexus/auth';
import { tokenFile } from '../home.js';
import { ownCommand } from '../own-command.js';
import { runningBridges } from '../run-file.js';
import { DEFAULT_PORT } from '../settings/definitions.js';
import type { AccessSettings } from '../settings/read.js';
import type { BridgeAddress } from './http.js';

/** Finds the running bridge's port and token. Throws if either is unknown. */
export function locateBridge(settings: AccessSettings): BridgeAddress {
  const port = choosePort(settings);
  if (port === undefined) throw new Error(noBridge(settings));
  return { port, token: knownToken(settings), profile: settings.profile };
}

export function noBridge({ home, port }: AccessSettings): string {
  return `No bridge is running ${port ? `on port ${port}` : `from ${home}`}. Start one with "${ownCommand('--launch')}".`;
}

/** The token from a flag or variable, or else the one in the token file. */
export function knownToken({ home, token: given }: AccessSettings): string {
  const file = tokenFile(home);
  const token = given?.value ?? readTokenFile(file);
  if (token !== undefined) return token;
  throw new Error(`There is no token in ${file}. Set NEXUS_MCP_TOKEN to the one in the bridge's banner.`);
}

/** The port that was named, or else those of the bridges that run from this home. */
export function candidatePorts({ home, port }: AccessSettings): number[] {
  // Port 0 told the bridge to pick one, so it has to be looked up like an unset one.
  return port ? [port] : runningBridges(home).map((bridge) => bridge.port);
}

/**
 * The port that was named, or else that of the running bridge. Undefined if there is neither.
 * @param howToChoose What the error advises when several bridges run and none is on the default port.
 */
export function choosePort(settings: AccessSettings, howToChoose = '--port or MCP_PORT'): number | undefined {
  const ports = candidatePorts(settings);
  if (ports.length < 2) return ports[0];
  if (ports.includes(DEFAULT_PORT)) return DEFAULT_PORT;
  throw new Error(`Bridges are running on ports ${ports.join(', ')}. Choose one with ${howToChoose}.`);
}

/** Like `choosePort`, but falls back to the default port. Undefined only with `--port 0` and no running bridge. */
export function expectedPort(settings: AccessSettings, howToChoose?: string): number | undefined {
  return choosePort(settings, howToChoose) ?? (settings.port === 0 ? undefined : DEFAULT_PORT);
}
