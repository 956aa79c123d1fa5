// @module-tag slow
import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { BackDoor, Bridge, connectClient, OwnBrowser, Panel, refOf, Site, until } from '@nexus/testkit';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { Installation } from '../../bridge/test/harness/installation.js';
import { releasedBuild } from './released-build.js';

const site = new Site();
let released: string;

beforeAll(async () => {
  [released] = await Promise.all([releasedBuild(), site.start()]);
}, 300_000);
afterAll(() => site.stop());

const GREETER = `<input aria-label=Name id=who><button onclick="this.after('Hello ' + who.value)">Greet</button>`;

/** The released program, and a home with no token in its settings. */
async function install() {
  const installation = new Installation(released);
  const bridge = new Bridge({ launch: false, cli: installation.cli, env: { NEXUS_MCP_TOKEN: '' } });
  // A first start picks the port that every later one has.
  await bridge.start();
  const { env } = bridge.command('start');
  const cli = async (...args: string[]) =>
    (await promisify(execFile)(process.execPath, [installation.cli, ...args], { env })).stdout;
  onTestFinished(async () => {
    await cli('stop');
    await bridge.dispose();
    installation.dispose();
  });
  await cli('stop');
  return { installation, bridge, cli, env };
}

test("in the person's own profile, all that the release stored works on, after one stop and one reload", async () => {
  const { installation, bridge, cli, env } = await install();
  const inHome = (name: string) => join(bridge.home, name);
  const token = await cli('token');
  await cli('setup', 'cursor', '--config', inHome('mcp.json'), '--block-sites', 'limit.test');
  const entry = JSON.parse(await readFile(inHome('mcp.json'), 'utf8')).mcpServers.browser;
  async function startClient() {
    const client = new Client({ name: 'editor', version: '1' });
    await client.connect(new StdioClientTransport({ ...entry, env: { ...env, ...entry.env } }));
    onTestFinished(() => client.close());
    const call = async (name: string, args: Record<string, unknown> = {}) => {
      const { content } = await client.callTool({ name, arguments: args });
      return (content as { text: string }[]).map(({ text }) => text).join('\n');
    };
    return { call, close: () => client.close(), listTools: () => client.listTools() };
  }

  const browser = new OwnBrowser();
  onTestFinished(() => browser.dispose());
  const [old] = await Promise.all([startClient(), browser.start()]);
  await old.listTools();
  await browser.loadUnpacked(inHome('extension'));
  const panel = await Panel.open(browser.backDoor);
  await panel.click('Sites');
  await panel.click('Never ask');
  await panel.fill('Site to add', 'never.test');
  await panel.click('Block');
  await panel.click('Settings');
  const { brokerUrl } = JSON.parse(await readFile(inHome('extension/config.json'), 'utf8'));
  await panel.fill('Address of the bridge brokerUrl', brokerUrl.replace('127.0.0.1', 'localhost'));
  await panel.click('Save');
  await panel.shows('bridge at localhost');
  const page = await old.call('browser_navigate', { url: site.page(GREETER) });
  await old.call('browser_type', { target: refOf({ text: page }, 'Name'), text: 'Ada' });
  await old.call('browser_click', { target: 'Greet' });
  await old.call('browser_workflow', {
    action: 'save',
    name: 'greet',
    description: 'Greets',
    parameters: { who: 'Ada' },
  });
  await panel.click('Stop');
  await panel.shows('Resume');
  const stored = () => browser.backDoor.inWorker(`chrome.storage.local.get(['settings', 'choices'])`);
  const before = { stored: await stored(), log: (await cli('log')).trim().split('\n') };
  expect(before.log).toHaveLength(4);
  await old.close();

  installation.install();
  const next = await startClient();
  expect(await cli('status')).toMatch(/Problem: +The bridge runs a build from before an update/);
  expect(await next.call('browser_read_page')).toMatch(
    /^BRIDGE_MISMATCH: Nothing was done.*since before an update.* stop/,
  );
  await cli('stop');
  await next.listTools();
  await until('the old worker', async () => (await cli('status')).includes('connected, version'));
  expect(await next.call('browser_read_page')).toMatch(
    /^EXTENSION_OUTDATED: Nothing was done.*Reload the extension/,
  );
  await panel.close();
  await (await Panel.open(browser.backDoor)).shows('Resume');

  await browser.loadUnpacked(inHome('extension'));
  await until('the new worker', async () => (await cli('status')).includes(installation.extensionBuild));
  expect(await stored()).toEqual(before.stored);
  expect(await next.call('browser_tabs', { action: 'list' })).toMatch(/^STOPPED/);
  const newPanel = await Panel.open(browser.backDoor);
  await newPanel.click('Resume');
  await newPanel.shows('Stop');
  expect(await next.call('browser_click', { target: refOf({ text: page }, 'Greet') })).toMatch(/^STALE_REF/);
  expect(
    await next.call('browser_workflow', { action: 'run', name: 'greet', input: { who: 'Bob' } }),
  ).toContain('Hello Bob');
  for (const host of ['never.test', 'limit.test'])
    expect(await next.call('browser_navigate', { url: site.page('Secret', { host }) })).toMatch(/^BLOCKED/);
  expect(await cli('token')).toBe(token);
  const words = (line: string) => line.split(/\s+/);
  expect((await cli('log')).split('\n').slice(0, 4).map(words)).toEqual(before.log.map(words));
  expect(await cli('doctor')).not.toMatch(/^FAIL/m);
}, 120_000);

test('the launched profile keeps its logins and choices, and runs the new build', async () => {
  const installation = new Installation(released);
  const bridge = new Bridge({ cli: installation.cli });
  onTestFinished(() => bridge.dispose().then(() => installation.dispose()));
  const account = site.route('/account', ({ headers }, response) =>
    response
      .writeHead(200, { 'Content-Type': 'text/html', 'Set-Cookie': 'user=ada; Max-Age=9999' })
      .end(`Cookie: ${headers.cookie}`),
  );
  await bridge.start();
  await (await connectClient(bridge)).ok('browser_navigate', { url: account });
  const panel = await Panel.open(new BackDoor(bridge.home));
  await panel.click('Sites');
  await panel.fill('Site to add', 'never.test');
  await panel.click('Block');
  await panel.shows('never.test');

  installation.install();
  await bridge.stop();
  await bridge.start();
  expect(await bridge.health()).toMatchObject({ extensionBuild: installation.extensionBuild, notice: null });
  const { ok, call } = await connectClient(bridge);
  expect((await ok('browser_navigate', { url: account })).text).toContain('Cookie: user=ada');
  expect((await call('browser_navigate', { url: site.page('Secret', { host: 'never.test' }) })).text).toMatch(
    /^BLOCKED/,
  );
}, 120_000);
