import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { ensureTokenFile } from '@nexus/auth';
import { diskError, onDisk } from './files/disk-errors.js';
import type { AccessSettings } from './settings/read.js';

export interface Token {
  value: string;
  /** Where it came from, for people: a flag, a variable or a file. */
  source: string;
}

/** Returns `path`, the home or a folder in it, which is created for its owner alone if it is missing. */
export function ensureFolder(path: string): string {
  try {
    mkdirSync(path, { recursive: true, mode: 0o700 });
  } catch (cause) {
    const { message } = diskError(`create ${path}`, cause);
    throw new Error(`${message} NEXUS_HOME sets where the bridge keeps its files.`, { cause });
  }
  return path;
}

export function tokenFile(home: string): string {
  return join(home, '.token');
}

/** The given token, else the stored one, else a new one, which is then stored. */
export function ensureToken({ home, token: given }: AccessSettings): Token {
  if (given) return given;
  const file = tokenFile(ensureFolder(home));
  const { token, created } = onDisk(`keep the token in ${file}`, () => ensureTokenFile(file));
  return { value: token, source: created ? `${file}, just created` : file };
}
