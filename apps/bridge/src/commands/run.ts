import { readFileSync } from 'node:fs';
import { parseArguments } from '../client/arguments.js';
import { errorCodeOf, printResult } from '../client/call-output.js';
import { callToEnd } from '../client/call-to-end.js';
import { locateBridge } from '../client/locate.js';
import { McpSession } from '../client/mcp-session.js';
import { onDisk } from '../files/disk-errors.js';
import { utf8Text } from '../files/text.js';
import { readAccessSettings, type Sources } from '../settings/read.js';
import { withoutControlCodes } from '../terminal-text.js';

const EXIT_CODES: Record<string, number> = {
  BLOCKED: 2,
  DENIED: 2,
  NOT_ANSWERED: 2,
  STOPPED: 2,
  CANCELLED: 130,
};
const CLEAR_LINE = '\r\x1b[K';

/** Runs a script's file as the client `cli`, prints its result and returns the exit code. */
export async function run(file: string, words: string[], asJson: boolean, sources: Sources): Promise<number> {
  const settings = readAccessSettings(sources);
  const code = utf8Text(
    onDisk(`read ${file}`, () => readFileSync(file)),
    file,
  );
  if (!code.trim()) throw new Error(`${file} is empty.`);
  // There is no schema to tell a number from a postcode, so a value is text unless it is given as JSON.
  const input = { code, args: parseArguments(words, {}, { type: 'string' }) };
  const session = await McpSession.open(locateBridge(settings), 'cli');
  // The open call then returns, and tells what had been done. A second signal ends the command at once.
  const stop = () => void session.callTool('browser_run', { ...input, stop: true }).catch(() => {});
  process.once('SIGINT', stop).once('SIGTERM', stop);
  try {
    const result = await callToEnd(session, 'browser_run', input, {
      withData: asJson,
      onProgress: showProgress,
    });
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
    await printResult(result, settings.home, asJson);
    const failure = errorCodeOf(result);
    return failure === undefined ? 0 : (EXIT_CODES[failure] ?? 1);
  } finally {
    await session.end();
  }
}

function showProgress(message: string): void {
  const { stderr } = process;
  const line = withoutControlCodes(message).replaceAll('\n', ' ');
  stderr.write(stderr.isTTY ? CLEAR_LINE + line.slice(0, stderr.columns - 1) : `${line}\n`);
}
