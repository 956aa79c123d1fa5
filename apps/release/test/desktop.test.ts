import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { getMcpConfigForManifest, type McpbUserConfigValues } from '@anthropic-ai/mcpb';
import { connectToCommand, Site } from '@nexus/testkit';
import { execa } from 'execa';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { useScratch } from './scratch.js';
import { isolatedIn, unpack } from './unpacked.js';

const HOST = fileURLToPath(new URL('desktop-host.js', import.meta.url));

const scratch = useScratch();
const site = new Site();
let bundle: string;

beforeAll(async () => {
  [bundle] = await Promise.all([unpack('desktop', scratch.folder()), site.start()]);
});
afterAll(() => site.stop());

/** The command that the official library makes of the manifest and the user's settings. */
async function commandFor(userConfig: McpbUserConfigValues) {
  const manifest = JSON.parse(readFileSync(join(bundle, 'manifest.json'), 'utf8'));
  const options = { manifest, extensionPath: bundle, systemDirs: {}, userConfig, pathSeparator: sep };
  const { command = '', args = [], env } = (await getMcpConfigForManifest(options)) ?? {};
  return { command, args, cwd: '/', env: { ...env, ...isolatedIn(scratch.folder()) } };
}

async function start(userConfig: McpbUserConfigValues, { builtInNode = false, variables = {} } = {}) {
  const { args, ...command } = await commandFor(userConfig);
  const env = { ...command.env, ...variables };
  const host = builtInNode ? [HOST] : [];
  const client = await connectToCommand({ ...command, env, args: [...host, ...args], stderr: 'ignore' });
  onTestFinished(() => client.close());
  const cli = (...words: string[]) => execa({ env })`node ${join(bundle, 'dist/cli.js')} ${words}`;
  async function status() {
    await client.sdk.listTools();
    return JSON.parse((await cli('status', '--json')).stdout)[0];
  }
  return { ...client, cli, status };
}

test('the official tool accepts the manifest and its icon', async () => {
  const { stdout } = await execa`mcpb validate ${join(bundle, 'manifest.json')}`;
  expect(stdout).toContain('Manifest schema validation passes');
});

test('with no setting touched, it clicks in a separate browser', async () => {
  const { ok, status } = await start({});
  await ok('browser_navigate', { url: site.page(`<button onclick="record('saved')">Save</button>`) });
  await ok('browser_click', { target: 'Save' });
  expect(await site.records()).toEqual(['saved']);
  expect(await status()).toMatchObject({
    mode: 'launch',
    policy: { readOnly: false, allowSites: [], blockSites: [] },
  });
});

test('in the built-in Node, which cannot start another, a script runs and each limit holds', async () => {
  const settings = { read_only: true, allow_sites: 'shop.test, bank.test', block_sites: ' bank.test ' };
  const { ok, call } = await start(settings, { builtInNode: true });
  const page = (host: string) => ({ url: site.page('<button>Größe</button>', { host }) });

  const code = 'return (await browser.navigate(args)).text';
  expect((await ok('browser_run', { code, args: page('shop.test') })).text).toContain('Größe');
  expect((await call('browser_click', { target: 'Größe' })).text).toMatch(/^BLOCKED/);
  expect((await call('browser_navigate', page('bank.test'))).text).toMatch(/^BLOCKED/);
  expect((await call('browser_navigate', page('other.test'))).text).toMatch(/^BLOCKED/);
});

test('there, "stop" ends the bridge but not the client, whose next request starts another', async () => {
  const { cli, status } = await start({ own_browser: true }, { builtInNode: true });
  const first = await status();
  expect(first).toMatchObject({ mode: 'profile', inClient: true });
  expect((await cli('stop')).stdout).toContain(`Stopped the bridge on port ${first.port}`);
  expect(await status()).toMatchObject({ mode: 'profile', pid: first.pid });
});

test('there, a call names the cause when the bridge cannot listen', async () => {
  const other = createServer((_, response) => response.end());
  await new Promise<void>((resolve) => other.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void other.close());
  const { port } = Object(other.address());
  const { call } = await start({}, { builtInNode: true, variables: { MCP_PORT: String(port) } });
  expect((await call('browser_tabs', { action: 'list' })).text).toMatch(
    new RegExp(`^BRIDGE_UNAVAILABLE: The bridge could not be started.*${port}.*MCP_PORT`),
  );
});

test("a text that was never filled in is no list, and a switch that is off does not lift a variable's limit", async () => {
  const settings = { own_browser: true, read_only: false, allow_sites: `\${user_config.allow_sites}` };
  const { status } = await start(settings, { variables: { NEXUS_READ_ONLY: '1' } });
  expect((await status()).policy).toMatchObject({ allowSites: [], readOnly: true });
});

test.for<[McpbUserConfigValues, Record<string, string>, string]>([
  [{ read_only: `\${user_config.read_only}` }, {}, '"Read only" is'],
  [{ own_browser: '' }, {}, '"Use my own browser" is'],
  [{ allow_sites: ',' }, {}, '--allow-sites'],
  [{ block_sites: 'a.test; b.test' }, {}, '"a.test; b.test"'],
  [{ block_sites: 'a.test' }, { NEXUS_BLOCK_SITES: 'b.test' }, 'Use only one'],
])('with %j and %j it ends at once, and says why', async ([settings, variables, cause]) => {
  const { command, args, env } = await commandFor(settings);
  const ended = await execa(command, [HOST, ...args], { env: { ...env, ...variables }, reject: false });
  expect(ended).toMatchObject({ exitCode: 1, stdout: '', stderr: expect.stringContaining(cause) });
});
