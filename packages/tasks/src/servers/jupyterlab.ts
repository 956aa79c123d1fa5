import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { freePort, ServerProcess } from './server-process.js';

const OFFLINE = [
  '--LabApp.news_url=None',
  '--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate',
  // The default manager lists extensions from PyPI.
  '--LabApp.extension_manager=readonly',
];

export type JupyterLab = ReturnType<typeof createJupyterLab>;

/** A JupyterLab that asks for its token, on an empty `folder`. */
export function createJupyterLab() {
  const server = new ServerProcess('jupyter-lab');
  const folder = server.folder('notebooks');
  const token = randomUUID();
  let origin = '';

  async function start(): Promise<void> {
    const port = await freePort();
    origin = `http://127.0.0.1:${port}`;
    // Otherwise a toast asks whether to fetch news, at a moment of its own choosing.
    const settings = server.folder('.jupyter/lab/user-settings/@jupyterlab/apputils-extension');
    await writeFile(join(settings, 'notification.jupyterlab-settings'), '{ "fetchNews": "false" }');
    const args = [
      '--no-browser',
      // Containers and CI often have no user but root.
      '--allow-root',
      '--ip=127.0.0.1',
      `--port=${port}`,
      '--ServerApp.port_retries=0',
      `--ServerApp.root_dir=${folder}`,
      `--IdentityProvider.token=${token}`,
      ...OFFLINE,
    ];
    await server.start(args, `${origin}/api`);
  }

  /** Calls the Jupyter server's REST API. */
  async function api(path: string, method = 'GET'): Promise<unknown> {
    const headers = { Authorization: `token ${token}` };
    const response = await fetch(`${origin}/api${path}`, { method, headers });
    if (!response.ok) throw new Error(`JupyterLab answered ${path} with ${response.status}.`);
    return response.status === 204 ? undefined : response.json();
  }

  return { start, dispose: () => server.dispose(), folder, token, api, url: () => `${origin}/lab` };
}
