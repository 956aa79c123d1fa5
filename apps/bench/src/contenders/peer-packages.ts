import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const PEER_VERSIONS = {
  '@playwright/mcp': '0.0.86',
  'chrome-devtools-mcp': '1.13.0',
  'agent-browser': '0.41.2',
};

const CACHE = fileURLToPath(new URL('../../.cache/peers', import.meta.url));

/** Installs a peer outside the workspace's lockfile, unless it is there. Returns the path of its program. */
export function peerProgram(name: keyof typeof PEER_VERSIONS): string {
  const spec = `${name}@${PEER_VERSIONS[name]}`;
  const folder = join(CACHE, spec.replace('/', '+'));
  const done = join(folder, 'installed');
  if (!existsSync(done)) {
    console.error(`Installing ${spec}`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'package.json'), '{ "private": true }');
    const flags = '--ignore-scripts --no-audit --no-fund --loglevel=error';
    const { status } = spawnSync(`npm install ${spec} ${flags}`, {
      cwd: folder,
      shell: true,
      stdio: ['ignore', 2, 2],
    });
    if (status !== 0) throw new Error(`${spec} could not be installed in ${folder}.`);
    writeFileSync(done, '');
  }
  const root = join(folder, 'node_modules', name);
  const { bin } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  return join(root, String(Object.values(bin)[0]));
}
