import { openSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';

export type Log = (message: string) => void;

const LONGEST_LINE = 2000;
const LARGEST_FILE = 5 * 2 ** 20;

/** A log of one timestamped line per event, whatever text a client or an extension got into the message. */
export function createLog(write: (line: string) => void, redact: (text: string) => string): Log {
  return (message) => {
    const line = redact(message).replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ');
    const shown = line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line;
    write(`${new Date().toISOString()} ${shown}\n`);
  };
}

/** Where a bridge in the background logs. */
export function logFile(home: string): string {
  return join(home, 'bridge.log');
}

/** Opens that file to append to. One that has grown large is first moved aside, over the last such. */
export function openLogFile(home: string): number {
  const file = logFile(home);
  if ((statSync(file, { throwIfNoEntry: false })?.size ?? 0) > LARGEST_FILE) renameSync(file, `${file}.1`);
  return openSync(file, 'a', 0o600);
}
