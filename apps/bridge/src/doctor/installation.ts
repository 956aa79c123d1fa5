import { accessSync, constants, statSync } from 'node:fs';
import { readTokenFile } from '@nexus/auth';
import { engines } from '../../package.json';
import { messageOf } from '../errors.js';
import { tokenFile } from '../home.js';
import { findBrowser, type Machine } from '../launch/find-browser.js';
import { ownCommand } from '../own-command.js';
import type { AccessSettings, LaunchSettings } from '../settings/read.js';
import { EXTENSION_DIR, OWN_BUILD, PROGRAM_DIR } from '../shipped.js';
import { readBuild } from '../updates/builds.js';
import { VERSION } from '../version.js';
import { broken, type Finding, ok, warn } from './finding.js';

const OLDEST_NODE = Number(/\d+/.exec(engines.node)?.[0]);

export function checkNode(version: string): Finding {
  if (Number.parseInt(version, 10) >= OLDEST_NODE) return ok('Node', version);
  return broken('Node', `${version} is too old.`, `Install Node ${OLDEST_NODE} or later.`);
}

export function checkProgram(): Finding {
  const damaged = [PROGRAM_DIR, EXTENSION_DIR].find((folder) => !readBuild(folder));
  if (!damaged) return ok('Program', `nexus-bridge ${VERSION}, build ${OWN_BUILD?.id}`);
  const fix = 'Install nexus-bridge again. In a clone, run "npm run build".';
  return broken('Program', `Files in ${damaged} are missing or changed.`, fix);
}

export function checkFolder(home: string): Finding {
  try {
    const stats = statSync(home, { throwIfNoEntry: false });
    if (!stats) return ok('Folder', `${home} (the first start creates it)`);
    if (!stats.isDirectory()) throw new Error(`${home} is not a folder.`);
    accessSync(home, constants.W_OK | constants.X_OK);
    return ok('Folder', home);
  } catch (error) {
    return broken('Folder', messageOf(error), 'Set NEXUS_HOME to a folder that you may write to.');
  }
}

export function checkToken({ home, token }: AccessSettings, { platform }: Machine): Finding {
  if (token) return ok('Token', `from ${token.source}`);
  const file = tokenFile(home);
  try {
    if (readTokenFile(file) === undefined) return ok('Token', 'none yet (the first start creates one)');
  } catch (error) {
    return broken('Token', messageOf(error), `Run "${ownCommand('token --rotate')}" for a new one.`);
  }
  const exposed = platform !== 'win32' && statSync(file).mode & 0o044 && statSync(home).mode & 0o011;
  return exposed
    ? warn('Token', `Other users can read ${file}. Run "chmod 600" on it.`)
    : ok('Token', `in ${file}`);
}

/**
 * A missing browser is only a warning: `--launch` needs it, but the user's own browser may be installed
 * anywhere.
 */
export function checkBrowser({ browser }: Pick<LaunchSettings, 'browser'>, machine: Machine): Finding {
  const found = findBrowser(machine, browser);
  if (found) return ok('Browser', `${found} (for --launch)`);
  const problem = browser ? `"${browser}" is no program that can be run` : 'None was found';
  return warn('Browser', `${problem}. For --launch, set NEXUS_BROWSER to Chrome, Brave, Edge or Chromium.`);
}
