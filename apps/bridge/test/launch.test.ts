import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { downloadPathFile, findBrowser, type Machine } from '../src/launch/find-browser.js';
import { createLauncher, hasDisplay, type LaunchOptions } from '../src/launch/index.js';
import { BROWSER_ARGS } from './harness/browser-args.js';

const BROKER_URL = 'ws://127.0.0.1:1/?token=T';
const onWindows = process.platform === 'win32';

function tempDir(): string {
  const dir = mkdtempSync(join(tmpdir(), 'nexus launch '));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true, maxRetries: 5 }));
  return dir;
}

function write(path: string, content = ''): string {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { mode: 0o755 });
  return path;
}

function setUp(overrides: Partial<LaunchOptions> = {}) {
  const home = overrides.home ?? tempDir();
  const manifest = JSON.stringify({ manifest_version: 3, name: 'Empty', version: '1' });
  const lines: string[] = [];
  const launcher = createLauncher({
    home,
    extensionDir: dirname(write(join(tempDir(), 'manifest.json'), manifest)),
    browser: process.env.NEXUS_BROWSER,
    headless: true,
    browserArgs: BROWSER_ARGS,
    log: (line) => lines.push(line),
    ...overrides,
  });
  onTestFinished(() => launcher.close());
  const copies = () => readdirSync(join(home, 'launched')).map((name) => join(home, 'launched', name));
  return { launcher, home, lines, copies };
}

describe('finding a browser', () => {
  const machine = (platform: Machine['platform'], dir: string): Machine => ({
    platform,
    env: { PATH: dir, LOCALAPPDATA: dir },
    userHome: dir,
  });

  test('Chrome is preferred to Chromium, and both to a downloaded browser', () => {
    const dir = tempDir();
    const linux = machine('linux', dir);
    expect(findBrowser(linux)).toBeUndefined();
    const downloaded = write(join(dir, 'downloaded/chrome'));
    write(downloadPathFile(linux), `${downloaded}\n`);
    expect(findBrowser(linux)).toBe(downloaded);
    for (const command of ['chromium', 'google-chrome']) {
      const program = write(join(dir, command));
      expect(findBrowser(linux)).toBe(program);
    }
  });

  test('a browser installed for one Windows user is found', () => {
    const dir = tempDir();
    const brave = write(join(dir, 'BraveSoftware/Brave-Browser/Application/brave.exe'));
    expect(findBrowser(machine('win32', dir))).toBe(brave);
  });

  test('Edge is found with the few variables that an MCP client passes on', () => {
    const dir = tempDir();
    const edge = write(join(dir, 'Program Files (x86)/Microsoft/Edge/Application/msedge.exe'));
    const env = { SYSTEMDRIVE: dir, PROGRAMFILES: join(dir, 'Program Files') };
    expect(findBrowser({ platform: 'win32', env, userHome: dir })).toBe(edge);
  });

  test.skipIf(process.platform === 'darwin')("a browser in a Mac user's own Applications is found", () => {
    const dir = tempDir();
    const edge = write(join(dir, 'Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge'));
    expect(findBrowser(machine('darwin', dir))).toBe(edge);
  });

  test('only Linux can lack a display', () => {
    expect(hasDisplay(machine('linux', ''))).toBe(false);
    expect(hasDisplay({ ...machine('linux', ''), env: { WAYLAND_DISPLAY: 'wayland-0' } })).toBe(true);
    expect(hasDisplay(machine('darwin', ''))).toBe(true);
  });
});

