// @module-tag slow
import { refOf, tabOf, until, usePilot } from '@nexus/testkit';
import { describe, expect, test } from 'vitest';

const { call, ok, connect, site, bridge, backDoor } = usePilot();

const BUTTON = `<button onclick="record('pressed'); this.after('!')">Press</button>`;
const PRESS = { target: 'Press' };
let sites = 0;

/** Each page is a site of its own, so that no other shares its process. */
async function open(html = BUTTON) {
  const url = site.page(html, { host: `broken-${++sites}.test` });
  const result = await ok('browser_tabs', { action: 'open', url });
  return { url, result, tabId: tabOf(result) };
}

async function asExtension(code: string) {
  const page = await backDoor.openExtensionPage('manifest.json');
  const value = await page.evaluate(code);
  await page.close();
  return value;
}

async function expectWorking(input: object = PRESS) {
  await ok('browser_click', { ...input });
  expect(await site.records()).toEqual(['pressed']);
}

test('a discarded tab is loaded again, under the id that the client knows', async () => {
  const { tabId } = await open();
  expect(await asExtension(`chrome.tabs.discard(${tabId}).then((tab) => tab.discarded)`)).toBe(true);
  const inFront = async () => /.*in front.*/.exec((await ok('browser_tabs', { action: 'list' })).text)?.[0];
  const before = await inFront();
  await expectWorking({ ...PRESS, tabId });
  expect([before, await inFront()]).toEqual([expect.stringContaining("the person's"), before]);
});

test('a crashed tab fails, and can be reloaded', async () => {
  const { url } = await open();
  await (await backDoor.attach(url)).crash();
  await until('the crash', async () =>
    /TAB_UNRESPONSIVE.*crashed/.test((await call('browser_read_page')).text),
  );
  expect((await call('browser_click', PRESS)).text).not.toContain('may have happened');
  expect((await ok('browser_navigate', { url: 'reload' })).text).toContain(url);
  await expectWorking();
});

test('a crashed tab works again once the person has reloaded it', async () => {
  const { url, tabId } = await open();
  await (await backDoor.attach(url)).crash();
  await until('the crash', async () => (await call('browser_read_page')).text.includes('crashed'));
  await asExtension(`chrome.tabs.reload(${tabId})`);
  await until('the new page', async () => (await call('browser_read_page')).text.includes('button "Press"'));
  await expectWorking();
});

describe.each([
  ['close', 'TAB_NOT_FOUND'],
  ['crash', 'TAB_UNRESPONSIVE'],
] as const)('a tab that is made to %s in mid-call', (end, code) => {
  const HOLD = `const request = new XMLHttpRequest(); request.open('GET', '/hold', false); request.send()`;

  test.each([
    ['browser_click', PRESS],
    ['browser_javascript', { code: HOLD }],
  ])('fails %s, and leaves open whether it happened', async (tool, input) => {
    // The page is held before the click is complete, so it cannot confirm that.
    const { url } = await open(`<button onpointerdown="${HOLD}">Press</button>`);
    const page = await backDoor.attach(url);
    site.route('/hold', () => void page[end]());
    expect((await call(tool, input)).text).toMatch(new RegExp(`^${code}: .*may have happened`));
  });
});

test('work of the browser that holds the page up for longer than a script may is waited out', async () => {
  // A synchronous request holds the page as a long layout does, for a time that the test can set.
  site.route('/long', (_, response) => void setTimeout(() => response.end('Arrived'), 11_000));
  await open(`<button onclick="const request = new XMLHttpRequest(); request.open('GET', '/long', false);
    request.send(); record('pressed'); this.after(request.response)">Press</button>`);
  expect((await ok('browser_click', PRESS)).text).toContain('Arrived');
  expect(await site.records()).toEqual(['pressed']);
});

