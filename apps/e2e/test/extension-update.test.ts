// @module-tag slow
import { execFileSync } from 'node:child_process';
import { appendFile, cp, mkdtemp, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BackDoor, TEST_BROWSER_ARGS, until } from '@nexus/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { createLauncher } from '../../bridge/src/launch/index.js';

const fromRoot = (path: string) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

test('a reused profile runs the worker of a new build, even at the same version', async () => {
  const dir = await mkdtemp(join(tmpdir(), 'nexus-update-'));
  onTestFinished(() => rm(dir, { recursive: true, force: true, maxRetries: 5 }));
  const source = join(dir, 'apps/extension');
  for (const name of [
    'src',
    'static',
    'plugins',
    'build.js',
    'manifest.json',
    'package.json',
    'tsconfig.json',
    'tsconfig.declarations.json',
    '../../tsconfig.base.json',
    '../../package.json',
    '../../scripts/build-stamp.js',
    '../../scripts/notices.js',
    '../../LICENSE',
  ]) {
    await cp(fromRoot(`apps/extension/${name}`), join(source, name), { recursive: true });
  }
  await symlink(fromRoot('apps/extension/node_modules'), join(source, 'node_modules'), 'junction');
  const home = join(dir, 'home');
  const backDoor = new BackDoor(home);

  for (const build of ['first', 'second']) {
    await appendFile(join(source, 'src/worker/main.ts'), `globalThis.build = '${build}';\n`);
    execFileSync(process.execPath, ['build.js'], { cwd: source });
    const launcher = createLauncher({
      home,
      extensionDir: join(source, 'dist'),
      browser: process.env.NEXUS_BROWSER,
      headless: true,
      browserArgs: TEST_BROWSER_ARGS,
      log: () => {},
    });
    try {
      // With no token in it, the extension does not try this address.
      await launcher.ensureOpen('ws://127.0.0.1/');
      const worker = await backDoor.attach((await until('the worker', () => backDoor.worker())).url);
      expect(await until('the worker to run', () => worker.evaluate('globalThis.build'))).toBe(build);
    } finally {
      await launcher.close();
    }
  }
}, 60_000);