describe('a launcher', { timeout: 60_000 }, () => {
  test('opens one browser however often it is asked, and takes its paired copy away on close', async () => {
    const { launcher, lines, copies } = setUp();
    await Promise.all([launcher.ensureOpen(BROKER_URL), launcher.ensureOpen(BROKER_URL)]);
    await launcher.ensureOpen(BROKER_URL);
    expect(lines).toEqual([expect.stringContaining('browser opened')]);

    const [copy = ''] = copies();
    const pairing = JSON.parse(readFileSync(join(copy, 'config.json'), 'utf8'));
    expect(pairing).toEqual({ version: 1, brokerUrl: BROKER_URL, pairingId: launcher.pairingId });
    if (!onWindows) expect(statSync(copy).mode & 0o077).toBe(0);

    await launcher.close();
    expect(copies()).toEqual([]);
    await expect(launcher.ensureOpen(BROKER_URL)).rejects.toThrow('stopping');
  });

  test('refuses a profile in use, and takes it once it is free', async () => {
    const first = setUp();
    const second = setUp({ home: first.home });
    await first.launcher.ensureOpen(BROKER_URL);
    await expect(second.launcher.ensureOpen(BROKER_URL)).rejects.toThrow(/using the profile.*NEXUS_HOME/);
    await first.launcher.close();
    await second.launcher.ensureOpen(BROKER_URL);
    expect(second.copies()).toHaveLength(1);
  });

  test("sends downloads to its folder, and keeps the person's other preferences", async () => {
    const { launcher, home } = setUp();
    const file = write(
      join(home, 'profile/Default/Preferences'),
      '{"homepage_is_newtabpage":false,"download":{"prompt_for_download":true}}',
    );
    await launcher.ensureOpen(BROKER_URL);
    await launcher.close();
    expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject({
      homepage_is_newtabpage: false,
      download: { default_directory: join(home, 'files'), prompt_for_download: false },
    });
  });

  test('leaves nothing behind when it is closed while opening', async () => {
    const { launcher, home, copies } = setUp();
    const opening = Promise.allSettled([launcher.ensureOpen(BROKER_URL)]);
    await vi.waitUntil(() => existsSync(join(home, 'launched')), { interval: 1, timeout: 20_000 });
    await launcher.close();
    expect(copies()).toEqual([]);
    await opening;
  });

  test('closes an empty browser on request, but not during a download', async () => {
    const { launcher, home, copies } = setUp();
    await launcher.ensureOpen(BROKER_URL);
    const download = write(join(home, 'files', 'film.mp4.crdownload'));
    expect(await launcher.closeIfEmpty()).toBe(false);
    rmSync(download);
    expect(await launcher.closeIfEmpty()).toBe(true);
    expect(copies()).toEqual([]);
  });

  test.skipIf(onWindows)('blames no other browser for a lock that cannot be made', async () => {
    const script = '#!/bin/sh\necho "Failed to create SingletonLock: Permission denied" >&2\nexit 21\n';
    const { launcher } = setUp({ browser: write(join(tempDir(), 'browser'), script) });
    await expect(launcher.ensureOpen(BROKER_URL)).rejects.toThrow(
      /could not lock.*Snap.*\n.*Permission denied/,
    );
  });

  test('names a browser that does not exist', async () => {
    const { launcher } = setUp({ browser: 'no-such-browser' });
    await expect(launcher.ensureOpen(BROKER_URL)).rejects.toThrow(/"no-such-browser".*NEXUS_BROWSER/);
  });

  test('says why an extension was not loaded', async () => {
    const { launcher, copies } = setUp({
      extensionDir: dirname(write(join(tempDir(), 'manifest.json'), '{')),
    });
    await expect(launcher.ensureOpen(BROKER_URL)).rejects.toThrow(/did not load the extension: .*Manifest/i);
    expect(copies()).toEqual([]);
  });

  test.skipIf(onWindows)("quotes a browser that dies, and clears away a killed bridge's copy", async () => {
    const browser = write(
      join(tempDir(), 'browser'),
      '#!/bin/sh\necho "libnss3.so is missing" >&2\nexit 127\n',
    );
    const { launcher, home, copies } = setUp({ browser });
    write(join(home, 'launched', `${2 ** 30}-abc`, 'config.json'));
    await expect(launcher.ensureOpen(BROKER_URL)).rejects.toThrow(/exit code 127.*\nlibnss3.so is missing/);
    expect(copies()).toEqual([]);
  });
});
