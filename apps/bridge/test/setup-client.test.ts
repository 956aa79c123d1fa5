import { execFile } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, onTestFinished, test } from 'vitest';
import { CLI } from './harness/bridge-process.js';
import { entryIn, put, useUserHome } from './harness/user-home.js';

const onPosix = test.skipIf(process.platform === 'win32');

test('flags and variables carry into a stdio entry, with absolute paths and the token off the command line', async () => {
  const { run, sandbox, claudeFile } = useUserHome();
  const flags = ['--launch', '--browser-arg=--lang=de', '--allow-sites', 'A.test', '--allow-sites', 'b.test'];
  const { code, stdout } = await run(['setup', 'claude-code', ...flags, '--schema-dir', 'mine'], {
    NEXUS_READ_ONLY: 'yes',
    NEXUS_MCP_TOKEN: 'my-secret',
  });
  expect(code).toBe(0);
  expect(stdout).not.toContain('my-secret');
  expect(entryIn(claudeFile)).toEqual({
    type: 'stdio',
    command: process.execPath,
    args: [
      ...[CLI, 'stdio', '--launch', '--browser-arg=--lang=de', '--port=0', `--home=${sandbox.home}`],
      expect.stringMatching(/^--schema-dir=.*nexus-bridge-\w+[\\/]mine$/),
      ...['--allow-sites=a.test,b.test', '--read-only'],
    ],
    env: { NEXUS_MCP_TOKEN: 'my-secret' },
  });
});

test('an entry written from the npx cache serves a client after that cache is cleared', async () => {
  const { run, sandbox, env, cursorFile } = useUserHome();
  const cache = join(sandbox.folder, '_npx');
  const installed = join(cache, '1f', 'node_modules', '@nexus');
  cpSync(dirname(CLI), join(installed, 'bridge', 'dist'), { recursive: true });
  put(join(installed, 'bridge', 'package.json'), { type: 'module' });
  const setup = [join(installed, 'bridge', 'dist', 'cli.js'), 'setup', 'cursor', '--read-only'];
  await promisify(execFile)(process.execPath, setup, {
    env: { ...env, NEXUS_HOME: sandbox.home, MCP_PORT: '0' },
  });
  rmSync(cache, { recursive: true });

  const { command, args } = entryIn(cursorFile);
  const client = new Client({ name: 'test', version: '1' });
  onTestFinished(() => client.close());
  await client.connect(new StdioClientTransport({ command, args, env }));
  expect((await client.listTools()).tools.map(({ name }) => name)).toContain('browser_click');
  const [bridge] = JSON.parse((await run(['status', '--json'])).stdout);
  expect(bridge).toMatchObject({ background: true, policy: { readOnly: true } });
});

test("--http takes the running bridge's port and token, in each client's form; --print writes no file", async () => {
  const { run, sandbox, user } = useUserHome();
  const { port, token } = await sandbox.startBridge();
  const print = async (client: string) =>
    JSON.parse((await run(['setup', client, '--http', '--print'])).stdout).mcpServers.browser;
  const [url, headers] = [`http://127.0.0.1:${port}/mcp`, { Authorization: `Bearer ${token}` }];
  expect(await print('claude-code')).toEqual({ type: 'http', url, headers });
  expect(await print('cursor')).toEqual({ url, headers });
  expect(await print('claude-desktop')).toMatchObject({
    args: expect.arrayContaining([url]),
    env: { NEXUS_MCP_TOKEN: token },
  });
  expect(readdirSync(user)).toEqual([]);
});

onPosix('a link and a mode stay, each change has a backup of its own, and no change has none', async () => {
  const { run, user, cursorFile } = useUserHome();
  const real = join(user, 'dotfiles', 'mcp.json');
  const original = '\uFEFF{\r\n  // mine\r\n  "mcpServers": {}\r\n}\r\n';
  put(real, original);
  chmodSync(real, 0o664);
  mkdirSync(dirname(cursorFile));
  symlinkSync(real, cursorFile);

  expect((await run(['setup', 'cursor'])).stdout).toMatch(/^Added/);
  const first = readFileSync(real, 'utf8');
  expect(first).toMatch(/^\uFEFF\{\r\n {2}\/\/ mine\r\n.*"stdio",\r\n/s);
  expect((await run(['setup', 'cursor'])).stdout).toContain('is up to date');
  expect((await run(['setup', 'cursor', '--http', '--port=1'])).stdout).toMatch(/^Replaced.*not private/s);

  expect(lstatSync(cursorFile).isSymbolicLink()).toBe(true);
  expect(statSync(real).mode & 0o777).toBe(0o664);
  const backups = readdirSync(dirname(cursorFile)).filter((name) => name !== 'mcp.json');
  expect(backups.sort().map((name) => readFileSync(join(dirname(cursorFile), name), 'utf8'))).toEqual([
    original,
    first,
  ]);
  expect(readdirSync(dirname(real))).toEqual(['mcp.json']);
});

onPosix('a new file is for its owner alone, and --config names another one', async () => {
  const { run, user, cursorFile } = useUserHome();
  await run(['setup', 'cursor', '--config', '~/a/b.json']);
  expect(statSync(join(user, 'a', 'b.json')).mode & 0o777).toBe(0o600);
  expect(existsSync(cursorFile)).toBe(false);
});

test.for([
  ['a missing comma', Buffer.from('{\n"a": 1\n"b": 2}'), [], /mcp\.json: line 3, column 1: comma expected/],
  ['UTF-16', Buffer.from('\uFEFF{}', 'utf16le'), [], /mcp\.json: it is not UTF-8/],
  ['a bad limit', Buffer.from('{}'), ['--allow-sites=*'], /--allow-sites.*cannot be "\*"/],
  ['a limit with --http', Buffer.from('{}'), ['--http', '--read-only'], /cannot carry --read-only/],
] as const)(
  '%s leaves the file untouched, and the error names the cause',
  async ([, content, flags, message]) => {
    const { run, cursorFile } = useUserHome();
    put(cursorFile, content);
    expect(await run(['setup', 'cursor', ...flags])).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(message),
    });
    expect(readFileSync(cursorFile)).toEqual(content);
    expect(readdirSync(dirname(cursorFile))).toEqual(['mcp.json']);
  },
);

test("a project's entry that wins over the new one is named", async () => {
  const { run, claudeFile } = useUserHome();
  put(claudeFile, { projects: { '/shop': { mcpServers: { browser: { command: 'other' } } } } });
  expect((await run(['setup', 'claude-code'])).stdout).toMatch(/\(for \/shop\) wins over this entry/);
});
