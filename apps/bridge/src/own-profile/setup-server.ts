import { randomUUID } from 'node:crypto';
import { createGuard } from '@nexus/auth';
import { LinkServer } from '@nexus/ws-lite/server';
import { addressesOf } from '../server/addresses.js';
import { closeServer, listen } from '../server/listen.js';
import { refusalReply } from '../server/replies.js';
import { NOTICES, type Notice, standingOf } from '../updates/standing.js';
import { VERSION } from '../version.js';

export interface SetupServer {
  brokerUrl: string;
  /** The version of the extension that is connected. */
  extensionVersion(): string | undefined;
  /** Present if that extension cannot serve a bridge until it is reloaded. */
  notice(): Notice | undefined;
  close(): Promise<void>;
}

/**
 * Accepts the extension's connection while no bridge runs, so that `setup extension` can confirm the
 * installation. It serves no calls, because it does not know the operator's limits. It has its own port and
 * token, so it cannot conflict with a bridge.
 */
export async function openSetupServer(home: string): Promise<SetupServer> {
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
    notice: () => link.profiles.map((profile) => NOTICES[standingOf(profile, undefined)]).find(Boolean),
    async close() {
      await link.close();
      await closeServer(server);
    },
  };
}
