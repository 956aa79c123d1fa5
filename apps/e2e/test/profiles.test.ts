// @module-tag slow
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { connectStdioClient, OwnBrowser, Panel, refOf, tabOf, useOwnBrowser } from '@nexus/testkit';
import { afterAll, beforeAll, expect, test } from 'vitest';

const { bridge, browser: first, connect, site } = useOwnBrowser();
const second = new OwnBrowser();
const panels = new Map<OwnBrowser, Panel>();
let account: string;

const profiles = async () =>
  (await bridge.health()).profiles.flatMap(({ name, connected }) => (connected ? name : [])).sort();
const connected = (...names: string[]) => expect.poll(profiles, { timeout: 20_000 }).toEqual(names);

async function openPanel(browser: OwnBrowser): Promise<void> {
  const panel = await Panel.open(browser.backDoor);
  panels.set(browser, panel);
  await panel.click('Sites');
  await panel.click('Never ask');
  await panel.click('Settings');
}

async function name(browser: OwnBrowser, profile: string): Promise<void> {
  await panels.get(browser)?.fill('Name of this profile', profile);
  await panels.get(browser)?.click('Set name');
}

beforeAll(async () => {
  account = site.route('/account', (request, response) => {
    const user = /user=(\w+)/.exec(`${request.url} ${request.headers.cookie}`)?.[1] ?? 'nobody';
    response.writeHead(200, { 'Content-Type': 'text/html', 'Set-Cookie': `user=${user}` });
    response.end(
      `<h1>Logged in as ${user}</h1><button onclick="this.after('Greeted ${user}')">Greet</button>`,
    );
  });
  // A second window would cover the first, whose panel would then not be drawn.
  await Promise.all([openPanel(first), second.start(['--headless=new'])]);
});
afterAll(() => second.dispose());

test('a second unnamed profile gets no call of a running client, and the first comes back', async () => {
  const client = await connect();
  await client.ok('browser_navigate', { url: `${account}?user=ada` });
  await second.loadUnpacked(join(bridge.home, 'extension'));
  await panels.get(first)?.shows('Another browser took over');
  for (const _ of [1, 2])
    expect((await client.call('browser_navigate', { url: account })).text).toMatch(
      /^EXTENSION_REPLACED: Nothing was done/,
    );

  await openPanel(second);
  await name(second, ' Private ');
  await connected('private', 'unnamed');
  expect((await client.ok('browser_read_page')).text).toContain('Logged in as ada');
  await name(first, 'work');
  await connected('private', 'work');
  expect((await client.ok('browser_tabs', { action: 'list' })).text).toMatch(
    /^# profiles: .*"work" \(yours\)/,
  );
});

test('two pinned clients work at once, each with the login of its profile', async () => {
  const [work, own] = await Promise.all(
    ['work', 'PRIVATE'].map((profile) => connectStdioClient(bridge, [`--profile=${profile}`])),
  );
  await own.ok('browser_navigate', { url: `${account}?user=bob` });
  const greet = async (client: typeof work) => {
    await client.ok('browser_navigate', { url: account });
    return (await client.ok('browser_click', { target: 'Greet' })).text;
  };
  expect(await Promise.all([greet(work), greet(own)])).toEqual([
    expect.stringContaining('Greeted ada'),
    expect.stringContaining('Greeted bob'),
  ]);
  const pages = await Promise.all(
    [work, own].map((client) => client.ok('browser_navigate', { url: account })),
  );
  const refs = pages.map((page) => Number(refOf(page, 'Greet').slice(1)));
  expect(refs.map((ref) => Math.floor(ref / 100_000))).toEqual([0, 1]);
  expect((await own.call('browser_click', { target: `e${refs[0]}` })).text).toMatch(/^STALE_REF.*profile/);
  expect((await work.call('browser_click', { target: `e${refs[1]}` })).text).toMatch(/^STALE_REF/);
  expect((await work.call('browser_tabs', { action: 'list', profile: 'private' })).text).toMatch(/^BLOCKED/);
  expect(await readFile(join(bridge.home, 'audit.jsonl'), 'utf8')).toMatch(
    /"profile":"private","tool":"browser_click"/,
  );
  await Promise.all([work.close(), own.close()]);
});

test('a client has to choose, and its refs and tab ids stay behind when it chooses again', async () => {
  const client = await connect();
  expect((await client.call('browser_navigate', { url: account })).text).toMatch(
    /^PROFILE_REQUIRED: .*"work", "private"|"private", "work"/,
  );
  const open = (profile: string) => client.ok('browser_tabs', { action: 'open', url: account, profile });
  let earlier = await open('work');
  for (const [profile, user] of [
    ['private', 'bob'],
    ['work', 'ada'],
  ]) {
    const page = await open(profile);
    expect((await client.call('browser_click', { target: refOf(earlier, 'Greet') })).text).toMatch(
      /^STALE_REF/,
    );
    expect((await client.call('browser_click', { target: 'Greet', tabId: tabOf(earlier) })).text).toMatch(
      /^TAB_NOT_FOUND.*profile/,
    );
    expect((await client.ok('browser_click', { target: refOf(page, 'Greet') })).text).toContain(
      `Greeted ${user}`,
    );
    earlier = page;
  }
});

test('a client stays with a profile that has closed, also after a restart of the bridge', async () => {
  const before = await connect('keeper');
  await before.ok('browser_tabs', { action: 'list', profile: 'private' });
  await second.dispose();
  await bridge.stop();
  await bridge.start();
  await connected('work');
  const { text } = await (await connect('keeper')).call('browser_navigate', { url: account });
  expect(text).toMatch(/^NO_EXTENSION: The browser profile "private" is not connected, only "work"/);
});
