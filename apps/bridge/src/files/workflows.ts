import { randomUUID } from 'node:crypto';
import { lstat, mkdir, readdir, readFile, rm, unlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type FileAnswer, ToolError, WORKFLOW_LIMITS } from '@nexus/protocol';
import { codeOf } from '../errors.js';
import { diskError } from './disk-errors.js';
import { READ_FLAGS } from './read.js';
import { rename } from './rename.js';

const NAME = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_ ().-]{0,59}$/u;
const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i;
const EXTENSION = /\.json$/i;

/** `NEXUS_HOME/workflows`. It is read anew for each request, so a file that a user puts there works at once. */
export class WorkflowFolder {
  readonly #folder: string;

  constructor(home: string) {
    this.#folder = join(home, 'workflows');
  }

  async list(): Promise<FileAnswer<'list'>> {
    return { folder: this.#folder, names: (await this.#files()).map((file) => file.replace(EXTENSION, '')) };
  }

  async load(name: string): Promise<FileAnswer<'load'>> {
    const path = await this.#existing(name);
    try {
      const stats = await lstat(path);
      // A link could lead to the token.
      if (!stats.isFile())
        throw new ToolError('PATH_NOT_ALLOWED', `${path} is a link or a folder, not a file.`);
      checkSize(path, stats.size);
      const bytes = await readFile(path, { flag: READ_FLAGS });
      return { path, text: new TextDecoder('utf-8', { fatal: true }).decode(bytes) };
    } catch (error) {
      if (codeOf(error) !== 'ERR_ENCODING_INVALID_ENCODED_DATA') throw diskError(`read ${path}`, error);
      throw new ToolError('BAD_WORKFLOW', `${path} is not UTF-8 text. Save it with the encoding UTF-8.`);
    }
  }

  /** Writes atomically: a reader never sees part of the text, and a failure leaves the folder as it was. */
  async store(name: string, text: string, overwrite: boolean): Promise<FileAnswer<'store'>> {
    const existing = await this.#find(name);
    const path = existing ?? join(this.#folder, `${validName(name)}.json`);
    checkSize('The workflow', Buffer.byteLength(text));
    const tempFile = join(this.#folder, `.${randomUUID()}.tmp`);
    try {
      await mkdir(this.#folder, { recursive: true, mode: 0o700 });
      try {
        await writeFile(tempFile, text, { flag: 'wx', mode: 0o600, flush: true });
        if (overwrite) rename(tempFile, path);
        else await moveToNew(tempFile, path);
      } finally {
        await rm(tempFile, { force: true });
      }
      return { path, replaced: existing !== undefined };
    } catch (error) {
      if (codeOf(error) !== 'EEXIST' || !(await this.#find(name))) throw diskError(`save ${path}`, error);
      throw new ToolError('FILE_EXISTS', `${path} exists. Choose another name, or pass overwrite: true.`);
    }
  }

  async delete(name: string): Promise<FileAnswer<'delete'>> {
    const path = await this.#existing(name);
    await unlink(path).catch((error: unknown) => {
      throw diskError(`delete ${path}`, error);
    });
    return { path };
  }

  async #files(): Promise<string[]> {
    const files = await readdir(this.#folder).catch((error: unknown) => {
      if (codeOf(error) === 'ENOENT') return [];
      throw diskError(`list ${this.#folder}`, error);
    });
    return files.filter((file) => EXTENSION.test(file) && !file.startsWith('.')).sort();
  }

  /** Matches the name without regard to case, as Windows and macOS do. An exact match is preferred. */
  async #find(name: string): Promise<string | undefined> {
    const wanted = `${validName(name)}.json`;
    const key = (file: string) => file.normalize('NFC').toLowerCase();
    const files = await this.#files();
    const file = files.includes(wanted) ? wanted : files.find((other) => key(other) === key(wanted));
    return file && join(this.#folder, file);
  }

  async #existing(name: string): Promise<string> {
    const path = await this.#find(name);
    if (path) return path;
    const names = (await this.list()).names;
    const saved = `${names.slice(0, 20).join(', ') || 'none'}${names.length > 20 ? ' and more' : ''}`;
    throw new ToolError(
      'FILE_NOT_FOUND',
      `${this.#folder} has no workflow ${validName(name)}. Saved: ${saved}.`,
    );
  }
}

/**
 * Reserves the name before the rename, so that it fails with `EEXIST` even on a file that has only just
 * appeared. A hard link would do that in one step, but FAT and exFAT have no hard links.
 */
async function moveToNew(tempFile: string, path: string): Promise<void> {
  await writeFile(path, '', { flag: 'wx', mode: 0o600 });
  try {
    rename(tempFile, path);
  } catch (error) {
    await rm(path, { force: true });
    throw error;
  }
}

function validName(given: string): string {
  const name = given.trim().replace(EXTENSION, '').normalize('NFC');
  if (NAME.test(name) && !WINDOWS_DEVICE.test(name)) return name;
  throw new ToolError(
    'INVALID_ARGUMENTS',
    `${JSON.stringify(given.slice(0, 100))} cannot name a workflow. Use up to 60 letters, digits, _ and -, such as sign_up, and no name that Windows reserves.`,
  );
}

function checkSize(what: string, bytes: number): void {
  if (bytes <= WORKFLOW_LIMITS.bytes) return;
  throw new ToolError('TOO_LARGE', `${what} has ${bytes} bytes, and the limit is ${WORKFLOW_LIMITS.bytes}.`);
}
