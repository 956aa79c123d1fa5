import { mkdtempSync, rmdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { lock } from 'proper-lockfile';
import { onDisk } from './disk-errors.js';

// Node.js ignores this signal, so that a write past `ulimit -f` fails with an error. The lock library
// installs a handler that would end the process unless the signal has another listener.
process.on('SIGXFSZ', () => {});

/** Runs `work` under a lock that processes share. The lock of a process that was killed expires. */
export async function withLock<T>(lockfilePath: string, work: () => Promise<T>): Promise<T> {
  const folder = dirname(lockfilePath);
  // The lock library retries on any error, so check first that the folder is writable. Otherwise the failure
  // would come only after every retry.
  onDisk(`write in ${folder}`, () => rmdirSync(mkdtempSync(join(folder, '.probe-'))));
  const release = await lock(folder, {
    lockfilePath,
    stale: 5000,
    retries: { retries: 600, factor: 1, minTimeout: 50 },
    // The default is to throw, but finishing the work is better than crashing.
    onCompromised() {},
  });
  try {
    return await work();
  } finally {
    await release().catch(() => {});
  }
}
