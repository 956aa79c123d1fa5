import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, readlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { http } from './harness/requests.js';
import { connectExtension } from './harness/scripted-extension.js';
import { backgroundLog, spawnStdio, stdioSandbox, theBridge, untilNoBridge } from './harness/stdio-client.js';

const IDLE_MS = 3000;

test('clients that start at once share one bridge, which prints no banner and outlives them', async () => {
  const sandbox = stdioSandbox();
  const clients = [spawnStdio(sandbox), spawnStdio(sandbox), spawnStdio(sandbox)];
  await Promise.all(clients.map((client) => client.initialize()));
  for (const answer of await Promise.all(clients.map((client) => client.call()))) {
    expect(answer).toMatch(/^error NO_EXTENSION/);
  }
  for (const client of clients) client.stdin.end();
  for (const client of clients) expect(await client.exited).toMatchObject({ code: 0, stderr: '' });

  const bridge = await theBridge(sandbox);
  expect(bridge.background).toBe(true);
  expect((await http(bridge, 'GET /health')).json).toMatchObject({ background: true, idleExitMs: 600_000 });
  expect(backgroundLog(sandbox).match(/listening on/g)).toHaveLength(1);
  expect(backgroundLog(sandbox)).toMatch(/^(\d{4}-\S+Z .*\n)+$/);
  expect(backgroundLog(sandbox)).not.toContain(bridge.token);
});

test('the flags of start reach the bridge, and a given token stays off the disk', async () => {
  const sandbox = stdioSandbox();
  const limits = ['--read-only', '--block-sites', 'a.test', '--block-sites=b.test', '--approvals', 'risky'];
  const client = spawnStdio(sandbox, [...limits, '--tool-timeout-ms', '45678', '--token', 'given-token']);
  await client.initialize();
  const extension = await connectExtension(await theBridge(sandbox, 'given-token'), {
    capabilities: ['policy'],
  });
  expect(extension.welcome.policy).toMatchObject({
    readOnly: true,
    blockSites: ['a.test', 'b.test'],
    approvals: 'risky',
  });
  const [answer, call] = await Promise.all([client.call(), extension.answer('read')]);
  expect([answer, call.timeoutMs]).toEqual(['read', 45_678]);
  expect(existsSync(join(sandbox.home, '.token'))).toBe(false);
});

test.skipIf(process.platform !== 'linux')(
  "the bridge is outside the client's process tree and folder, and relative paths keep their meaning",
  async () => {
    const sandbox = stdioSandbox();
    mkdirSync(join(sandbox.folder, 'mine'));
    const client = spawnStdio(sandbox, ['--schema-dir=mine'], {
      NEXUS_HOME: 'home',
      NEXUS_FILE_ROOTS: 'mine',
    });
    await client.initialize();
    await client.ask('tools/list');
    const bridge = await theBridge(sandbox);
    const ancestors = (pid: number): number[] => {
      const parent = Number(/^PPid:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]);
      return parent > 0 ? [parent, ...ancestors(parent)] : [];
    };
    expect(ancestors(bridge.pid)).not.toContain(client.pid);
    expect(readlinkSync(`/proc/${bridge.pid}/cwd`)).toBe(sandbox.home);
    expect((await http(bridge, 'GET /health')).json.schemaDir).toBe(join(sandbox.folder, 'mine'));
  },
);

test('the first call to a restarted bridge waits for the extension to find it', async () => {
  const sandbox = stdioSandbox();
  await (await sandbox.startBridge()).stop('SIGKILL');
  const client = spawnStdio(sandbox);
  await client.initialize();
  const answer = client.call();
  await expect.poll(() => backgroundLog(sandbox), { timeout: 20_000 }).toContain('waits for the extension');
  await (await connectExtension(await theBridge(sandbox))).answer('read');
  expect(await answer).toBe('read');
});

test('a call that was open when the bridge died is not sent again, and the client stays the same one', async () => {
  const sandbox = stdioSandbox();
  const first = await sandbox.startBridge();
  const before = await connectExtension(first);
  const client = spawnStdio(sandbox);
  await client.initialize();
  const open = client.call('browser_click', { target: 'Pay' });
  const paying = await before.next('tool_call');
  await first.stop('SIGKILL');
  expect(await open).toMatch(/^error BRIDGE_UNAVAILABLE: .*may have happened/);

  const after = await connectExtension(await sandbox.startBridge({ MCP_PORT: String(first.port) }));
  const [answer, call] = await Promise.all([client.call(), after.answer('again')]);
  await after.drain();
  expect([answer, call.name, call.client, after.unread]).toEqual([
    'again',
    'browser_read_page',
    paying.client,
    [],
  ]);
});

