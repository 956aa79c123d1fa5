import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { checkNode } from '../src/doctor/installation.js';
import { VERSION } from '../src/version.js';
import { CLI } from './harness/bridge-process.js';
import { connectExtension } from './harness/scripted-extension.js';
import { put, useUserHome } from './harness/user-home.js';

/** The report must end at that link, with one fix. */
function expectBreak({ code, stdout }: { code: unknown; stdout: string }, link: string, rest: RegExp): void {
  expect(stdout).toMatch(new RegExp(`^((ok|note) .*\\n)+FAIL +${link} .*\\n(?!ok|note|FAIL)[^]*Fix: `));
  expect(stdout.slice(stdout.indexOf('FAIL'))).toMatch(rest);
  expect(code).toBe(1);
}

test('an old Node is a broken link', () => {
  expect(checkNode('18.20.4')).toMatchObject({ state: 'broken', fix: 'Install Node 20 or later.' });
  expect(checkNode('20.0.0').state).toBe('ok');
});

test('each break before the bridge gives its own fix', async () => {
  const { run, sandbox, user, cursorFile } = useUserHome();
  expectBreak(await run(['doctor'], { MCP_TOOL_TIMEOUT_MS: '1m' }), 'Settings', /MCP_TOOL_TIMEOUT_MS.*"1m"/);
  put(join(user, 'file'), '');
  expectBreak(await run(['doctor', '--home', join(user, 'file')]), 'Folder', /Fix: Set NEXUS_HOME/);
  put(join(sandbox.home, '.token'), 'größe');
  expectBreak(await run(['doctor']), 'Token', /Fix: .*token --rotate/);
  await run(['token', '--rotate']);
  expectBreak(await run(['doctor']), 'Bridge', /None is running.*Fix: Start one/s);
  put(cursorFile, {
    mcpServers: { browser: { command: join(user, 'gone', 'node'), args: [CLI, 'stdio'] } },
  });
  expectBreak(await run(['doctor']), 'Client', /gone.node, which does not exist.*Fix: .*setup cursor"/s);
});

test('another program on the port is named, and no command shows it the token', async () => {
  const { run } = useUserHome();
  const seen: string[] = [];
  const server = createServer((request, response) => {
    seen.push(JSON.stringify([request.url, request.headers]));
    response.end('{}');
  });
  onTestFinished(() => void server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = server.address();
  const env = {
    MCP_PORT: String(typeof address === 'object' && address?.port),
    NEXUS_MCP_TOKEN: 'my-secret',
  };
  expectBreak(await run(['doctor'], env), 'Bridge', /another program.*Fix: .*MCP_PORT/s);
  for (const command of ['status', 'stop']) {
    expect(await run([command], env)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('another program'),
    });
  }
  expect(seen).toHaveLength(3);
  expect(seen.join()).not.toContain('my-secret');
});

test('a bridge without tools, and a browser that cannot be launched, are reported', async () => {
  const { run, sandbox, user } = useUserHome();
  await sandbox.startBridge({ MCP_SCHEMA_DIR: join(user, 'none') });
  const report = await run(['doctor'], { NEXUS_BROWSER: 'no-such-browser' });
  expectBreak(report, 'Tools', /0 in .*none.*Fix: .*MCP_SCHEMA_DIR/s);
  expect(report.stdout).toMatch(/^note +Browser +"no-such-browser"/m);
});

test('each break behind the port gives its own fix, and a whole chain ends in a real call', async () => {
  const { run, sandbox, cursorFile } = useUserHome();
  const bridge = await sandbox.startBridge();
  expectBreak(await run(['doctor', '--token=wrong']), 'Access', /401.*Fix: Unset --token/s);
  expectBreak(await run(['doctor']), 'Extension', /Fix: .*setup extension/s);

  const extension = await connectExtension(bridge, { version: VERSION });
  /** Answers doctor's calls in turn, and fails the one at `failing`. */
  async function examine(failing?: string, code = '') {
    const report = run(['doctor']);
    for (const args of [{ action: 'list' }, { action: 'open' }, { action: 'close', tabId: 7 }]) {
      const error = args.action === failing ? { code, message: 'No.' } : undefined;
      const call = await extension.answer(error ? undefined : '# tab 7 "My bank"', error);
      expect(call).toMatchObject({ name: 'browser_tabs', args });
      if (error) break;
    }
    return report;
  }
  expectBreak(await examine('list', 'STOPPED'), 'Call', /STOPPED.*Fix: .*side panel/s);
  expectBreak(await examine('open', 'TAB_UNRESPONSIVE'), 'Debugger', /Fix: .*chrome:..policy/s);
  await run(['setup', 'codex', '--name=web', '--http', '--token=stale']);
  expectBreak(
    await examine(),
    'Client',
    /no token that the bridge accepts.*Fix: .*setup codex --name web --http/s,
  );
  await run(['setup', 'codex', '--name=web', '--http']);
  put(cursorFile, { mcpServers: { browser: { url: `http://127.0.0.1:1/mcp?token=${bridge.token}` } } });
  expectBreak(await examine(), 'Client', /calls port 1, but/);

  for (const client of ['cursor', 'vscode']) await run(['setup', client, '--http']);
  const { code, stdout } = await examine();
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /^ok +Debugger .*\nok +Client +Codex's "web".*\nok +Client +Cursor.*\nok +Client +VS Code/m,
  );
  expect(stdout).not.toMatch(new RegExp(`${bridge.token}|My bank`));
});
