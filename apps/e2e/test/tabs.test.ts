// @module-tag slow
import { readFile } from 'node:fs/promises';
import { refOf, tabOf, until, usePilot } from '@nexus/testkit';
import { describe, expect, test } from 'vitest';

const { connect, site, backDoor } = usePilot();

const button = (name: string) =>
  site.page(`<title>${name}</title><button onclick="record('${name}'); this.after('!')">Press</button>`);
const PRESS = { target: 'Press' };
const lineOf = ({ text }: { text: string }, part: string) =>
  text.split('\n').find((line) => line.includes(part)) ?? '';

describe('a client with no tab', () => {
  test('navigates in a background tab of its own group', async () => {
    const person = await backDoor.openExtensionPage('manifest.json');
    const { ok } = await connect('ada');
    const tabId = tabOf(await ok('browser_navigate', { url: button('Own') }));
    const state = `chrome.tabs.get(${tabId}).then(async ({ active, groupId }) =>
      groupId > 0 && { active, group: (await chrome.tabGroups.get(groupId)).title })`;
    await expect
      .poll(() => person.evaluate(state), { timeout: 10_000 })
      .toEqual({ active: false, group: 'Nexus: ada' });
    await ok('browser_click', PRESS);
    expect(await site.records()).toEqual(['Own']);
    await person.close();
  });

  test("reads the person's active tab, but does not act there", async () => {
    const person = await backDoor.openPage(button('Theirs'));
    const { call, ok } = await connect();
    const read = await ok('browser_read_page');
    expect(read.text).toMatch(/"Theirs".*the person has in front/s);
    for (const [tool, input] of [
      ['browser_click', PRESS],
      ['browser_javascript', { code: 'record(1)' }],
      ['browser_navigate', { url: 'reload' }],
      ['browser_tabs', { action: 'close' }],
      ['browser_batch', { actions: [{ name: 'read_page' }, { name: 'click', input: PRESS }] }],
    ] as const)
      expect((await call(tool, input)).text).toContain('TAB_REQUIRED');
    expect(await site.records()).toEqual([]);
    await ok('browser_click', { target: refOf(read, 'Press') });
    expect(await site.records()).toEqual(['Theirs']);
    await person.close();
  });

  test("is shown the agent's tabs", async () => {
    await (await connect('bob')).ok('browser_navigate', { url: button('Of Bob') });
    const refusal = await (await connect()).call('browser_click', PRESS);
    expect(lineOf(refusal, 'Of Bob')).toContain('of client "bob"');
  });

  test('gets one tab for navigations that it sends at once', async () => {
    const { ok } = await connect();
    const results = await Promise.all(
      ['A', 'B'].map((name) => ok('browser_navigate', { url: button(name) })),
    );
    expect(new Set(results.map(tabOf)).size).toBe(1);
  });
});

test('a page of the person is replaced only when its tab is named', async () => {
  const url = button('Kept');
  const person = await backDoor.openPage(url);
  const { ok } = await connect();
  const tabId = tabOf({ text: lineOf(await ok('browser_tabs', { action: 'list' }), '"Kept"') });
  await ok('browser_tabs', { action: 'select', tabId });
  expect(tabOf(await ok('browser_navigate', { url: button('Elsewhere') }))).not.toBe(tabId);
  expect(await person.evaluate('location.href')).toBe(url);
  await ok('browser_navigate', { url: button('Replaced'), tabId });
  expect(await person.evaluate('document.title')).toBe('Replaced');
  await person.close();
});

test('tabs are opened, listed, selected and closed', async () => {
  const { call, ok } = await connect();
  const first = tabOf(await ok('browser_tabs', { action: 'open', url: button('One') }));
  const second = tabOf(await ok('browser_tabs', { action: 'open', url: button('Two') }));
  expect(lineOf(await ok('browser_tabs', { action: 'list' }), `tab ${second}`)).toContain('(yours, current)');
  expect((await ok('browser_tabs', { action: 'select', tabId: first })).text).toContain('button "Press"');
  expect(lineOf(await ok('browser_tabs', { action: 'list' }), `tab ${first}`)).toContain('(yours, current)');
  await ok('browser_click', PRESS);
  await ok('browser_tabs', { action: 'select', tabId: first, focus: true });
  expect(lineOf(await ok('browser_tabs', { action: 'list' }), `tab ${first}`)).toContain('in front');
  expect((await ok('browser_tabs', { action: 'close' })).text).toContain(`tab ${second} is now current`);
  await ok('browser_click', PRESS);
  expect(await site.records()).toEqual(['One', 'Two']);
  expect((await call('browser_click', { ...PRESS, tabId: first })).text).toContain('TAB_NOT_FOUND');
});

