import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { PAIRING_FILE, type Pairing } from '@nexus/protocol';
import { replaceFile } from '../files/replace.js';
import { isRunning } from './profile.js';

/**
 * Copies the extension into a new private folder below `parent`, and writes the pairing file. Returns the
 * folder.
 */
export async function makePairedCopy(
  extensionDir: string,
  parent: string,
  pairing: Pairing,
): Promise<string> {
  if (!existsSync(join(extensionDir, 'manifest.json'))) {
    throw new Error(
      `There is no built extension in ${extensionDir}. Run "npm start" at the repository's root.`,
    );
  }
  await mkdir(parent, { recursive: true, mode: 0o700 });
  await removeAbandoned(parent);
  const copy = await mkdtemp(join(parent, `${process.pid}-`));
  try {
    await cp(extensionDir, copy, { recursive: true });
    writePairing(copy, pairing);
  } catch (error) {
    await removeCopy(copy);
    throw error;
  }
  return copy;
}

/** Does nothing if the copy has been removed because its browser closed. */
export function writePairing(copy: string, pairing: Pairing): void {
  if (existsSync(copy)) replaceFile(join(copy, PAIRING_FILE), JSON.stringify(pairing));
}

export function removeCopy(copy: string): Promise<void> {
  return rm(copy, { recursive: true, force: true, maxRetries: 3 });
}

/** A bridge that was killed leaves its copy behind, and the token in it. */
async function removeAbandoned(parent: string): Promise<void> {
  for (const name of await readdir(parent)) {
    const owner = /^(\d+)-/.exec(name)?.[1];
    if (owner && !isRunning(Number(owner))) await removeCopy(join(parent, name));
  }
}
