import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { type Bridge, Sandbox } from './harness/bridge-process.js';
import { connectExtension, PNG } from './harness/scripted-extension.js';

const sandbox = new Sandbox();
let bridge: Bridge;
let extension: Awaited<ReturnType<typeof connectExtension>>;

beforeAll(async () => {
  bridge = await sandbox.startBridge({ MCP_STRICT_SESSION: '1' });
  extension = await connectExtension(bridge);
});
afterAll(() => sandbox.dispose());

const call = (...words: string[]) => sandbox.run(['call', ...words]);

test('calls find the running bridge, are typed by the schema and come from one client', async () => {
  const [run, first] = await Promise.all([
    call('browser_click', 'target=42', 'count=2'),
    extension.answer('Clicked.'),
  ]);
  expect(run).toEqual({ code: 0, stdout: 'Clicked.\n', stderr: '' });
  expect(first.args).toEqual({ target: '42', count: 2 });

  const [, second] = await Promise.all([call('browser_click', '{"target":"Save"}'), extension.answer('')]);
  expect(second.args).toEqual({ target: 'Save' });
  expect(second.client).toEqual({ id: first.client.id, name: 'cli' });
});

test('an image is saved and its path printed', async () => {
  const [{ stdout }] = await Promise.all([
    call('browser_screenshot'),
    extension.answer(`data:image/png;base64,${PNG}`),
  ]);
  const path = /^image #1: (.*\.png)$/m.exec(stdout)?.[1] ?? '';
  expect(dirname(path)).toBe(join(sandbox.home, 'files'));
  expect(readFileSync(path, 'base64')).toBe(PNG);
});

test("a tool's error exits 1, and a page's escape sequences do not reach the terminal", async () => {
  const error = { code: 'TARGET_NOT_FOUND', message: 'Only \u001b[2J is there.' };
  const [run] = await Promise.all([call('browser_click', 'target=Save'), extension.answer(undefined, error)]);
  expect(run).toMatchObject({ code: 1, stdout: 'TARGET_NOT_FOUND: Only \uFFFD[2J is there.\n' });
});

test('interrupting the command cancels the call', async () => {
  const running = sandbox.spawn(['call', 'browser_read_page']);
  const { id } = await extension.next('tool_call');
  await running.stop('SIGINT');
  expect((await extension.next('cancel')).id).toBe(id);
});

test.for([
  [['browser_clik'], /UNKNOWN_TOOL.*browser_click/],
  [['browser_click', 'target=Save', 'count=two'], /INVALID_ARGUMENTS.*count/s],
  [['browser_read_page', '--token=wrong'], /refused the token.*NEXUS_MCP_TOKEN/],
] as const)('call %j exits 1 and names the cause', async ([words, message]) => {
  const { code, stdout, stderr } = await call(...words);
  expect(code).toBe(1);
  expect(stdout + stderr).toMatch(message);
});

test('two bridges need a choice, and killed ones count as none', async () => {
  const other = new Sandbox();
  onTestFinished(() => other.dispose());
  const both = await Promise.all([other.startBridge(), other.startBridge()]);
  writeFileSync(join(other.home, 'run', '.DS_Store'), 'not a run file');
  const run = (...flags: string[]) => other.run(['call', 'browser_read_page', ...flags]);
  expect((await run()).stderr).toMatch(/running on ports \d+, \d+.*--port/);
  expect((await run(`--port=${both[0].port}`)).stdout).toMatch(/^NO_EXTENSION/);

  await Promise.all(both.map(({ stop }) => stop('SIGKILL')));
  expect(await run()).toMatchObject({ code: 1, stderr: expect.stringMatching(/No bridge is running/) });
});
