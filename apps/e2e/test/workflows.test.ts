import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { refOf, tabOf, until, usePilot } from '@nexus/testkit';
import { describe, expect, test } from 'vitest';
import { writeWorkflow } from './workflow-files.js';

const { call, ok, connect, restart, site, bridge, backDoor } = usePilot();
const CLI = fileURLToPath(new URL('../../bridge/dist/cli.js', import.meta.url));

const run = (name: string, input = {}, more = {}) =>
  call('browser_workflow', { action: 'run', name, input, ...more });
const saved = (name: string) => readFile(join(bridge.home, 'workflows', `${name}.json`), 'utf8');
const write = (name: string, steps: object[], properties = {}) =>
  writeWorkflow(bridge, name, { inputSchema: { properties }, steps });
const go = (url: string) => ({ name: 'browser_navigate', input: { url } });
const click = (target: string) => ({ name: 'browser_click', input: { target } });

/** A client with no history, and its two calls for that. */
async function recorder() {
  const client = await connect();
  const steps = async () =>
    (await client.ok('browser_workflow', { action: 'steps' })).text.split('\n').slice(1);
  const save = (name: string, more = {}) =>
    client.call('browser_workflow', { action: 'save', name, ...more });
  return { ok: client.ok, call: client.call, steps, save };
}

test('a task of three pages, saved once, replays with other values after a restart and a redesign', async () => {
  let redesigned = false;
  const id = () => `id="x${crypto.randomUUID()}"`;
  const people = ['Ada Lovelace', 'Grace "Amazing" Hopper & Co', 'Alan Turing'];
  const invite = (name: string) =>
    `<button ${id()} onclick="location = '/crm/invite?who=${encodeURIComponent(name)}'">Invite</button>`;
  const page = (path: string, before: () => string, after: () => string) =>
    site.route(path, (_, response) => site.sendPage(response, redesigned ? after() : before()));
  const login = `<form action="/crm/people" onsubmit="record([this.user.value, this.querySelector('[type=password]').value])">`;
  const start = page(
    '/crm/login',
    () => `${login}<label>Email <input ${id()} name="user"></label><label>Password <input ${id()} type="password"></label>
      <button ${id()}>Sign in</button></form>`,
    () => `<nav><a href="#">Help</a><input aria-label="Search"></nav><main>${login}<div><button ${id()}>Sign in</button></div>
      <p><input ${id()} type="password" aria-label="Password"><p><input ${id()} name="user" placeholder="Email"></form></main>`,
  );
  page(
    '/crm/people',
    () =>
      `<input aria-label="Filter"><table>${people.map((name, at) => `<tr><td>${at + 1}<td>${name}<td>${invite(name)}`).join('')}</table>`,
    () =>
      `<ul>${people
        .toReversed()
        .map((name) => `<li>${invite(name)}<b>${name}</b>`)
        .join('')}</ul><input aria-label="Filter">`,
  );
  const finish = `<button onclick="record([new URLSearchParams(location.search).get('who'), note.value, seats.value])">Finish</button>`;
  page(
    '/crm/invite',
    () =>
      `<label>Note <textarea id="note"></textarea></label><label>Seats <input id="seats" type="number"></label>${finish}`,
    () =>
      `${finish}<fieldset><input id="seats" aria-label="Seats"><input id="note" aria-label="Note"></fieldset>`,
  );

  const agent = await recorder();
  const first = await agent.ok('browser_navigate', { url: start });
  await agent.ok('browser_type', { target: refOf(first, 'Email'), text: 'ada@example.com' });
  await agent.ok('browser_type', { target: refOf(first, 'Password'), text: 'first-secret' });
  const second = await agent.ok('browser_click', { target: refOf(first, 'Sign in') });
  await agent.ok('browser_type', { target: refOf(second, 'Filter'), text: 'Ada Lovelace' });
  const third = await agent.ok('browser_click', { target: refOf(second, 'Invite') });
  const fields = [
    { target: refOf(third, 'Note'), value: 'Dear Ada Lovelace, {{welcome}}' },
    { target: refOf(third, 'Seats'), value: 1 },
  ];
  await agent.ok('browser_fill_form', { fields, submit: refOf(third, 'Finish') });
  const steps = await agent.steps();
  expect(steps[2]).toBe(String.raw`3 browser_type {"target":"textbox \"Password\"","text":"{{password}}"}`);
  expect(steps[5]).toBe(String.raw`6 browser_click {"target":"button \"Invite\" in \"Ada Lovelace\""}`);
  const parameters = { email: 'ada@example.com', person: 'Ada Lovelace', seats: 1 };
  const result = await agent.save('invite', {
    description: 'Invite a person',
    steps: [1, 2, 3, 4, 5, 6, 7],
    parameters,
  });
  expect(result.text).toContain(
    'invite(email, person, seats: number, password: secret), 7 steps: Invite a person',
  );
  expect(await saved('invite')).not.toMatch(/first-secret|ada|"e\d+"/i);

  await restart();
  redesigned = true;
  const before = (await site.records()).length;
  const input = { email: 'grace@example.com', password: 'second-secret', person: people[1], seats: 12 };
  const replayed = await run('invite', input);
  expect(replayed.isError, replayed.text).toBe(false);
  expect((await site.records()).slice(before)).toEqual([
    ['grace@example.com', 'second-secret'],
    [people[1], `Dear ${people[1]}, {{welcome}}`, '12'],
  ]);
  const history = await ok('browser_workflow', { action: 'steps' });
  const audit = await readFile(join(bridge.home, 'audit.jsonl'), 'utf8');
  expect([result.text, replayed.text, history.text, audit, bridge.log].join()).not.toMatch(
    /(first|second)-secret/,
  );
}, 90_000);

