import { once } from 'node:events';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Bridge, type Session, until, usePilot } from '@nexus/testkit';
import { afterEach, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';

const { bridge, backDoor, call, restart, site } = usePilot();

async function startOtherBridge(): Promise<Bridge> {
  const other = new Bridge({ launch: false });
  onTestFinished(() => other.dispose());
  await other.start();
  return other;
}

async function reachesExtension(): Promise<boolean> {
  const { text } = await call('browser_tabs', { action: 'list' });
  return /^# tab \d+ /.test(text);
}

test('the launched browser connects by itself, with a session secret', async () => {
  expect(await bridge.health()).toMatchObject({ extension: 'verbunden' });
  expect(await reachesExtension()).toBe(true);
  const secret = await backDoor.inWorker(`chrome.storage.session.get().then((all) => all.sessionSecret)`);
  expect(secret).toMatch(/^[\da-f-]{36}$/);
  expect(bridge.log).not.toContain(secret);
});

describe('the settings page', () => {
  let page: Session;

  const element = (selector: string) => `document.querySelector(${JSON.stringify(selector)})`;
  const textOf = (selector: string) => page.evaluate(`${element(selector)}?.innerText`);
  const present = (selector: string) => until(selector, () => page.evaluate(`!!${element(selector)}`));
  const shows = (state: string) => present(`[data-state=${state}]`);

  async function click(selector: string): Promise<void> {
    await present(selector);
    await page.evaluate(`${element(selector)}.click()`);
  }

  async function enter(brokerUrl: string): Promise<void> {
    await present('#brokerUrl');
    await page.evaluate(`${element('#brokerUrl')}.focus(), ${element('#brokerUrl')}.select()`);
    await page.send('Input.insertText', { text: brokerUrl });
    await click('[type=submit]');
  }

  async function connectTo(other: Bridge): Promise<void> {
    await enter(other.brokerUrl);
    await other.untilConnected();
    await shows('connected');
  }

  beforeEach(async () => {
    page = await backDoor.openExtensionPage('settings.html');
    await shows('connected');
  });

  afterEach(async () => {
    await page.evaluate('chrome.storage.local.clear()');
    await page.close();
    await bridge.untilConnected();
  });

  test('names the bridge, and keeps the token out of sight', async () => {
    await present('#brokerUrl[type=password]');
    expect(await textOf('.connection')).toContain(`127.0.0.1:${bridge.port}`);
    expect(await textOf('body')).not.toContain(bridge.token);
  });

  test('disconnects with driveMode off, and connects again with broker', async () => {
    await click('[value=off]');
    await shows('off');
    await bridge.untilConnected(false);
    expect(await page.evaluate('chrome.alarms.get("link")')).toBeUndefined();

    await click('[value=broker]');
    await shows('connected');
    expect(await reachesExtension()).toBe(true);
  });

  test('tells a wrong token, and can go back to the paired address', async () => {
    await enter(bridge.brokerUrl.replace(bridge.token, 'wrong'));
    await shows('wrongToken');
    await bridge.untilConnected(false);
    await click('#usePaired');
    await shows('connected');
  });

  test('tells a program that is not a bridge', async () => {
    await enter(site.url('/?token=T').replace('http', 'ws'));
    await shows('notABridge');
  });

  test('does not save an address on another computer', async () => {
    await enter('ws://elsewhere.test:9224/?token=T');
    await present('[aria-invalid=true]');
    expect(await textOf('[role=alert]')).toContain('127.0.0.1');
    expect(await page.evaluate('chrome.storage.local.get("settings")')).toEqual({});
  });

  test('tells a stopped bridge, and the extension reconnects when that is back', async () => {
    const other = await startOtherBridge();
    await connectTo(other);
    await other.stop();
    await shows('noBridge');
    await other.start();
    await other.untilConnected();
    await shows('connected');
  });

  test('follows a changed pairing file, unless the address was edited', async () => {
    const other = await startOtherBridge();
    const [copy = ''] = await readdir(join(bridge.home, 'launched'));
    const file = join(bridge.home, 'launched', copy, 'config.json');
    const original = await readFile(file, 'utf8');
    // Saving the address as it is shown is no edit.
    await click('[type=submit]');
    await click('[value=off]');
    await shows('off');
    await writeFile(file, JSON.stringify({ version: 1, brokerUrl: other.brokerUrl }));
    try {
      await click('[value=broker]');
      await other.untilConnected();
      // The file now lacks the pairing id, so the launching bridge does not know this browser.
      await enter(bridge.brokerUrl.replace('127.0.0.1', 'localhost'));
      await shows('wrongPairing');
    } finally {
      await writeFile(file, original);
    }
  });

  test('tells that another browser took over, and even a new worker waits to be told to reconnect', async () => {
    const other = await startOtherBridge();
    await connectTo(other);
    const rival = new WebSocket(other.brokerUrl);
    await once(rival, 'open');
    rival.send(JSON.stringify({ type: 'hello', version: '0.0.0' }));
    await shows('replaced');

    await page.evaluate(`window.seen = []; new MutationObserver(([{ target }]) => seen.push(target.dataset.state))
      .observe(${element('.connection')}, { attributeFilter: ['data-state'] })`);
    await backDoor.stopWorker();
    await until('a new worker to report', () => page.evaluate('seen.length > 1'));
    expect(await page.evaluate('seen')).toEqual(['connecting', 'replaced']);
    expect(rival.readyState).toBe(WebSocket.OPEN);

    const closed = once(rival, 'close');
    await click('.connection button');
    expect((await closed)[0]).toBe(1012);
    await shows('connected');
  });
});

test('a stopped worker is woken by its alarm, and reconnects with the same secret', async () => {
  // This page of the extension runs no script, so it does not wake the worker as the settings page would.
  const page = await backDoor.openExtensionPage('manifest.json');
  const readSecret = () => page.evaluate('chrome.storage.session.get("sessionSecret")');
  const secret = await readSecret();
  const logged = bridge.log.length;

  await until('a brisk alarm', () =>
    page.evaluate('chrome.alarms.get("link").then((alarm) => alarm.periodInMinutes < 0.05)'),
  );
  await backDoor.stopWorker();
  await until('the socket to be lost', () => bridge.log.slice(logged).includes('lost'));
  await until('a new hello', () => bridge.log.slice(logged).includes('hello'));

  expect(await readSecret()).toEqual(secret);
  expect(await reachesExtension()).toBe(true);
  await page.close();
});

test('a closed browser is opened again by the next call', async () => {
  await backDoor.closeBrowser();
  await bridge.untilConnected(false);
  expect(await reachesExtension()).toBe(true);
});

test('a restarted bridge pairs the same profile anew, and its cookies are kept', async () => {
  const url = site.page(
    `<script>record(document.cookie); document.cookie = 'user=ada; max-age=3600'</script>`,
  );
  await backDoor.openPage(url);
  expect(await site.next()).toBe('');
  await restart();
  expect(await reachesExtension()).toBe(true);
  await backDoor.openPage(url);
  expect(await site.next()).toBe('user=ada');
});
