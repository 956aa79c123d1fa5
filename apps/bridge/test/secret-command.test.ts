import { linkSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { readUpload } from '../src/files/read.js';
import { SecretStore } from '../src/secrets/store.js';
import { Sandbox } from './harness/bridge-process.js';

let sandbox: Sandbox;
let store: SecretStore;
beforeEach(() => {
  sandbox = new Sandbox();
  store = new SecretStore(sandbox.home);
});
afterEach(() => sandbox.dispose());

function set(input: string | Buffer, name = 'login', site = 'example.com', ...more: string[]) {
  const cli = sandbox.spawn(['secret', 'set', name, '--site', site, ...more]);
  cli.stdin.on('error', () => {}).end(input);
  return cli.exited;
}

test('secrets are stored without a BOM or line break, also at once, and listed and removed by name', async () => {
  await Promise.all([set('\uFEFF pä ss \r\n'), set('other\n', 'login', 'b.example'), set('1', 'pin')]);
  expect(store.valueAt('login', 'https://example.com')).toBe(' pä ss ');
  expect(store.valueAt('login', 'https://b.example')).toBe('other');
  if (process.platform !== 'win32') expect(statSync(store.file).mode & 0o777).toBe(0o600);

  expect((await set('2', 'pin')).stdout).toMatch(/^Replaced pin for example.com/);
  expect((await sandbox.run(['secret', 'remove', 'login'])).stderr).toContain('Add --site');
  await sandbox.run(['secret', 'remove', 'login', '--site', 'B.example']);
  expect((await sandbox.run(['secret', 'list'])).stdout).toBe('login  example.com\npin    example.com\n');
  expect(() => store.valueAt('login', 'https://b.example')).toThrow('only on example.com');
  expect(() => store.valueAt('login', 'http://example.com')).toThrow('only over https');
  expect(() => store.valueAt('logon', 'https://example.com')).toThrow('This site has login, pin.');
});

test('bad input stores nothing, and is not repeated', async () => {
  const refusals = await Promise.all([
    set('\n'),
    set('hunter2\nuser: ada\n'),
    set(Buffer.from('\uFEFFhunter2', 'utf16le')),
    set('x', 'login=hunter2'),
    set('x', 'login', 'example.com', 'hunter2'),
  ]);
  const causes = [/empty/, /one line/, /not UTF-8/, /A name has/, /never an argument/];
  expect(refusals).toEqual(
    causes.map((cause) => ({ code: 1, stdout: '', stderr: expect.stringMatching(cause) })),
  );
  expect(JSON.stringify(refusals)).not.toContain('hunter2');
  expect(store.read()).toEqual([]);
});

test.each([
  ['{"version": 1, "secrets": [{"value": hunter2}]}', /not JSON/],
  ['{"version": 2, "secrets": {"a": "hunter2"}}', /only version 1/],
])('a file that cannot be read is neither quoted nor overwritten: %s', async (text, cause) => {
  mkdirSync(sandbox.home);
  writeFileSync(store.file, text);
  const { stderr } = await set('new');
  expect(stderr).toMatch(cause);
  expect(stderr).not.toContain('hunter2');
  expect(readFileSync(store.file, 'utf8')).toBe(text);
  expect(store.names()).toBeUndefined();
});

test('the file cannot be uploaded, under any name', async () => {
  await set('hunter2');
  const other = join(sandbox.folder, 'other.json');
  linkSync(store.file, other);
  for (const path of [store.file, '../secrets.json', other])
    await expect(readUpload({ home: sandbox.home, roots: [sandbox.folder] }, path)).rejects.toMatchObject({
      code: 'PATH_NOT_ALLOWED',
    });
});
