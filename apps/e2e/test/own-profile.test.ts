// @module-tag slow
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { Bridge, connectClient, OwnBrowser, until, useOwnBrowser } from '@nexus/testkit';
import { describe, expect, onTestFinished, test } from 'vitest';

const CLI = fileURLToPath(new URL('../../bridge/dist/cli.js', import.meta.url));

async function listsTabs(bridge: Bridge): Promise<void> {
  const client = await connectClient(bridge);
  const { text } = await client.ok('browser_tabs', { action: 'list' });
  await client.close();
  expect(text).toContain('about:blank');
}

describe('the paired copy, loaded by hand', () => {
  const { bridge } = useOwnBrowser();

  test('connects by itself and serves a call', async () => {
    expect(await bridge.health()).toMatchObject({ notice: null, policy: { approvals: 'ask' } });
    await listsTabs(bridge);
  });

  test('follows the bridge to a new port', async () => {
    await bridge.stop();
    bridge.port = 0;
    await bridge.start();
    await bridge.untilConnected();
    await listsTabs(bridge);
  });
});

async function startOwnBrowser(bridge: Bridge): Promise<OwnBrowser> {
  const browser = new OwnBrowser();
  onTestFinished(async () => {
    await browser.dispose();
    await bridge.dispose();
  });
  await browser.start();
  return browser;
}

test('an unpaired copy connects once the brokerUrl is entered in its settings page', async () => {
  const bridge = new Bridge({ launch: false });
  const [browser] = await Promise.all([startOwnBrowser(bridge), bridge.start()]);
  await browser.loadUnpacked(join(bridge.home, 'extension'));
  const page = await browser.backDoor.openExtensionPage('settings.html');
  const present = (selector: string) =>
    until(selector, () => page.evaluate(`!!document.querySelector('${selector}')`));
  await present('[data-state=unconfigured]');
  await present('#brokerUrl');
  expect((await bridge.health()).connected).toBe(false);

  await page.evaluate(`document.querySelector('#brokerUrl').focus()`);
  await page.send('Input.insertText', { text: `  brokerUrl: ${bridge.brokerUrl}` });
  await page.evaluate(`document.querySelector('#brokerUrl').form.requestSubmit()`);
  await present('[data-state=connected]');
  await listsTabs(bridge);
}, 60_000);

test('setup extension hears the hello before any bridge runs, and the first bridge is then found', async () => {
  const bridge = new Bridge({ launch: false, env: { NEXUS_MCP_TOKEN: '' } });
  const browser = await startOwnBrowser(bridge);
  const setup = promisify(execFile)(process.execPath, [CLI, 'setup', 'extension', '--no-reveal'], {
    env: { ...process.env, NEXUS_HOME: bridge.home, NEXUS_MCP_TOKEN: '', MCP_PORT: '0' },
  });
  onTestFinished(() => void setup.child.kill());
  await until('the pairing', () => existsSync(join(bridge.home, 'extension', 'config.json')));
  await browser.loadUnpacked(join(bridge.home, 'extension'));
  expect((await setup).stdout).toContain('The extension is installed.');

  await writeFile(join(bridge.home, '.token'), bridge.token);
  await bridge.start();
  await bridge.untilConnected();
  await listsTabs(bridge);
}, 60_000);
