import { execFile } from 'node:child_process';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, expect, test } from 'vitest';
import { CLI } from '../harness/bridge-process.js';
import { put, useUserHome } from '../harness/user-home.js';

const CLIENTS = process.env.NEXUS_TEST_CLIENTS ?? '';
const CONNECTED = /^browser: .* Connected$/m;

beforeAll(() => expect(Object.keys(networkInterfaces()), 'Use "npm run test:clients"').toEqual(['lo']));

/** Claude Code as on a new machine: no account, and none of the developer's variables. */
function useClaudeCode() {
  const home = useUserHome();
  const PATH = `${join(CLIENTS, 'node_modules/.bin')}:${process.env.PATH}`;
  async function shell(line: string, variables = {}): Promise<string> {
    const env = { PATH, HOME: home.user, ...variables };
    return (await promisify(execFile)('sh', ['-c', line], { env, cwd: home.sandbox.folder })).stdout;
  }
  return { ...home, shell, list: (variables = {}) => shell('claude mcp list', variables) };
}

test("the banner's line connects over HTTP until the token is rotated, which names that entry", async () => {
  const { sandbox, run, shell, list } = useClaudeCode();
  const bridge = await sandbox.startBridge();
  await shell(/claude mcp add.*/.exec(bridge.output.stdout)?.[0] ?? '');
  expect(await list()).toMatch(CONNECTED);

  expect((await run(['token', '--rotate'])).stderr).toMatch(/^Stale: Claude Code's "browser"/m);
  expect(await list()).not.toMatch(CONNECTED);
  await shell('claude mcp remove browser');
  expect(await list()).not.toContain('browser:');
});

test('"claude mcp add" connects over stdio, which starts a bridge', async () => {
  const { sandbox, run, shell, list } = useClaudeCode();
  await shell(
    `claude mcp add browser -- "${process.execPath}" "${CLI}" stdio --port 0 --home "${sandbox.home}"`,
  );
  expect(await list()).toMatch(CONNECTED);
  expect((await run(['status'])).stdout).toContain('running in the background');
});

test("the stdio entry that setup adds to Claude Code's own file connects, with its limits", async () => {
  const { sandbox, claudeFile, run, shell, list } = useClaudeCode();
  // It starts a server of the user scope only in a folder whose trust question was answered.
  put(claudeFile, { projects: { [sandbox.folder]: { hasTrustDialogAccepted: true } } });
  await shell('claude mcp add --scope user other -- false');
  await run(['setup', 'claude-code', '--read-only']);
  const listing = await list();
  expect(listing).toMatch(CONNECTED);
  expect(listing).toMatch(/^other: /m);
  expect((await run(['status'])).stdout).toMatch(/Limits: +read-only/);
});

test('the HTTP entry that setup writes connects, also with strict sessions and CLAUDE_CONFIG_DIR', async () => {
  const { sandbox, user, run, list } = useClaudeCode();
  const variables = { CLAUDE_CONFIG_DIR: join(user, 'work') };
  await sandbox.startBridge({ MCP_STRICT_SESSION: '1' });
  await run(['setup', 'claude-code', '--http'], variables);
  expect(await list(variables)).toMatch(CONNECTED);
});

test("a project's entry connects with the token from a variable", async () => {
  const { sandbox, user, shell, list } = useClaudeCode();
  const { port, token } = await sandbox.startBridge();
  await shell(
    `claude mcp add --scope project --transport http browser http://127.0.0.1:${port}/mcp --header 'Authorization: Bearer \${BROWSER_TOKEN}'`,
  );
  put(join(user, '.claude', 'settings.json'), { enabledMcpjsonServers: ['browser'] });
  expect(await list({ BROWSER_TOKEN: token })).toMatch(CONNECTED);
});
