import { existsSync, readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Machine } from '../launch/find-browser.js';
import type { Program } from './program.js';

export const ENTRY_NAME = 'browser';

/** The version is pinned, because this program receives the token. */
const MCP_REMOTE = 'mcp-remote@0.15.1';

export interface Client {
  title: string;
  /** The file that holds the user's servers for all projects. */
  file(machine: Machine): string;
  /** The file that holds one project's servers, relative to the project's folder. */
  projectFile?: string;
  /** Whether the client is known to read only plain JSON. */
  plainJson: boolean;
  /** Tells the user how to make the client read a changed entry. */
  reload: string;
}

export const CLIENTS = {
  'claude-code': {
    title: 'Claude Code',
    file: ({ env, userHome }) => resolve(env.CLAUDE_CONFIG_DIR || userHome, '.claude.json'),
    projectFile: '.mcp.json',
    plainJson: true,
    reload:
      'Start a new Claude Code session. In a folder that it trusts, "claude mcp list" shows whether it connects.',
  },
  'claude-desktop': {
    title: 'Claude Desktop',
    file: desktopFile,
    plainJson: true,
    reload: 'Quit Claude Desktop fully (closing its window leaves it running), and open it again.',
  },
  cursor: {
    title: 'Cursor',
    file: ({ userHome }) => join(userHome, '.cursor', 'mcp.json'),
    projectFile: join('.cursor', 'mcp.json'),
    plainJson: false,
    reload: 'Restart Cursor, and check that "browser" is switched on in its MCP settings.',
  },
} as const satisfies Record<string, Client>;

export type ClientName = keyof typeof CLIENTS;

export const CLIENT_NAMES = Object.keys(CLIENTS).filter((name): name is ClientName => name in CLIENTS);

function desktopFile({ platform, env, userHome }: Machine): string {
  const below = (folder: string) => join(folder, 'Claude', 'claude_desktop_config.json');
  if (platform === 'darwin') return below(join(userHome, 'Library', 'Application Support'));
  if (platform !== 'win32') return below(env.XDG_CONFIG_HOME || join(userHome, '.config'));

  // On Windows, an app that was installed as a package sees its own copy of a file in place of the one in
  // APPDATA.
  const packages = join(env.LOCALAPPDATA || join(userHome, 'AppData', 'Local'), 'Packages');
  const packaged = (existsSync(packages) ? readdirSync(packages) : [])
    .filter((name) => name.startsWith('Claude_'))
    .map((name) => below(join(packages, name, 'LocalCache', 'Roaming')));
  const usual = below(env.APPDATA || join(userHome, 'AppData', 'Roaming'));
  const files = [...packaged, usual];
  return files.find(existsSync) ?? files.find((file) => existsSync(dirname(file))) ?? usual;
}

/**
 * @param token Pass it only if it differs from the one in the `.token` file, which the command reads by
 * itself.
 */
export function stdioEntry(
  client: ClientName,
  { node, cli }: Program,
  flags: string[],
  token?: string,
): object {
  return {
    ...(client !== 'claude-desktop' && { type: 'stdio' }),
    command: node,
    args: [cli, 'stdio', ...flags],
    ...(token !== undefined && { env: { NEXUS_MCP_TOKEN: token } }),
  };
}

export function httpEntry(client: ClientName, url: string, token: string): object {
  if (client === 'claude-desktop') {
    // Claude Desktop's configuration can only start programs, so mcp-remote relays to HTTP. The header has no
    // space, because Windows would split the argument there.
    // biome-ignore lint/suspicious/noTemplateCurlyInString: mcp-remote fills the variable in.
    const header = 'X-Mcp-Token:${NEXUS_MCP_TOKEN}';
    return {
      command: 'npx',
      args: ['-y', MCP_REMOTE, url, '--header', header],
      env: { NEXUS_MCP_TOKEN: token },
    };
  }
  const headers = { Authorization: `Bearer ${token}` };
  return client === 'claude-code' ? { type: 'http', url, headers } : { url, headers };
}
