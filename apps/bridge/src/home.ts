import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { ensureTokenFile, readTokenFile } from '@nexus/auth';
import { diskError, onDisk } from './files/disk-errors.js';
import { rename } from './files/rename.js';
import type { AccessSettings } from './settings/read.js';

export interface Token {
  value: string;
  /** Where it came from, for people: a flag, a variable or a file. */
  source: string;
}

/** Creates the home, or a folder in it, with access for its owner only. Returns `path`. */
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

/** The token from a flag or variable, or else the stored one. If there is neither, creates and stores one. */
export function ensureToken({ home, token: given }: AccessSettings): Token {
  if (given) return given;
  const file = tokenFile(ensureFolder(home));
  const { token, created } = onDisk(`keep the token in ${file}`, () => ensureTokenFile(file, { rename }));
  return { value: token, source: created ? `${file}, just created` : file };
}

/** The token in the file, or undefined if the file is missing, unreadable or damaged. */
export function tryReadToken(file: string): string | undefined {
  try {
    return readTokenFile(file);
  } catch {
    return undefined;
  }
}
