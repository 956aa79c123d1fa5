import { once } from 'node:events';
import { createServer, IncomingMessage, type Server } from 'node:http';
import { findPortOwner } from '../client/port-owner.js';
import { codeOf } from '../errors.js';
import { runningBridges } from '../run-file.js';
import { LOOPBACK } from './addresses.js';

/** How long open responses have to finish before a stalled client is disconnected. */
const CLOSE_GRACE_MS = 500;
const PROBE_MS = 1000;

/**
 * Node gives every request with an `Upgrade` header to the `upgrade` listener. Java's HTTP client and
 * `curl --http2` offer `h2c` on ordinary requests, which must be served as such.
 */
class Request extends IncomingMessage {
  declare offersUpgrade: boolean | null;

  get upgrade(): boolean {
    return (
      Boolean(this.offersUpgrade) && this.method === 'GET' && /^websocket$/i.test(this.headers.upgrade ?? '')
    );
  }

  set upgrade(offered: boolean | null) {
    this.offersUpgrade = offered;
  }
}

/** A server that listens on loopback. If it cannot, the error says who has the port and what to do. */
export async function listen(port: number, home: string): Promise<{ server: Server; port: number }> {
  // The timeout is long, so that clients close an idle connection first and never reuse one just as the
  // server closes it.
  const server = createServer({ IncomingMessage: Request, keepAliveTimeout: 120_000 });
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    const taken = codeOf(error) === 'EADDRINUSE';
    const problem = taken
      ? `Port ${port} is in use by ${await describePortOwner(port, home)}`
      : `Cannot listen on port ${port} (${error})`;
    throw new Error(`${problem}. Set MCP_PORT or --port to another port.`);
  }
  const address = server.address();
  return { server, port: typeof address === 'object' && address ? address.port : port };
}

export async function closeServer(server: Server): Promise<void> {
  const cutOff = setTimeout(() => server.closeAllConnections(), CLOSE_GRACE_MS);
  await once(server.close(), 'close');
  clearTimeout(cutOff);
}

async function describePortOwner(port: number, home: string): Promise<string> {
  if ((await findPortOwner(port, PROBE_MS)) !== 'bridge') return 'another program';
  const known = runningBridges(home).find((bridge) => bridge.port === port);
  return `another nexus-bridge${known ? ` (pid ${known.pid})` : ''}, which you can use as it is`;
}
