import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** @param {string} path */
function packageAt(path) {
  const folder = join(root, path);
  /** @type {{ name: string, version: string, exports: Record<string, string | { types: string }> }} */
  const { name, version, exports } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return { name, version, exports, folder, tarball: `${name.slice(1).replace('/', '-')}-${version}.tgz` };
}

export const PROTOCOL = packageAt('packages/protocol');
export const WS_LITE = packageAt('packages/ws-lite');
export const BRIDGE = packageAt('apps/bridge');
export const LIBRARIES = [PROTOCOL, WS_LITE, packageAt('packages/auth'), packageAt('packages/mcp-core')];
export const PUBLISHED = [...LIBRARIES, BRIDGE];
export const { version } = BRIDGE;
