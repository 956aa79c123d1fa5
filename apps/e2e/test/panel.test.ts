// @module-tag slow
import { once } from 'node:events';
import { Panel, type Session, tabOf, until, usePilot } from '@nexus/testkit';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { WebSocketServer } from 'ws';

const { backDoor, bridge, connect, site } = usePilot();

/** A page of the extension that runs no script, from which to reach its storage. */
let inside: Session;
beforeAll(async () => {
  inside = await backDoor.openExtensionPage('manifest.json');
});

const approvalRequest = (kind: string, site: string, more: object = {}) => ({
  kind,
  site,
  client: { id: 'a', name: 'Assistant' },
  tool: 'browser_click',
  args: {},
  ...more,
});

/** Starts a new worker that finds these questions, each with its site as id, and these choices. */
async function seed(requests: { site: string }[], choices: object = {}): Promise<void> {
  const questions = requests.map((request) => ({ id: request.site, request, at: Date.now() }));
  await inside.evaluate(`Promise.all([
    chrome.storage.session.set(${JSON.stringify({ questions: { version: 1, questions } })}),
    chrome.storage.session.remove('visits'),
    chrome.storage.local.set(${JSON.stringify({ choices: { version: 1, stopped: false, sites: [], ...choices } })}),
  ])`);
  const logged = bridge.log.length;
  await backDoor.stopWorker();
  await until('the socket to be lost', () => bridge.log.slice(logged).includes('lost'));
  await inside.evaluate('chrome.alarms.create("link", { when: Date.now() })');
  await until('a new hello', () => bridge.log.slice(logged).includes('hello'));
}

const poll = (expression: string) => expect.poll(() => inside.evaluate(expression), { timeout: 20_000 });
const answers = () =>
  poll(
    `chrome.storage.session.get().then((all) => all.questions.questions.map(({ answer }) => answer ?? 'open'))`,
  );
const choices = () => poll('chrome.storage.local.get().then((all) => all.choices)');
const badge = () => poll('chrome.action.getBadgeText({})');

