import { isUtf8 } from 'node:buffer';
import {
  accessSync,
  chmodSync,
  constants,
  type Dirent,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { diskError, onDisk } from '../files/disk-errors.js';
import { replaceFile } from '../files/replace.js';
import type { Client } from './clients.js';
import type { ConfigText } from './config-text.js';
import { JsonText } from './json-text.js';
import { TomlText } from './toml-text.js';

const MAX_MIB = 128;

export function parseConfig({ format, serversKey }: Client, text: string): ConfigText {
  return format === 'toml' ? new TomlText(text, serversKey) : new JsonText(text, serversKey);
}

/** A missing file counts as an empty one. Any error names the file and the cause. */
export function readConfig(client: Client, file: string): ConfigText {
  try {
    return parseConfig(client, readText(file));
  } catch (error) {
    throw diskError(`read ${file}`, error);
  }
}

/**
 * Replaces the file atomically, keeping its mode, owner and symbolic links. Returns the backup's path if the
 * file existed.
 */
export function writeConfig(file: string, text: string): string | undefined {
  try {
    if (!existsSync(file)) {
      mkdirSync(dirname(file), { recursive: true });
      replaceFile(file, text);
      return undefined;
    }
    // A rename needs only the folder's permission, so it would replace a read-only file without this check.
    accessSync(file, constants.W_OK);
    const backup = backUp(file);
    try {
      replaceFile(realpathSync(file), text, { original: statSync(file) });
    } catch (error) {
      // The file is unchanged, so the backup is not needed.
      rmSync(backup, { force: true });
      throw error;
    }
    return backup;
  } catch (error) {
    throw diskError(`write ${file}`, error);
  }
}

function readText(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) {
    if (!lstatSync(file, { throwIfNoEntry: false })) return '';
    throw new Error(`it is a link to ${readlinkSync(file)}, which does not exist`);
  }
  if (!stats.isFile()) throw new Error('it is not a file');
  if (stats.size > MAX_MIB * 2 ** 20) throw new Error(`it is larger than ${MAX_MIB} MiB`);
  const bytes = readFileSync(file);
  if (!isUtf8(bytes) || bytes.includes(0)) throw new Error('it is not UTF-8 text. Save it as UTF-8');
  return bytes.toString('utf8');
}

/** A backup is private, since any server's entry may hold a token. */
function backUp(file: string): string {
  for (let number = 1; ; number++) {
    const backup = `${file}.nexus-${number}.bak`;
    if (lstatSync(backup, { throwIfNoEntry: false })) continue;
    replaceFile(backup, readFileSync(file));
    return backup;
  }
}

/** The backups that `writeConfig` has made of this file. */
export function backupsOf(file: string): string[] {
  const folder = dirname(file);
  let entries: Dirent[] = [];
  try {
    entries = readdirSync(folder, { withFileTypes: true });
  } catch {
    // A folder that is missing or closed to this user has no backups of theirs.
  }
  const isBackup = (name: string) => /^(.*)\.nexus-\d+\.bak$/.exec(name)?.[1] === basename(file);
  return entries
    .filter((entry) => entry.isFile() && isBackup(entry.name))
    .map(({ name }) => join(folder, name));
}

/** Takes other users' access to the file away. Returns whether they had any. Windows has no such modes. */
export function makePrivate(file: string): boolean {
  const mode = statSync(file, { throwIfNoEntry: false })?.mode ?? 0;
  if (process.platform === 'win32' || (mode & 0o077) === 0) return false;
  onDisk(`make ${file} private`, () => chmodSync(file, mode & 0o700));
  return true;
}
