// @module-tag slow
import { execFile } from 'node:child_process';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { Bridge, OwnBrowser } from '@nexus/testkit';
import { expect, onTestFinished, test } from 'vitest';

const CLI = fileURLToPath(new URL('../../bridge/dist/cli.js', import.meta.url));

test.for([
  ['a launched browser', true],
  ["the person's own browser", false],
] as const)('%s passes doctor after the token is rotated, and stop ends its bridge', async ([, launch]) => {
  const bridge = new Bridge({ launch, env: { NEXUS_MCP_TOKEN: '' } });
  const browser = new OwnBrowser();
  const { home } = bridge;
  const env = { PATH: process.env.PATH, HOME: home, USERPROFILE: home, NEXUS_HOME: home, MCP_PORT: '0' };
  const run = (...args: string[]) =>
    promisify(execFile)(process.execPath, [CLI, ...args], { env, cwd: home });
  onTestFinished(async () => {
    await browser.dispose();
    await run('stop');
    await rm(home, { recursive: true, force: true, maxRetries: 5 });
  });
  await mkdir(home, { mode: 0o700 });
  await writeFile(join(home, '.token'), bridge.token, { mode: 0o600 });
  await bridge.start();
  if (!launch) {
    await browser.start();
    await browser.loadUnpacked(join(home, 'extension'));
    await bridge.untilConnected();
  }

  expect((await run('token', '--rotate')).stderr).toContain('its extension has reconnected');
  expect((await fetch(`${bridge.url}/health?token=${bridge.token}`)).status).toBe(401);
  expect((await run('doctor')).stdout).toMatch(/^ok +Debugger +opened, read and closed/m);
  expect((await run('stop')).stdout).toBe(`Stopped the bridge on port ${bridge.port}.\n`);
  await expect(fetch(bridge.url)).rejects.toThrow();
});
