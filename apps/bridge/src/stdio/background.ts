import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, fstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onDisk } from '../files/disk-errors.js';
import { withLock } from '../files/lock.js';
import { ensureFolder, ensureToken } from '../home.js';
import { logFile, openLogFile } from '../log.js';
import { type Flags, readAccessSettings, type Sources } from '../settings/read.js';

const START_TIMEOUT_MS = 20_000;
const MAX_CAUSE_CHARS = 600;

/** Runs `work` under a lock that all stdio clients of this home share. */
export async function withStartLock<T>(home: string, work: () => Promise<T>): Promise<T> {
  return withLock(join(ensureFolder(home), '.starting'), work);
}

/** Starts a bridge that outlives this process, and resolves once it listens. */
export async function startInBackground(home: string, sources: Sources): Promise<void> {
  // The token goes in a variable, because any user of the computer can read a command line.
  // The profile and the tools are this client's, and the bridge serves others too.
  const { token, profile: _profile, tools: _tools, ...flags } = sources.flags;
  const env = { ...sources.env, ...(token && { NEXUS_MCP_TOKEN: String(token) }) };
  const args = [...process.argv.slice(1, 2), 'start', '--background', ...toArgv(flags)];

  // Create the token here: a new bridge that cannot store it may be unable to log the reason too.
  ensureToken(readAccessSettings(sources));
  const log = onDisk(`write ${logFile(home)}`, () => openLogFile(home));
  const logStart = fstatSync(log).size;
  const child = spawn(process.execPath, args, {
    env,
    detached: true,
    windowsHide: true,
    stdio: ['ignore', 'ignore', log, 'ipc'],
  });
  closeSync(log);

  const deadline = setTimeout(() => child.kill(), START_TIMEOUT_MS);
  const listens = await Promise.race([
    once(child, 'message').then(() => true),
    once(child, 'exit').then(() => false),
  ]).finally(() => clearTimeout(deadline));
  if (child.connected) child.disconnect();
  child.unref();
  if (listens) return;

  const output = readFileSync(logFile(home)).subarray(logStart).toString().trim();
  const cause = child.killed
    ? `It did not listen within ${START_TIMEOUT_MS / 1000} s.`
    : output.replace(/^nexus-bridge: /, '').slice(0, MAX_CAUSE_CHARS);
  throw new Error(`The bridge could not be started. ${cause} Its log is ${logFile(home)}.`);
}

/** Turns parsed flags back into command-line arguments. */
function toArgv(flags: Flags): string[] {
  return Object.entries(flags).flatMap(([key, given]) => {
    const flag = `--${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
    return [given].flat().map((value) => (value === true ? flag : `${flag}=${value}`));
  });
}