test('a client hears that the person closed its tab', async () => {
  const { call, ok } = await connect();
  const url = button('Doomed');
  await ok('browser_navigate', { url });
  await (await backDoor.attach(url)).close();
  await until(
    'the tab to go',
    async () => !(await ok('browser_tabs', { action: 'list' })).text.includes('Doomed'),
  );
  expect((await call('browser_read_page')).text).toContain('TAB_NOT_FOUND');
  expect((await call('browser_read_page')).text).toMatch(/^TAB_REQUIRED: Your tab has closed/);
  expect((await ok('browser_navigate', { url })).text).toContain('Doomed');
});

describe('two clients', () => {
  test("do not move each other's tab, and a ref or tabId works for both", async () => {
    const [left, right] = await Promise.all([connect(), connect()]);
    const [opened] = await Promise.all([
      left.ok('browser_navigate', { url: button('Left') }),
      right.ok('browser_navigate', { url: button('Right') }),
    ]);
    await left.ok('browser_click', PRESS);
    await right.ok('browser_click', PRESS);
    await right.ok('browser_click', { target: refOf(opened, 'Press') });
    await right.ok('browser_tabs', { action: 'open', url: button('Third') });
    await left.ok('browser_click', PRESS);
    await right.ok('browser_click', { ...PRESS, tabId: tabOf(opened) });
    expect((await site.records()).sort()).toEqual(['Left', 'Left', 'Left', 'Left', 'Right']);
  });

  test("do not take over each other's tab by reading it", async () => {
    const [owner, reader, newcomer] = await Promise.all([connect(), connect(), connect()]);
    const tabId = tabOf(await owner.ok('browser_navigate', { url: button('Owned') }));
    const own = tabOf(await reader.ok('browser_navigate', { url: button('Of the reader') }));
    expect((await reader.ok('browser_read_page', { tabId })).text).toContain(`still go to tab ${own}`);
    await reader.ok('browser_click', PRESS);
    await newcomer.ok('browser_screenshot', { tabId });
    expect(tabOf(await newcomer.ok('browser_navigate', { url: button('New') }))).not.toBe(tabId);
    const read = { name: 'read_page', input: { tabId } };
    await reader.ok('browser_batch', {
      actions: [read, { name: 'navigate', input: { url: button('Next') } }],
    });
    for (const step of [
      { name: 'click', input: PRESS },
      { name: 'tabs', input: { action: 'close' } },
      { name: 'navigate', input: { url: 'reload' } },
    ])
      expect((await reader.call('browser_batch', { actions: [read, step] })).text).toContain('TAB_REQUIRED');
    await reader.ok('browser_scroll', { tabId, direction: 'down' });
    expect(tabOf(await reader.ok('browser_navigate', { url: button('Last') }))).not.toBe(tabId);
    await owner.ok('browser_click', PRESS);
    expect(await site.records()).toEqual(['Of the reader', 'Owned']);
  });

  test('of one name share their tab', async () => {
    await (await connect('twin')).ok('browser_navigate', { url: button('Shared') });
    await (await connect('twin')).ok('browser_click', PRESS);
    expect(await site.records()).toEqual(['Shared']);
  });
});

test('calls on one tab run in order, and calls on another do not wait for them', async () => {
  const { ok } = await connect();
  const slow = tabOf(await ok('browser_tabs', { action: 'open', url: button('Slow') }));
  const other = tabOf(await ok('browser_tabs', { action: 'open', url: button('Other') }));
  const code = `record('begun'); await new Promise((done) => { new BroadcastChannel('go').onmessage = done }); record('first')`;
  const first = ok('browser_javascript', { tabId: slow, code });
  await site.next();
  const second = ok('browser_javascript', { tabId: slow, code: `record('second')` });
  await ok('browser_javascript', { tabId: other, code: `new BroadcastChannel('go').postMessage(0)` });
  await Promise.all([first, second]);
  expect(await site.records()).toEqual(['begun', 'first', 'second']);
});

