// @module-tag slow
import { readFile } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { type CallResult, tabOf, until, usePilot } from '@nexus/testkit';
import { afterEach, describe, expect, test } from 'vitest';

const { call, ok, site, backDoor } = usePilot();

const HAS_WINDOW = process.env.NEXUS_TEST_WINDOW === '1';
const NEXT = `<button onclick="record('next'); this.after('!')">Next</button>`;
const popupOf = ({ text }: CallResult) => tabOf({ text: /opened tab \d+/.exec(text)?.[0] ?? '' });

/** Passkeys need a host with a name, and most prompts a secure one. */
const open = (html: string) =>
  ok('browser_tabs', { action: 'open', url: site.page(html + NEXT, { host: 'localhost' }) });

async function clickRunning(code: string): Promise<CallResult> {
  await open(`<script>async function run() { ${code} }</script><button onclick="run()">Run</button>`);
  return ok('browser_click', { target: 'Run' });
}

async function expectUsable(tabId?: number) {
  await ok('browser_click', { target: 'Next', tabId });
  expect(await site.records()).toContain('next');
}

async function expectPdf(tabId?: number) {
  const { path } = JSON.parse((await ok('browser_pdf', { tabId })).text);
  expect(await readFile(path, 'latin1')).toMatch(/^%PDF/);
}

afterEach(async () => {
  for (const [, id] of (await ok('browser_tabs', { action: 'list' })).text.matchAll(/tab (\d+).*\(yours/g))
    await ok('browser_tabs', { action: 'close', tabId: Number(id) });
});

describe('a page that prints is said to, and stays usable', () => {
  test.each(['print()', `document.execCommand('print')`])('after a click that runs %s', async (code) => {
    expect((await clickRunning(code)).text).toContain('the page asked to print');
    await expectUsable();
    await expectPdf();
  });

  test('as it loads', async () => {
    expect((await open('<script>print()</script>')).text).toContain('the page asked to print');
    await expectUsable();
    await expectPdf();
  });

  test('through a frame that it makes for that', async () => {
    const { text } =
      await clickRunning(`const frame = document.body.appendChild(document.createElement('iframe'));
      frame.contentDocument.write('Receipt');
      frame.contentWindow.print()`);
    expect(text).toContain('a frame of the page asked to print');
    await expectUsable();
  });

  test("in another site's frame", async () => {
    await open(
      `<iframe src="${site.page('<button onclick="print()">Print</button>', { host: 'b.test' })}"></iframe>`,
    );
    expect((await ok('browser_click', { target: 'Print' })).text).toContain('asked to print');
    await expectUsable();
  });

  test('in a popup that it writes, prints and closes', async () => {
    const clicked = await clickRunning(`const popup = open('', '', 'width=400');
      popup.document.write('<h1>Receipt</h1>');
      popup.document.close();
      popup.print();
      popup.close()`);
    expect(clicked.text).toContain('asked to print');
    expect((await ok('browser_read_page', { tabId: popupOf(clicked) })).text).toContain('heading "Receipt"');
    await expectPdf(popupOf(clicked));
  });

  test.each([
    ['a script', (url: string) => `<button onclick="window.open('${url}', '', 'width=400')">Open</button>`],
    ['a link', (url: string) => `<a href="${url}" target="_blank">Open</a>`],
  ])('in a popup of %s that prints as it loads', async (_, opener) => {
    const asked = new Promise<ServerResponse>((resolve) =>
      site.route('/receipt', (_, response) => resolve(response)),
    );
    await open(opener(site.url('/receipt', { host: 'b.test' })));
    const tabId = popupOf(await ok('browser_click', { target: 'Open' }));
    // Chrome does not hold a popup for the debugger, so a server on this machine could be ahead of it.
    await until('the debugger', () =>
      backDoor.inWorker(
        `chrome.debugger.getTargets().then((all) => all.some((each) => each.tabId === ${tabId} && each.attached))`,
      ),
    );
    site.sendPage(await asked, `<body onload="print(); record('loaded')">${NEXT}`);
    expect(await site.next()).toBe('loaded');
    await until('the news', async () =>
      (await ok('browser_read_page', { tabId })).text.includes('asked to print'),
    );
    await expectUsable(tabId);
    await expectPdf(tabId);
  });
});

test('the page has its own functions back once the person uses the tab', async () => {
  const url = site.page(NEXT);
  await ok('browser_tabs', { action: 'open', url });
  const page = await backDoor.attach(url);
  const isNative = () => page.evaluate(`String(print).includes('print')`);
  expect(await isNative()).toBe(false);
  await page.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'ArrowDown' });
  await until('the native function', isNative);
  await page.send('Page.reload');
  await until('the new page', () => page.evaluate(`document.readyState === 'complete'`).catch(() => false));
  expect(await isNative()).toBe(true);
});

