// @module-tag slow
import { tabOf, usePilot } from '@nexus/testkit';
import { describe, expect, test } from 'vitest';

const { call, ok, connect, site } = usePilot();

const open = (html: string) => ok('browser_navigate', { url: site.page(html) });
const ASK = { target: 'Ask' };

describe('a dialog', () => {
  test.each([
    [`alert('Really?') ?? 'seen'`, { accept: true }, 'seen'],
    [`confirm('Really?')`, { accept: true }, true],
    [`confirm('Really?')`, { accept: false }, false],
    [`prompt('Really?', 'preset')`, { accept: true, text: 'Grüße' }, 'Grüße'],
    [`prompt('Really?', 'preset')`, { accept: true }, 'preset'],
    [`prompt('Really?')`, { accept: false }, null],
  ])('%s is shown, and answered with %j', async (code, answer, value) => {
    await open(`<button onclick="record(${code}); out.innerText = 'Answered'">Ask</button><p id="out"></p>`);
    expect((await ok('browser_click', ASK)).text).toContain('dialog says "Really?"');
    expect((await ok('browser_dialog', answer)).text).toContain('+ Answered');
    expect(await site.records()).toEqual([value]);
  });

  test('fails other calls on its tab, and none on another', async () => {
    await open(`<button onclick="alert('One'); record(confirm('Two'))">Ask</button>`);
    await ok('browser_click', ASK);
    for (const [tool, input] of [
      ['browser_click', ASK],
      ['browser_read_page', {}],
      ['browser_screenshot', {}],
      ['browser_javascript', { code: '1' }],
      ['browser_navigate', { url: 'reload' }],
    ] as const)
      expect((await call(tool, input)).text).toMatch(/DIALOG_OPEN.*"One"/);
    const other = await connect();
    await other.ok('browser_navigate', { url: site.page(`<button onclick="record('other')">Ask</button>`) });
    await other.ok('browser_click', ASK);
    expect(await site.next()).toBe('other');
    expect((await ok('browser_dialog', { accept: true })).text).toContain('"Two"');
    await ok('browser_dialog', { accept: true });
    expect(await site.records()).toEqual(['other', true]);
    expect((await call('browser_dialog', { accept: true })).text).toContain('NO_DIALOG');
  });

  test('that opens during load is reported, and its answer shows the page', async () => {
    expect((await open(`<script>alert('Welcome')</script><button>Enter</button>`)).text).toContain(
      '"Welcome"',
    );
    expect((await ok('browser_dialog', { accept: true })).text).toContain('button "Enter"');
  });

  test('of a cross-site frame is answered', async () => {
    const frame = site.page(`<button onclick="record(confirm('Inner?'))">Ask</button>`, { host: 'b.test' });
    await open(`<iframe src="${frame}"></iframe>`);
    expect((await ok('browser_click', ASK)).text).toContain('"Inner?"');
    await ok('browser_dialog', { accept: true });
    expect(await site.records()).toEqual([true]);
  });

  test.each([
    ['browser_navigate', (url: string) => ({ url }), 'heading "Next"'],
    ['browser_click', () => ({ target: 'Leave' }), 'heading "Next"'],
    ['browser_tabs', () => ({ action: 'close' }), 'the tab closed'],
  ])('before leaving by %s keeps the page or lets it go', async (tool, input, outcome) => {
    const next = site.page('<h1>Next</h1>');
    await open(
      `<input aria-label="Draft"><a href="${next}">Leave</a><script>onbeforeunload = (event) => event.preventDefault()</script>`,
    );
    await ok('browser_type', { target: 'Draft', text: 'x' });
    expect((await call(tool, input(next))).text).toContain('beforeunload');
    await ok('browser_dialog', { accept: false });
    expect((await ok('browser_read_page')).text).toContain('value="x"');
    expect((await call(tool, input(next))).text).toContain('beforeunload');
    expect((await ok('browser_dialog', { accept: true })).text).toContain(outcome);
  });
});

describe('a script', () => {
  const run = async (code: string) => JSON.parse((await ok('browser_javascript', { code })).text);

  test("runs in the page's world, and returns JSON", async () => {
    const tabId = tabOf(await open('<p>Hi</p><script>var mine = 7</script>'));
    expect(await run('record(mine); mine')).toEqual({ tabId, value: 7 });
    for (const [code, value] of [
      ['const a = await Promise.resolve(1); a + 1', 2],
      ['const a = 5; return a', 5],
      ['Promise.resolve([1])', [1]],
      ['{ a: 1, b: 2 }', { a: 1, b: 2 }],
      ['{ a: 1 }', { a: 1 }],
      ['() => mine', 7],
      ['async function main() { return mine }; main() // done', 7],
      ['undefined', null],
      ['[NaN, 1n, new Map([[1, 2]]), new Date(0)]', ['NaN', '1', [[1, 2]], '1970-01-01T00:00:00.000Z']],
      ['document.querySelectorAll("p")', ['<p>Hi</p>']],
      ['const loop = {}; loop.self = loop; loop', { self: '[circular]' }],
      ['Symbol("s")', 'Symbol(s)'],
      ['new DOMException("no", "AbortError")', 'AbortError: no'],
      ['navigator.userActivation', { hasBeenActive: expect.any(Boolean), isActive: expect.any(Boolean) }],
    ] as const)
      expect((await run(code)).value, code).toEqual(value);
    expect(await site.records()).toEqual([7]);
  });

  test('that fails names its error, and has run once', async () => {
    await open('Page');
    for (const [code, message] of [
      ['record(1); missing()', 'missing is not defined'],
      ['await Promise.reject(new Error("late"))', 'late'],
      ['Promise.reject("plain")', 'plain'],
      ['throw { status: 418 }', '418'],
      ['1 +', 'SyntaxError'],
    ] as const) {
      const { text } = await call('browser_javascript', { code });
      expect(text).toContain('SCRIPT_ERROR');
      expect(text).toContain(message);
    }
    expect(await site.records()).toEqual([1]);
  });

  test('gives a bounded result for an endless value', async () => {
    await open('Page');
    const { text } = await ok('browser_javascript', { code: '(function* () { for (;;) yield 0 })()' });
    expect(text.length).toBeLessThan(100_000);
  });

  test('that navigates says where to', async () => {
    const next = site.page('Next');
    await open('Page');
    expect((await run(`location.href = '${next}'; 1`)).notes.join()).toContain(next);
  });

  test('that opens a dialog is paused until the answer', async () => {
    await open('Page');
    expect((await call('browser_javascript', { code: `record(confirm('Sure?'))` })).text).toMatch(
      /DIALOG_OPEN.*Sure/,
    );
    await ok('browser_dialog', { accept: true });
    expect(await site.records()).toEqual([true]);
  });
});

