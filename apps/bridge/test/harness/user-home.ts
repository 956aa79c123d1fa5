import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stdioSandbox } from './stdio-client.js';

/** A sandbox for one test, whose commands see an empty user folder in place of the developer's. */
export function useUserHome() {
  const sandbox = stdioSandbox();
  const user = join(sandbox.folder, 'user');
  mkdirSync(user);
  const env = {
    HOME: user,
    USERPROFILE: user,
    APPDATA: join(user, 'Roaming'),
    LOCALAPPDATA: join(user, 'Local'),
    XDG_CONFIG_HOME: join(user, '.config'),
    NEXUS_BROWSER: '',
  };
  return {
    sandbox,
    user,
    env,
    cursorFile: join(user, '.cursor', 'mcp.json'),
    claudeFile: join(user, '.claude.json'),
    run: (args: string[], more: Record<string, string> = {}) => sandbox.run(args, { ...env, ...more }),
  };
}

export function put(file: string, content: string | Buffer | object): void {
  mkdirSync(dirname(file), { recursive: true });
  const isData = typeof content === 'string' || Buffer.isBuffer(content);
  writeFileSync(file, isData ? content : JSON.stringify(content));
}

export function entryIn(file: string) {
  return JSON.parse(readFileSync(file, 'utf8')).mcpServers.browser;
}