describe('steps', () => {
  test("are the client's own calls that worked, those of a batch too, and outlast the worker", async () => {
    const [agent, other] = [await recorder(), await recorder()];
    const url = site.page('<button>Go</button>');
    const actions = [go(url), click('Go'), click('css=[')];
    expect((await agent.call('browser_batch', { actions })).isError).toBe(true);
    const logged = bridge.log.length;
    await backDoor.stopWorker();
    await until('the socket to be lost', () => bridge.log.slice(logged).includes('lost'));
    await (await backDoor.openExtensionPage('settings.html')).close();
    await bridge.untilConnected();
    expect(await agent.steps()).toEqual([
      `1 browser_navigate {"url":"${url}"}`,
      '2 browser_click {"target":"Go"}',
    ]);
    expect(await other.steps()).toEqual([]);
  });

  test('leave out reads, of which a save keeps the last as the result', async () => {
    const agent = await recorder();
    const reads = [{ name: 'read_page' }, { name: 'find', input: { query: 'Go' } }];
    const wait = { name: 'wait', input: { text: 'Go' } };
    await agent.ok('browser_batch', {
      actions: [go(site.page('<button>Go</button>')), ...reads, wait, click('Go'), ...reads],
    });
    const named = (lines: string[]) => lines.flatMap((line) => /^\d+ \w+/.exec(line) ?? []);
    expect(named(await agent.steps())).toEqual(['1 browser_navigate', '4 browser_wait', '5 browser_click']);
    expect(named((await agent.save('lean')).text.split('\n'))).toEqual([
      '1 browser_navigate',
      '2 browser_wait',
      '3 browser_click',
      '4 browser_find',
    ]);
  });

  test('are the latest hundred, and keep their numbers', async () => {
    const agent = await recorder();
    await agent.ok('browser_navigate', { url: site.page('Hello') });
    await agent.ok('browser_batch', {
      actions: Array(100).fill({ name: 'javascript', input: { code: '1' } }),
    });
    const steps = await agent.steps();
    expect([steps.length, steps[0]]).toEqual([100, '2 browser_javascript {"code":"1"}']);
    expect((await agent.save('old', { steps: [1] })).text).toMatch(
      /^INVALID_ARGUMENTS: There is no step 1\./,
    );
  });

  test('tell a control beside a long list from namesakes in it', async () => {
    const row = (index: number) =>
      `<li>Item ${index} <button aria-label="Remove">×</button>${index === 250 ? '<button>Print</button>' : ''}`;
    const url = site.page(`<section aria-label="Tools"><button onclick="record(1)">Print</button>
      <button onclick="record(2)">Remove</button><button onclick="record(3)">Export</button></section>
      <ul>${Array.from({ length: 300 }, (_, index) => row(index)).join('')}</ul>`);
    const agent = await recorder();
    const { text } = await agent.ok('browser_navigate', { url });
    for (const target of text.match(/(?<=\[)e\d+/g)?.slice(0, 3) ?? [])
      await agent.ok('browser_click', { target });
    await agent.save('beside');
    await agent.ok('browser_workflow', { action: 'run', name: 'beside' });
    expect(await site.records()).toEqual([1, 2, 3, 1, 2, 3]);
    expect((await agent.steps())[3]).toBe('4 browser_click {"target":"button \\"Export\\""}');
  });

  test('name each kind of element so that a replay reaches it and none of its namesakes', {
    tags: 'slow',
  }, async () => {
    const frame = site.page(`<button onclick="record(location.hash)">Open</button>`, { host: 'frames.test' });
    const hit = (value: string) => `onclick="record('${value}')"`;
    const url = site.page(`
      <h2>Billing</h2><div><button ${hit('billing')}>Edit</button></div>
      <h2>Shipping</h2><div><button ${hit('shipping')}>Edit</button></div>
      <ul><li><input type="checkbox" ${hit('milk')}> Milk<li><input type="checkbox" ${hit('eggs')}> Eggs</ul>
      <table><tr><td>Invoice 7<td><input type="checkbox" ${hit('7')}><tr><td>Invoice 70<td><input type="checkbox" ${hit('70')}></table>
      <ul><li>Offer<b>Red</b><button ${hit('red')}>Buy</button><li>Sale<button ${hit('sale')}>Buy</button></ul>
      <ul><li>Offer<b>Blue</b><button ${hit('blue')}>Buy</button></ul>
      <div style="cursor: pointer" ${hit('card')}>Say "hi" in {{town}}</div>
      <p><button ${hit('first')}>Same</button><button ${hit('second')}>Same</button></p>
      <iframe title="Left" src="${frame}#left"></iframe><iframe title="Right" src="${frame}#right"></iframe>`);
    const agent = await recorder();
    await agent.ok('browser_navigate', { url });
    await agent.ok('browser_wait', { target: 'button "Open" in "Right"' });
    const refs =
      (await agent.ok('browser_read_page')).text.match(/(?<=(?:button|checkbox|clickable) ".*" \[)e\d+/g) ??
      [];
    for (const target of refs) await agent.ok('browser_click', { target });
    const clicks = await site.records();
    expect(clicks).toHaveLength(14);
    const byPosition = (await agent.steps()).filter((step) => step.includes('css='));
    expect(byPosition).toEqual(Array(2).fill(expect.stringMatching(/button:nth-of-type.* # by position$/)));

    expect((await agent.save('all')).text).toContain('by position breaks when the layout changes');
    await agent.ok('browser_workflow', { action: 'run', name: 'all' });
    expect((await site.records()).slice(14)).toEqual(clicks);
  });

  test('hold no secret however it was entered, and flag what cannot be repeated', async () => {
    const agent = await recorder();
    const html = `<label>User <input></label><label>PIN <input type="password"></label><p>${'Words. '.repeat(100)}`;
    await agent.ok('browser_navigate', { url: site.page(html) });
    await agent.ok('browser_fill_form', { fields: [{ target: 'PIN', value: 90417 }] });
    await agent.ok('browser_press_key', { target: 'PIN', key: '§' });
    await agent.ok('browser_type', { target: 'User', text: 'ada\t¤¤' });
    await agent.ok('browser_screenshot');
    await agent.ok('browser_computer', { action: 'left_click', coordinate: [300, 300] });
    const cursor = /cursor="(.*)"/.exec((await agent.ok('browser_read_page', { maxChars: 200 })).text)?.[1];
    await agent.ok('browser_read_page', { cursor });
    const steps = await agent.steps();
    expect(steps.join()).not.toMatch(/90417|§|¤/);
    expect(steps.filter((step) => step.includes('cannot be saved')).map((step) => step[0])).toEqual([
      '3',
      '6',
    ]);
    expect((await agent.save('flawed', { steps: [1, 8] })).text).toContain('a cursor does not last');
    expect((await agent.save('flawed', { steps: [1, 6] })).text).toContain(
      'Step 6 cannot be repeated: coordinates',
    );
    const untried = { name: 'browser_type', input: { target: 'Password', text: 'never typed' } };
    expect((await agent.save('flawed', { steps: [untried] })).text).toContain('holds a password');
    const written = { name: 'browser_type', input: { text: '90417' } };
    expect((await agent.save('flawed', { steps: [2, written] })).text).toContain('holds a password');
    expect((await agent.save('pin', { steps: [1, 2], parameters: { code: '{{pin}}' } })).text).toContain(
      'pin(code: secret)',
    );
  });
});

describe('a run', () => {
  test('finds the fields again when the password was a word of their names', async () => {
    const field = (name: string) => `<input type="password" aria-label="${name}" oninput="record(value)">`;
    const agent = await recorder();
    const page = await agent.ok('browser_navigate', {
      url: site.page(field('Kennwort') + field('Repeat kennwort')),
    });
    const fields = ['Kennwort', 'Repeat kennwort'].map((name) => ({
      target: refOf(page, name),
      value: 'kennwort',
    }));
    await agent.ok('browser_fill_form', { fields });
    expect((await agent.save('weak')).text).toContain('weak(secret: secret)');
    await run('weak', { secret: 'stronger' });
    expect((await site.records()).slice(2)).toEqual(['stronger', 'stronger']);
  });

  test('follows a popup and comes back, whatever ids the tabs have now', async () => {
    const popup = site.page(`<button onclick="record('allowed')">Allow</button>`);
    const agent = await recorder();
    const url = site.page(
      `<a href="${popup}" target="_blank">Connect</a><button onclick="record('done')">Done</button>`,
    );
    const home = tabOf(await agent.ok('browser_navigate', { url }));
    const tabId = Number(
      /opened tab (\d+)/.exec((await agent.ok('browser_click', { target: 'Connect' })).text)?.[1],
    );
    await agent.ok('browser_click', { target: 'Allow', tabId });
    await agent.ok('browser_tabs', { action: 'close' });
    await agent.ok('browser_click', { target: 'Done', tabId: home });
    await agent.save('connect');
    expect(await saved('connect')).not.toContain('tabId');
    await (await connect()).ok('browser_workflow', { action: 'run', name: 'connect' });
    expect(await site.records()).toEqual(['allowed', 'done', 'allowed', 'done']);
  });

  test('keeps a value as data in an address, a target and a script', async () => {
    const value = `a&b=c/#" in "x\\ {{other}} '); record('broke out'); ('`;
    const url = site.page(`<button onclick="record('hit')"></button><script>
      document.querySelector('button').textContent = new URL(location).searchParams.get('q')</script>`);
    const script = { name: 'browser_javascript', input: { code: 'await null; record(args); return 1' } };
    const properties = { q: { type: 'string' }, other: { type: 'integer', default: 3 } };
    await write('data', [go(`${url}?q={{q}}`), click('button {{q}}'), script], properties);
    await ok('browser_workflow', { action: 'run', name: 'data', input: { q: value } });
    expect(await site.records()).toEqual(['hit', { q: value, other: 3 }]);
    expect((await ok('browser_javascript', { code: 'typeof args' })).text).toContain('"undefined"');
    for (const code of ['await args.n + 1', '(given) => given.n + 1', 'const { n } = args; n + 1'])
      expect((await ok('browser_javascript', { code, args: { n: 1 } })).text).toContain('"value":2');
  });

  test('does nothing when its input does not fit, or from within a batch', async () => {
    const steps = [go(site.page(`<script>record('loaded')</script>`)), click('{{n}}')];
    await writeWorkflow(bridge, 'strict', {
      inputSchema: { properties: { n: { type: 'integer' } }, required: ['n'] },
      steps,
    });
    expect((await run('strict')).text).toMatch(/^INVALID_ARGUMENTS: input.n is required. .*\(n: integer\)/);
    expect((await run('strict', { n: 'one' })).text).toMatch(
      /^INVALID_ARGUMENTS: input.n: .*expected number/,
    );
    expect((await run('strict', { n: 1, m: 2 })).text).toMatch(/^INVALID_ARGUMENTS: .*"m"/);
    const actions = [{ name: 'workflow', input: { action: 'run', name: 'strict', input: { n: 1 } } }];
    expect((await call('browser_batch', { actions })).text).toMatch(/^INVALID_ARGUMENTS: .*or a workflow/);
    expect(await site.records()).toEqual([]);
  });

  test('stops where the page has changed, shows the page, and can go on from there', async () => {
    const button = (name: string) => `<button onclick="record('${name}')">${name}</button>`;
    const url = site.page(`<h1>New look</h1>${['One', 'Proceed', 'Three'].map(button).join('')}`);
    await write('changed', [go(url), click('One'), click('button "Two"'), click('Three')]);
    const { text } = await run('changed');
    expect(text).toMatch(/^TARGET_NOT_FOUND: Step 3 of 4 \(browser_click\) failed.*from: 4/);
    expect(text).toMatch(/^# step 3: click failed: TARGET_NOT_FOUND: .*matches button "Two"/m);
    const [left, page = ''] = text.split('# left to do:\n')[1]?.split('\n# the page now:\n') ?? [];
    expect(left).toBe(` 3 ${JSON.stringify(click('button "Two"'))}\n 4 ${JSON.stringify(click('Three'))}`);
    await ok('browser_click', { target: refOf({ text: page }, 'Proceed') });
    expect((await run('changed', {}, { from: 4 })).text).toMatch(/^# step 4: /);
    expect(await site.records()).toEqual(['One', 'Proceed', 'Three']);
  });

  test('works from the command line', async () => {
    const type = { name: 'type', input: { target: 'Name', text: '{{n}}', submit: true } };
    const url = site.page('<input aria-label="Name" onchange="record(value)">');
    await write('greet', [go(url), type], { n: { type: 'number' } });
    const env = {
      ...process.env,
      NEXUS_HOME: bridge.home,
      NEXUS_MCP_TOKEN: bridge.token,
      MCP_PORT: `${bridge.port}`,
    };
    const words = ['call', 'browser_workflow', 'action=run', 'name=greet', 'input={"n":42}'];
    await promisify(execFile)(process.execPath, [CLI, ...words], { env });
    expect(await site.records()).toEqual(['42']);
  });
});

test('list names each broken file with its cause, beside those that work', async () => {
  const steps = [go('example.test')];
  await writeWorkflow(
    bridge,
    'Notepad',
    `\uFEFF${JSON.stringify({ description: 'Für später', steps }, null, '\t').replaceAll('\n', '\r\n')}`,
  );
  await writeWorkflow(bridge, 'cut', '{"steps": [');
  await writeWorkflow(bridge, 'newer', { version: 2, steps });
  const { text } = await ok('browser_workflow', { action: 'list' });
  expect(text).toContain('\nNotepad(), 1 step: Für später');
  expect(text).toMatch(/# broken: .*cut.json: It is not valid JSON/);
  expect(text).toMatch(/# broken: .*newer.json: It has format version 2/);
  expect((await run('newer')).text).toMatch(/^BAD_WORKFLOW: .*version 2/);
});

test('a file is replaced or deleted only when the call says so', async () => {
  await writeWorkflow(bridge, 'mine', 'half written');
  const agent = await recorder();
  const steps = [go('example.test')];
  expect((await agent.save('Mine', { steps })).text).toMatch(/^FILE_EXISTS/);
  expect(await saved('mine')).toBe('half written');
  expect((await agent.save('mine', { steps, overwrite: true })).text).toMatch(/^# replaced/);
  expect(JSON.parse(await saved('mine'))).toMatchObject({ version: 1, name: 'mine', steps });
  await ok('browser_workflow', { action: 'delete', name: 'mine' });
  expect((await run('mine')).text).toMatch(/^FILE_NOT_FOUND/);
});
