import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { answeringExtension } from './harness/answering-extension.js';
import { type Bridge, Sandbox } from './harness/bridge-process.js';
import { callTool, http, rpc } from './harness/requests.js';

const sandbox = new Sandbox();
let bridge: Bridge;
let extension: Awaited<ReturnType<typeof answeringExtension>>;

beforeAll(async () => {
  bridge = await sandbox.startBridge();
  extension = await answeringExtension(bridge);
});
beforeEach(() => void extension.targets());
afterAll(() => sandbox.dispose());

function start(code: string, ...words: string[]) {
  writeFileSync(join(sandbox.folder, 'task.js'), code);
  return sandbox.spawn(['run', 'task.js', ...words]);
}

describe('run', () => {
  test('takes a file as Windows saves it, and keeps values as text', async () => {
    const code =
      '\uFEFF#!/usr/bin/env nexus-bridge run\r\nawait browser.click({ target: args.zip });\r\nreturn args;\r\n';
    const { stdout, ...rest } = await start(code, 'zip=01234', '--json').exited;
    expect(rest).toEqual({ code: 0, stderr: 'step 1 (browser_click)\n' });
    expect(JSON.parse(stdout)).toMatchObject({
      ok: true,
      data: { value: { zip: '01234' }, steps: [{ tool: 'browser_click', line: 2, outcome: 'ok' }] },
    });
  });

  test.each([
    ['STALE_REF', 1],
    ['DENIED', 2],
  ])('exits after %s with %i', async (target, code) => {
    const result = await start('await browser.click(args)', `target=${target}`).exited;
    expect(result).toMatchObject({ code, stdout: expect.stringMatching(`^${target}: Line 1`) });
  });

  test('Ctrl-C stops the script and tells what was done', async () => {
    const cli = start('for (const target of ["a", "hold", "b"]) await browser.click({ target })');
    await expect.poll(() => extension.held, { timeout: 10_000 }).toHaveLength(1);
    expect(await cli.stop('SIGINT')).toMatchObject({
      code: 130,
      stdout: expect.stringContaining('did browser_click a'),
    });
    extension.release();
    expect(extension.targets()).toEqual(['a', 'hold']);
  });
});

test('call --json prints the data of a result', async () => {
  const { stdout } = await sandbox.run(['call', 'browser_click', 'target=a', '--json']);
  expect(JSON.parse(stdout)).toEqual({
    ok: true,
    text: 'did browser_click a',
    data: { tabId: 7, summary: 'did browser_click a' },
    images: [],
  });
  const { result } = (await rpc(bridge, 'tools/call', { name: 'browser_click', arguments: { target: 'a' } }))
    .json;
  expect(result).not.toHaveProperty('structuredContent');
});

describe("a tool of the user's own", () => {
  const folder = join(sandbox.home, 'tools');
  beforeEach(() => {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
  });
  function add(name: string, code: string | undefined, more: object = {}): void {
    const inputSchema = { type: 'object', properties: { target: { type: 'string', default: 'usual' } } };
    writeFileSync(
      join(folder, `${name}.json`),
      JSON.stringify({ name, description: 'Mine. */', inputSchema, ...more }),
    );
    if (code !== undefined) writeFileSync(join(folder, `${name}.js`), code);
  }
  const names = async () =>
    (await rpc(bridge, 'tools/list')).json.result.tools.map(({ name }: { name: string }) => name);

  test('is listed at once, checks its arguments, and can be a step of a script', async () => {
    add('press', 'await browser.click(args); return args.target');
    expect(await names()).toContain('press');
    expect((await callTool(bridge, 'press')).text).toMatch(/1 step\nusual$/);
    expect((await callTool(bridge, 'press', { target: 1 })).text).toMatch(/^INVALID_ARGUMENTS/);
    const script = async (target: string) =>
      (
        await callTool(bridge, 'browser_run', {
          code: 'return (await browser.press(args)).data',
          args: { target },
        })
      ).text;
    expect(await script('a')).toMatch(/1 step\n\{"value":"a"\}$/);
    expect(await script('DENIED')).toMatch(/^DENIED/);
    expect(await script('STALE_REF')).toMatch(/^STALE_REF: Line 1: press.js, line 1/);
  });

  test.each([
    ['browser_click', '', /name of a shipped tool/],
    ['click', '', /name of a shipped tool/],
    ['lonely', undefined, /no lonely\.js beside it/],
    ['broken', '\nlet let', /broken\.js:2: /],
  ])('%s is skipped, with its cause', async (name, code, cause) => {
    const before = await names();
    add(name, code);
    expect(await names()).toEqual(before);
    const { schemaProblems } = (await http(bridge, 'GET /health')).json;
    expect(schemaProblems).toEqual([{ file: `${name}.json`, cause: expect.stringMatching(cause) }]);
    const { text } = await callTool(bridge, name, { target: 'a' });
    expect(text).toMatch(name === 'browser_click' ? /^did browser_click/ : cause);
  });

  test('its marks hold for its steps', async () => {
    const code = 'await browser.find({ query: "a" }); await browser.click(args)';
    add('careful', code, { requires_confirmation: true });
    add('reader', code, { annotations: { readOnlyHint: true } });
    await callTool(bridge, 'careful');
    expect(extension.calls.splice(0).map(({ confirm }) => confirm)).toEqual([false, true]);
    expect((await callTool(bridge, 'reader')).text).toMatch(/^BLOCKED.*readOnlyHint/);
    expect(extension.targets()).toEqual([]);
  });

  test('cannot call itself without end', async () => {
    add('again', 'await browser.again()');
    expect((await callTool(bridge, 'again')).text).toMatch(/^SCRIPT_ERROR.*within each other/);
  });

  test('is in the declarations, by which TypeScript checks a script', async () => {
    add('press', '');
    writeFileSync(join(sandbox.folder, 'nexus.d.ts'), (await sandbox.run(['tools', '--types'])).stdout);
    const lines = [
      'export const ref = (await browser.find({ query: args.query })).data.matches?.[0].ref;',
      'await browser.fill_form({ fields: [{ target: "a", value: true }], submit: "Go" });',
      'console.log(await browser.press({ target: await read("a") }));',
      'await browser.click({ target: 5 });',
      'await browser.tabs({ action: "new" });',
    ];
    writeFileSync(join(sandbox.folder, 'checked.js'), lines.join('\n'));
    const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
    const flags = '--noEmit --allowJs --checkJs --strict --lib es2023 --target es2023 --module es2022'.split(
      ' ',
    );
    const { stdout } = spawnSync(process.execPath, [tsc, ...flags, 'nexus.d.ts', 'checked.js'], {
      cwd: sandbox.folder,
    });
    expect(`${stdout}`.match(/^\S+\(\d+/gm)).toEqual(['checked.js(4', 'checked.js(5']);
  }, 60_000);
});
