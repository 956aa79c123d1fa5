import { type FileHandle, mkdir, open, rm } from 'node:fs/promises';
import { join, parse } from 'node:path';
import type { FileAnswer } from '@nexus/protocol';
import filenamify from 'filenamify';
import { codeOf } from '../errors.js';
import { type Folders, filesFolder } from './confinement.js';
import { diskError } from './disk-errors.js';

/** At three bytes each, this leaves room for a number within the 255 bytes that a name may have. */
const MAX_NAME_LENGTH = 80;

/** Writes a new file into `files/`, whole or not at all. */
export async function saveFile(
  folders: Folders,
  wish: string,
  content: Uint8Array,
): Promise<FileAnswer<'save'>> {
  const folder = filesFolder(folders);
  const name = cleanName(wish);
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
export function cleanName(wish: string): string {
  // The library's patterns take quadratic time on a long run of dots or spaces. The end holds the extension.
  const bounded = wish.length > 1000 ? wish.slice(0, 500) + wish.slice(-500) : wish;
  const visible = bounded.replace(/\p{Surrogate}/gu, '').replace(/^[\s.-]+/, '');
  const safe = filenamify(visible, { replacement: '_', maxLength: MAX_NAME_LENGTH });
  // An overlong extension survives the library's shortening.
  const short = safe.slice(0, MAX_NAME_LENGTH).replace(/\p{Surrogate}/gu, '');
  return short.replace(/^[\s.-]+|[\s.]+$/g, '') || 'file';
}

/** Numbers the name as browsers do. Exclusive creation fails on whatever is there, a dangling link included. */
async function createNew(folder: string, wanted: string): Promise<{ path: string; file: FileHandle }> {
  const { name, ext } = parse(wanted);
  for (let copy = 0; ; copy++) {
    const path = join(folder, copy === 0 ? wanted : `${name} (${copy})${ext}`);
    try {
      return { path, file: await open(path, 'wx', 0o600) };
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    }
  }
}
