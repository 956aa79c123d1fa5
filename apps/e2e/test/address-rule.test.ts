import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { EXTENSION_ORIGIN, tabOf, usePilot } from '@nexus/testkit';
import { expect, test } from 'vitest';
import { frontTab } from './every-tool.js';

const { call, ok, connect, site, bridge, backDoor } = usePilot();

async function privateFile(): Promise<string> {
  const path = join(bridge.home, 'private.html');
  await writeFile(path, '<title>Private title</title><button>Private text</button>');
  return pathToFileURL(path).href;
}

async function expectBlocked(tool: string, input: Record<string, unknown> = {}) {
  const { text, isError } = await call(tool, input);
  expect([isError, text], JSON.stringify(input)).toEqual([true, expect.stringContaining('BLOCKED')]);
  expect(text).not.toContain('Private');
}

async function expectClosed(tabId: number) {
  await expectBlocked('browser_read_page', { tabId });
  await expectBlocked('browser_screenshot', { tabId });
  await expectBlocked('browser_javascript', { tabId, code: 'document.title' });
  await expectBlocked('browser_press_key', { tabId, key: 'Enter' });
  await expectBlocked('browser_tabs', { tabId, action: 'select' });
}

test('forbidden addresses are not opened, by any tool', async () => {
  const allowed = site.page('Allowed');
  await ok('browser_navigate', { url: allowed });
  const before = (await backDoor.targets()).filter(({ type }) => type === 'page').length;
  for (const url of [
    await privateFile(),
    'javascript:record(1)',
    ' JaVa\nScript:record(1)',
    `view-source:${allowed}`,
    'data:text/html,x',
    'chrome://version',
    'about:version',
    `${EXTENSION_ORIGIN}/settings.html`,
    `${bridge.url}/health`,
    `localhost:${bridge.port}`,
  ]) {
    await expectBlocked('browser_navigate', { url });
    await expectBlocked('browser_tabs', { action: 'open', url });
    await expectBlocked('browser_batch', { actions: [{ name: 'navigate', input: { url } }] });
  }
  expect((await backDoor.targets()).filter(({ type }) => type === 'page')).toHaveLength(before);
  expect(await site.records()).toEqual([]);
});

test.each([
  ['a file', privateFile],
  ['a browser page', () => 'chrome://version/'],
  ["the extension's settings", () => `${EXTENSION_ORIGIN}/settings.html`],
  ['the bridge', () => `${bridge.url}/health`],
])("the person's tab with %s is closed to every tool", async (_, address) => {
  const person = await backDoor.openPage(await address());
  const { tabId, line } = await frontTab({ ok });
  expect(line).toBe(`# tab ${tabId} off limits (the person's, in front)`);
  await expectClosed(tabId);
  await expectBlocked('browser_navigate', { tabId, url: 'about:blank' });
  await expectBlocked('browser_tabs', { tabId, action: 'close' });
  expect((await (await connect()).call('browser_read_page')).text).toContain('BLOCKED');
  await person.close();
});

test.each([
  ['a file', privateFile],
  ['the bridge', () => `${bridge.url}/health`],
])('a blank tab that %s opened, and so shares its origin, is closed too', async (_, address) => {
  const person = await backDoor.openPage(await address());
  await person.send('Runtime.evaluate', { expression: 'void (window.child = open())', userGesture: true });
  await expectClosed((await frontTab({ ok })).tabId);
  await person.evaluate('child.close()');
  await person.close();
});

test("no script runs with the extension's origin on a blank page", async () => {
  const origin = async () => (await call('browser_javascript', { code: 'origin' })).text;
  await ok('browser_tabs', { action: 'open' });
  expect(await origin()).toContain('"null"');
  await ok('browser_navigate', { url: site.page('Allowed') });
  await ok('browser_navigate', { url: 'about:blank' });
  expect(await origin()).toContain(site.url(''));
  // Only the extension can take a tab away from a forbidden page.
  const away = site.route('/away', (_, response) => response.writeHead(302, { location: bridge.url }).end());
  await expectBlocked('browser_navigate', { url: away });
  await ok('browser_navigate', { url: 'about:blank' });
  expect(await origin()).toContain('BLOCKED');
});

test("a redirect to the extension's settings is blocked", async () => {
  const location = `${EXTENSION_ORIGIN}/settings.html`;
  const url = site.route('/to-settings', (_, response) => response.writeHead(302, { location }).end());
  expect((await call('browser_navigate', { url })).text).toMatch(/BLOCKED|NAVIGATION_FAILED/);
  expect((await call('browser_javascript', { code: 'origin' })).isError).toBe(true);
  await ok('browser_navigate', { url: site.page('Allowed') });
});

test('a link or redirect to the bridge is blocked, and the tab can leave again', async () => {
  const location = `${bridge.url}/health`;
  const redirect = site.route('/to-bridge', (_, response) => response.writeHead(302, { location }).end());
  const tabId = tabOf(await ok('browser_navigate', { url: site.page(`<a href="${location}">Go</a>`) }));
  await expectBlocked('browser_click', { target: 'Go' });
  await expectClosed(tabId);
  await expectBlocked('browser_navigate', { url: 'reload' });
  expect((await ok('browser_navigate', { url: 'back' })).text).toContain('link "Go"');
  await expectBlocked('browser_navigate', { url: 'forward' });
  await expectBlocked('browser_navigate', { url: redirect });
  await expectBlocked('browser_navigate', { url: site.page(`<script>location = '${location}'</script>`) });
  await ok('browser_navigate', { url: site.page('Allowed') });
});

test('a link or redirect to a file shows nothing of it', async () => {
  const location = await privateFile();
  const redirect = site.route('/to-file', (_, response) => response.writeHead(302, { location }).end());
  await ok('browser_navigate', { url: site.page(`<a href="${location}">Go</a>`) });
  expect((await call('browser_click', { target: 'Go' })).text).not.toContain('Private');
  expect((await call('browser_navigate', { url: redirect })).text).toMatch(/BLOCKED|UNSAFE_REDIRECT/);
  expect((await backDoor.targets()).map(({ title }) => title)).not.toContain('Private title');
});

test('a popup or frame with the bridge is closed to the agent', async () => {
  const url = `${bridge.url}/health`;
  const { text } = await ok('browser_navigate', {
    url: site.page(`<a target="_blank" href="${url}">Go</a><iframe src="${url}"></iframe>`),
  });
  expect(text).toMatch(/# this frame (is off limits|has not loaded)$/);
  const clicked = await ok('browser_click', { target: 'Go' });
  await expectClosed(tabOf({ text: /opened tab \d+/.exec(clicked.text)?.[0] ?? '' }));
});

test("the agent's tab is closed to it while the person has a file there", async () => {
  const url = site.page('Allowed');
  const tabId = tabOf(await ok('browser_tabs', { action: 'open', url }));
  const person = await backDoor.attach(url);
  await person.send('Page.navigate', { url: await privateFile() });
  await expect.poll(() => person.evaluate('document.title'), { timeout: 10_000 }).toBe('Private title');
  await expectClosed(tabId);
  await person.send('Page.enable', {});
  void person.evaluate('alert("Private words")').catch(() => {});
  await expectBlocked('browser_read_page', { tabId });
  await expectBlocked('browser_dialog', { tabId, accept: true });
  await ok('browser_tabs', { action: 'close', tabId });
});