describe('the side panel', () => {
  let panel: Panel;
  beforeAll(async () => {
    panel = await Panel.open(backDoor);
  });
  afterAll(() => panel.close());

  test('is what the toolbar button opens, and starts with the first steps', async () => {
    await poll('chrome.sidePanel.getPanelBehavior()').toEqual({ openPanelOnActionClick: true });
    await poll(`chrome.runtime.getContexts({ contextTypes: ['SIDE_PANEL'] })`).toHaveLength(1);
    await panel.shows('It is running and connected.');
  });

  test('shows who asks what and where, and stores each answer with what follows from it', async () => {
    await seed([
      approvalRequest('site', 'a.test'),
      approvalRequest('site', 'b.test'),
      approvalRequest('tool', 'c.test', { tool: 'browser_javascript', args: { code: 'cart.empty()' } }),
      approvalRequest('control', 'd.test', { tool: 'other_tool', subject: 'Pay now' }),
      approvalRequest('handover', 'e.test', { subject: 'Please sign in.' }),
    ]);
    await panel.shows('Please sign in.');
    expect(await panel.text()).toMatch(
      /c\.test\s+Client\s+Assistant\s+Action\s+Run JavaScript\s+code\s+cart\.empty/,
    );
    expect(await panel.text()).toMatch(/Use the tool other_tool\s+On\s+Pay now/);
    await badge().toBe('5');

    await panel.answer('Never', 'b.test');
    await panel.answer('This time', 'a.test');
    await panel.answer('Always on this site');
    await panel.answer('Deny');
    await panel.answer('Done');
    await answers().toEqual(['yes', 'never', 'always', 'no', 'yes']);
    await choices().toHaveProperty('sites', [
      { site: 'b.test', access: 'never', tools: [] },
      { site: 'c.test', tools: ['browser_javascript'] },
    ]);
    await badge().toBe('');
  });

  test('lists the site choices, and lets each be changed, taken back or added', async () => {
    const sites = [
      { site: 'b.test', access: 'never', tools: [] },
      { site: 'c.test', tools: ['browser_javascript'] },
    ];
    await seed([approvalRequest('site', 'a.test')], { sites });
    await panel.answer('This time');
    await panel.shows('Use this site?', false);
    await panel.click('Sites');
    await panel.click('Remove This time: Assistant');
    await panel.shows('a.test', false);
    await panel.click('Remove Run JavaScript');
    await panel.shows('c.test', false);
    await panel.click('Always', 'b.test');
    await panel.fill('Site to add', '*.bank.test');
    await panel.click('Block');
    await panel.shows('Not added');
    await panel.fill('Site to add', ' HTTPS://Bank.test/login ');
    await panel.click('Block');
    await choices().toHaveProperty('sites', [
      { site: 'b.test', access: 'always', tools: [] },
      { site: 'bank.test', access: 'never', tools: [] },
    ]);
    await panel.shows('bank.test');
    await panel.click('Remove b.test');
    await panel.click('New sites and risky actions');
    await choices().toMatchObject({ mode: 'ask', sites: [{ site: 'bank.test' }] });
    await panel.click('Use the bridge’s mode');
    await choices().not.toHaveProperty('mode');
    await panel.click('Activity');
  });

  test('ignores a click on a question that has just appeared or moved', async () => {
    const allow = `document.querySelector('.answers button')`;
    const shift = `document.body.style.paddingTop = document.body.style.paddingTop ? '' : '2px'`;
    const steady = () =>
      until('the buttons', () => panel.page.evaluate(`${allow}?.ariaDisabled === 'false'`));
    await panel.page.evaluate(`new MutationObserver((_, observer) => {
      if (${allow}) observer.disconnect(), ${allow}.click();
    }).observe(document.body, { childList: true, subtree: true })`);
    await seed([approvalRequest('control', 'a.test')]);
    await steady();
    await panel.page.evaluate(`${shift}, ${allow}.click()`);

    // A press that began too early stays void, however long it is held.
    await steady();
    await panel.page.evaluate(
      `addEventListener('pointerdown', () => { ${shift} }, { capture: true, once: true })`,
    );
    const at = async (side: string) =>
      Number(await panel.page.evaluate(`${allow}.getBoundingClientRect().${side}`));
    const press = {
      x: (await at('x')) + 15,
      y: (await at('y')) + 15,
      button: 'left',
      clickCount: 1,
    } as const;
    await panel.page.send('Input.dispatchMouseEvent', { type: 'mousePressed', ...press });
    await steady();
    await panel.page.send('Input.dispatchMouseEvent', { type: 'mouseReleased', ...press });

    await panel.answer('Deny');
    await answers().toEqual(['no']);
  });

  test('shows foreign text as text, within its width, and says when there is more', async () => {
    const hostile = `<img src=x>\u202Egnp.exe${'W'.repeat(30_000)}THE END`;
    const client = { id: 'a', name: hostile };
    await seed([approvalRequest('tool', `${'w'.repeat(60)}.test`, { client, args: { [hostile]: hostile } })]);
    await panel.shows('<img src=x>‹U+202E›gnp.exe');
    expect(await panel.page.evaluate(`document.querySelector('article img')`)).toBeNull();
    expect(await panel.page.evaluate('document.documentElement.scrollWidth <= innerWidth')).toBe(true);
    expect(await panel.text()).not.toMatch(/\u202E|THE END/);
    await panel.click('Show all 30,026 characters');
    await panel.shows('THE END');
  });

  test('can be worked by keyboard alone', async () => {
    await seed([approvalRequest('paste', 'a.test')]);
    await panel.shows('Paste your clipboard?');
    await until('the buttons', () => panel.page.evaluate(`!document.querySelector('[aria-disabled=true]')`));
    await panel.page.evaluate(`document.querySelector('#stop').focus()`);
    for (const key of ['Tab', 'Tab', 'Enter'] as const) await panel.press(key);
    await answers().toEqual(['no']);
    await panel.shows('Paste your clipboard?', false);
    for (const key of ['Tab', 'ArrowLeft'] as const) await panel.press(key);
    await panel.shows('Keyboard shortcuts');
    await panel.press('ArrowRight');
    await panel.shows('Keyboard shortcuts', false);
  });

  test('Stop withdraws the questions and holds until Resume, and the shortcut stops too', async () => {
    await seed([approvalRequest('site', 'a.test')]);
    await panel.shows('Use this site?');
    await panel.click('Stop');
    await answers().toEqual([]);
    await choices().toHaveProperty('stopped', true);
    await badge().toBe('■');
    await panel.click('Resume');
    await choices().toHaveProperty('stopped', false);

    await poll('chrome.commands.getAll()').toContainEqual(
      expect.objectContaining({ name: 'stop', shortcut: expect.stringMatching(/S$/) }),
    );
    // DevTools input does not reach the browser's own shortcuts.
    await backDoor.inWorker(`chrome.commands.onCommand.dispatch('stop')`);
    await panel.shows('The agent is stopped.');
  });

  test('a script in a web page’s process is told nothing, and cannot resume or read the choices', async () => {
    await seed([], { stopped: true });
    const url = site.page('');
    const page = await backDoor.openPage(url);
    onTestFinished(() => page.close());
    const outcome =
      await inside.evaluate(`chrome.tabs.query({}).then((tabs) => chrome.scripting.executeScript({
      target: { tabId: tabs.find(({ url }) => url === '${url}').id },
      func: () => new Promise((resolve) => {
        const port = chrome.runtime.connect({ name: 'panel' });
        port.onMessage.addListener(() => resolve('told'));
        port.onDisconnect.addListener(async () => {
          try { resolve(await chrome.storage.local.get()) } catch { resolve('refused') }
        });
        port.postMessage({ type: 'resume' });
      }),
    }))`);
    expect(outcome).toMatchObject([{ result: 'refused' }]);
    await choices().toHaveProperty('stopped', true);
  });

  test('lists the tabs in use, shows one on a click, and drops it once it is closed', async () => {
    await seed([], { mode: 'auto' });
    const url = site.page('<title>&lt;b&gt;Cart</title>', { host: 'shop.test' });
    const tabId = tabOf(await (await connect('buyer')).ok('browser_navigate', { url }));
    await panel.click('<b>Cart shop.test · buyer');
    await poll(`chrome.tabs.get(${tabId})`).toHaveProperty('active', true);
    await inside.evaluate(`chrome.tabs.remove(${tabId})`);
    await panel.shows('Tabs in use', false);
  });

  test('shows the operator’s limits, and the remedy once the bridge is gone', async () => {
    const policy = { allowSites: ['shop.test'], blockSites: ['bank.test'], readOnly: true, approvals: 'ask' };
    const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
    onTestFinished(async () => {
      server.close();
      await inside.evaluate(`chrome.storage.local.remove('settings')`);
      await bridge.untilConnected();
    });
    server.on('connection', (socket) =>
      socket.once('message', () =>
        socket.send(JSON.stringify({ type: 'welcome', version: '0', protocol: 1, policy })),
      ),
    );
    await once(server, 'listening');
    const address = server.address();
    await panel.click('Settings');
    await panel.fill('Address of the bridge brokerUrl', `ws://127.0.0.1:${Object(address).port}/?token=T`);
    await panel.press('Enter');
    await panel.click('Sites');
    await panel.shows('Read-only');
    expect(await panel.text()).toMatch(/Only these sites\s+shop\.test\s+Never these sites\s+bank\.test/);

    server.close();
    for (const socket of server.clients) socket.close(1001);
    await panel.shows('No bridge is running');
    await badge().toBe('!');
  });
});

describe('with no panel open', () => {
  test('one window shows the questions, and closes after the last', async () => {
    await seed([approvalRequest('site', 'a.test'), approvalRequest('closeTab', 'b.test')]);
    const window = await Panel.questionWindow(backDoor);
    await window.answer('Not now');
    await poll(`chrome.windows.getAll({ windowTypes: ['popup'] })`).toHaveLength(1);
    await window.answer('Allow');
    await answers().toEqual(['no', 'yes']);
    await until('the window to close', () => window.isClosed());
  });

  test('closing the window answers nothing, and the panel and the window take over from each other', async () => {
    await seed([approvalRequest('site', 'c.test')]);
    await (await Panel.questionWindow(backDoor)).close();
    const panel = await Panel.open(backDoor);
    await panel.shows('c.test');
    await answers().toEqual(['open']);
    await poll(`chrome.storage.session.get().then((all) => all.questionWindow.ids)`).toEqual([]);

    await panel.close();
    const window = await Panel.questionWindow(backDoor);
    await window.shows('c.test');
    await Panel.open(backDoor);
    await until('the window to close', () => window.isClosed());
  });
});
