import type { FileHandler } from '@nexus/ws-lite/server';
import { SecretStore } from '../secrets/store.js';
import type { Folders } from './confinement.js';
import { readUpload } from './read.js';
import { saveFile } from './save.js';
import { WorkflowFolder } from './workflows.js';

/** Handles the extension's file requests, which are its only access to the disk. */
export function serveFiles(folders: Folders): FileHandler {
  const workflows = new WorkflowFolder(folders.home);
  const secrets = new SecretStore(folders.home);
  return async (operation) => {
    switch (operation.action) {
      case 'read':
        return readUpload(folders, operation.path);
      case 'save':
        return saveFile(folders, operation.name, Buffer.from(operation.data, 'base64'));
      case 'list':
        return workflows.list();
      case 'load':
        return workflows.load(operation.name);
      case 'store':
        return workflows.store(operation.name, operation.text, operation.overwrite);
      case 'delete':
        return workflows.delete(operation.name);
      case 'secret':
        return { value: secrets.valueAt(operation.name, operation.origin) };
    }
  };
}
