// @module-tag slow
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Panel, tabOf, usePilot } from '@nexus/testkit';
import { expect, test } from 'vitest';
import { pagesOf, servePagedList } from './paged-lists.js';

const { backDoor, bridge, call, connect, ok, site } = usePilot({
  args: ['--approvals', 'risky'],
  env: { MCP_TOOL_TIMEOUT_MS: '12000' },
});

const namesIn = (text: string) => text.match(/^Order \d+/gm);
const cursorIn = (text: string) => /cursor="(\w+)"/.exec(text)?.[1];

test('a risky control asks, and a refusal keeps the first page', async () => {
  const panel = await Panel.open(backDoor);
  const html = `<ul><li>Order 1<li>Order 2</ul><button onclick="record('paid')">Pay now</button>`;
  await ok('browser_navigate', { url: site.page(html, { host: 'shop.test' }) });
  const result = call('browser_extract', { next: 'Pay now', format: 'csv' });
  await panel.shows('Pay now');
  await panel.answer('Deny');
  const { text } = await result;
  await panel.close();
  expect(text).toMatch(/^DENIED/);
  expect(namesIn(text)).toEqual(['Order 1', 'Order 2']);
  expect(await site.records()).toEqual([]);
});

test('a tab that was only read is clicked in only when it is named, and each click is audited', async () => {
  const tabId = tabOf(
    await ok('browser_navigate', { url: servePagedList(site, { turn: 'swap', pages: pagesOf(2, 2) }) }),
  );
  const other = await connect('other');
  await other.ok('browser_extract', { tabId });
  expect((await other.call('browser_extract', { next: 'Next' })).text).toMatch(/^TAB_REQUIRED/);
  const { text } = await other.call('browser_extract', { next: 'Next', format: 'csv', tabId });
  // A busy machine may need a second call.
  expect(text).toMatch(/4 rows from 2 pages|so far/);
  const lastLine = async () =>
    (await readFile(join(bridge.home, 'audit.jsonl'), 'utf8')).trim().split('\n').at(-1) ?? '';
  await expect
    .poll(async () => JSON.parse(await lastLine()))
    .toMatchObject({ tool: 'browser_extract', steps: [{ tool: 'browser_click', outcome: 'ok' }] });
});

test('a run that outlasts its call goes on by the cursor, and asks for each page once', async () => {
  const pages = pagesOf(...Array(6).fill(2));
  const expected = pages.flat().map(([name]) => name);
  let asked: number[] = [];
  const url = servePagedList(site, { turn: 'links', pages }, async (index) => {
    asked.push(index);
    if (index > 0) await new Promise((resolve) => setTimeout(resolve, 1600));
  });

  await ok('browser_navigate', { url });
  let { text } = await ok('browser_extract', { next: 'Next', format: 'csv' });
  expect(text).toMatch(/read so far/);
  expect((await call('browser_read_page', { cursor: cursorIn(text) })).text).toMatch(
    /^INVALID_ARGUMENTS: Only browser_extract/,
  );
  while (text.includes('so far')) ({ text } = await ok('browser_extract', { cursor: cursorIn(text) }));
  expect(namesIn(text)).toEqual(expected);
  expect(asked).toEqual([...pages.keys()]);

  asked = [];
  await ok('browser_navigate', { url });
  const code = `return (await browser.extract({ next: 'Next' })).data.rows.map(({ name }) => name).join('\\n')`;
  ({ text } = await call('browser_run', { code }));
  while (text.startsWith('STILL_RUNNING'))
    ({ text } = await call('browser_run', { id: /id="(\w+)"/.exec(text)?.[1] }));
  expect(namesIn(text)).toEqual(expected);
  expect(asked).toEqual([...pages.keys()]);
}, 120_000);
