import { appendFileSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { AuditReader } from '../src/audit/reader.js';
import { Sandbox } from './harness/bridge-process.js';
import { callTool } from './harness/requests.js';

let sandbox: Sandbox;
let file: string;
beforeEach(() => {
  sandbox = new Sandbox();
  file = join(sandbox.home, 'audit.jsonl');
  mkdirSync(sandbox.home);
});
afterEach(() => sandbox.dispose());

const archive = (day: number) => join(sandbox.home, `audit-2020010${day}T000000000Z-1.jsonl`);
const entry = { format: 1, time: '2020-01-01T00:00:00.000Z', client: 'cli', outcome: 'ok', durationMs: 12 };
const line = (tool: string, more = {}) => `${JSON.stringify({ ...entry, tool, ...more })}\n`;
const toolsIn = (output: string) => output.match(/tool_\w+/g);

test('a batch is printed with a line for each step', async () => {
  const steps = [
    { tool: 'browser_navigate', site: 'shop.example', outcome: 'ok', approvedBy: 'person' },
    { tool: 'browser_click', outcome: 'BLOCKED' },
  ];
  writeFileSync(file, line('browser_batch', { site: 'shop.example', outcome: 'BLOCKED', steps }));
  expect((await sandbox.run(['log'])).stdout.replace(/ +/g, ' ').split('\n')).toEqual([
    '2020-01-01T00:00:00.000Z cli browser_batch shop.example BLOCKED 12 ms',
    ' step 1 browser_navigate shop.example ok approved by person',
    ' step 2 browser_click - BLOCKED',
    '',
  ]);
});

test('the last calls reach into the archives, and damaged lines are named and not counted', async () => {
  writeFileSync(archive(1), line('tool_a') + line('tool_b'));
  writeFileSync(archive(2), `\uFEFF${line('tool_c').trim()}\r\n\r\n{"format":1,"ti\r\n`);
  writeFileSync(file, line('x', { format: 2 }) + line('x', { time: '\u001b[2J' }) + line('tool_d').trim());
  const { code, stdout, stderr } = await sandbox.run(['log', '-n', '3']);
  expect(code).toBe(0);
  expect(toolsIn(stdout)).toEqual(['tool_b', 'tool_c', 'tool_d']);
  expect(stderr.trim().split('\n')).toEqual([
    `Skipped line 3 of ${archive(2)}: it is not JSON.`,
    `Skipped line 1 of ${file}: it is not in format 1, the one that this version reads.`,
    `Skipped line 2 of ${file}: its field "time" is missing or wrong.`,
  ]);
});

test('names and sites stay text in a terminal, and --json keeps their value', async () => {
  const odd = { client: '\u001b]0;x\u0007a\nb', site: '\u009b2J\u202Eelpmaxe\u{E0041}', later: 1 };
  writeFileSync(file, line('tool_a', odd));
  const [text, json] = await Promise.all([sandbox.run(['log']), sandbox.run(['log', '--json'])]);
  for (const { stdout } of [text, json]) expect(stdout).toMatch(/^[ -~]+\n$/);
  expect(JSON.parse(json.stdout)).toEqual({ ...entry, tool: 'tool_a', ...odd });
});

test('a bad count is refused', async () => {
  const { code, stderr } = await sandbox.run(['log', '--last', '1.5']);
  expect(code).toBe(1);
  expect(stderr).toContain('--last cannot be "1.5"');
});

test('following starts before the first call, and goes on across a rotation', async () => {
  const follower = sandbox.spawn(['log', '--follow']);
  const [bridge] = await Promise.all([sandbox.startBridge(), follower.printed('stderr', /No calls/)]);
  await callTool(bridge, 'tool_a');
  await follower.printed('stdout', /tool_a/);
  await callTool(bridge, 'tool_b');
  appendFileSync(file, `${' '.repeat(5 * 2 ** 20)}\n`);
  await callTool(bridge, 'tool_c');
  await follower.printed('stdout', /tool_c/);
  expect(toolsIn(follower.output.stdout)).toEqual(['tool_a', 'tool_b', 'tool_c']);
});

test('a follower gets each line once, whatever happened to the files since it last looked', () => {
  const reader = new AuditReader(sandbox.home);
  const read = () => reader.read(false).map(({ text }) => text);
  writeFileSync(file, 'a\nb');
  expect(read()).toEqual(['a']);

  appendFileSync(file, 'c\n');
  renameSync(file, archive(1));
  writeFileSync(archive(2), 'd\n');
  rmSync(archive(1));
  writeFileSync(file, 'long\n');
  expect(read()).toEqual(['bc', 'd', 'long']);
  expect(read()).toEqual([]);

  writeFileSync(file, 'e\n');
  expect(read()).toEqual(['e']);
});