describe('a new tab that a page opens', () => {
  const popupOf = ({ text }: { text: string }) => tabOf({ text: /opened tab \d+/.exec(text)?.[0] ?? '' });

  test.each([
    ['a link', (url: string) => `<a target="_blank" href="${url}">Open</a>`],
    ['a script', (url: string) => `<button onclick="window.open('${url}')">Open</button>`],
    [
      'a popup window',
      (url: string) => `<button onclick="window.open('${url}', '', 'width=400,height=300')">Open</button>`,
    ],
    ['a form', (url: string) => `<form target="_blank" action="${url}"><button>Open</button></form>`],
    [
      'a frame',
      (url: string) =>
        `<iframe src="${site.page(`<a target="_blank" href="${url}">Open</a>`, { host: 'b.test' })}"></iframe>`,
    ],
  ])('by %s is reported, belongs to the client, and leaves the front tab alone', async (_, html) => {
    const person = await backDoor.openPage(button('Watched'));
    const { ok } = await connect();
    const opener = tabOf(await ok('browser_navigate', { url: site.page(html(button('Popup'))) }));
    const tabId = popupOf(await ok('browser_click', { target: 'Open' }));
    await ok('browser_click', { ...PRESS, tabId });
    expect(await site.records()).toEqual(['Popup']);
    const list = await ok('browser_tabs', { action: 'list' });
    expect(lineOf(list, `tab ${tabId}`)).toContain('yours');
    expect(lineOf(list, 'Watched')).toContain('in front');
    for (const id of [tabId, opener]) await ok('browser_tabs', { action: 'close', tabId: id });
    await person.close();
  });

  test('by a link gets the referrer, and the page sees one plain click', async () => {
    const { ok } = await connect();
    const target = site.page(`<script>record([document.referrer, opener])</script>`);
    const url = site.page(`<a target="_blank" href="/stale" onclick="this.href = '${target}'">Open</a>
      <a target="_blank" href="${target}" onclick="return false">Stay</a>
      <script>addEventListener('click', (event) => record([event.ctrlKey, event.defaultPrevented]))</script>`);
    await ok('browser_navigate', { url });
    popupOf(await ok('browser_click', { target: 'Open' }));
    expect([await site.next(), await site.next()]).toEqual([
      [false, false],
      [url, null],
    ]);
    expect((await ok('browser_click', { target: 'Stay' })).text).not.toContain('opened tab');
  });

  test('is not opened by a link in a sandbox that forbids it', async () => {
    const { ok } = await connect();
    const inner = site.page(`<a target="_blank" href="${button('Escaped')}">Open</a>`, { host: 'b.test' });
    await ok('browser_navigate', {
      url: site.page(`<iframe sandbox="allow-scripts allow-same-origin" src="${inner}"></iframe>`),
    });
    expect((await ok('browser_click', { target: 'Open' })).text).not.toContain('opened tab');
  });

  test('on a blob counts as the site that made it', async () => {
    const { ok } = await connect();
    const made = (content: string, type: string) =>
      `window.open(window.URL.createObjectURL(new Blob(['${content}'], { type: '${type}' })))`;
    const html = made(`<button onclick=opener.record(1)>Press</button>`, 'text/html');
    const url = site.page(
      `<button onclick="${html}">Page</button><button onclick="${made('%PDF-1.4', 'application/pdf')}">PDF</button>`,
    );
    const opener = tabOf(await ok('browser_navigate', { url }));
    await ok('browser_click', { ...PRESS, tabId: popupOf(await ok('browser_click', { target: 'Page' })) });
    expect(await site.records()).toEqual([1]);
    const tabId = popupOf(await ok('browser_click', { target: 'PDF', tabId: opener }));
    expect((await ok('browser_read_page', { tabId })).text).toContain('a PDF that cannot be read');
    const { path } = JSON.parse((await ok('browser_download', { tabId })).text);
    expect(await readFile(path, 'utf8')).toBe('%PDF-1.4');
  });

  test('may close itself, which leads back to its opener', async () => {
    const { ok } = await connect();
    const login = site.page(
      `<button onclick="opener.document.body.append('Signed in'); window.close()">Allow</button>`,
    );
    await ok('browser_tabs', {
      action: 'open',
      url: site.page(`<button onclick="window.open('${login}')">Open</button>`),
    });
    const opened = await ok('browser_click', { target: 'Open' });
    const { text } = await ok('browser_click', { target: 'Allow', tabId: popupOf(opened) });
    expect(text).toContain('the tab closed');
    expect((await ok('browser_read_page', { tabId: tabOf(opened) })).text).toContain('Signed in');
  });

  test('can have its first dialog answered', async () => {
    const { call, ok } = await connect();
    const asking = site.route('/asking', (_, response) =>
      setTimeout(() => site.sendPage(response, `<script>record(confirm('Go on?'))</script>`), 500),
    );
    await ok('browser_navigate', { url: site.page(`<a target="_blank" href="${asking}">Open</a>`) });
    const tabId = popupOf(await ok('browser_click', { target: 'Open' }));
    await until('the dialog', async () =>
      (await call('browser_read_page', { tabId })).text.includes('Go on?'),
    );
    await ok('browser_dialog', { accept: true, tabId });
    expect(await site.records()).toEqual([true]);
  });
});