test.each([
  ['notifications', 'Notification.requestPermission()'],
  ['read the clipboard', 'navigator.clipboard.readText()'],
  ['location', 'navigator.geolocation.getCurrentPosition(record)'],
  ['camera', 'navigator.mediaDevices.getUserMedia({ video: true })'],
  ['MIDI', 'navigator.requestMIDIAccess({ sysex: true })'],
])('a request for %s is named', async (subject, code) => {
  const { text } = await clickRunning(code);
  expect(text).toMatch(new RegExp(`the page ask(s|ed) for permission to .*${subject}`));
  expect(text).not.toContain('nothing changed');
  await expectUsable();
});

test('a permission that was given before is not mentioned', async () => {
  const origin = new URL(site.url('/', { host: 'localhost' })).origin;
  await backDoor.send('Browser.grantPermissions', { origin, permissions: ['notifications'] });
  const { text } = await clickRunning('document.body.append(await Notification.requestPermission())');
  await backDoor.send('Browser.resetPermissions', {});
  expect(text).toContain('granted');
  expect(text).not.toContain('permission to');
});

describe('a request for a passkey', () => {
  const PASSKEY = `await navigator.credentials
    .create({ publicKey: { challenge: new Uint8Array(16), rp: { name: 'Shop' }, pubKeyCredParams: [],
      user: { id: new Uint8Array(4), name: 'ada', displayName: 'Ada' } } })
    .then(({ type }) => record(type), ({ name }) => record(name))`;

  test('is named, and can be declined', async () => {
    expect((await clickRunning(PASSKEY)).text).toMatch(/asks for a passkey.*accept: false/);
    await expectUsable();
    expect((await ok('browser_dialog', { accept: false })).text).toContain('declined');
    expect(await site.records()).toEqual(['next', 'NotAllowedError']);
  });

  test("reaches the person's authenticator once the tab is in front", async () => {
    const clicked = await clickRunning(PASSKEY);
    const page = await backDoor.attach(site.url('/', { host: 'localhost' }));
    await page.send('WebAuthn.enable', {});
    await page.send('WebAuthn.addVirtualAuthenticator', { options: { protocol: 'ctap2', transport: 'usb' } });
    await ok('browser_tabs', { action: 'select', tabId: tabOf(clicked), focus: true });
    expect(await site.next()).toBe('public-key');
  });
});

describe('a prompt that takes all input', () => {
  const signIn = () =>
    new URL(
      site.route('/secret', (_, response) => response.writeHead(401, { 'WWW-Authenticate': 'Basic' }).end()),
    ).pathname;

  test.each([
    ['a user name and password for localhost', () => `fetch('${signIn()}').catch(() => {})`],
    [
      'a user name and password for localhost',
      () => `document.body.appendChild(document.createElement('iframe')).src = '${signIn()}'`,
    ],
  ])('for %s is named, and can be declined', async (subject, code) => {
    expect((await clickRunning(code())).text).toMatch(new RegExp(`asks for ${subject}.*accept: false`));
    const blocked = await call('browser_click', { target: 'Next' });
    if (blocked.isError || HAS_WINDOW) expect(blocked.text).toMatch(new RegExp(`^NEEDS_USER: .*${subject}`));
    expect((await call('browser_dialog', { accept: true })).text).toMatch(/^NEEDS_USER/);
    expect((await ok('browser_dialog', { accept: false })).text).toContain('declined');
    await expectUsable();
  });

  test('for another application is named, and going to another site closes it', async () => {
    expect((await clickRunning(`location = 'meeting-app://join'`)).text).toContain(
      'opens meeting-app: links',
    );
    // The browser shows it only after asking the system for the application.
    await until('the prompt', async () =>
      /^NEEDS_USER.*meeting-app/.test((await call('browser_click', { target: 'Next' })).text),
    );
    await site.reset();
    await ok('browser_navigate', { url: site.page(NEXT, { host: 'b.test' }) });
    await expectUsable();
  });
});

test.each([
  [`window.open('meeting-app://join')`, 'opens meeting-app: links'],
  [`navigator.registerProtocolHandler('mailto', '/write?to=%s')`, 'only the person can accept'],
])('%s is named', async (code, words) => {
  expect((await clickRunning(code)).text).toContain(words);
});

test.each(['showSaveFilePicker', 'showDirectoryPicker'])('%s is left to the person', async (picker) => {
  const { text } = await clickRunning(`${picker}().catch(() => {})`);
  expect(text).toContain('only the person can answer');
  expect(text).not.toContain('browser_upload');
});
