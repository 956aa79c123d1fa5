import {
  type FileAnswer,
  type FileOperation,
  type FileRequest,
  type FileResult,
  type Policy,
  ToolError,
} from '@nexus/protocol';
import type { OpenCalls } from './open-calls.js';

/** Does the operation, or throws a `ToolError`. */
export type FileHandler = (operation: FileOperation) => Promise<FileAnswer>;

/** Never rejects: a failure is a result too. */
export async function answerFileRequest(
  { id, callId, operation }: FileRequest,
  calls: OpenCalls,
  { onFile: handler, policy }: { onFile?: FileHandler; policy: Policy },
): Promise<FileResult> {
  try {
    if (callId === undefined ? operation.action !== 'store' : !calls.has(callId))
      throw new ToolError('CANCELLED', 'Files are served only while their call is open.');
    if (callId === undefined && policy.readOnly)
      throw new ToolError('BLOCKED', 'The bridge runs in read-only mode, so it stores no workflow.');
    if (!handler) throw new ToolError('PATH_NOT_ALLOWED', 'This bridge serves no files.');
    return { type: 'file_result', id, ok: true, result: await handler(operation) };
  } catch (thrown) {
    return refuseFileRequest(id, ToolError.from(thrown));
  }
}

export function refuseFileRequest(id: string, { code, message }: ToolError): FileResult {
  return { type: 'file_result', id, ok: false, error: { code, message } };
}