describe('an endless loop', () => {
  const LOOP = `${BUTTON}<button onclick="for (;;);">Spin</button>`;

  test('fails the call, and the tab can be reloaded', async () => {
    await open(LOOP);
    expect((await call('browser_click', { target: 'Spin' })).text).toMatch(
      /^TAB_UNRESPONSIVE: .* within 1?\d s.*clicked/,
    );
    await ok('browser_navigate', { url: 'reload' });
    await expectWorking();
  });

  test('does not keep the tab from closing, even during a call', async () => {
    const { tabId } = await open();
    const spinning = site.route('/spinning', (_, response) => {
      response.end();
      closed = ok('browser_tabs', { action: 'close', tabId });
    });
    let closed: Promise<unknown> | undefined;
    const code = `const request = new XMLHttpRequest(); request.open('GET', '${new URL(spinning).pathname}', false); request.send(); for (;;);`;
    expect((await call('browser_javascript', { code })).isError).toBe(true);
    expect(await closed).toMatchObject({ text: expect.stringContaining(`closed tab ${tabId}`) });
  });
});

test('in a minimised window input lands, or the call fails', async () => {
  const { tabId } = await open();
  const page = await backDoor.openExtensionPage('manifest.json');
  const setState = (state: string) =>
    page.evaluate(
      `chrome.tabs.get(${tabId}).then((tab) => chrome.windows.update(tab.windowId, { state: '${state}' }))`,
    );
  await setState('minimized');
  await expect
    .poll(() => page.evaluate('chrome.windows.getCurrent()'), { timeout: 10_000 })
    .toMatchObject({ state: 'minimized' });
  const { isError } = await call('browser_click', PRESS);
  expect(await site.records()).toEqual(isError ? [] : ['pressed']);
  await setState('normal');
  await page.close();
});

test('after the worker was stopped, the tab and its refs are kept, and no ref is given twice', async () => {
  const { result } = await open();
  const logged = bridge.log.length;
  await backDoor.stopWorker();
  await until('the socket to be lost', () => bridge.log.slice(logged).includes('lost'));
  await bridge.untilConnected();
  await ok('browser_click', PRESS);
  await (await connect()).ok('browser_click', { target: refOf(result, 'Press') });
  expect(await site.records()).toEqual(['pressed', 'pressed']);
  const number = (shown: typeof result) => Number(refOf(shown, 'Press').slice(1));
  expect(number((await open()).result)).toBeGreaterThan(number(result));
});

describe('at the worst moment', () => {
  const inWorker = (code: string) => backDoor.inWorker(`{ ${code} }`);

  test("a tab that closes between two of Chrome's calls is named as closed", async () => {
    const { tabId } = await open();
    await inWorker(`const { update } = chrome.tabs;
      chrome.tabs.update = (id, change) => {
        chrome.tabs.update = update;
        return chrome.tabs.remove(id).then(() => chrome.tabs.update(id, change));
      }`);
    const { text } = await call('browser_tabs', { action: 'select', tabId, focus: true });
    expect(text).toContain(`TAB_NOT_FOUND: Tab ${tabId} is closed`);
  });

  test('a tab that closes as its navigation is sent is named as closed, not as failing to load', async () => {
    const { url } = await open();
    await inWorker(`const { sendCommand } = chrome.debugger;
      chrome.debugger.sendCommand = async (target, method, params) => {
        if (method !== 'Page.navigate') return sendCommand(target, method, params);
        chrome.debugger.sendCommand = sendCommand;
        chrome.tabs.remove(target.tabId);
        throw new Error('No tab with given id ' + target.tabId + '.');
      }`);
    expect((await call('browser_navigate', { url })).text).toMatch(/^TAB_NOT_FOUND: /);
  });

  test('a worker that has lost its APIs blames its own end, not the tab', async () => {
    await open();
    await inWorker(`for (const [api, name] of [[chrome.debugger, 'sendCommand'], [chrome.runtime, 'getPlatformInfo']])
      api[name] = () => Promise.reject(new Error('No SW'))`);
    expect((await call('browser_click', PRESS)).text).toMatch(/^EXTENSION_DISCONNECTED: .*may have happened/);
    const logged = bridge.log.length;
    await backDoor.stopWorker();
    await until('a new hello', () => bridge.log.slice(logged).includes('hello'));
  });

  test('a worker that stops right after an answer leaves the next one knowing the tab', async () => {
    await inWorker(`const { session } = chrome.storage, set = session.set.bind(session);
      session.set = (items) => items.ownership ? new Promise((go) => setTimeout(go, 1000)).then(() => set(items)) : set(items)`);
    await open();
    const logged = bridge.log.length;
    await backDoor.stopWorker();
    await until('a new hello', () => bridge.log.slice(logged).includes('hello'));
    await expectWorking();
  });
});
