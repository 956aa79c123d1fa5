import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Panel, tabOf, until, usePilot } from '@nexus/testkit';
import { beforeAll, expect, test } from 'vitest';

// The limit is what an unanswered question waits for.
const { backDoor, bridge, call, connect, ok, site } = usePilot({
  args: ['--approvals', 'risky', '--tool-timeout-ms', '9000'],
});

let panel: Panel;
beforeAll(async () => {
  panel = await Panel.open(backDoor);
});

/** Every encoding leaves its two ends as they are. */
const PASSWORD = 'Zebra "ü" & 50%+Quokka';
const TRACE = /Zebra|Quokka/;

/** A GET form, whose answer repeats what it got in its title, a table and a link. */
function login(host: string, fields = '<input type="password" name="p" aria-label="Password">'): string {
  const answer = site.page(
    `<table><tr><th>Got<th>Count<tr><td id="got"><td>123 items<tr><td><a id="again">Again</a><td>2</table><script>
      const query = new URLSearchParams(location.search);
      record(Object.fromEntries(query));
      document.title = got.textContent = 'Got ' + query.get('p');
      again.href = '/?back=' + encodeURIComponent(location.href);
    </script>`,
    { host },
  );
  return site.page(
    `<form action="${answer}"><input name="u" aria-label="User">${fields}<button>Go</button></form>`,
    {
      host,
    },
  );
}

test('a password reaches the page, and no result, question, log or file', async () => {
  await ok('browser_navigate', { url: login('shop.test') });
  const fields = [
    { target: 'User', value: 'ada' },
    { target: 'Password', value: PASSWORD },
  ];
  const batch = call('browser_batch', { actions: [{ name: 'fill_form', input: { fields, submit: 'Go' } }] });
  await panel.shows('Type into a secret field?');
  const inside = await backDoor.openExtensionPage('manifest.json');
  const seen = [
    await panel.text(),
    JSON.stringify(await inside.evaluate(`chrome.storage.session.get('questions')`)),
  ];
  await panel.answer('Allow');
  expect((await batch).text).toContain('?u=ada&p=<hidden>');
  expect(await site.records()).toEqual([{ u: 'ada', p: PASSWORD }]);

  const results = [
    await batch,
    await ok('browser_read_page', { urls: true }),
    await ok('browser_get_page_text', {}),
    await ok('browser_find', { query: 'Got again' }),
    await ok('browser_tabs', { action: 'list' }),
    await ok('browser_extract', { format: 'csv', save: true }),
    await ok('browser_screenshot', { save: true }),
    await call('browser_wait', { url: 'p=Zeb', timeoutMs: 0 }),
  ];
  expect(results.at(-1)?.isError).toBe(true);
  seen.push(...results.map(({ text }) => text), await panel.text(), bridge.log);
  seen.push(JSON.stringify(await inside.evaluate('chrome.storage.local.get()')));
  await inside.close();

  const saved = await readdir(join(bridge.home, 'files'));
  expect(saved).toHaveLength(2);
  for (const path of ['audit.jsonl', ...saved.map((name) => join('files', name))])
    seen.push(path, await readFile(join(bridge.home, path), 'latin1'));
  expect(seen.filter((text) => TRACE.test(text))).toEqual([]);
});

test("what the person enters between two calls is masked too, also after the worker's restart", async () => {
  const url = login('localhost');
  const tabId = tabOf(await ok('browser_navigate', { url }));
  const person = await backDoor.attach(url);
  await person.evaluate(`document.querySelector('[name=p]').focus()`);
  await person.send('Input.insertText', { text: 'Walrus-Tapir' });
  await person.evaluate('document.forms[0].submit()');
  expect(await site.next()).toEqual({ u: '', p: 'Walrus-Tapir' });
  expect((await ok('browser_read_page', {})).text).toMatch(/"Got <hidden>" .*p=<hidden>/);

  const inside = await backDoor.openExtensionPage('manifest.json');
  const logged = bridge.log.length;
  await backDoor.stopWorker();
  await until('the socket to be lost', () => bridge.log.slice(logged).includes('lost'));
  await inside.evaluate('chrome.alarms.create("link", { when: Date.now() })');
  await until('a new hello', () => bridge.log.slice(logged).includes('hello'));
  await inside.close();
  expect((await ok('browser_read_page', { tabId })).text).toMatch(/"Got <hidden>" .*p=<hidden>/);
});

test('a short code is masked in the address and leaves the text alone, and that address is not loaded', async () => {
  await ok('browser_navigate', {
    url: login('localhost', '<input name="c" autocomplete="cc-csc" aria-label="Code">'),
  });
  const keys = await ok('browser_press_key', { target: 'Code', key: '1' });
  expect(keys.text).toContain('pressed <hidden> on textbox "Code"');
  const { text } = await ok('browser_type', { text: '23', submit: true });
  expect(await site.records()).toEqual([{ u: '', c: '123' }]);
  expect(text).toContain('123 items');

  const url = /http\S+c=<hidden>/.exec(text)?.[0];
  expect((await call('browser_navigate', { url })).text).toContain('in place of a secret');
  expect(await site.records()).toHaveLength(1);
});

