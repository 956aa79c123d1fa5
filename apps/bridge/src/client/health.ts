import { json } from 'node:stream/consumers';
import { Policy } from '@nexus/protocol';
import * as z from 'zod';
import { BridgeMode } from '../run-file.js';
import { type BridgeAddress, sendRequest, TokenRefused } from './http.js';

const TIMEOUT_MS = 5000;

/** The fields of `GET /health` that the commands and the stdio relay read. Other fields are kept unchecked. */
const Health = z.looseObject({
  version: z.string(),
  pid: z.int(),
  mode: BridgeMode,
  background: z.boolean(),
  /** The bridge is a thread, and `pid` is its client's process. */
  inClient: z.boolean().optional(),
  extensionVersion: z.string().nullable(),
  build: z.string().nullable().default(null),
  extensionBuild: z.string().nullable().default(null),
  notice: z.string().nullable(),
  needsReload: z.boolean().default(false),
  profiles: z.array(z.object({ name: z.string(), connected: z.boolean() })).default([]),
  tools: z.int(),
  schemaDir: z.string(),
  schemaProblems: z.array(z.object({ file: z.string(), cause: z.string() })),
  policy: Policy,
  auditProblem: z.string().nullable(),
  idleExitMs: z.number().nullable(),
});
export type Health = z.infer<typeof Health>;

/** Rejects if the request fails. Returns undefined if the response is not a health report. */
export async function requestHealth(
  address: BridgeAddress,
  signal: AbortSignal,
): Promise<Health | undefined> {
  const response = await sendRequest(address, 'GET', '/health', { signal });
  return Health.safeParse(await json(response).catch(() => undefined)).data;
}

/** Like `requestHealth`, but also returns undefined if the bridge does not answer, as while it is stopping. */
export function readHealth(address: BridgeAddress): Promise<Health | undefined> {
  return requestHealth(address, AbortSignal.timeout(TIMEOUT_MS)).catch(ignoreUnlessTokenRefused);
}

/** Asks the bridge to stop, and does not wait until it has. */
export async function requestShutdown(address: BridgeAddress): Promise<void> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await sendRequest(address, 'POST', '/shutdown', { signal }).catch(
    ignoreUnlessTokenRefused,
  );
  response?.destroy();
}

/** Asks a background bridge to give way to the installed build. Resolves to false if it stays as it is for now. */
export async function requestRestart(address: BridgeAddress): Promise<boolean> {
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await sendRequest(address, 'POST', '/shutdown?for-update', { signal });
    return z.object({ status: z.literal('restarting') }).safeParse(await json(response)).success;
  } catch {
    // The request that follows finds out what has become of the bridge.
    return false;
  }
}

export function describeExtension({ extensionVersion, extensionBuild }: Health): string {
  if (!extensionVersion) return 'not connected';
  return `connected, version ${extensionVersion}${extensionBuild ? `, build ${extensionBuild}` : ''}`;
}

export function connectedProfiles({ profiles }: Health): string[] {
  return profiles.flatMap(({ name, connected }) => (connected ? name : []));
}

export function describeSchemaProblems({ schemaProblems }: Health): string[] {
  return schemaProblems.map(({ file, cause }) => `${file}: ${cause}`);
}

function ignoreUnlessTokenRefused(error: unknown): undefined {
  if (error instanceof TokenRefused) throw error;
}
