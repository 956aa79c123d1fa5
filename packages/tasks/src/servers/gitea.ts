import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { freePort, ServerProcess } from './server-process.js';

export type Gitea = ReturnType<typeof createGitea>;

/** A Gitea with one user and no repositories. */
export function createGitea() {
  const server = new ServerProcess('gitea');
  const user = { name: 'ada', password: randomUUID() };
  let origin = '';

  async function start(): Promise<void> {
    const port = await freePort();
    origin = `http://127.0.0.1:${port}`;
    const file = join(server.home, 'app.ini');
    await writeFile(file, settings(server.folder('data'), port));
    const paths = ['--work-path', server.home, '--config', file];
    const account = ['--username', user.name, '--password', user.password, '--email', 'ada@example.test'];
    await server.run([...paths, 'migrate']);
    await server.run([...paths, 'admin', 'user', 'create', ...account, '--must-change-password=false']);
    await server.start([...paths, 'web'], `${origin}/api/healthz`);
  }

  /** Calls Gitea's REST API as the user. With a body, it creates something. */
  async function api(path: string, body?: object, method = 'POST'): Promise<unknown> {
    const headers = {
      Authorization: `Basic ${btoa(`${user.name}:${user.password}`)}`,
      'Content-Type': 'application/json',
    };
    const response = await fetch(`${origin}/api/v1${path}`, {
      headers,
      ...(body && { method, body: JSON.stringify(body) }),
    });
    if (!response.ok) throw new Error(`Gitea answered ${path} with ${response.status}.`);
    return response.status === 204 ? undefined : response.json();
  }

  return { start, dispose: () => server.dispose(), user, api, url: () => `${origin}/` };
}

function settings(data: string, port: number): string {
  return `
; Containers and CI often have no user but root.
I_AM_BEING_UNSAFE_RUNNING_AS_ROOT = true

[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
APP_DATA_PATH = ${data}
DISABLE_SSH = true
OFFLINE_MODE = true

[database]
DB_TYPE = sqlite3
PATH = ${data}/gitea.db
SQLITE_JOURNAL_MODE = WAL

[security]
INSTALL_LOCK = true

[picture]
DISABLE_GRAVATAR = true
ENABLE_FEDERATED_AVATAR = false

[cron.update_checker]
ENABLED = false
`;
}
