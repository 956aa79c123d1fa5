import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Bridge, Sandbox } from './harness/bridge-process.js';
import { BROWSER_ARGS } from './harness/browser-args.js';
import { callTool, http } from './harness/requests.js';
import { openSocket } from './harness/scripted-extension.js';

const sandbox = new Sandbox();
let bridge: Bridge;

beforeAll(async () => {
  bridge = await sandbox.startBridge({}, [
    '--launch',
    '--headless',
    ...BROWSER_ARGS.map((arg) => `--browser-arg=${arg}`),
  ]);
});
afterAll(() => sandbox.dispose());

test('a call made during the launch waits for the browser', async () => {
  const { text } = await callTool(bridge, 'browser_tabs', { action: 'list' });
  expect(text).toMatch(/^# tab \d+ /);
  expect((await http(bridge, 'GET /health')).json.connected).toBe(true);
});

test('an extension from another browser is closed with 4001 and displaces nobody', async () => {
  await bridge.logged(/hello from extension/);
  const stranger = await openSocket(bridge.brokerUrl);
  stranger.send({ type: 'hello', version: 'stranger', pairingId: 'guess' });
  expect(await stranger.closed).toBe(4001);
  const { json } = await http(bridge, 'GET /health');
  expect(json.connected).toBe(true);
  expect(json.extensionVersion).not.toBe('stranger');
});

test('stopping closes the browser and removes the copy of the extension that holds the token', async () => {
  await bridge.logged(/browser opened/);
  await http(bridge, 'POST /shutdown');
  const { code, stderr } = await bridge.exited;
  expect(code).toBe(0);
  expect(stderr).toMatch(/browser closed/);
  expect(readdirSync(join(sandbox.home, 'launched'))).toEqual([]);
  expect(existsSync(join(sandbox.home, 'profile'))).toBe(true);
});
