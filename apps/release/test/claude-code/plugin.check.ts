// The real Claude Code installs the plugin, with a throwaway home and where only loopback exists.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { execa } from 'execa';
import { beforeAll, expect, test } from 'vitest';
import { BUNDLES } from '../../bundles.js';
import { root } from '../../packages.js';
import { AWAY_FROM_THE_CHECKOUT, useScratch } from '../scratch.js';
import { isolatedIn } from '../unpacked.js';

const CLIENT = resolve(process.env.NEXUS_TEST_CLIENTS || join(root, '.cache/claude-code'));
const PROGRAMS = join(CLIENT, 'node_modules/.bin');
const CONNECTED = /^plugin:nexus:browser: .* Connected$/m;
const scratch = useScratch();

beforeAll(async () => {
  if (existsSync(join(PROGRAMS, 'claude'))) return;
  mkdirSync(CLIENT, { recursive: true });
  await execa`npm install --prefix ${CLIENT} --no-audit --no-fund @anthropic-ai/claude-code`;
});

/** A shell in a folder that has the plugin's zip, unpacked. */
async function download() {
  const cwd = scratch.folder();
  const env = { ...isolatedIn(cwd), PATH: `${PROGRAMS}:${AWAY_FROM_THE_CHECKOUT.PATH}:/usr/sbin:/sbin` };
  async function shell(lines: string): Promise<string> {
    // The bridge can be reached only from inside this network namespace.
    const script = `ip link set lo up; trap 'node nexus-plugin/dist/cli.js stop --all >&2' EXIT\n${lines}`;
    const run = execa({ cwd, env, extendEnv: false, stdin: 'ignore' });
    return (await run`unshare --map-root-user --net sh -ec ${script}`).stdout;
  }
  writeFileSync(join(cwd, BUNDLES.plugin.file), BUNDLES.plugin.build());
  await shell(`unzip -q ${BUNDLES.plugin.file}`);
  return shell;
}

function documentedCommands(): string[] {
  return readFileSync(join(root, 'docs/install.md'), 'utf8').match(/^claude plugin .*/gm) ?? [];
}

const LIST_AND_STATUS = 'claude mcp list; nexus-plugin/bin/nexus-bridge status';

test('the plugin, its marketplace and its skill are valid, without a warning', async () => {
  const shell = await download();
  for (const path of ['.claude-plugin/plugin.json', '.claude-plugin/marketplace.json', 'skills'])
    expect(await shell(`claude plugin validate --strict nexus-plugin/${path}`)).toContain(
      'Validation passed',
    );
});

test('installed as the docs say, it has its skill and connects, with a separate browser', async () => {
  const shell = await download();
  await shell(documentedCommands().slice(0, 2).join('\n'));
  expect(await shell('claude plugin details nexus')).toMatch(/Skills \(1\) +browser/);
  const output = await shell(LIST_AND_STATUS);
  expect(output).toMatch(CONNECTED);
  expect(output).toMatch(/Browser: +launched/);
  expect(output).toMatch(/Limits: +none/);
});

test("the docs' settings reach the bridge", async () => {
  const shell = await download();
  const [addMarketplace, , installWithSettings] = documentedCommands();
  const output = await shell([addMarketplace, installWithSettings, LIST_AND_STATUS].join('\n'));
  expect(output).toMatch(CONNECTED);
  expect(output).toMatch(/Browser: +your own/);
  expect(output).toMatch(/Limits: +only example.com, localhost:3000; read-only/);
});
