import { randomUUID } from 'node:crypto';
import { chmodSync, chownSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

interface ReplaceOptions {
  /** Where the draft is written, on the same disk. By default, beside the file. */
  draftIn?: string;
  /** The file is a person's: it keeps its mode and owner, and reaches the disk before it is swapped in. */
  like?: { mode: number; uid: number; gid: number };
  /** Default: for the owner alone. */
  mode?: number;
}

/** Writes a file whole or not at all: neither a reader nor a full disk ever finds or leaves a part of it. */
export function replaceFile(file: string, content: string | Uint8Array, options: ReplaceOptions = {}): void {
  const { draftIn = dirname(file), like, mode = 0o600 } = options;
  const draft = join(draftIn, `.${randomUUID()}.tmp`);
  try {
    writeFileSync(draft, content, { flag: 'wx', mode, flush: like !== undefined });
    if (like) {
      try {
        chownSync(draft, like.uid, like.gid);
      } catch {
        // Only root may give a file away.
      }
      chmodSync(draft, like.mode);
    }
    renameSync(draft, file);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}
