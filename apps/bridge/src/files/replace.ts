import { randomUUID } from 'node:crypto';
import { chmodSync, chownSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { rename } from './rename.js';

interface ReplaceOptions {
  /** Where the temporary file is written, which must be on the same disk. By default, beside the file. */
  tempFolder?: string;
  /**
   * For a file that belongs to the user: the new one gets this mode and owner, and is flushed to disk before
   * the rename.
   */
  original?: { mode: number; uid: number; gid: number };
  /** By default, only the owner may read and write the file. */
  mode?: number;
}

/** Writes a file atomically, so that a reader never sees part of it and a full disk leaves no partial file. */
export function replaceFile(file: string, content: string | Uint8Array, options: ReplaceOptions = {}): void {
  const { tempFolder = dirname(file), original, mode = 0o600 } = options;
  const tempFile = join(tempFolder, `.${randomUUID()}.tmp`);
  try {
    writeFileSync(tempFile, content, { flag: 'wx', mode, flush: original !== undefined });
    if (original) {
      try {
        chownSync(tempFile, original.uid, original.gid);
      } catch {
        // Only root may change a file's owner.
      }
      chmodSync(tempFile, original.mode);
    }
    rename(tempFile, file);
  } catch (error) {
    rmSync(tempFile, { force: true });
    throw error;
  }
}
