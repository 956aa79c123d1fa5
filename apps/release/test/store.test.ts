import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Bridge, connectClient, EXTENSION_ORIGIN, OwnBrowser, Panel, Site, until } from '@nexus/testkit';
import { execa } from 'execa';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { filesIn } from '../archive.js';
import { root } from '../packages.js';
import { useScratch } from './scratch.js';
import { unpack } from './unpacked.js';

const scratch = useScratch();
let folder: string;
let files: Record<string, Buffer>;
const read = (name: string) => JSON.parse(String(files[name]));
const named = (pattern: RegExp) => Object.keys(files).filter((name) => pattern.test(name));

beforeAll(async () => {
  folder = await unpack('store', scratch.folder());
  files = filesIn(folder);
});

test('the one manifest is at the root, has no key, and names icons of the right sizes', () => {
  expect(named(/manifest\.json$/)).toEqual(['manifest.json']);
  const manifest = read('manifest.json');
  expect(manifest).toMatchObject({
    manifest_version: 3,
    version: expect.stringMatching(/^\d+(\.\d+){0,3}$/),
  });
  expect(manifest).not.toHaveProperty('key');
  expect(manifest).not.toHaveProperty('update_url');
  for (const size of [16, 48, 128]) {
    const png = files[manifest.icons[size]];
    expect([png?.toString('latin1', 1, 4), png?.readUInt32BE(16), png?.readUInt32BE(20)]).toEqual([
      'PNG',
      size,
      size,
    ]);
  }
});

test('in each language, the name and the description fit the listing', () => {
  const { name, description } = read('manifest.json');
  expect(named(/^_locales/).length).toBeGreaterThan(1);
  for (const messages of named(/^_locales/).map(read)) {
    const shown = (text: string) => text.replace(/__MSG_(\w+)__/g, (_, key) => messages[key].message);
    expect(shown(name)).toMatch(/^.{1,75}$/);
    expect(shown(description)).toMatch(/^.{1,132}$/);
  }
});

test('it has no stray file, no pairing, no source map and no code from elsewhere', () => {
  const expected =
    /^((manifest|build)\.json|_locales\/\w+\/messages\.json|THIRD-PARTY-NOTICES\.txt|[a-z][\w/-]*\.(js|html|css|png|svg|bcmap|pfb)|(.*\/)?LICENSE\w*)$/i;
  expect(Object.keys(files).filter((name) => !expected.test(name))).toEqual([]);
  const remote =
    /sourceMappingURL=|<script[^>]+src=["']?(https?:)?\/\/|(import|importScripts|from)\s*\(?["'`]https?:/;
  expect(named(/\.(js|html|css)$/).filter((name) => remote.test(String(files[name])))).toEqual([]);
  // Chrome's default policy forbids remote scripts and eval.
  expect(read('manifest.json')).not.toHaveProperty('content_security_policy');
});

test('the docs justify exactly the permissions that it asks for', () => {
  const { permissions, host_permissions: hosts } = read('manifest.json');
  const [, section = ''] = readFileSync(join(root, 'docs/security.md'), 'utf8').split(
    "## The extension's permissions",
  );
  const justified = [...section.matchAll(/^\| `(.+?)` +\| \w/gm)].map(([, name]) => name);
  expect(justified.sort()).toEqual([...permissions, ...hosts].sort());
});

test('installed under another id, it opens its pairing page, where one paste leads to a call', async () => {
  const bridge = new Bridge({ launch: false, env: { NEXUS_MCP_TOKEN: '', HOME: scratch.folder() } });
  const storeToken = () => writeFileSync(join(bridge.home, '.token'), bridge.token);
  mkdirSync(bridge.home);
  storeToken();
  const browser = new OwnBrowser();
  const site = new Site();
  onTestFinished(async () => {
    await browser.dispose();
    storeToken();
    await Promise.all([bridge.dispose(), site.stop()]);
  });
  await Promise.all([bridge.start(), browser.start(), site.start()]);
  const { backDoor } = browser;
  const findPage = async () => (await backDoor.targets()).find(({ url }) => url.endsWith('/pair.html'))?.url;

  await browser.loadUnpacked(folder);
  const pairingPage = await until('the pairing page', findPage);
  expect(pairingPage).not.toContain(EXTENSION_ORIGIN);
  let page = await backDoor.attach(pairingPage);
  const shows = (text: string) =>
    until(text, () => page.evaluate(`document.body.innerText.includes('${text}')`).catch(() => false));
  const withGesture = (expression: string) =>
    page.send('Runtime.evaluate', { expression, userGesture: true, awaitPromise: true });
  /** Pastes wherever the page has put the focus. */
  async function paste(text: string) {
    await withGesture(`navigator.clipboard.writeText(${JSON.stringify(text)})`);
    await page.send('Input.dispatchKeyEvent', { type: 'keyDown', commands: ['paste'] });
  }
  await shows('Not set up yet');
  const { command, args, env } = bridge.command('start');
  const cli = (...words: string[]) => execa(command, [...args.slice(0, 1), ...words], { env });
  const { stdout: address } = await cli('pair');

  await paste(address.replace('127.0.0.1', 'bridge.test'));
  await shows('must be on this computer');
  await paste(address.slice(0, -1));
  await shows('The bridge refuses the token');
  expect(bridge.log).not.toContain('socket connected');
  await paste(` “${address.slice(0, 40)}\r\n  ${address.slice(40)}”\n`);
  await shows('can work in this browser.');
  await bridge.untilConnected();
  expect(await page.evaluate('document.body.innerText')).not.toContain(bridge.token);

  await withGesture(`document.querySelector('#openPanel').click()`);
  const panel = await Panel.opened(backDoor, pairingPage.replace('/pair.html', ''));
  const client = await connectClient(bridge);
  const url = site.page(`<button onclick="record('saved')">Save</button>`);
  await Promise.all([client.ok('browser_navigate', { url }), panel.answer('This time')]);
  await client.ok('browser_click', { target: 'Save' });
  expect(await site.records()).toEqual(['saved']);
  expect((await client.call('browser_navigate', { url: pairingPage })).text).toMatch(/^BLOCKED/);
  await client.close();

  // A pasted address does not follow a new token. Without a terminal, the new one comes from the pairing file.
  await page.close();
  const rotation = cli('token', '--rotate');
  await panel.click('Pair this browser');
  page = await backDoor.attach(pairingPage);
  await shows('The bridge refuses the token');
  const pairingFile = () => readFileSync(join(bridge.home, 'extension/config.json'), 'utf8');
  await until('the new pairing', () => !pairingFile().includes(bridge.token));
  await page.send('Emulation.setFocusEmulationEnabled', { enabled: true });
  await paste(pairingFile());
  await shows('can work in this browser.');
  await rotation;
});
