import {
  mkdirSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { Sandbox } from './harness/bridge-process.js';
import { callTool, http, rpc } from './harness/requests.js';
import { connectExtension } from './harness/scripted-extension.js';

const FULL = 5 * 2 ** 20;
let sandbox: Sandbox;
let file: string;
beforeEach(() => {
  sandbox = new Sandbox();
  file = join(sandbox.home, 'audit.jsonl');
  mkdirSync(sandbox.home);
});
afterEach(() => sandbox.dispose());

function entries(path = file) {
  const lines = readFileSync(path, 'utf8').split('\n');
  return lines.filter((line) => line.trim()).map((line) => JSON.parse(line));
}
const archives = () => readdirSync(sandbox.home).filter((name) => name.startsWith('audit-'));

test('a call is one line with its site, outcome, approval and steps, and nothing read or typed', async () => {
  const bridge = await sandbox.startBridge();
  const extension = await connectExtension(bridge);
  const call = callTool(bridge, 'browser_type', { target: 'Password', text: 'hunter2' });
  const { id } = await extension.next('tool_call');
  const step = { tool: 'browser_click', site: 'localhost:3000', outcome: 'DENIED' };
  extension.send({
    type: 'tool_result',
    id,
    ok: false,
    error: { code: 'DENIED', message: 'hunter2' },
    result: 'hunter2',
    meta: {
      site: 'https://shop.example/?q=hunter2',
      approvedBy: 'person',
      steps: [{ ...step, text: 'hunter2' }],
    },
  });
  await call;

  expect(entries()).toEqual([
    {
      format: 1,
      time: expect.stringMatching(/^\d{4}-.*Z$/),
      client: 'anonymous',
      tool: 'browser_type',
      site: 'shop.example',
      outcome: 'DENIED',
      approvedBy: 'person',
      durationMs: expect.any(Number),
      steps: [step],
    },
  ]);
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);
});

test('calls that fail in the bridge are recorded, without the token and at a bounded length', async () => {
  const bridge = await sandbox.startBridge();
  await callTool(bridge);
  await callTool(bridge, 'browser_type', { text: 7 });
  await callTool(bridge, bridge.token + 'x'.repeat(100_000));
  expect(entries().map(({ outcome }) => outcome)).toEqual([
    'NO_EXTENSION',
    'INVALID_ARGUMENTS',
    'UNKNOWN_TOOL',
  ]);
  expect(entries()[2].tool).toMatch(/^\[redacted\]x{290}$/);
});

test('a call that never gets its result keeps the steps that its progress named', async () => {
  const bridge = await sandbox.startBridge();
  const extension = await connectExtension(bridge);
  const call = callTool(bridge);
  const { id } = await extension.next('tool_call');
  const steps = [{ tool: 'browser_click', site: 'shop.example', outcome: 'ok' }];
  extension.send({ type: 'progress', id, message: 'step 2', meta: { steps } });
  await extension.drain();
  await Promise.all([http(bridge, 'POST /shutdown'), call, bridge.exited]);
  expect(entries()).toMatchObject([{ outcome: 'CANCELLED', steps }]);
});

test('two bridges on one home lose no line across a rotation', async () => {
  writeFileSync(file, '\n'.repeat(FULL - 3000));
  const bridges = await Promise.all([sandbox.startBridge(), sandbox.startBridge()]);
  const names = bridges.map((_, which) => Array.from({ length: 40 }, (_, index) => `tool_${which}_${index}`));
  await Promise.all(
    bridges.flatMap((bridge, which) => names[which]?.map((name) => rpc(bridge, 'tools/call', { name }))),
  );
  const { stdout, stderr } = await sandbox.run(['log', '--json', '--last', 'all']);
  expect(stderr).toBe('');
  expect(stdout.match(/tool_\d_\d+/g)?.sort()).toEqual(names.flat().sort());
  expect(archives()).not.toEqual([]);
});

test('rotation drops the oldest archives once the others hold 25 MiB', async () => {
  const old = [1, 2, 3, 4, 5, 6].map((day) => `audit-2020010${day}T000000000Z-1.jsonl`);
  for (const name of [...old, 'audit.jsonl']) {
    writeFileSync(join(sandbox.home, name), '');
    truncateSync(join(sandbox.home, name), FULL);
  }
  await callTool(await sandbox.startBridge());
  expect(archives().sort().slice(0, -1)).toEqual(old.slice(2));
  expect(entries()).toHaveLength(1);
});

test('half a line, as a full disk leaves it, does not damage the next one', async () => {
  writeFileSync(file, '{"format":1,"ti', { mode: 0o644 });
  await callTool(await sandbox.startBridge());
  expect(readFileSync(file, 'utf8')).toMatch(/^\{"format":1,"ti\n\{.*NO_EXTENSION.*\}\n$/);
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);
});

test('a home that cannot be written breaks no call, and the log and /health say so', async () => {
  // Permissions would not stop root, so each write is made to fail by something else at the file's path.
  mkdirSync(file);
  for (const name of ['run', 'extension']) writeFileSync(join(sandbox.home, name), '');
  const bridge = await sandbox.startBridge();
  const extension = await connectExtension(bridge);
  const works = async () => {
    const [{ text }] = await Promise.all([callTool(bridge), extension.answer('done')]);
    expect(text).toBe('done');
  };
  await works();
  await works();
  expect((await http(bridge, 'GET /health')).json.auditProblem).toContain(`Could not write ${file}`);

  rmdirSync(file);
  await works();
  await bridge.logged(/recording again; calls not recorded: 2/);
  expect(bridge.output.stderr.match(/Could not \w+ \S+/g)).toEqual([
    `Could not update ${join(sandbox.home, 'extension')}:`,
    'Could not write the',
    `Could not write ${file}:`,
  ]);
  expect((await http(bridge, 'GET /health')).json.auditProblem).toBeNull();
});
