import { setTimeout } from 'node:timers/promises';
import { asJson, asText } from '../audit/display.js';
import { parseEntry } from '../audit/entry.js';
import { auditFile } from '../audit/files.js';
import { AuditReader, type Line } from '../audit/reader.js';
import { readAccessSettings, type Sources } from '../settings/read.js';

/** The log is polled, because change events do not work on every file system. */
const POLL_MS = 200;

export interface LogOptions {
  last: string;
  follow?: true;
  json?: true;
}

/** Prints the last calls in the audit log. With `--follow`, keeps printing new ones until stdout closes. */
export async function log({ last, follow, json }: LogOptions, sources: Sources): Promise<void> {
  const count = parseCount(last);
  const { home } = readAccessSettings(sources);
  const reader = new AuditReader(home);
  const show = json ? asJson : asText;

  function print(lines: Line[]): void {
    for (const { file, number, text } of lines) {
      const entry = parseEntry(text);
      if (typeof entry === 'string') console.error(`Skipped line ${number} of ${file}: ${entry}.`);
      else console.log(show(entry));
    }
  }

  const lines = reader.read(!follow);
  if (lines.length === 0) console.error(`No calls are recorded in ${auditFile(home)} yet.`);
  print(lastCalls(lines, count));

  let hasReader = true;
  process.stdout.once('error', () => {
    hasReader = false;
  });
  while (follow && hasReader) {
    await setTimeout(POLL_MS);
    print(reader.read(false));
  }
}

function parseCount(text: string): number {
  if (/^\s*all\s*$/i.test(text)) return Number.POSITIVE_INFINITY;
  if (/^\s*\d+\s*$/.test(text)) return Number(text);
  throw new Error(`--last cannot be ${JSON.stringify(text)}. It accepts a whole number, or "all".`);
}

/** A damaged line does not count as a call. */
function lastCalls(lines: Line[], count: number): Line[] {
  if (count >= lines.length) return lines;
  let start = lines.length;
  for (let found = 0; found < count && start > 0; ) {
    if (typeof parseEntry(lines[--start]?.text ?? '') !== 'string') found++;
  }
  return lines.slice(start);
}
