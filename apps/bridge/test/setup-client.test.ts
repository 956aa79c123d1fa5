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
import type { ClientName } from '../src/client-configs/clients.js';
import { entryFor } from '../src/client-configs/entries.js';
import { carryLimits } from '../src/client-configs/kept-limits.js';
import { leadsToBridge, Server } from '../src/client-configs/server.js';
import { findProgram, thisMachine } from '../src/launch/find-browser.js';
import type { Flags } from '../src/settings/read.js';
import { CLI } from './harness/bridge-process.js';
import { connectExtension } from './harness/scripted-extension.js';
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
  expect(await print('gemini')).toEqual({ type: 'http', url, headers });
  expect((await run(['setup', 'codex', '--http', '--print'])).stdout).toContain(
    `[mcp_servers.browser]\nurl = "${url}"\nhttp_headers = { Authorization = "Bearer ${token}" }\n`,
  );
  expect(readdirSync(user)).toEqual([]);
});

onPosix('a link stays, a mode stays until there is a token, and only a change makes a backup', async () => {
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
  expect(statSync(real).mode & 0o777).toBe(0o664);
  expect((await run(['setup', 'cursor', '--http', '--port=1'])).stdout).toMatch(/private.*\nReplaced/);

  expect(lstatSync(cursorFile).isSymbolicLink()).toBe(true);
  expect(statSync(real).mode & 0o777).toBe(0o600);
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
  ['a bad name', Buffer.from('{}'), ['--name=my browser'], /--name cannot be "my browser"/],
  [
    'an unknown limit',
    Buffer.from('{}'),
    ['--without=readonly'],
    /--without cannot be "readonly".*read-only/,
  ],
  // biome-ignore lint/suspicious/noTemplateCurlyInString: the client would fill this in.
  ['a variable in a path', Buffer.from('{}'), ['--home=a${b}'], /Cursor would take the "\$\{b\}"/],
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

test("Claude Desktop's --http entry uses a running bridge and starts none, without npx", async () => {
  const { run, sandbox, user, env } = useUserHome();
  const bridge = await sandbox.startBridge();
  const config = join(user, 'desktop.json');
  expect((await run(['setup', 'claude-desktop', '--http', '--config', config])).stdout).toContain(
    'quit it fully',
  );
  const { command, args } = entryIn(config);
  expect(command).toBe(process.execPath);
  const client = new Client({ name: 'test', version: '1' });
  onTestFinished(() => client.close());
  await client.connect(new StdioClientTransport({ command, args, env }));
  const read = async () => JSON.stringify(await client.callTool({ name: 'browser_read_page' }));
  const extension = await connectExtension(bridge);
  expect((await Promise.all([read(), extension.answer('A page')]))[0]).toContain('A page');
  await bridge.stop();
  expect(await read()).toContain('No bridge is running, and this client starts none');
});

test("limits and the user's own keys stay until they are removed on purpose", async () => {
  const { run, cursorFile } = useUserHome();
  const args = ['stdio', '--read-only', '--block-sites', 'a.test'];
  const env = { NEXUS_ALLOW_SITES: 'test', LANG: 'de' };
  put(cursorFile, { mcpServers: { browser: { command: 'nexus-bridge', args, env, disabled: true } } });
  const limits = () => entryIn(cursorFile).args.slice(4);

  const { stdout } = await run(['setup', 'cursor', '--block-sites=b.test'], { NEXUS_READ_ONLY: '0' });
  expect(stdout).toContain(
    'Kept --read-only from the earlier entry. To remove it, add "--without read-only".',
  );
  expect(limits()).toEqual(['--allow-sites=test', '--block-sites=a.test,b.test', '--read-only']);
  expect(entryIn(cursorFile)).toEqual(expect.objectContaining({ env: { LANG: 'de' }, disabled: true }));

  expect((await run(['setup', 'cursor', '--http', '--port=1'])).stderr).toMatch(
    /cannot carry.*\n.*"--without allow-sites,block-sites,read-only"/,
  );
  const changed = await run(['setup', 'cursor', '--without=read-only,block-sites', '--block-sites=c.test']);
  expect(changed.stdout).toContain('Removed --block-sites=a.test,b.test.\nRemoved --read-only.');
  expect(limits()).toEqual(['--allow-sites=test', '--block-sites=c.test']);
});

test.for<[Partial<Server>, Flags, Flags]>([
  [{ args: ['--approvals=auto'] }, {}, {}],
  [{ args: ['--approvals=risky'] }, {}, {}],
  [{ args: ['--approvals', 'ask'] }, { launch: true }, { launch: true, approvals: 'ask' }],
  [{ args: ['--read-only', '0'] }, {}, {}],
  [{ args: ['--read-only'] }, { readOnly: '0' }, { readOnly: '0' }],
  [{ args: ['--tools=core', '--tools=files'] }, {}, { tools: 'core,files' }],
  [{ args: ['--allow-sites=a.test'] }, { allowSites: 'b.test' }, { allowSites: 'b.test' }],
  [{ url: 'http://127.0.0.1:9224/mcp?profile=work' }, {}, { profile: 'work' }],
])('after %j, the flags %j become %j', ([earlier, flags, expected]) => {
  expect(carryLimits(Server.parse(earlier), { flags, env: {} }).flags).toEqual(expected);
});

test.for<[object, boolean]>([
  [{ command: 'npx', args: ['@playwright/mcp@latest'] }, false],
  [{ command: 'node', args: ['/other/dist/cli.js', 'stdio'] }, false],
  [{ command: 'files', args: ['/home/a/nexus-bridge'] }, false],
  [{ url: 'http://localhost:8931/mcp', headers: { Authorization: 'Bearer theirs' } }, false],
  [{ url: 'https://example.com:9224/mcp' }, false],
  [{ command: 'node', args: ['C:\\moved\\apps\\bridge\\dist\\cli.js', 'stdio'] }, true],
  [{ command: 'node', args: ['/a/.nexus-bridge/app/0.1.0/dist/cli.js', 'stdio'] }, true],
  [{ command: 'cmd', args: ['/c', 'nexus-bridge', 'stdio'] }, true],
  [{ command: 'npx', args: ['mcp-remote', 'http://127.0.0.1:5/mcp'], env: { NEXUS_MCP_TOKEN: 'old' } }, true],
  [{ httpUrl: 'http://127.0.0.1:9224/mcp' }, true],
  [{ url: 'http://127.0.0.1:5/mcp', http_headers: { Authorization: 'Bearer ours' } }, true],
])('whether %j is ours: %s', ([entry, expected]) => {
  expect(leadsToBridge(Server.parse(entry), { ports: [9224], token: 'ours' })).toBe(expected);
});

test("another product's entry is left alone, and ours is found under the name that was offered", async () => {
  const { run, user } = useUserHome();
  const file = join(user, '.gemini', 'settings.json');
  const theirs = { command: 'npx', args: ['@playwright/mcp'] };
  put(file, { mcpServers: { browser: theirs } });
  expect(await run(['setup', 'gemini'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Add "--name nexus"'),
  });
  await run(['setup', 'gemini', '--name', 'nexus', '--http', '--port=1']);
  expect(entryIn(file)).toEqual(theirs);
  expect((await run(['token', '--rotate'])).stderr).toMatch(
    /Stale: Gemini CLI's "nexus".*setup gemini --name nexus --http/,
  );
});

onPosix('every backup is private, also an earlier one of another client', async () => {
  const { run, cursorFile, claudeFile } = useUserHome();
  const [earlier, theirs] = [`${claudeFile}.nexus-1.bak`, `${claudeFile}.bak`];
  for (const file of [cursorFile, earlier, theirs]) {
    put(file, {});
    chmodSync(file, 0o644);
  }
  await run(['setup', 'cursor']);
  const modes = [`${cursorFile}.nexus-1.bak`, earlier, theirs].map((file) => statSync(file).mode & 0o777);
  expect(modes).toEqual([0o600, 0o600, 0o644]);
});

test('an entry gives the client time enough, and a launched browser its display', () => {
  const connection = { program: { node: 'node', cli: 'cli.js' }, flags: ['--launch'], token: undefined };
  const entry = (client: ClientName, platform: NodeJS.Platform, earlier = {}) => {
    const machine = { platform, env: { XAUTHORITY: '/run/x' }, userHome: '' };
    return entryFor(client, connection, { earlier, toolTimeoutMs: 900_000, machine });
  };
  expect(entry('codex', 'linux', { startup_timeout_sec: 90, tool_timeout_sec: 5 })).toMatchObject({
    env_vars: expect.arrayContaining(['DISPLAY', 'WAYLAND_DISPLAY']),
    startup_timeout_sec: 90,
    tool_timeout_sec: 960,
  });
  expect(entry('codex', 'darwin')).not.toHaveProperty('env_vars');
  expect(entry('gemini', 'linux')).toMatchObject({ env: { XAUTHORITY: '$XAUTHORITY' }, timeout: 960_000 });
});

test('with no client named and no terminal, the commands are printed and nothing changes', async () => {
  const { run, user } = useUserHome();
  expect(await run(['setup'], { PATH: '' })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^No client was found/),
  });
  expect((await run(['setup', 'codx'])).stderr).toContain("unknown client 'codx'");
  for (const folder of ['.codex', '.gemini']) mkdirSync(join(user, folder));
  const { stdout } = await run(['setup', '--block-sites', 'a.test,b.test'], { PATH: '' });
  expect(stdout.match(/ setup .*/g)).toEqual([
    ' setup codex --block-sites "a.test,b.test"',
    ' setup gemini --block-sites "a.test,b.test"',
  ]);
  expect(readdirSync(user, { recursive: true })).toEqual(['.codex', '.gemini']);
});

const SCRIPT = process.platform === 'linux' && findProgram('script', thisMachine());

test.skipIf(!SCRIPT)('on a terminal, only the clients that the user accepts are set up', async () => {
  const { sandbox, user, env } = useUserHome();
  for (const folder of ['.codex', '.gemini']) mkdirSync(join(user, folder));
  // This program gives a command a terminal.
  sandbox.program = [String(SCRIPT), '/dev/null', '-qec', `"${process.execPath}" "${CLI}" setup --read-only`];
  const cli = sandbox.spawn([], { ...env, PATH: '', SHELL: '/bin/sh' });
  await cli.printed('stdout', /Connect Codex\?/);
  cli.stdin.write('\n');
  await cli.printed('stdout', /Connect Gemini CLI\?/);
  cli.stdin.write('Y\n');
  expect((await cli.exited).code).toBe(0);
  expect(entryIn(join(user, '.gemini', 'settings.json')).args).toContain('--read-only');
  expect(readdirSync(join(user, '.codex'))).toEqual([]);
});
