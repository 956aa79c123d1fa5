import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { codeOf } from '../errors.js';
import { diskError } from '../files/disk-errors.js';
import { archives, auditFile } from './files.js';

export interface Line {
  file: string;
  /** Counted from 1. */
  number: number;
  text: string;
}

/** How far one file has been read. */
interface Cursor {
  fd: number;
  file: string;
  offset: number;
  lines: number;
}

/**
 * Reads the audit log and its archives, returning each line once. Rotation renames files, so they are tracked
 * by inode. They are held open so that the system cannot reuse the inode for a new file.
 */
export class AuditReader {
  readonly #cursors = new Map<bigint, Cursor>();

  constructor(private readonly home: string) {}

  /**
   * The lines since the last read, oldest first and without blank ones.
   * @param final Also give a last line that has no line break, which otherwise may still be growing.
   */
  read(final: boolean): Line[] {
    // Opened before the listing, so that a rotation in between cannot hide a file.
    const current = this.#open(auditFile(this.home));
    const listed = new Set([...archives(this.home).map((file) => this.#open(file)), current]);
    const gone = [...this.#cursors.values()].filter((cursor) => !listed.has(cursor));
    const lines = [...gone, ...listed].flatMap((cursor) => (cursor ? advance(cursor, final) : []));
    for (const [inode, { fd }] of this.#cursors) {
      if (fstatSync(fd).nlink > 0) continue;
      closeSync(fd);
      this.#cursors.delete(inode);
    }
    return lines;
  }

  #open(file: string): Cursor | undefined {
    let fd: number;
    try {
      fd = openSync(file, 'r');
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return undefined;
      throw diskError(`read ${file}`, error);
    }
    const stats = fstatSync(fd, { bigint: true });
    if (!stats.isFile()) throw new Error(`Could not read ${file}: it is not a file.`);
    const cursor = this.#cursors.get(stats.ino) ?? { fd, file, offset: 0, lines: 0 };
    if (cursor.fd !== fd) closeSync(fd);
    cursor.file = file;
    this.#cursors.set(stats.ino, cursor);
    return cursor;
  }
}

function advance(cursor: Cursor, final: boolean): Line[] {
  const { fd, file } = cursor;
  const { size } = fstatSync(fd);
  // Someone has emptied the file.
  if (size < cursor.offset) Object.assign(cursor, { offset: 0, lines: 0 });
  const buffer = Buffer.alloc(size - cursor.offset);
  const bytes = buffer.subarray(0, readSync(fd, buffer, { position: cursor.offset }));
  const end = final ? bytes.length : bytes.lastIndexOf('\n') + 1;
  const texts = new TextDecoder().decode(bytes.subarray(0, end)).split('\n');
  const first = cursor.lines + 1;
  cursor.offset += end;
  cursor.lines += texts.length - 1;
  const lines = texts.map((text, index) => ({ file, number: first + index, text: text.trim() }));
  return lines.filter(({ text }) => text);
}
