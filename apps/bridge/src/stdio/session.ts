import { json } from 'node:stream/consumers';
import { SESSION_REVISIONS } from '@nexus/mcp-core';
import { Policy } from '@nexus/protocol';
import * as z from 'zod';
import { whoListens } from '../client/occupant.js';
import { ensureToken } from '../home.js';
import { runningBridges } from '../run-file.js';
import { DEFAULT_PORT } from '../settings/definitions.js';
import type { AccessSettings } from '../settings/read.js';
import { VERSION } from '../version.js';
import { send, unavailable } from './http.js';

const ANSWER_TIMEOUT_MS = 15_000;
const PROBE_TIMEOUT_MS = 2000;

const Health = z.object({
  mode: z.enum(['launch', 'profile']),
  policy: Policy,
  idleExitMs: z.number().nullable(),
});

/** A session ends with the bridge that opened it, so `health` holds for every request that it serves. */
export interface BridgeSession {
  port: number;
  token: string;
  headers: { 'Mcp-Session-Id': string };
  health: z.infer<typeof Health>;
}

export interface StdioClient {
  /** The same for the life of the process, so that the extension knows its tabs again. */
  instance: string;
  name: string;
}

/** Nothing if no bridge is running. Throws if what listens there cannot be used. */
export async function openSession(
  access: AccessSettings,
  { instance, name }: StdioClient,
): Promise<BridgeSession | undefined> {
  const announced = runningBridges(access.home).map(({ port }) => port);
  const port = choosePort(access.port, announced);
  if (port === undefined) return undefined;
  const signal = AbortSignal.timeout(ANSWER_TIMEOUT_MS);
  if (!announced.includes(port) && (await whoListens(port, PROBE_TIMEOUT_MS)) !== 'bridge') return undefined;

  const { value: token, source } = ensureToken(access);
  const params = {
    protocolVersion: SESSION_REVISIONS[0],
    capabilities: {},
    clientInfo: { name, version: VERSION },
  };
  const body = JSON.stringify({ jsonrpc: '2.0', id: 0, method: 'initialize', params });
  const silent = (error: Error) => {
    // A bridge that is stopping drops the connections which it has not begun to answer.
    if (!signal.aborted) return undefined;
    throw unavailable(`The bridge on port ${port} does not answer (${error.message}). End it and try again.`);
  };
  const path = `/mcp?instance=${instance}`;
  const opened = await send({ port, token, method: 'POST', path, body, signal }).catch(silent);
  if (!opened) return undefined;
  if (opened.resume().statusCode === 401) {
    throw unavailable(
      `The bridge on port ${port} has another token than this client's (from ${source}). ` +
        'Give this client the same NEXUS_MCP_TOKEN and NEXUS_HOME as that bridge, or another --port.',
    );
  }

  // Only now: had the bridge been replaced between the two requests, the session would be void.
  const answer = await send({ port, token, method: 'GET', path: '/health', signal }).catch(silent);
  if (!answer) return undefined;
  const health = Health.safeParse(await json(answer).catch(() => undefined)).data;
  const id = opened.headers['mcp-session-id'];
  if (health && typeof id === 'string') return { port, token, headers: { 'Mcp-Session-Id': id }, health };
  throw unavailable(
    `The bridge on port ${port} does not fit version ${VERSION}. Run "nexus-bridge stop", and try again.`,
  );
}

/** Port 0 tells a bridge to pick one, so only a run file can say which. */
function choosePort(given: number | undefined, announced: number[]): number | undefined {
  if (given) return given;
  if (announced.includes(DEFAULT_PORT)) return DEFAULT_PORT;
  if (announced.length > 1) {
    throw unavailable(`Bridges are running on ports ${announced.join(', ')}. Choose one with --port.`);
  }
  return announced[0] ?? (given === 0 ? undefined : DEFAULT_PORT);
}
