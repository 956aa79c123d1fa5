import { FileAnswers, ToolError, type Workflow } from '@nexus/protocol';
import type { BridgeFiles } from '../files/bridge-files.js';
import { readWorkflow } from './checking.js';

const area = 'workflows';

export async function savedNames(files: BridgeFiles) {
  return FileAnswers.list.parse(await files.ask({ action: 'list', area }));
}

export async function loadWorkflow(
  files: BridgeFiles,
  name: string,
): Promise<{ path: string; workflow: Workflow }> {
  const { path, text } = FileAnswers.load.parse(await files.ask({ action: 'load', area, name }));
  try {
    return { path, workflow: readWorkflow(text) };
  } catch (thrown) {
    throw new ToolError('BAD_WORKFLOW', `${path}: ${ToolError.from(thrown).message}`);
  }
}

/** Why there is no file of this name, or undefined if there is one, however broken. Throws if it is no valid name. */
export async function absence(files: BridgeFiles, name: string): Promise<ToolError | undefined> {
  const error = await files.ask({ action: 'load', area, name }).then(() => undefined, ToolError.from);
  if (error?.code === 'INVALID_ARGUMENTS') throw error;
  return error?.code === 'FILE_NOT_FOUND' ? error : undefined;
}

export async function storeWorkflow(files: BridgeFiles, name: string, text: string, overwrite: boolean) {
  return FileAnswers.store.parse(await files.ask({ action: 'store', area, name, text, overwrite }));
}

export async function deleteWorkflow(files: BridgeFiles, name: string) {
  return FileAnswers.delete.parse(await files.ask({ action: 'delete', area, name }));
}
