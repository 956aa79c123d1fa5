import { existsSync, readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Machine } from '../launch/find-browser.js';

export const ENTRY_NAME = 'browser';

export interface Client {
  title: string;
  /** The file that holds the person's servers for all projects. */
  file(machine: Machine): string;
  /** The file that holds one project's servers, from that project's folder. */
  projectFile?: string;
  /** Whether the client is known to read only plain JSON. */
  plainJson: boolean;
  /** What makes the client read a changed entry. */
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

  // Windows shows an app that was installed as a package its own copy of a file in place of the one in APPDATA.
  const packages = join(env.LOCALAPPDATA || join(userHome, 'AppData', 'Local'), 'Packages');
  const packaged = (existsSync(packages) ? readdirSync(packages) : [])
    .filter((name) => name.startsWith('Claude_'))
    .map((name) => below(join(packages, name, 'LocalCache', 'Roaming')));
  const usual = below(env.APPDATA || join(userHome, 'AppData', 'Roaming'));
  const files = [...packaged, usual];
  return files.find(existsSync) ?? files.find((file) => existsSync(dirname(file))) ?? usual;
}
