import {
  appendFileSync,
  closeSync,
  fchmodSync,
  fstatSync,
  openSync,
  readSync,
  rmSync,
  statSync,
} from 'node:fs';
import { codeOf } from '../errors.js';
import { diskError } from '../files/disk-errors.js';
import { rename } from '../files/rename.js';
import type { Log } from '../log.js';
import { type EndedCall, entryOf } from './entry.js';
import { archives, auditFile, newArchive } from './files.js';

const ROTATE_AT_BYTES = 5 * 2 ** 20;
const ARCHIVE_BYTES = 25 * 2 ** 20;
const OWNER_ONLY = 0o600;
const NEWLINE = 0x0a;

/** Appends calls to `audit.jsonl`. It holds no file open, so that any bridge on the same home may rotate it. */
export class AuditWriter {
  readonly file: string;
  readonly #redact: (text: string) => string;
  #problem: string | undefined;
  #missed = 0;

  constructor(
    private readonly home: string,
    redact: (text: string) => string,
    private readonly log: Log,
  ) {
    this.file = auditFile(home);
    this.#redact = redact;
  }

  /** Why the last call could not be recorded. */
  get problem(): string | undefined {
    return this.#problem;
  }

  /** Never throws: the call has run, and its result must reach the client. */
  record(call: EndedCall): void {
    try {
      rotateIfFull(this.home);
    } catch (error) {
      this.log(`audit log: ${diskError(`rotate ${this.file}`, error).message}`);
    }
    try {
      appendLine(this.file, JSON.stringify(entryOf(call, this.#redact)));
      if (this.#missed > 0) this.log(`audit log: recording again; calls not recorded: ${this.#missed}`);
      this.#problem = undefined;
      this.#missed = 0;
    } catch (error) {
      const { message } = diskError(`write ${this.file}`, error);
      if (message !== this.#problem) this.log(`audit log: ${message} Calls go on, and are not recorded.`);
      this.#problem = message;
      this.#missed++;
    }
  }
}

/** Appends with a single write, which the system does not interleave with another process's. */
function appendLine(file: string, line: string): void {
  const fd = openSync(file, 'a+', OWNER_ONLY);
  try {
    const stats = fstatSync(fd);
    if (stats.isFile() && (stats.mode & 0o777) !== OWNER_ONLY) fchmodSync(fd, OWNER_ONLY);
    // A full disk or a power cut can leave half a line. Start a new line then, so that this entry stays
    // readable.
    const last = Buffer.of(NEWLINE);
    if (stats.size > 0) readSync(fd, last, 0, 1, stats.size - 1);
    appendFileSync(fd, `${last[0] === NEWLINE ? '' : '\n'}${line}\n`);
  } finally {
    closeSync(fd);
  }
}

function rotateIfFull(home: string): void {
  const file = auditFile(home);
  if (sizeOf(file) < ROTATE_AT_BYTES) return;
  try {
    rename(file, newArchive(home));
  } catch (error) {
    // Another bridge was faster.
    if (codeOf(error) !== 'ENOENT') throw error;
  }
  // Archives are limited by total size, not by count: when two bridges rotate at once, one archive is almost
  // empty.
  let kept = 0;
  for (const archive of archives(home).reverse()) {
    if (kept >= ARCHIVE_BYTES) rmSync(archive, { force: true });
    else kept += sizeOf(archive);
  }
}

function sizeOf(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.size ?? 0;
}
