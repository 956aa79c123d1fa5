import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { answeringExtension } from './harness/answering-extension.js';
import { type Bridge, Sandbox } from './harness/bridge-process.js';
import { callTool, http, sdkClient } from './harness/requests.js';

const sandbox = new Sandbox();
let bridge: Bridge;
let extension: Awaited<ReturnType<typeof answeringExtension>>;

beforeAll(async () => {
  bridge = await sandbox.startBridge();
  extension = await answeringExtension(bridge);
});
beforeEach(() => void extension.targets());
afterAll(() => sandbox.dispose());

const run = async (code: string, args?: object): Promise<string> =>
  (await callTool(bridge, 'browser_run', { code, args })).text;
const click = (target: string, more = '') => `browser.click({ target: '${target}', ${more} })`;

test('the result has the count of steps, the logs and what is returned', async () => {
  const code = `for (const target of args.names) console.log((await browser.click({ target })).data.tabId);
    return { last: await ${click('c')}, set: new Set([1]) }`;
  expect(await run(code, { names: ['a', '"b'] })).toBe(
    '# script ended after 3 steps\n7\n7\n{"last":"did browser_click c","set":[1]}',
  );
  expect(extension.calls.map(({ step }) => step)).toEqual([{}, { lastTab: 7 }, { lastTab: 7 }]);
  expect(extension.targets()).toEqual(['a', '"b', 'c']);
});

test('a failure gives the line, what was done and the page', async () => {
  const text = await run(
    `await ${click('a')};\nconsole.log('half');\nawait ${click('STALE_REF')};\nawait ${click('b')}`,
  );
  expect(text.split('\n')).toEqual([
    'STALE_REF: Line 3: It failed.',
    '# the script ended after 2 steps, of which 1 failed; what they did stays done',
    '# step 1, line 1, click: did browser_click a',
    '# step 2, line 3, click: STALE_REF',
    'half',
    'did browser_read_page',
  ]);
  expect(extension.targets()).toEqual(['a', 'STALE_REF']);
});

test('a caught error has its code, and the result still names it', async () => {
  const text = await run(`try { await ${click('STALE_REF')} } catch (error) { return error.code }`);
  expect(text).toMatch(
    /1 step, of which 1 failed\n# step 1, line 1, click: STALE_REF: It failed.\nSTALE_REF$/,
  );
});

test.each(['BLOCKED', 'DENIED', 'NOT_ANSWERED', 'STOPPED', 'CANCELLED', 'EXTENSION_REPLACED'])(
  '%s cannot be caught',
  async (code) => {
    const text = await run(
      `try { await ${click(code)} } catch { await ${click('a')} } finally { await ${click('b')} }`,
    );
    expect(text).toMatch(`${code}: Line 1`);
    expect(extension.calls).toHaveLength(1);
  },
);

test.each([
  ['a syntax error', `await ${click('a')};\nlet let;`, /^SCRIPT_ERROR: Line 2: SyntaxError/],
  ['a name of the page', '\n\ndocument.title', /Line 3: ReferenceError.*outside the page/],
  ['a name of Node', 'process.env', /ReferenceError/],
  ['a way out through a constructor', 'browser.click.constructor("return require")()', /ReferenceError/],
  ['an import', 'await import("node:fs")', /^SCRIPT_ERROR/],
  ['an unknown tool', 'await browser.goto({})', /^UNKNOWN_TOOL: Line 1.*browser_navigate/],
  ['a bare argument', 'await browser.click("Save")', /^INVALID_ARGUMENTS.*takes one object/],
  ['a wrong argument', 'await browser.click({ text: "a" })', /^INVALID_ARGUMENTS.*"target" is required/],
  ['a script in a script', 'await browser.run({ code: "1" })', /cannot start another/],
  ['a function that is never called', `async () => ${click('a')}`, /ran no step and returned nothing/],
  [
    'a function that is not awaited',
    `[1].forEach(async () => ${click('a')})`,
    /Line 1: It returns without waiting/,
  ],
  [
    'a missing await',
    `${click('a')};\nawait ${click('b')}`,
    /Line 2: Another step is still running in that tab/,
  ],
  [
    'a step without its tab',
    `await Promise.all([${click('a', 'tabId: 1')}, ${click('b')}])`,
    /each needs a tabId/,
  ],
  ['a promise that never settles', 'await new Promise(() => {})', /nothing can settle/],
  ['a flood of steps', `for (;;) ${click('a')}`, /more than 1000 steps/],
  ['deep recursion', 'const f = () => f() + 1; f()', /stack overflow/],
  ['too much memory', 'const all = []; for (;;) all.push(new Array(1e6).fill(1))', /128 MB of memory/],
  ['too much output', 'for (;;) console.log("x".repeat(1e5))', /output is past the limit/],
  ['too much code', '1;'.repeat(100_001), /^TOO_LARGE/],
  ['no code', ' ', /^INVALID_ARGUMENTS: Give either/],
])('%s ends the script before any step', async (_, code, message) => {
  expect(await run(code)).toMatch(message);
  expect(extension.targets()).toEqual([]);
});

