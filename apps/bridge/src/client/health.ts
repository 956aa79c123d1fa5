import * as z from 'zod';
import type { BridgeAddress } from './locate.js';

const TIMEOUT_MS = 5000;

const SchemaProblem = z.object({ file: z.string(), cause: z.string() });

const Health = z.looseObject({
  version: z.string(),
  pid: z.int().optional(),
  mode: z.string().optional(),
  background: z.boolean().optional(),
  extensionVersion: z.string().nullable(),
  notice: z.string().nullish(),
  tools: z.int(),
  schemaDir: z.string(),
  schemaProblems: z.array(SchemaProblem),
  policy: z.object({
    allowSites: z.array(z.string()),
    blockSites: z.array(z.string()),
    readOnly: z.boolean(),
    approvals: z.string(),
  }),
  auditProblem: z.string().nullish(),
});
export type Health = z.infer<typeof Health>;

export class TokenRefused extends Error {
  constructor(port: number) {
    super(`The bridge on port ${port} refused the token. Set NEXUS_MCP_TOKEN to the one in its banner.`);
  }
}

/** Nothing if the bridge does not answer, as while it stops. */
export async function readHealth(address: BridgeAddress): Promise<Health | undefined> {
  const response = await askBridge(address, 'GET', '/health');
  return Health.safeParse(await response?.json().catch(() => undefined)).data;
}

export async function askBridge({ port, token }: BridgeAddress, method: string, path: string) {
  const response = await fetch(`http://127.0.0.1:${port}${path}`, {
    method,
    headers: { Authorization: `Bearer ${token}` },
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => undefined);
  if (response?.status === 401) throw new TokenRefused(port);
  return response;
}