test('after the bridge has stopped, the next call starts another', async () => {
  const sandbox = stdioSandbox();
  const first = await sandbox.startBridge();
  const client = spawnStdio(sandbox, ['--port', String(first.port)]);
  await client.ask('tools/list');
  await first.stop();
  expect(await client.call()).toMatch(/^error NO_EXTENSION/);
  expect(await theBridge(sandbox)).toMatchObject({ port: first.port, background: true });
});

test('a bridge that comes back without a limit gets no call, until one that has it runs', async () => {
  const sandbox = stdioSandbox();
  const strict = await sandbox.startBridge({ NEXUS_READ_ONLY: '1', NEXUS_BLOCK_SITES: 'bank.test' });
  const client = spawnStdio(sandbox, ['--read-only']);
  expect(await client.call()).toMatch(/^error NO_EXTENSION/);
  await strict.stop();

  const loose = await sandbox.startBridge({ MCP_PORT: String(strict.port) });
  const extension = await connectExtension(loose);
  expect(await client.call()).toMatch(/^error BRIDGE_MISMATCH: .*--read-only, but the bridge does not/);
  await extension.drain();
  expect(extension.unread).toEqual([]);

  await loose.stop();
  expect(await client.call()).toMatch(/^error NO_EXTENSION/);
});

test('a port that another program holds is named in the call, and that program never sees the token', async () => {
  const sandbox = stdioSandbox();
  const seen: unknown[] = [];
  const other = createServer((request, response) => {
    seen.push([request.url, request.headers]);
    response.end('hello');
  });
  await once(other.listen(0, '127.0.0.1'), 'listening');
  const { port } = other.address();
  const client = spawnStdio(sandbox, ['--port', String(port)], { NEXUS_MCP_TOKEN: 'secret-token' });
  expect((await client.initialize()).result.serverInfo.name).toBe('nexus-bridge');
  expect(await client.call()).toContain(`could not be started. Port ${port} is in use by another program`);
  expect(seen).not.toEqual([]);
  expect(JSON.stringify(seen)).not.toContain('secret-token');
  await once(other.close(), 'close');
  expect(await client.call()).toMatch(/^error NO_EXTENSION/);
});

test.concurrent('a browser that cannot be opened is named in the call, and its bridge makes way', async (context) => {
  const sandbox = stdioSandbox(context.onTestFinished);
  const client = spawnStdio(sandbox, ['--launch', '--browser', 'no-such-browser']);
  expect(await client.call()).toMatch(/^error NO_EXTENSION: .*"no-such-browser" is not a program/);
  await untilNoBridge(sandbox);
});

test.concurrent('a background bridge stays for a silent client and an open call, then exits', async (context) => {
  const sandbox = stdioSandbox(context.onTestFinished);
  const client = spawnStdio(sandbox, ['--idle-exit-ms', String(IDLE_MS)]);
  await client.ask('tools/list');
  const bridge = await theBridge(sandbox);
  const extension = await connectExtension(bridge);
  // That nothing happens can only be seen by letting the time pass.
  await delay(IDLE_MS + 300);

  const request = { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'browser_read_page' } };
  const open = http(bridge, 'POST /mcp', {}, JSON.stringify(request));
  const { id } = await extension.next('tool_call');
  await client.stop('SIGKILL');
  await delay(IDLE_MS + 300);
  extension.send({ type: 'tool_result', id, ok: true, result: 'late' });
  expect((await open).json.result.content[0].text).toBe('late');

  expect(await extension.closed).toBe(1001);
  expect(backgroundLog(sandbox)).toContain('stopping on being idle');
});

test.concurrent('a bridge that was started by hand has no idle exit', async (context) => {
  const bridge = await stdioSandbox(context.onTestFinished).startBridge();
  expect((await http(bridge, 'GET /health')).json).toMatchObject({ background: false, idleExitMs: null });
});
