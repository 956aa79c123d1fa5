import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { ensureTokenFile, readTokenFile, rotateTokenFile } from '../src/index.js';

function tokenFile(content?: string | Buffer): string {
  const folder = mkdtempSync(join(tmpdir(), 'nexus-auth-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, '.token');
  if (content !== undefined) writeFileSync(file, content, { mode: 0o644 });
  return file;
}

test.for([
  ['missing', undefined],
  ['empty', ''],
  ['blank', '\uFEFF \r\n'],
])('a %s file gets a UUID that only its owner can read, and keeps it', ([, content]) => {
  const file = tokenFile(content);
  expect(readTokenFile(file)).toBeUndefined();
  const { token, created } = ensureTokenFile(file);
  expect(created).toBe(true);
  expect(token).toMatch(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/);
  expect(ensureTokenFile(file)).toEqual({ token, created: false });
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);
});

test.for(['secret', 'secret\n', 'secret\r\n', '\uFEFFsecret\r\n', '\n  secret \t\n\n'])(
  'a file saved as %j gives its token and is left as it is',
  (content) => {
    const file = tokenFile(content);
    expect(ensureTokenFile(file)).toEqual({ token: 'secret', created: false });
    expect(readFileSync(file, 'utf8')).toBe(content);
  },
);

test('a file in UTF-16 is refused with the remedy, and is not overwritten', () => {
  const content = Buffer.from('\uFEFFsecret\r\n', 'utf16le');
  const file = tokenFile(content);
  expect(() => ensureTokenFile(file)).toThrow(/\.token.*UTF-8/);
  expect(readFileSync(file)).toEqual(content);
});

test('threads that create the file at the same instant agree on one token', async () => {
  const file = tokenFile();
  const racer = new URL('./token-race.mjs', import.meta.url);
  const { stdout } = await promisify(execFile)(process.execPath, [fileURLToPath(racer), file]);
  const rounds: string[][] = JSON.parse(stdout);
  expect(rounds).toHaveLength(50);
  for (const [round, tokens] of rounds.entries()) {
    expect(tokens).toEqual(Array(3).fill(readFileSync(`${file}${round}`, 'utf8').trim()));
  }
  expect(readdirSync(join(file, '..'))).toHaveLength(50);
});

test('rotating replaces even a damaged file with a new token that only its owner can read', () => {
  const file = tokenFile('größe');
  const first = rotateTokenFile(file);
  const second = rotateTokenFile(file);
  expect(second).not.toBe(first);
  expect(readTokenFile(file)).toBe(second);
  expect(readdirSync(join(file, '..'))).toEqual(['.token']);
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);
});