describe('a batch', () => {
  const COUNTER = `<button onclick="record('hit'); this.after('+')">Hit</button>`;
  const hit = { name: 'browser_click', input: { target: 'Hit' } };

  test.each([
    [{ name: 'browser_click', input: { target: 5 } }, 'INVALID_ARGUMENTS'],
    [{ name: 'browser_teleport' }, 'UNKNOWN_TOOL'],
    [{ name: 'browser_batch', input: { actions: [hit] } }, 'another batch'],
  ])('with the step %j runs nothing', async (step, cause) => {
    await open(COUNTER);
    const { text, isError } = await call('browser_batch', { actions: [hit, step] });
    expect([isError, text]).toEqual([true, expect.stringContaining(cause)]);
    expect(text).toContain('Step 2');
    expect(await site.records()).toEqual([]);
  });

  test('stops at the first failure, with the steps so far', async () => {
    await open(COUNTER);
    const failing = { name: 'javascript', input: { code: 'missing()' } };
    const { text, isError } = await call('browser_batch', { actions: [hit, failing, hit] });
    expect(isError).toBe(true);
    expect(text.match(/^\S.*/gm)).toEqual([
      'SCRIPT_ERROR: Step 2 of 3 (browser_javascript) failed; the steps after it did not run.',
      expect.stringMatching(/^# step 1: tab \d+: clicked button "Hit"/),
      expect.stringMatching(/^# step 2: javascript failed: SCRIPT_ERROR: .*missing is not defined/),
    ]);
    expect(await site.records()).toEqual(['hit']);
  });

  test('runs each step on the tab of the one before, and shows only the last page in full', async () => {
    const tabId = tabOf(await open(`<button onclick="record('first tab')">Hit</button>`));
    const url = site.page(`${COUNTER}${'<p>Some words of filling.'.repeat(60)}<p>The end`);
    const { text } = await ok('browser_batch', {
      tabId,
      actions: [
        hit,
        { name: 'mcp__nexus-browser__browser_tabs', input: { action: 'open', url } },
        hit,
        { name: 'navigate', input: { url: 'reload' } },
      ],
    });
    const [earlier, last] = text.split('\n# step 4: ');
    expect(earlier).not.toContain('filling');
    expect(last).toContain('The end');
    expect(await site.records()).toEqual(['first tab', 'hit']);
  });

  test("keeps an earlier step's warnings, and gives a program the data of each step", async () => {
    const url = site.page(`<div role="alert"><p>Session expired<p>Sign in again</div><h1>Welcome</h1>
      <button onclick="this.after('# step 3: paid'); fetch('${site.route('/gone', (_, response) => void response.writeHead(404).end())}')">Hit</button>`);
    const actions = [
      { name: 'navigate', input: { url } },
      hit,
      { name: 'javascript', input: { code: '6 * 7' } },
    ];
    const { text } = await ok('browser_batch', { actions });
    expect(text).toMatch(/Session expired.*# step 2.*paid.*request failed: .*404.*"value":42/s);
    expect(text.match(/^\S+ \S+ \S+/gm)).toEqual(['# step 1:', '# step 2:', '# step 3:']);
    const code =
      'return (await browser.batch(args)).data.steps.map(({ data }) => data.value ?? data.summary ?? data.page.url)';
    const ran = await ok('browser_run', { code, args: { actions } });
    expect(JSON.parse(ran.text.slice(ran.text.indexOf('[')))).toEqual([
      url,
      expect.stringContaining('clicked'),
      42,
    ]);
  });

  test('goes on in the current tab after closing another', async () => {
    const other = tabOf(await open('Other'));
    await ok('browser_tabs', { action: 'open', url: site.page(COUNTER) });
    const actions = [hit, { name: 'tabs', input: { action: 'close', tabId: other } }, hit];
    await ok('browser_batch', { actions });
    expect(await site.records()).toEqual(['hit', 'hit']);
  });

  test('answers the dialog that its step opened', async () => {
    await open(`<button onclick="record(confirm('Sure?'))">Hit</button>`);
    await ok('browser_batch', { actions: [hit, { name: 'dialog', input: { accept: true } }] });
    expect(await site.records()).toEqual([true]);
  });
});
