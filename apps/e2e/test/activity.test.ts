// @module-tag slow
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Panel, refOf, usePilot } from '@nexus/testkit';
import { beforeAll, expect, test } from 'vitest';

const { backDoor, bridge, call, connect, ok, site } = usePilot({
  args: ['--approvals', 'ask', '--block-sites', 'bank.test'],
});

let panel: Panel;
const shop = (html: string) => site.page(html, { host: 'shop.test' });
beforeAll(async () => {
  panel = await Panel.open(backDoor);
  await Promise.all([ok('browser_navigate', { url: shop('Shop') }), panel.answer('Always')]);
});

const ROW = `document.querySelector('[aria-labelledby=calls-title] li')`;
const newest = (part = 'innerText') =>
  expect.poll(() => panel.page.evaluate(`${ROW}.${part}`), { timeout: 10_000 });
const mark = () => newest(`querySelector('.entry').dataset.mark`);

async function openNewest(): Promise<void> {
  await panel.page.evaluate(`${ROW}.querySelector('summary').focus()`);
  await panel.press('Enter');
}

test('a payment that leads to a refused site is listed and audited as done', async () => {
  const elsewhere = site.page('Receipt', { host: 'receipts.test' });
  const action = site.route('/pay', (_, response) => response.writeHead(303, { location: elsewhere }).end());
  const opened = await ok('browser_navigate', {
    url: shop(`<form method="post" action="${new URL(action).pathname}"><p>Total: 9 EUR
      <label>Note <input></label><button>Pay now</button></form>`),
  });
  const fields = [{ target: refOf(opened, 'Note'), value: 'Gift' }];
  const result = call('browser_fill_form', { fields, submit: refOf(opened, 'Pay now') });
  await panel.answer('Allow');
  await panel.answer('Not now', 'receipts.test');
  expect((await result).text).toMatch(/^DENIED.*Before that: filled 1 field, clicked button "Pay now"/s);
  await newest().toMatch(
    /Fill in and send a form button "Pay now", textbox "Note".*shop\.test.*You allowed: button "Pay now" · Total: 9 EUR.*Done\. Then: You said no · receipts\.test/s,
  );
  await mark().toBe('done');
  const lines = (await readFile(join(bridge.home, 'audit.jsonl'), 'utf8')).trim().split('\n');
  expect(JSON.parse(lines.at(-1) ?? '')).toMatchObject({
    tool: 'browser_fill_form',
    site: 'shop.test',
    outcome: 'ok',
    approvedBy: 'person',
    afterwards: { outcome: 'DENIED', site: 'receipts.test' },
  });
});

test('typing by ref names the field', async () => {
  const opened = await ok('browser_navigate', { url: shop('<label>City <input></label>') });
  await ok('browser_type', { target: refOf(opened, 'City'), text: 'Oslo' });
  await newest().toMatch(/^Type text textbox "City"/);
});

test.each([
  ['browser_click', { target: 5 }, /^Click.*Invalid arguments/s, /target/],
  ['browser_fly', {}, /^Use the tool browser_fly.*There is no such tool/s, /The tools are/],
  ['browser_click', { target: 'e99999' }, /^Click.*The element is gone/s, /no longer on the page/],
])('%s with %j has a row that opens to its reason', async (tool, args, row, reason) => {
  await call(tool, args).catch(() => {});
  await newest().toMatch(row);
  await newest().not.toMatch(reason);
  await openNewest();
  await newest().toMatch(reason);
});

test('a page that answers with HTTP 500 gets no green tick', async () => {
  const { pathname } = new URL(site.route('/broken', (_, response) => response.writeHead(500).end('Oops')));
  await ok('browser_navigate', { url: new URL(pathname, shop('')).href });
  await newest().toContain('Done, but a request failed');
  await mark().toBe('failed');
  await openNewest();
  await newest().toContain('HTTP 500');
});

test('the steps of a batch stand under it, up to the one that stopped it', async () => {
  const actions = [
    { name: 'navigate', input: { url: shop('<button>Delete</button>') } },
    { name: 'click', input: { target: 'Delete' } },
    { name: 'read_page' },
  ];
  await Promise.all([call('browser_batch', { actions }), panel.answer('Deny')]);
  await newest().toMatch(
    /^Run several steps.*Stopped before its end.*Go to a page.*Click Delete.*You said no$/s,
  );
});

test('two clients of one name are told apart', async () => {
  await ok('browser_tabs', { action: 'list' });
  await newest().toContain('List the tabs');
  const origin = `querySelector('.origin').innerText`;
  const name = String(await panel.page.evaluate(`${ROW}.${origin}`));
  await (await connect()).ok('browser_tabs', { action: 'list' });
  await newest(origin).toBe(`${name} (2)`);
});

test('Resume is in sight after Stop, however far the list is scrolled', async () => {
  await panel.page.evaluate('scrollTo(0, document.body.scrollHeight)');
  expect(await panel.page.evaluate('scrollY')).toBeGreaterThan(100);
  await backDoor.inWorker(`chrome.commands.onCommand.dispatch('stop')`);
  await panel.shows('The agent is stopped');
  const atResume = `(({ x, y }) => document.elementFromPoint(x + 9, y + 9)?.innerText)(
    document.querySelector('.stopped button').getBoundingClientRect())`;
  expect(await panel.page.evaluate(atResume)).toBe('Resume');
  await panel.click('Resume');
  await panel.shows('The agent is stopped', false);
});

test('blocking localhost covers every port, a port alone is refused, and the operator’s block shows', async () => {
  await panel.click('Sites');
  const add = async (typed: string, button: string) => {
    await panel.fill('Site to add', typed);
    await panel.click(button);
  };
  await add('8080', 'Block');
  await panel.shows('Not added');
  await add('localhost', 'Block');
  await panel.shows('Not added', false);
  await add('www.bank.test', 'Allow');
  await panel.shows('Blocked by the bridge’s limits');
  const pressed = `document.querySelector('[aria-label="www.bank.test"] [aria-pressed=true]')`;
  expect(await panel.page.evaluate(pressed)).toBeNull();
  const { text } = await call('browser_navigate', { url: site.page('Local', { host: 'localhost' }) });
  expect(text).toMatch(/^BLOCKED.*never/);
  await panel.close();
});

test('with the panel closed, a hand-over ends from its notification or its shortcut', async () => {
  await ok('browser_navigate', { url: shop('Sign in') });
  for (const done of [
    `notifications.onButtonClicked.dispatch('questions', 0)`,
    `commands.onCommand.dispatch('done')`,
  ]) {
    const result = ok('browser_ask_user', { message: 'Log in' });
    const window = await Panel.questionWindow(backDoor);
    await window.shows('You can also press');
    // DevTools input reaches neither the system's notifications nor the browser's shortcuts.
    await backDoor.inWorker(`chrome.${done}`);
    expect((await result).text).toContain('the person is done');
    await expect.poll(() => window.isClosed(), { timeout: 10_000 }).toBe(true);
  }
});

test('Stop in the question window leaves it open, with Resume', async () => {
  const result = call('browser_javascript', { code: '1' });
  const window = await Panel.questionWindow(backDoor);
  await window.click('Stop');
  expect((await result).text).toMatch(/^STOPPED/);
  await expect
    .poll(() => backDoor.inWorker('chrome.notifications.getAll()'), { timeout: 10_000 })
    .toEqual({});
  await window.click('Resume');
  await expect.poll(() => window.isClosed(), { timeout: 10_000 }).toBe(true);
  await ok('browser_read_page');
});
