import { ToolError } from '@nexus/protocol';

const CAUSES = new Map([
  ['ENOSPC', 'the disk is full. Free some space'],
  ['EDQUOT', 'the disk quota is used up. Free some space'],
  ['EROFS', 'the disk is read-only. Set NEXUS_HOME to a folder that may be written to'],
  ['EACCES', 'the system denies access. Check the permissions'],
  ['EPERM', 'the system denies access. Check the permissions'],
  ['EBUSY', 'another program holds the file. Close it there'],
]);

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** @param attempt What failed, such as `read /tmp/a.txt`. */
export function diskError(attempt: string, error: unknown): ToolError {
  if (error instanceof ToolError) return error;
  const cause = CAUSES.get(codeOf(error)) ?? ToolError.from(error).message;
  return new ToolError('DISK_ERROR', `Could not ${attempt}: ${cause}.`);
}
