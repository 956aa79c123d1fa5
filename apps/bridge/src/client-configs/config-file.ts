import { isUtf8 } from 'node:buffer';
import {
  accessSync,
  constants,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { codeOf } from '../errors.js';
import { diskError } from '../files/disk-errors.js';
import { replaceFile } from '../files/replace.js';
import { ConfigText } from './config-text.js';

const MAX_MIB = 128;

/** A missing file counts as an empty one. Any error names the file and the cause. */
export function readConfig(file: string): ConfigText {
  try {
    return new ConfigText(readText(file));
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

function backUp(file: string): string {
  for (let number = 1; ; number++) {
    const backup = `${file}.nexus-${number}.bak`;
    try {
      copyFileSync(file, backup, constants.COPYFILE_EXCL);
      return backup;
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    }
  }
}