test('a parameter that is named like a secret is masked in headers, links and errors', async () => {
  const page = site.page('<a href="/reset?token=Okapi7x2&step=2">Reset</a>', { host: 'localhost' });
  const results = [
    await ok('browser_navigate', { url: `${page}?api_key=Okapi` }),
    await ok('browser_read_page', { urls: true }),
    await call('browser_wait', { url: 'elsewhere', timeoutMs: 0 }),
  ];
  for (const { text } of results) expect(text).toContain('api_key=<hidden>');
  expect(results[1]?.text).toContain('token=<hidden>&step=2');
  expect(JSON.stringify(results)).not.toContain('Okapi');
});

test('a revealed password cannot be copied, cut, dragged or middle-clicked into another field', async () => {
  const html = `<body oncopy="record('copy')" oncut="record('cut')" ondragstart="record('drag')" onpaste="record('paste')">
    <input id="p" type="password" aria-label="Word" value="Narwhal-9"><input aria-label="Note">
    <button onclick="p.type = 'text'">Show</button>`;
  await ok('browser_navigate', { url: site.page(html, { host: 'localhost' }) });
  await ok('browser_click', { target: 'Show' });
  expect((await ok('browser_press_key', { target: 'Word', key: 'Mod+a' })).text).not.toContain('Narwhal');
  for (const key of ['Mod+c', 'Meta+x', 'Control+Insert', 'Shift+Delete'])
    expect((await call('browser_press_key', { key })).text).toContain('may not be copied');
  expect((await call('browser_drag', { from: 'Word', to: 'Note' })).text).toContain('may not be dragged');
  expect((await call('browser_click', { target: 'Note', button: 'middle' })).text).toMatch(
    /^BLOCKED: .*paste/,
  );
  expect(await site.records()).toEqual([]);
});

test('a prompt for a password counts as a secret field', async () => {
  const html = `<button onclick="record(this.textContent = prompt('Your password?'))">Unlock</button>`;
  await ok('browser_navigate', { url: site.page(html, { host: 'shop.test' }) });
  await ok('browser_click', { target: 'Unlock' });
  const result = ok('browser_dialog', { accept: true, text: 'Ocelot-77' });
  await panel.shows('prompt "Your password?"');
  expect(await panel.text()).not.toContain('Ocelot');
  await panel.answer('Allow');
  expect((await result).text).not.toContain('Ocelot');
  expect(await site.records()).toEqual(['Ocelot-77']);
  expect((await ok('browser_read_page', {})).text).toContain('button "<hidden>"');
  expect((await ok('browser_workflow', { action: 'steps' })).text).toContain('{{your_password}}');
});

test('unanswered input never reaches the page, also after a late yes, until the very same call is repeated', async () => {
  const html = `<input type="password" aria-label="Password"><button onclick="record('paid')">Pay</button>`;
  const requests = [
    ['browser_click', { target: 'Pay' }],
    ['browser_type', { target: 'Password', text: 'x' }],
    ['browser_press_key', { target: 'Password', key: 'Mod+v' }],
  ] as const;
  const repeats = [];
  for (const [index, [tool, args]] of requests.entries()) {
    const client = await connect(tool);
    await client.ok('browser_navigate', { url: site.page(html, { host: `shop${index}.test` }) });
    repeats.push((changes = {}) => client.call(tool, { ...args, ...changes }));
  }
  for (const { text } of await Promise.all(repeats.map((repeat) => repeat())))
    expect(text).toContain('NOT_ANSWERED');
  await panel.answer('Allow', 'shop0.test');
  expect(await site.inputs()).toEqual([]);

  expect((await repeats[0]?.())?.text).toContain('clicked button "Pay"');
  expect(await site.records()).toEqual(['paid']);

  // The yes was for one password, although another would look the same in the question.
  await panel.answer('Allow', 'shop1.test');
  const other = repeats[1]?.({ text: 'y' });
  await panel.answer('Deny', 'shop1.test');
  expect((await other)?.text).toContain('DENIED');
  expect((await repeats[1]?.())?.text).toContain('typed into');
});

test("the bridge gets a result's parts as data, masked like the text", async () => {
  const echo = `<input type="password" aria-label="Password" value="Wombat-77">
    <button onclick="this.after('Got ' + this.previousElementSibling.value)">Show</button>`;
  await ok('browser_navigate', { url: site.page(echo, { host: '127.0.0.1' }) });
  await backDoor.inWorker(`{
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (frame) {
      if (frame.includes('"tool_result"')) [globalThis.lastResult, WebSocket.prototype.send] = [frame, send];
      send.call(this, frame);
    };
    0 }`);
  const clicked = await ok('browser_click', { target: 'Show' });
  const frame = String(await backDoor.inWorker('lastResult'));
  expect(frame).not.toContain('Wombat');
  const { data } = JSON.parse(frame);
  expect(data).toMatchObject({
    tabId: tabOf(clicked),
    summary: expect.stringContaining('clicked button "Show"'),
  });
  expect(data.changes).toEqual([{ mark: expect.any(String), text: expect.stringContaining('Got <hidden>') }]);
});
