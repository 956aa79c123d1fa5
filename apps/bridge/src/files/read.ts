import { constants, type Stats } from 'node:fs';
import { lstat, open, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { type FileAnswer, ToolError } from '@nexus/protocol';
import mime from 'mime';
import { codeOf } from '../errors.js';
import { secretsFile } from '../secrets/store.js';
import { confine, type Folders } from './confinement.js';
import { diskError } from './disk-errors.js';

/** As base64, this still fits one socket message. */
export const MAX_UPLOAD_BYTES = 32 * 2 ** 20;

/** In case the file is replaced after it was checked, these flags refuse a link and do not block on a pipe. */
export const READ_FLAGS = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;

export async function readUpload(folders: Folders, given: string): Promise<FileAnswer<'read'>> {
  const { path, real } = await confine(folders, given);
  try {
    // Opening a device can have side effects, so check the kind of file first.
    checkUploadable(path, await lstat(real));
    const file = await open(real, READ_FLAGS);
    try {
      const stats = await file.stat();
      checkUploadable(path, stats);
      // The secrets' file may be a link to an allowed folder, or have a second name there.
      const secrets = await stat(secretsFile(folders.home)).catch(() => undefined);
      if (secrets?.dev === stats.dev && secrets.ino === stats.ino)
        throw new ToolError('PATH_NOT_ALLOWED', `${path} is the bridge's file of stored secrets.`);
      const data = await file.readFile('base64');
      const mimeType = mime.getType(path) ?? '';
      return { name: basename(path), mimeType, modifiedAt: Math.floor(stats.mtimeMs), data };
    } finally {
      await file.close();
    }
  } catch (error) {
    if (!['ENOENT', 'ENOTDIR', 'ENAMETOOLONG'].includes(codeOf(error)))
      throw diskError(`read ${path}`, error);
    throw new ToolError('FILE_NOT_FOUND', `There is no file at ${path}. Check the path.`);
  }
}

function checkUploadable(path: string, stats: Stats): void {
  if (!stats.isFile()) {
    const kind = stats.isDirectory() ? 'a folder' : 'not a regular file';
    throw new ToolError('PATH_NOT_ALLOWED', `${path} is ${kind}. Give the path of each file to upload.`);
  }
  if (stats.size > MAX_UPLOAD_BYTES) {
    throw new ToolError(
      'TOO_LARGE',
      `${path} has ${stats.size} bytes, and an upload may have 32 MiB (${MAX_UPLOAD_BYTES}). The person can choose it in the page.`,
    );
  }
}
