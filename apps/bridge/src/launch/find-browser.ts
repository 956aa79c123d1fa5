// scripts/programs.js loads this file on its own, so it may import only Node's modules.
import { accessSync, constants, existsSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';

/** The facts about a computer that decide where programs and configuration files are. */
export interface Machine {
  platform: NodeJS.Platform;
  env: NodeJS.ProcessEnv;
  userHome: string;
}

export const thisMachine = (): Machine => ({
  platform: process.platform,
  env: process.env,
  userHome: homedir(),
});

const LINUX_COMMANDS = [
  'google-chrome-stable',
  'google-chrome',
  'brave-browser',
  'brave',
  'microsoft-edge-stable',
  'microsoft-edge',
  'chromium',
  'chromium-browser',
];
const MAC_APPS = ['Google Chrome', 'Brave Browser', 'Microsoft Edge', 'Chromium'];
const WINDOWS_APPS = [
  ['Google/Chrome', 'chrome.exe'],
  ['BraveSoftware/Brave-Browser', 'brave.exe'],
  ['Microsoft/Edge', 'msedge.exe'],
  ['Chromium', 'chrome.exe'],
] as const;

/** The file in which scripts/programs.js records the path of a browser that it downloaded. */
export function downloadPathFile({ userHome }: Machine): string {
  return join(userHome, '.cache', 'nexus-browser-pilot', 'browser-path');
}

/**
 * The program that `named` refers to. Without a name, the first Chrome, Brave, Edge or Chromium that is
 * installed, or else the downloaded one.
 */
export function findBrowser(machine: Machine, named?: string): string | undefined {
  if (named) return findProgram(named, machine);
  const pathFile = downloadPathFile(machine);
  const downloaded = existsSync(pathFile) ? [readFileSync(pathFile, 'utf8').trim()] : [];
  return [...usualPlaces(machine), ...downloaded].find(isProgram);
}

/** The program behind a path or a command name. */
export function findProgram(name: string, machine: Machine): string | undefined {
  return (/[\\/]/.test(name) ? [resolve(name)] : onPath(name, machine)).find(isProgram);
}

function usualPlaces(machine: Machine): string[] {
  const { platform, env, userHome } = machine;
  if (platform === 'darwin') {
    const folders = ['/Applications', join(userHome, 'Applications')];
    return MAC_APPS.flatMap((app) => folders.map((dir) => join(dir, `${app}.app/Contents/MacOS`, app)));
  }
  if (platform === 'win32') {
    // An MCP client passes on only a few variables, and PROGRAMFILES(X86), where Edge is, is not among them.
    const drive = `${env.SYSTEMDRIVE ?? 'C:'}/`;
    const folders = [
      env.PROGRAMFILES ?? join(drive, 'Program Files'),
      env['PROGRAMFILES(X86)'] ?? join(drive, 'Program Files (x86)'),
      env.LOCALAPPDATA ?? join(userHome, 'AppData', 'Local'),
    ];
    return WINDOWS_APPS.flatMap(([app, file]) => folders.map((dir) => join(dir, app, 'Application', file)));
  }
  return LINUX_COMMANDS.flatMap((command) => onPath(command, machine));
}

function onPath(command: string, { platform, env }: Machine): string[] {
  const names = platform === 'win32' ? [command, `${command}.exe`] : [command];
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.flatMap((dir) => names.map((name) => join(dir, name)));
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
