import { existsSync, readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { findProgram, type Machine } from '../launch/find-browser.js';

export const DEFAULT_ENTRY_NAME = 'browser';

export interface Client {
  title: string;
  /** The client's command, if it has one. */
  program?: string;
  /** The file that holds the user's servers for all projects. */
  file(machine: Machine): string;
  /** The file that holds one project's servers, relative to the project's folder. */
  projectFile?: string;
  /** `jsonc` is JSON in which the client accepts comments. */
  format: 'json' | 'jsonc' | 'toml';
  /** The member of the file that holds the servers by name. */
  serversKey: string;
  /** Matches what the client replaces with a variable's value in an entry. None has a way to escape it. */
  variable?: RegExp;
  /** What the user should do before the file is changed. */
  before?: string;
  /** Tells the user how to make the client read a changed entry. */
  reload: string;
}

const BRACED_VARIABLE = /\$\{[^}]+\}/;

const TABLE = {
  'claude-code': {
    title: 'Claude Code',
    program: 'claude',
    file: ({ env, userHome }) => resolve(env.CLAUDE_CONFIG_DIR || userHome, '.claude.json'),
    projectFile: '.mcp.json',
    format: 'json',
    serversKey: 'mcpServers',
    variable: BRACED_VARIABLE,
    reload:
      'Start a new Claude Code session. In a folder that it trusts, "claude mcp list" shows whether it connects.',
  },
  'claude-desktop': {
    title: 'Claude Desktop',
    file: desktopFile,
    format: 'json',
    serversKey: 'mcpServers',
    before: 'quit it first',
    reload:
      'Claude Desktop may overwrite this file while it runs. If it is running, quit it fully (closing its\n' +
      'window is not enough) and run this command again. Then open it.',
  },
  codex: {
    title: 'Codex',
    program: 'codex',
    file: ({ env, userHome }) => resolve(env.CODEX_HOME || join(userHome, '.codex'), 'config.toml'),
    projectFile: join('.codex', 'config.toml'),
    format: 'toml',
    serversKey: 'mcp_servers',
    reload: 'Start a new Codex session. In it, /mcp shows whether it connects.',
  },
  cursor: {
    title: 'Cursor',
    program: 'cursor',
    file: ({ userHome }) => join(userHome, '.cursor', 'mcp.json'),
    projectFile: join('.cursor', 'mcp.json'),
    format: 'jsonc',
    serversKey: 'mcpServers',
    variable: BRACED_VARIABLE,
    reload: 'Restart Cursor, and check that the entry is switched on in its MCP settings.',
  },
  gemini: {
    title: 'Gemini CLI',
    program: 'gemini',
    file: ({ env, userHome }) => resolve(env.GEMINI_CLI_HOME || userHome, '.gemini', 'settings.json'),
    projectFile: join('.gemini', 'settings.json'),
    format: 'jsonc',
    serversKey: 'mcpServers',
    variable: /\$\w+|\$\{[^}]+\}/,
    reload:
      'Start a new Gemini CLI session. In a folder that it trusts, "gemini mcp list" shows whether it connects.',
  },
  vscode: {
    title: 'VS Code',
    program: 'code',
    file: (machine) => join(appDataFolder(machine), 'Code', 'User', 'mcp.json'),
    projectFile: join('.vscode', 'mcp.json'),
    format: 'jsonc',
    serversKey: 'servers',
    variable: BRACED_VARIABLE,
    reload: 'In VS Code, run "MCP: List Servers" from the Command Palette, and start the entry.',
  },
} satisfies Record<string, Client>;

export type ClientName = keyof typeof TABLE;

export const CLIENTS: Record<ClientName, Client> = TABLE;

export const CLIENT_NAMES = Object.keys(CLIENTS).filter((name): name is ClientName => name in CLIENTS);

/** The clients that have a command on the PATH, or that have left their file or its folder. */
export function installedClients(machine: Machine): ClientName[] {
  return CLIENT_NAMES.filter((name) => {
    const { program, file: fileOn } = CLIENTS[name];
    const file = fileOn(machine);
    const hasFolder = dirname(file) !== machine.userHome && existsSync(dirname(file));
    return hasFolder || existsSync(file) || Boolean(program && findProgram(program, machine));
  });
}

function appDataFolder({ platform, env, userHome }: Machine): string {
  if (platform === 'darwin') return join(userHome, 'Library', 'Application Support');
  if (platform === 'win32') return env.APPDATA || join(userHome, 'AppData', 'Roaming');
  return env.XDG_CONFIG_HOME || join(userHome, '.config');
}

function desktopFile(machine: Machine): string {
  const { platform, env, userHome } = machine;
  const below = (folder: string) => join(folder, 'Claude', 'claude_desktop_config.json');
  const usual = below(appDataFolder(machine));
  if (platform !== 'win32') return usual;

  // On Windows, an app that was installed as a package sees its own copy of a file in place of the one in
  // APPDATA.
  const packages = join(env.LOCALAPPDATA || join(userHome, 'AppData', 'Local'), 'Packages');
  const packaged = (existsSync(packages) ? readdirSync(packages) : [])
    .filter((name) => name.startsWith('Claude_'))
    .map((name) => below(join(packages, name, 'LocalCache', 'Roaming')));
  const files = [...packaged, usual];
  return files.find(existsSync) ?? files.find((file) => existsSync(dirname(file))) ?? usual;
}
