import { type Health, requestHealth } from '../client/health.js';
import { type BridgeAddress, TokenRefused } from '../client/http.js';
import { expectedPort } from '../client/locate.js';
import { McpSession } from '../client/mcp-session.js';
import { findPortOwner } from '../client/port-owner.js';
import { messageOf } from '../errors.js';
import { ensureToken } from '../home.js';
import { ownCommand } from '../own-command.js';
import { runningBridges } from '../run-file.js';
import type { AccessSettings } from '../settings/read.js';
import { VERSION } from '../version.js';

const ANSWER_TIMEOUT_MS = 15_000;
const PROBE_TIMEOUT_MS = 2000;

/** A session ends when its bridge does, so `health` describes the bridge that serves every request in it. */
export interface BridgeConnection {
  address: BridgeAddress;
  session: McpSession;
  health: Health;
}

interface StdioClient {
  /** Stays the same for the life of the process, so that the client keeps its tabs when the bridge restarts. */
  instance: string;
  name: string;
}

/** Returns undefined if no bridge is running. Throws if one is running but cannot be used. */
export async function connectToBridge(
  access: AccessSettings,
  { instance, name }: StdioClient,
): Promise<BridgeConnection | undefined> {
  const port = expectedPort(access, '--port');
  if (port === undefined) return undefined;
  const signal = AbortSignal.timeout(ANSWER_TIMEOUT_MS);
  const hasRunFile = runningBridges(access.home).some((bridge) => bridge.port === port);
  if (!hasRunFile && (await findPortOwner(port, PROBE_TIMEOUT_MS)) !== 'bridge') return undefined;

  const { value: token, source } = ensureToken(access);
  const session = new McpSession({ port, token, profile: access.profile }, { instance });
  try {
    (await session.initialize(name, signal)).resume();
    // The health is read second: if another bridge takes the port in between, it refuses the session.
    const health = await requestHealth({ port, token }, signal);
    if (health && session.isOpen) return { address: { port, token }, session, health };
  } catch (error) {
    if (error instanceof TokenRefused) {
      throw new Error(
        `The bridge on port ${port} has another token than this client's (from ${source}). ` +
          'Give this client the same NEXUS_MCP_TOKEN and NEXUS_HOME as that bridge, or another --port.',
      );
    }
    // A bridge that is stopping drops the connections that it has not begun to answer.
    if (!signal.aborted) return undefined;
    throw new Error(
      `The bridge on port ${port} does not answer (${messageOf(error)}). End it and try again.`,
    );
  }
  throw new Error(
    `The bridge on port ${port} does not fit version ${VERSION}. Run "${ownCommand('stop')}", and try again.`,
  );
}
