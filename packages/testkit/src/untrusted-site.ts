import { once } from 'node:events';
import { createServer } from 'node:https';
import { generate } from 'selfsigned';
import { onTestFinished } from 'vitest';

/** Serves https under a certificate that no browser trusts, until the test ends. Returns the URL. */
export async function serveUntrusted(): Promise<string> {
  const { private: key, cert } = await generate(undefined, { keyType: 'ec', algorithm: 'sha256' });
  const server = createServer({ key, cert }, (_, response) => response.end('Untrusted'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const address = server.address();
  if (!address || typeof address === 'string') throw new Error('The server has no port.');
  return `https://untrusted.test:${address.port}/`;
}
