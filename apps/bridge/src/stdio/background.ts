import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, fstatSync, mkdtempSync, readFileSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { onDisk } from '../files/disk-errors.js';
import { ensureFolder, ensureToken } from '../home.js';
import { logFile, openLogFile } from '../log.js';
import { type Flags, readAccessSettings, type Sources } from '../settings/read.js';

const START_TIMEOUT_MS = 20_000;
const LONGEST_CAUSE = 600;

// Node.js ignores this signal, so that a write past `ulimit -f` fails with an error. The lock's library would die of it.
process.on('SIGXFSZ', () => {});

/** Runs `work` while no other client of this home does. The turn of one that was killed lapses. */
export async function inTurn<T>(home: string, work: () => Promise<T>): Promise<T> {
  // The lock would try again on any error, so that a folder that takes no entry would cost the whole wait.
  onDisk(`write in ${home}`, () => rmdirSync(mkdtempSync(join(ensureFolder(home), '.probe-'))));
  const release = await lock(home, {
    lockfilePath: join(home, '.starting'),
    stale: 5000,
    retries: { retries: 600, factor: 1, minTimeout: 50 },
    // A bridge too many is better than a crash, and on a fixed port the second one cannot start.
    onCompromised() {},
  });
  try {
    return await work();
  } finally {
    await release().catch(() => {});
  }
}

/** Starts a bridge that outlives this process, and resolves once it listens. */
export async function startInBackground(home: string, sources: Sources): Promise<void> {
  // Anyone on the machine can read a command line.
  const { token, ...flags } = sources.flags;
  const env = { ...sources.env, ...(token && { NEXUS_MCP_TOKEN: String(token) }) };
  const args = [...process.argv.slice(1, 2), 'start', '--background', ...wordsOf(flags)];

  // A new bridge that cannot store its token may be unable to log that, too.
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

  const said = readFileSync(logFile(home)).subarray(logStart).toString().trim();
  const cause = child.killed
    ? `It did not listen within ${START_TIMEOUT_MS / 1000} s.`
    : said.replace(/^nexus-bridge: /, '').slice(0, LONGEST_CAUSE);
  throw new Error(`The bridge could not be started. ${cause} Its log is ${logFile(home)}.`);
}

/** The command line that parses to these flags again. */
function wordsOf(flags: Flags): string[] {
  return Object.entries(flags).flatMap(([key, given]) => {
    const flag = `--${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
    return [given].flat().map((value) => (value === true ? flag : `${flag}=${value}`));
  });
}
