import type { FileHandler } from '@nexus/ws-lite/server';
import type { Folders } from './confinement.js';
import { readUpload } from './read.js';
import { saveFile } from './save.js';

/** All that the extension can do to the disk. */
export function serveFiles(folders: Folders): FileHandler {
  return (operation) => {
    switch (operation.action) {
      case 'read':
        return readUpload(folders, operation.path);
      case 'save':
        return saveFile(folders, operation.name, Buffer.from(operation.data, 'base64'));
    }
  };
}
