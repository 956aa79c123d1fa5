// Installs Claude Code, Codex and Gemini CLI on demand, and runs their checks where only loopback exists.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { desktopWrapper, ensureBrowser } from '../../../../scripts/programs.js';
import { prepareWorkspace } from '../../../../scripts/workspace.js';

const PACKAGES = {
  '@anthropic-ai/claude-code': 'latest',
  '@google/gemini-cli': 'latest',
  '@openai/codex': 'latest',
};
const WITHOUT_NETWORK = [
  'unshare',
  '--map-root-user',
  '--net',
  'sh',
  '-c',
  'ip link set lo up && exec "$@"',
  'sh',
];

const bridge = fileURLToPath(new URL('../..', import.meta.url));
const clients = resolve(process.env.NEXUS_TEST_CLIENTS || join(bridge, 'node_modules/.cache/real-clients'));
const env = { ...process.env, NEXUS_TEST_CLIENTS: clients, PATH: `${process.env.PATH}:/usr/sbin:/sbin` };

function run([command, ...args], cwd, failure) {
  if (spawnSync(command, args, { cwd, env, stdio: 'inherit' }).status === 0) return;
  console.error(failure);
  process.exit(1);
}

run([...WITHOUT_NETWORK, 'true'], bridge, 'This check needs Linux, with unshare, ip and user namespaces.');
await prepareWorkspace();
await ensureBrowser();
if (!Object.keys(PACKAGES).every((name) => existsSync(join(clients, 'node_modules', name)))) {
  mkdirSync(clients, { recursive: true });
  writeFileSync(join(clients, 'package.json'), JSON.stringify({ private: true, dependencies: PACKAGES }));
  run(
    ['npm', 'install', '--no-audit', '--no-fund'],
    clients,
    `The clients could not be installed in ${clients}.`,
  );
}
const vitest = [
  join(bridge, 'node_modules/.bin/vitest'),
  'run',
  '--config',
  'test/real-clients/vitest.config.ts',
  ...process.argv.slice(2),
];
run([...(await desktopWrapper()), ...WITHOUT_NETWORK, ...vitest], bridge, 'The check failed.');
