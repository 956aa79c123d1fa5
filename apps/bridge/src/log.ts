import { openSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { rename } from './files/rename.js';

export type Log = (message: string) => void;

const MAX_LINE_CHARS = 2000;
const MAX_FILE_BYTES = 5 * 2 ** 20;

/**
 * Creates a log that writes one timestamped line for each event, even if a client or an extension put line
 * breaks into the message.
 */
export function createLog(write: (line: string) => void, redact: (text: string) => string): Log {
  return (message) => {
    const line = redact(message).replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ');
    const shown = line.length > MAX_LINE_CHARS ? `${line.slice(0, MAX_LINE_CHARS)}…` : line;
    write(`${new Date().toISOString()} ${shown}\n`);
  };
}

/** Where a bridge in the background logs. */
export function logFile(home: string): string {
  return join(home, 'bridge.log');
}

/**
 * Opens the log file for appending. A large file is first renamed to `bridge.log.1`, replacing the previous
 * one.
 */
export function openLogFile(home: string): number {
  const file = logFile(home);
  if ((statSync(file, { throwIfNoEntry: false })?.size ?? 0) > MAX_FILE_BYTES) rename(file, `${file}.1`);
  return openSync(file, 'a', 0o600);
}
