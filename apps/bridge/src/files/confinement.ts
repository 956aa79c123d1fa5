import { realpath } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { ToolError } from '@nexus/protocol';
import { expandTilde } from '../settings/values.js';

export interface Folders {
  /** `NEXUS_HOME`. */
  home: string;
  /** `NEXUS_FILE_ROOTS`. */
  roots: readonly string[];
}

const MAX_PATH_LENGTH = 4096;

export function filesFolder({ home }: Folders): string {
  return join(home, 'files');
}

/**
 * Checks that uploads may read the path, and returns it as an absolute path and with its links resolved. The
 * error is the same whether or not the file exists, so it reveals nothing about the rest of the disk.
 */
export async function confine(folders: Folders, given: string): Promise<{ path: string; real: string }> {
  if (given.includes('\0') || given.length > MAX_PATH_LENGTH) {
    throw new ToolError('INVALID_ARGUMENTS', `A path has no NUL and at most ${MAX_PATH_LENGTH} characters.`);
  }
  const path = resolve(filesFolder(folders), expandTilde(given));
  const allowed = [filesFolder(folders), ...folders.roots];
  const outside = new ToolError(
    'PATH_NOT_ALLOWED',
    `${path} is, or links to, a place outside the folders that uploads may read: ${allowed.join(', ')}. The person can copy the file there, or add its folder to NEXUS_FILE_ROOTS.`,
  );
  // Merely looking at a network path makes Windows log in to that host.
  if (path.startsWith('\\\\') && !allowed.some((folder) => contains(folder, path))) throw outside;

  const [real, home, files, roots] = await Promise.all([
    followLinks(path),
    followLinks(folders.home),
    followLinks(filesFolder(folders)),
    Promise.all(folders.roots.map(followLinks)),
  ]);
  const inFiles = contains(files, real);
  // If `files/` links to a folder above the home, that must not make the home readable.
  if (contains(home, real) && (!inFiles || contains(files, home))) {
    throw new ToolError(
      'PATH_NOT_ALLOWED',
      `${path} is, or links to, one of the bridge's own files. Of its folder, uploads may read only ${filesFolder(folders)}.`,
    );
  }
  if (inFiles || roots.some((root) => contains(root, real))) return { path, real };
  throw outside;
}

/** Resolves links as far as the path exists. */
async function followLinks(path: string): Promise<string> {
  try {
    return await realpath(path);
  } catch {
    const parent = dirname(path);
    return parent === path ? path : join(await followLinks(parent), basename(path));
  }
}

function contains(folder: string, path: string): boolean {
  const relativePath = relative(folder, path);
  return relativePath.split(sep)[0] !== '..' && !isAbsolute(relativePath);
}
