import { randomUUID } from 'node:crypto';
import { createGuard } from '@nexus/auth';
import { LinkServer } from '@nexus/ws-lite/server';
import { addressesOf } from '../server/addresses.js';
import { closeServer, listen } from '../server/listen.js';
import { refusalReply } from '../server/replies.js';
import { VERSION } from '../version.js';

export interface StandIn {
  brokerUrl: string;
  /** The version of the extension that is connected. */
  extensionVersion(): string | undefined;
  close(): Promise<void>;
}

/**
 * Hears the extension's hello while no bridge runs. It serves no calls, as it knows none of the limits
 * that the operator will start the bridge with, and has a port and token of its own, so it is in no bridge's way.
 */
export async function openStandIn(home: string): Promise<StandIn> {
  const token = randomUUID();
  const guard = createGuard({ token, allowedHosts: [], allowedOrigins: [] });
  const link = new LinkServer({
    version: VERSION,
    policy: { allowSites: [], blockSites: [], readOnly: false, approvals: 'ask' },
    guard(request) {
      const refusal = guard.upgrade(request);
      return refusal && refusalReply(refusal);
    },
  });
  const { server, port } = await listen(0, home);
  server.on('request', (_, response) => response.writeHead(404).end());
  server.on('upgrade', (request, socket, head) => link.handleUpgrade(request, socket, head));
  return {
    brokerUrl: addressesOf(port, token).broker,
    extensionVersion: () => link.peer?.version,
    async close() {
      await link.close();
      await closeServer(server);
    },
  };
}
