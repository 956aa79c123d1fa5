import * as z from 'zod';
import type { BridgeAddress } from './locate.js';

const TIMEOUT_MS = 5000;

const Health = z.object({ extensionVersion: z.string().nullable(), notice: z.string().nullish() });
export type Health = z.infer<typeof Health>;

/** Nothing if the bridge does not answer, as while it stops. */
export async function readHealth({ port, token }: BridgeAddress): Promise<Health | undefined> {
  const response = await fetch(`http://127.0.0.1:${port}/health`, {
    headers: { Authorization: `Bearer ${token}` },
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => undefined);
  if (response?.status === 401) {
    throw new Error(
      `The bridge on port ${port} refused the token. Set NEXUS_MCP_TOKEN to the one in its banner.`,
    );
  }
  return Health.safeParse(await response?.json().catch(() => undefined)).data;
}
