import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, fstatSync, readFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { onDisk } from '../files/disk-errors.js';
import { withLock } from '../files/lock.js';
import { ensureFolder, ensureToken } from '../home.js';
import { logFile, openLogFile } from '../log.js';
import { ownCommand } from '../own-command.js';
import {
  type BackgroundFlags,
  type Flags,
  readAccessSettings,
  readSettings,
  type Sources,
} from '../settings/read.js';
import { CLI_FILE, DETACH_FILE } from '../shipped.js';
import { startThread } from './bridge-thread.js';

const START_TIMEOUT_MS = 20_000;
const MAX_CAUSE_CHARS = 600;

/** Runs `work` under a lock that all stdio clients of this home share. */
export async function withStartLock<T>(home: string, work: () => Promise<T>): Promise<T> {
  return withLock(join(ensureFolder(home), '.starting'), work);
}

/** Starts a bridge that outlives this process where it can, and resolves once it listens. */
export async function startInBackground(
  home: string,
  sources: Sources & { flags: BackgroundFlags },
): Promise<void> {
  // The token goes in a variable, because any user of the computer can read a command line.
  // The profile and the tools are this client's, and the bridge serves others too.
  const { token, profile: _profile, tools: _tools, start, ...flags } = sources.flags;
  if (start === false)
    throw new Error(
      `No bridge is running, and this client starts none. The person can run "${ownCommand('start')}".`,
    );
  const env = { ...sources.env, ...(token && { NEXUS_MCP_TOKEN: String(token) }) };
  const args = [CLI_FILE, 'start', '--background', ...toArgv({ ...flags, ...absolutePaths(sources) })];

  // Create the token here: a new bridge that cannot store it may be unable to log the reason too.
  ensureToken(readAccessSettings(sources));
  const log = onDisk(`write ${logFile(home)}`, () => openLogFile(home));
  const logStart = fstatSync(log).size;
  const loggedCause = () => {
    const output = readFileSync(logFile(home)).subarray(logStart).toString().trim();
    return output.replace(/^nexus-bridge: /, '').slice(0, MAX_CAUSE_CHARS);
  };
  // Claude Desktop runs a bundle in Electron, where `process.execPath` is a helper app that cannot run a script.
  if (process.versions.electron) {
    closeSync(log);
    if (await startThread(args, env, logFile(home))) return;
    throw notStarted(home, loggedCause());
  }

  const starter = spawn(process.execPath, [DETACH_FILE, ...args], {
    // In the client's folder, the bridge would keep that folder from being deleted or unmounted.
    cwd: home,
    env,
    detached: true,
    windowsHide: true,
    stdio: ['ignore', 'ignore', log, 'ipc'],
  });
  closeSync(log);

  let isLate = false;
  const deadline = setTimeout(() => {
    isLate = true;
    starter.send('stop', () => {});
  }, START_TIMEOUT_MS);
  const [code] = await once(starter, 'exit').finally(() => clearTimeout(deadline));
  if (code === 0) return;
  throw notStarted(home, isLate ? `It did not listen within ${START_TIMEOUT_MS / 1000} s.` : loggedCause());
}

function notStarted(home: string, cause: string): Error {
  return new Error(`The bridge could not be started. ${cause} Its log is ${logFile(home)}.`);
}

/** The settings that hold paths, which mean something else in the bridge's working folder. */
function absolutePaths(sources: Sources): Flags {
  const { home, schemaDir, fileRoots, launch } = readSettings(sources, true);
  return {
    home,
    ...(schemaDir && { schemaDir }),
    ...(fileRoots.length > 0 && { fileRoots: fileRoots.join(delimiter) }),
    ...(launch?.browser && /[\\/]/.test(launch.browser) && { browser: resolve(launch.browser) }),
  };
}

/** Turns parsed flags back into command-line arguments. */
function toArgv(flags: Flags): string[] {
  return Object.entries(flags).flatMap(([key, given]) => {
    const flag = `--${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
    return [given].flat().map((value) => (value === true ? flag : `${flag}=${value}`));
  });
}
