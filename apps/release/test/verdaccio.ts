import { once } from 'node:events';
import type { Server } from 'node:http';
import { join } from 'node:path';
import { runServer } from 'verdaccio';
import { afterAll, beforeAll } from 'vitest';

/** An empty registry on loopback. It has no uplink, so it passes no request on. */
export function useVerdaccio(folder: string) {
  const registry = { url: '', requests: [] as string[], addUser };
  let server: Server;

  beforeAll(async () => {
    server = await runServer({
      self_path: folder,
      storage: join(folder, 'storage'),
      auth: { htpasswd: { file: join(folder, 'htpasswd') } },
      uplinks: {},
      packages: { '@nexus/*': { access: ['$all'], publish: ['$authenticated'] } },
      web: { enable: false },
      log: { type: 'stdout', level: 'fatal' },
    });
    server.prependListener('request', ({ method, url }) => registry.requests.push(`${method} ${url}`));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const address = server.address();
    if (typeof address !== 'object' || !address) throw new Error('Verdaccio has no port.');
    registry.url = `http://127.0.0.1:${address.port}/`;
  });
  afterAll(() => {
    server.close();
    server.closeAllConnections();
  });

  /** Returns a token that may publish. */
  async function addUser(): Promise<string> {
    const response = await fetch(`${registry.url}-/user/org.couchdb.user:publisher`, {
      method: 'PUT',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ name: 'publisher', password: crypto.randomUUID() }),
    });
    const answer = await response.text();
    if (!response.ok) throw new Error(`Verdaccio added no user: ${answer}`);
    return JSON.parse(answer).token;
  }

  return registry;
}