test('a save that fails after the script has returned fails the script', async () => {
  expect(await run(`save('a.txt', 1); return 'done'`)).toMatch(/^INVALID_ARGUMENTS: Line 1/);
});

test('steps on several tabs run side by side, and leave no tab as the last one', async () => {
  const result = run(
    `await Promise.all([1, 2].map((tabId) => ${click('hold', 'tabId')}));\nawait ${click('a')}`,
  );
  await expect.poll(() => extension.held, { timeout: 10_000 }).toHaveLength(2);
  extension.release();
  expect(await result).toMatch(/Line 2: Steps run side by side/);
});

test('a script ends at its limit of steps, even if it catches the error', async () => {
  expect(await run(`for (;;) try { await ${click('a')} } catch {}`)).toMatch(/limit of 1000 steps/);
  expect(extension.targets()).toHaveLength(1000);
}, 30_000);

test('scripts that only compute are ended, and the bridge serves meanwhile', async () => {
  const endless = [
    'for (;;) try { for (;;); } catch {}',
    'for (;;) await 1',
    '/(a+)+b/.test("a".repeat(99))',
  ];
  const results = Promise.all(endless.map((code) => run(code)));
  const health = http(bridge, 'GET /health');
  expect(await Promise.race([health, results])).toMatchObject({ status: 200 });
  for (const text of await results) expect(text).toMatch(/^SCRIPT_ERROR.*limit of 8 s/);
}, 30_000);

describe('files', () => {
  test('what is saved is read back, though the name was taken', async () => {
    await run('await save("list.txt", "old")');
    expect(await run('await save("list.txt", "néw"); return read("list.txt")')).toMatch(
      /list \(1\)\.txt"\nnéw$/,
    );
  });

  test('nothing outside files/ is reached', async () => {
    mkdirSync(join(sandbox.home, 'files'), { recursive: true });
    writeFileSync(join(sandbox.folder, 'outside.txt'), 'private');
    symlinkSync(join(sandbox.folder, 'outside.txt'), join(sandbox.home, 'files', 'link.txt'));
    for (const name of ['../.token', 'link.txt', join(sandbox.folder, 'outside.txt')])
      expect(await run('return read(args.name)', { name })).toMatch(/^PATH_NOT_ALLOWED/);
    const path = (await run('return save("../tools/x.js", "1")')).split('\n').at(-1) ?? '';
    expect(join(path, '..')).toBe(join(sandbox.home, 'files'));
  });

  test('long output is cut, and saved whole', async () => {
    const text = await run('return "ab".repeat(20000)');
    expect(text.length).toBeLessThan(16_300);
    expect(readFileSync(JSON.parse(/are in (".*")/.exec(text)?.[1] ?? ''), 'utf8')).toBe('ab'.repeat(20_000));
  });
});

test('a cancelled script sends no more steps, and sending it again tells what it did', async () => {
  const code = `await ${click('a')}; await ${click('hold')}; await ${click('b')}`;
  const client = await sdkClient(bridge);
  const cancel = new AbortController();
  const request = { name: 'browser_run', arguments: { code } };
  const first = client.callTool(request, undefined, { signal: cancel.signal }).catch(() => {});
  await expect.poll(() => extension.held, { timeout: 10_000 }).toHaveLength(1);
  cancel.abort();
  await Promise.all([first, bridge.logged(/browser_run from sdk-test: CANCELLED/)]);
  extension.release();
  expect(JSON.stringify(await client.callTool(request))).toMatch(
    /CANCELLED.*nothing ran again.*click: did browser_click a/,
  );
  expect(extension.targets()).toEqual(['a', 'hold']);
});
