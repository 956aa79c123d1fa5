import { cp, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Panel, usePilot } from '@nexus/testkit';
import { expect, test } from 'vitest';

const { backDoor, bridge, call, ok, site } = usePilot({
  args: ['--approvals', 'risky'],
});

const run = (code: string, args?: object) => call('browser_run', { code, args });
const LIST = `<form onsubmit="record(this.item.value); this.after(this.item.value + ' added. '); return false">
  <label>Item <input name="item"></label><button>Add</button></form>`;
const ADD = "await browser.fill_form({ fields: [{ target: 'Item', value }], submit: 'Add' })";

test('a loop fills a form for each value, and each step is audited', async () => {
  const values = ['milk', '"; record(1) //', 'tea'];
  const { text } = await run(
    `await browser.navigate({ url: args.url }); for (const value of args.values) ${ADD}`,
    { url: site.page(LIST), values },
  );
  expect(text).toMatch(
    /^# script ended after 4 steps, and returned nothing\n# step 4, line 1, fill_form: filled 1 field/,
  );
  expect(await site.records()).toEqual(values);
  const lines = (await readFile(join(bridge.home, 'audit.jsonl'), 'utf8')).trim().split('\n');
  expect(lines.slice(-3).map((line) => JSON.parse(line).tool)).toEqual([
    'browser_fill_form',
    'browser_fill_form',
    'browser_run',
  ]);
});

test('matches have refs that work, secrets are masked, and a screenshot arrives as an image', async () => {
  await ok('browser_navigate', {
    url: site.page(`<input type="password" aria-label="Password" value="Tr0ub4dor&3x"><p>Echo: Tr0ub4dor&amp;3x</p>
      <a href="/a" onclick="record('a'); return false">Report one</a> <a href="/b" onclick="record('b'); return false">Report two</a>`),
  });
  const { text, images } = await run(`
    for (const { ref, name, url } of (await browser.find({ query: 'report link' })).data.matches) {
      await browser.click({ target: ref });
      console.log(name, url.slice(-2));
    }
    console.log([...JSON.stringify([await browser.read_page(), await browser.find({ query: 'echo' })])].join('|'));
    return browser.screenshot()`);
  expect(await site.records()).toEqual(['a', 'b']);
  expect(text).toContain('Report one /a\nReport two /b');
  expect(text.replaceAll('|', '')).toContain('Echo: <hidden>');
  expect(text.replaceAll('|', '')).not.toContain('Tr0ub');
  expect(images).toHaveLength(1);
});

test('a write that the server refuses ends the script, which shows the page', async () => {
  const refusing = site.route('/full', (_, response) => response.writeHead(500).end());
  await ok('browser_navigate', {
    url: site.page(
      `<h1>Orders</h1><button onclick="record('sent'); fetch('${refusing}', { method: 'POST' })">Store</button>`,
    ),
  });
  const { text } = await run("for (const _ of [1, 2])\n  await browser.click({ target: 'Store' })");
  expect(text).toMatch(/^SUBMIT_FAILED: Line 2: POST .*HTTP 500.*heading "Orders"/s);
  expect(await site.records()).toEqual(['sent']);
});

test('a step asks the person, and their no ends the script', async () => {
  const panel = await Panel.open(backDoor);
  const url = site.page(`<button onclick="record('deleted')">Delete</button>`, { host: 'files.test' });
  await ok('browser_navigate', { url });
  const result = run("for (;;) try { await browser.click({ target: 'Delete' }) } catch {}");
  await panel.answer('Allow');
  expect(await site.next()).toBe('deleted');
  await panel.answer('Deny');
  expect((await result).text).toMatch(/^DENIED: Line 1.*2 steps, of which 1 failed/s);
  expect(await site.records()).toEqual(['deleted']);
  await panel.close();
});

test('the example of an own tool searches pages side by side', async () => {
  await cp(new URL('../../../examples/own-tool', import.meta.url), join(bridge.home, 'tools'), {
    recursive: true,
  });
  const urls = ['<p>Price: 12 EUR</p>', '<p>Sold out</p>', '<p>Price: 9 EUR</p>'].map((html) =>
    site.page(html),
  );
  const before = await ok('browser_tabs', { action: 'list' });
  const { text } = await ok('find_on_pages', { urls, query: 'price' });
  expect(text.split('\n').slice(1)).toEqual([
    `${urls[0]}: Price: 12 EUR`,
    `${urls[1]}: nothing`,
    `${urls[2]}: Price: 9 EUR`,
  ]);
  expect((await ok('browser_tabs', { action: 'list' })).text.split('\n')).toHaveLength(
    before.text.split('\n').length,
  );
});
