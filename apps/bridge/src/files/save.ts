import { type FileHandle, mkdir, open, rm } from 'node:fs/promises';
import { join, parse } from 'node:path';
import type { FileAnswer } from '@nexus/protocol';
import filenamify from 'filenamify';
import { codeOf } from '../errors.js';
import { type Folders, filesFolder } from './confinement.js';
import { diskError } from './disk-errors.js';

/**
 * A file name may have 255 bytes. At up to three bytes a character, this leaves room for a number such as "
 * (2)".
 */
const MAX_NAME_LENGTH = 80;

/** Writes a new file into `files/`, and removes it again if the write fails. */
export async function saveFile(
  folders: Folders,
  requestedName: string,
  content: Uint8Array,
): Promise<FileAnswer<'save'>> {
  const folder = filesFolder(folders);
  const name = cleanName(requestedName);
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const { path, file } = await createNew(folder, name);
    try {
      await file.writeFile(content).finally(() => file.close());
    } catch (error) {
      await rm(path, { force: true });
      throw error;
    }
    return { path };
  } catch (error) {
    throw diskError(`save ${name} in ${folder}`, error);
  }
}

/** A name that is valid on every system, is not hidden, and does not read as a command's option. */
export function cleanName(requestedName: string): string {
  // The library's patterns take quadratic time on a long run of dots or spaces. Keep the end, which holds the
  // extension.
  const bounded =
    requestedName.length > 1000 ? requestedName.slice(0, 500) + requestedName.slice(-500) : requestedName;
  const visible = bounded.replace(/\p{Surrogate}/gu, '').replace(/^[\s.-]+/, '');
  const safe = filenamify(visible, { replacement: '_', maxLength: MAX_NAME_LENGTH });
  // The library does not shorten an overlong extension.
  const short = safe.slice(0, MAX_NAME_LENGTH).replace(/\p{Surrogate}/gu, '');
  return short.replace(/^[\s.-]+|[\s.]+$/g, '') || 'file';
}

/**
 * If the name is taken, adds a number as browsers do. Exclusive creation fails on any existing entry, even a
 * dangling link.
 */
async function createNew(folder: string, wanted: string): Promise<{ path: string; file: FileHandle }> {
  // Playwright finds a test by both of its extensions.
  const ext = /\.spec\.ts$/.exec(wanted)?.[0] ?? parse(wanted).ext;
  const name = wanted.slice(0, wanted.length - ext.length);
  for (let copy = 0; ; copy++) {
    const path = join(folder, copy === 0 ? wanted : `${name} (${copy})${ext}`);
    try {
      return { path, file: await open(path, 'wx', 0o600) };
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    }
  }
}
