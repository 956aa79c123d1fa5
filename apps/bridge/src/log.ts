import { createRedactor } from '@nexus/auth';

export type Log = (message: string) => void;

const LONGEST_LINE = 2000;

/** A log of one timestamped line per event, whatever text a client or an extension got into the message. */
export function createLog(write: (line: string) => void, token: string): Log {
  const redact = createRedactor([token]);
  return (message) => {
    const line = redact(message).replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ');
    const shown = line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line;
    write(`${new Date().toISOString()} ${shown}\n`);
  };
}
