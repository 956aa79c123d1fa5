import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findTestBrowser, TEST_BROWSER_ARGS } from '@nexus/testkit';
import { execa } from 'execa';
import { onTestFinished } from 'vitest';
import { BUNDLES } from '../bundles.js';
import { BRIDGE } from '../packages.js';

/** Builds an archive into `folder` and unpacks it with the official tool, which keeps the files' modes. */
export async function unpack(name: keyof typeof BUNDLES, folder: string): Promise<string> {
  const { file, build } = BUNDLES[name];
  const unpacked = join(folder, 'Application Support');
  writeFileSync(join(folder, file), build());
  await execa`mcpb unpack ${join(folder, file)} ${unpacked}`;
  return unpacked;
}

/** The variables that keep a test's bridge in `folder`, on a free port, and its browser off the network. */
export function isolatedIn(folder: string) {
  const browser = join(folder, 'browser');
  const words = [findTestBrowser(), ...TEST_BROWSER_ARGS].map((word) => `'${word}'`);
  writeFileSync(browser, `#!/bin/sh\nexec ${words.join(' ')} "$@"\n`, { mode: 0o755 });
  const env = { HOME: folder, NEXUS_HOME: join(folder, 'home'), MCP_PORT: '0', NEXUS_BROWSER: browser };
  onTestFinished(async () => {
    await execa({ env })`node ${join(BRIDGE.folder, 'dist/cli.js')} stop --all`;
  });
  return env;
}
