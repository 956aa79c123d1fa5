import { ToolError } from '@nexus/protocol';
import { codeOf, messageOf } from '../errors.js';

const CAUSES = new Map([
  ['ENOSPC', 'the disk is full. Free some space'],
  ['EDQUOT', 'the disk quota is used up. Free some space'],
  ['EFBIG', 'the file is larger than the system allows. Check "ulimit -f" and the kind of disk'],
  ['EROFS', 'the disk is read-only. Use a folder that may be written to'],
  ['EACCES', 'the system denies access. Check the permissions'],
  ['EPERM', 'the system denies access. Check the permissions'],
  ['EBUSY', 'another program holds the file. Close it there'],
]);

/** Runs `work`, and turns a system error that it throws or rejects with into a `diskError`. */
export function onDisk<T>(attempt: string, work: () => T): T {
  const explain = (error: unknown): never => {
    throw codeOf(error) ? diskError(attempt, error) : error;
  };
  try {
    const result = work();
    return result instanceof Promise ? (result.catch(explain) as T) : result;
  } catch (error) {
    return explain(error);
  }
}

/** @param attempt What failed, such as `read /tmp/a.txt`. */
export function diskError(attempt: string, error: unknown): ToolError {
  if (error instanceof ToolError) return error;
  const cause = CAUSES.get(codeOf(error)) ?? messageOf(error);
  return new ToolError('DISK_ERROR', `Could not ${attempt}: ${cause}.`);
}
