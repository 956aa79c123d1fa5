import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { delimiter, join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { version } from '../package.json';
import { installSteps } from '../src/own-profile/install-steps.js';
import { Sandbox } from './harness/bridge-process.js';
import { http } from './harness/requests.js';
import { connectExtension, openSocket } from './harness/scripted-extension.js';

let sandbox: Sandbox;
beforeEach(() => {
  sandbox = new Sandbox();
});
afterEach(() => sandbox.dispose());

const inCopy = (name = '') => join(sandbox.home, 'extension', name);
const pairing = () => JSON.parse(readFileSync(inCopy('config.json'), 'utf8'));

describe('the copy of the extension', () => {
  test('is named in the banner and paired, for its owner alone, with the latest bridge', async () => {
    await (await sandbox.startBridge()).stop();
    const { brokerUrl, output } = await sandbox.startBridge();
    expect(output.stdout).toContain(`Extension: ${inCopy()}\n`);
    expect(pairing()).toEqual({ version: 1, brokerUrl });
    if (process.platform !== 'win32') expect(statSync(inCopy('config.json')).mode & 0o777).toBe(0o600);
  });

  test.for([
    [{ NEXUS_MCP_TOKEN: 'given' }, []],
    [{}, ['--launch', '--browser', process.execPath]],
  ] as const)('is not paired with %j %j', async ([env, args]) => {
    await sandbox.startBridge(env, [...args]);
    expect(existsSync(inCopy('manifest.json'))).toBe(true);
    expect(existsSync(inCopy('config.json'))).toBe(false);
  });

  test('is updated in place, and keeps the builds that a browser may still go by', async () => {
    await (await sandbox.startBridge()).stop();
    const page = readFileSync(inCopy('panel.html'), 'utf8');
    const inodes = () => ['', 'manifest.json'].map((name) => statSync(inCopy(name)).ino);
    const before = inodes();
    writeFileSync(inCopy('panel.html'), 'old');
    for (const time of [1, 2, 3, 4]) {
      writeFileSync(inCopy(`worker-${time}.js`), '');
      mkdirSync(inCopy(`build-${time}`));
      utimesSync(inCopy(`worker-${time}.js`), time, time);
    }
    await (await sandbox.startBridge()).logged(/updated .*extension/);
    expect(readFileSync(inCopy('panel.html'), 'utf8')).toBe(page);
    expect(inodes()).toEqual(before);
    const kept = readdirSync(inCopy()).filter((name) => /^(worker|build)-\d\b/.test(name));
    expect(kept.sort()).toEqual([
      'build-2',
      'build-3',
      'build-4',
      'worker-2.js',
      'worker-3.js',
      'worker-4.js',
    ]);
  });
});

test('/health says to reload an extension of another version', async () => {
  const bridge = await sandbox.startBridge();
  await connectExtension(bridge, { version: '0.0.1' });
  expect((await http(bridge, 'GET /health')).json.notice).toMatch(/Reload the extension/);
  await connectExtension(bridge, { version });
  expect((await http(bridge, 'GET /health')).json.notice).toBeNull();
});

describe('setup extension', () => {
  async function startSetup(env = {}, args = ['--no-reveal']) {
    const setup = sandbox.spawn(['setup', 'extension', ...args], env);
    await setup.printed('stdout', /Waiting/);
    return setup;
  }

  test('prints the steps and, with no bridge running, hears the hello itself and serves no call', async () => {
    const setup = await startSetup();
    for (const fact of ['Developer mode', 'Load unpacked', inCopy()])
      expect(setup.output.stdout).toContain(fact);
    const { brokerUrl } = pairing();
    expect((await fetch(brokerUrl.replace(/^ws(.*)\?/, 'http$1mcp?'), { method: 'POST' })).status).toBe(404);
    (await openSocket(brokerUrl)).send({ type: 'hello', version });
    expect(await setup.exited).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('Start the bridge'),
    });
    expect(existsSync(inCopy('config.json'))).toBe(false);
  });

  test('follows a bridge that starts meanwhile, and waits for an old extension to be reloaded', async () => {
    const setup = await startSetup();
    const bridge = await sandbox.startBridge();
    await connectExtension(bridge, { version: '0.0.1' });
    await setup.printed('stdout', /Reload the extension/);
    await connectExtension(bridge, { version });
    expect(await setup.exited).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`port ${bridge.port}`),
    });
    expect(pairing().brokerUrl).toBe(bridge.brokerUrl);
  });

  test('with a token of your own, says to paste the brokerUrl and stores no token', async () => {
    const env = { NEXUS_MCP_TOKEN: 'given' };
    const bridge = await sandbox.startBridge(env);
    const setup = await startSetup(env);
    await connectExtension(bridge, { version });
    expect(await setup.exited).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('paste the brokerUrl'),
    });
    expect(existsSync(inCopy('config.json'))).toBe(false);

    const without = await sandbox.run(['setup', 'extension', '--no-reveal']);
    expect(without).toMatchObject({ code: 1, stderr: expect.stringContaining('Set NEXUS_MCP_TOKEN') });
  });

  test.runIf(process.platform === 'linux')('reveals the folder, and ends with 1 on Ctrl-C', async () => {
    const bin = join(sandbox.folder, 'bin');
    mkdirSync(bin);
    writeFileSync(join(bin, 'xdg-open'), '#!/bin/sh\nprintf %s "$1" > revealed\n', { mode: 0o755 });
    const setup = await startSetup({ DISPLAY: 'none', PATH: bin + delimiter + process.env.PATH }, []);
    const revealed = () => readFileSync(join(sandbox.folder, 'revealed'), 'utf8');
    await expect.poll(revealed, { timeout: 20_000 }).toBe(inCopy());
    expect((await setup.stop('SIGINT')).code).toBe(1);
  });

  test('tells how to reach a hidden folder on macOS', () => {
    expect(installSteps('/Users/me/.nexus-bridge/extension', true, 'darwin')).toContain('Cmd+Shift+G');
  });
});
