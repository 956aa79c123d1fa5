import { fileURLToPath } from 'node:url';
import { Bridge, connectClient, OwnBrowser, Site, type TestClient, until } from '@nexus/testkit';
import { afterAll, beforeAll, expect, test } from 'vitest';

const example = (path: string) =>
  fileURLToPath(new URL(`../../../examples/tab-search/${path}`, import.meta.url));

const bridge = new Bridge({ launch: false, args: ['--schema-dir', example('schema')] });
const browser = new OwnBrowser();
const site = new Site();
let client: TestClient;

beforeAll(async () => {
  await Promise.all([site.start(), bridge.start(), browser.start()]);
  const { id } = await browser.backDoor.send('Extensions.loadUnpacked', { path: example('dist') });
  const popup = await browser.backDoor.openPage(`chrome-extension://${id}/popup.html`);
  const shows = (text: string) =>
    until(text, () => popup.evaluate(`document.querySelector('output').value.startsWith('${text}')`));

  await shows('unreachable: Paste the brokerUrl');
  await popup.evaluate(`document.forms[0].brokerUrl.value = '${bridge.brokerUrl}'`);
  await popup.evaluate(`document.querySelector('button').click()`);
  await shows('connected');
  client = await connectClient(bridge);
});

afterAll(async () => {
  await client?.close();
  await browser.dispose();
  await bridge.dispose();
  await site.stop();
});

test("the bridge lists the example's one tool in place of ours", async () => {
  const { tools } = await client.sdk.listTools();
  expect(tools).toMatchObject([{ name: 'search_tabs', annotations: { readOnlyHint: true } }]);
});

test("the example's tool finds a real tab by its title", async () => {
  const url = site.page('<title>Invoice 42</title>');
  await browser.backDoor.openPage(url);
  await browser.backDoor.openPage(site.page('<title>Weather</title>'));

  const { text } = await client.ok('search_tabs', { text: 'invoice' });

  expect(JSON.parse(text)).toEqual([{ title: 'Invoice 42', url }]);
});

test("the example's ToolError and the bridge's argument check both reach the caller", async () => {
  expect(await client.call('search_tabs', { text: 'Nowhere' })).toMatchObject({
    isError: true,
    text: 'TAB_NOT_FOUND: No tab has "Nowhere" in its title.',
  });
  expect((await client.call('search_tabs', { text: 7 })).text).toMatch(/^INVALID_ARGUMENTS: .*text/s);
});
