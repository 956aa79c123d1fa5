import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { buffer } from 'node:stream/consumers';

/** Reads a secret from a prompt that shows nothing, or from stdin if that is no terminal. */
export async function readValue(prompt: string): Promise<string> {
  if (process.stdin.isTTY) return askHidden(prompt);
  const bytes = await buffer(process.stdin);
  try {
    // The decoder drops a byte order mark.
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replace(/(?<![\r\n])[\r\n]+$/, '');
  } catch {
    throw new Error('The secret on stdin is not UTF-8 text. Nothing was stored.');
  }
}

function askHidden(prompt: string): Promise<string> {
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  // This turns the terminal's echo off, so it comes before the prompt.
  const lines = createInterface({ input: process.stdin, output: nowhere, terminal: true, historySize: 0 });
  process.stderr.write(prompt);
  return new Promise((resolve, reject) => {
    lines.once('line', (line) => {
      resolve(line);
      lines.close();
    });
    lines.once('close', () => {
      process.stderr.write('\n');
      reject(new Error('Cancelled. Nothing was stored.'));
    });
  });
}
