import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { http, rpc } from './harness/requests.js';
import { connectExtension } from './harness/scripted-extension.js';
import { put, useUserHome } from './harness/user-home.js';

test('status describes a bridge without its token, and stop ends it', async () => {
  const { run, sandbox } = useUserHome();
  const bridge = await sandbox.startBridge({ NEXUS_BLOCK_SITES: 'bank.test' });
  await connectExtension(bridge, { capabilities: ['policy'] });
  const { code, stdout } = await run(['status']);
  expect(code).toBe(0);
  expect(stdout).toContain(`on port ${bridge.port} (pid ${bridge.pid})`);
  expect(stdout).toMatch(/connected, version 9\.8\.7.*never bank\.test.*Reload the extension/s);
  expect(stdout).not.toContain(bridge.token);

  expect(await run(['stop', '--token=wrong'])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/refused/),
  });
  expect(await run(['stop'])).toMatchObject({
    code: 0,
    stdout: `Stopped the bridge on port ${bridge.port}.\n`,
  });
  expect((await bridge.exited).code).toBe(0);
  expect(await run(['status', '--json'])).toMatchObject({ code: 1, stdout: '[]\n' });
  expect(await run(['stop'])).toMatchObject({ code: 0, stdout: expect.stringMatching(/^No bridge/) });
});

test('of several bridges, status shows all, and stop needs a choice or --all', async () => {
  const { run, sandbox } = useUserHome();
  const both = await Promise.all([sandbox.startBridge(), sandbox.startBridge()]);
  expect(JSON.parse((await run(['status', '--json'])).stdout)).toHaveLength(2);
  expect(await run(['stop'])).toMatchObject({ code: 1, stderr: expect.stringMatching(/--port/) });
  expect((await run(['stop', '--all'])).code).toBe(0);
  for (const { exited } of both) expect((await exited).code).toBe(0);
});

test('exported schemas can be cut down and served, and a second export loses no edit', async () => {
  const { run, sandbox, user } = useUserHome();
  const folder = join(user, 'my tools');
  expect((await run(['tools'])).stdout).toMatch(/^browser_tabs +List, open/m);
  await run(['tools', '--export', folder]);
  for (const name of readdirSync(folder)) if (name !== 'browser_click.json') rmSync(join(folder, name));
  const bridge = await sandbox.startBridge({ MCP_SCHEMA_DIR: folder });
  const { tools } = (await rpc(bridge, 'tools/list')).json.result;
  expect(tools).toMatchObject([{ name: 'browser_click' }]);
  expect(JSON.parse((await run(['tools', '--json'])).stdout)).toEqual(tools);

  put(join(folder, 'browser_click.json'), 'edited');
  expect(await run(['tools'])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/Skipped browser_click/),
  });
  expect((await run(['tools', '--export', folder])).stderr).toMatch(/browser_click\.json.*--force/);
  expect(readdirSync(folder)).toHaveLength(1);
  await run(['tools', '--export', folder, '--force']);
  expect(JSON.parse(readFileSync(join(folder, 'browser_click.json'), 'utf8')).name).toBe('browser_click');
});

test('rotating shuts the old token out of a running bridge, re-pairs, and names the stale entries', async () => {
  const { run, sandbox, claudeFile } = useUserHome();
  const bridge = await sandbox.startBridge();
  const extension = await connectExtension(bridge);
  const url = `http://127.0.0.1:${bridge.port}/mcp?token=${bridge.token}`;
  put(claudeFile, { projects: { '/shop': { mcpServers: { web: { url } } } } });
  await run(['setup', 'claude-code']);
  await run(['setup', 'cursor', '--http']);

  const rotating = run(['token', '--rotate']);
  expect(await extension.closed).toBe(1001);
  const { brokerUrl } = JSON.parse(readFileSync(join(sandbox.home, 'extension', 'config.json'), 'utf8'));
  await connectExtension({ ...bridge, brokerUrl });
  const { code, stdout, stderr } = await rotating;
  const token = stdout.trim();

  expect(code).toBe(0);
  expect((await http(bridge, 'GET /health')).status).toBe(401);
  expect((await http({ ...bridge, token }, 'GET /health')).json.connected).toBe(true);
  expect(stderr).toContain('its extension has reconnected');
  expect(stderr.match(/^Stale: .*/gm)).toEqual([
    expect.stringMatching(/Claude Code's "web".*for \/shop/),
    expect.stringMatching(/Cursor's "browser".*setup cursor --http/),
  ]);

  await http(bridge, `GET /${token}/${bridge.token}`);
  await bridge.logged(/GET \/\[redacted\]\/\[redacted\]/);
  rmSync(join(sandbox.home, '.token'));
  expect((await http({ ...bridge, token }, 'GET /health')).status).toBe(200);
});

test('rotating does not claim to have replaced a token that was given', async () => {
  const { run, sandbox } = useUserHome();
  const old = (await run(['token'])).stdout.trim();
  const refused = await run(['token', '--rotate'], { NEXUS_MCP_TOKEN: 'mine' });
  expect(refused).toMatchObject({ code: 1, stdout: '', stderr: expect.stringMatching(/NEXUS_MCP_TOKEN/) });

  await sandbox.startBridge({ NEXUS_MCP_TOKEN: old });
  const partly = await run(['token', '--rotate']);
  expect(partly).toMatchObject({ code: 1, stderr: expect.stringMatching(/may still accept the old token/) });
});

test('--help lists every command, and a mistyped client gets a suggestion', async () => {
  const { run } = useUserHome();
  const { stdout } = await run(['--help']);
  for (const name of [
    'start',
    'stdio',
    'call',
    'doctor',
    'status',
    'stop',
    'tools',
    'token',
    'log',
    'setup',
  ]) {
    expect(stdout).toMatch(new RegExp(`^ {2}${name} .* {2}\\w`, 'm'));
  }
  expect((await run(['setup', 'cursor', '--help'])).stdout).toMatch(
    /--print.*--http.*--launch.*--read-only/s,
  );
  expect(await run(['setup', 'curser'])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/mean one of .*cursor/),
  });
});
