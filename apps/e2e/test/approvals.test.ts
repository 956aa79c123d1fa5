// @module-tag slow
import { cpSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type CallResult, EXTENSION_ORIGIN, Panel, tabOf, until, useOwnBrowser } from '@nexus/testkit';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { everyTool, frontTab, PRIVATE_PAGE } from './every-tool.js';
import { writeWorkflow } from './workflow-files.js';

const schemas = join(tmpdir(), `nexus-schemas-${crypto.randomUUID()}`);
cpSync(new URL('../../../packages/protocol/schema', import.meta.url), schemas, { recursive: true });
afterAll(() => rm(schemas, { recursive: true }));

const { call, ok, connect, site, bridge, backDoor } = useOwnBrowser({
  env: { MCP_TOOL_TIMEOUT_MS: '15000', MCP_SCHEMA_DIR: schemas },
});
const USE_SITE = 'Use this site?';
const BUTTON = `<button onclick="record('clicked')">Go</button>`;

let panel: Panel;
beforeAll(async () => {
  panel = await Panel.open(backDoor);
  await answering(ok('browser_navigate', { url: shop('Shop') }), 'Always');
});

function shop(html: string): string {
  return site.page(html, { host: 'shop.test' });
}

async function answering(result: Promise<CallResult>, answer: string, about?: string): Promise<CallResult> {
  return (await Promise.all([result, panel.answer(answer, about)]))[0];
}

async function personOpens(url: string) {
  const person = await backDoor.openPage(url);
  onTestFinished(() => person.close().catch(() => {}));
  return { person, ...(await frontTab({ ok })) };
}

async function lastEntry(tool: string) {
  const lines = (await readFile(join(bridge.home, 'audit.jsonl'), 'utf8')).trim().split('\n');
  return lines.map((line) => JSON.parse(line)).findLast((entry) => entry.tool === tool);
}

/** Cancels a call once the panel shows its question, which must then go. */
async function expectAsks(question: string, name: string, input: Record<string, unknown>) {
  const controller = new AbortController();
  const outcome = call(name, input, { signal: controller.signal }).then(
    ({ text }) => `${name} ended: ${text}`,
    () => 'cancelled',
  );
  expect(await Promise.race([outcome, panel.shows(question)])).toBeUndefined();
  controller.abort();
  await panel.shows(question, false);
}

describe('the first use of a site', () => {
  test('asks before any request, and "This time" holds for that client alone', async () => {
    let requests = 0;
    const url = site.route('/counted', (_, response) => site.sendPage(response, `Visit ${++requests}`), {
      host: 'new.test',
    });
    await expectAsks(USE_SITE, 'browser_tabs', { action: 'open', url });
    await expectAsks(USE_SITE, 'browser_download', { url });
    expect((await answering(call('browser_navigate', { url }), 'Not now')).text).toMatch(
      /^DENIED: .*new\.test/,
    );
    await panel.shows('You said no');
    expect((await answering(ok('browser_navigate', { url }), 'This time')).text).toContain('Visit 1');
    await expect
      .poll(() => lastEntry('browser_navigate'))
      .toMatchObject({ site: 'new.test', outcome: 'ok', approvedBy: 'person' });
    await ok('browser_read_page');

    const other = await connect('other');
    expect((await answering(other.call('browser_navigate', { url }), 'Never')).text).toMatch(/^DENIED/);
    expect((await call('browser_read_page')).text).toMatch(/^BLOCKED: .*never/);
    expect(requests).toBe(1);
  });

  test('is asked about by every tool, and until then the tab is listed by its host alone', async () => {
    const { tabId, line } = await personOpens(site.page(PRIVATE_PAGE, { host: 'mail.test' }));
    expect(line).toBe(`# tab ${tabId} on mail.test, not yet allowed (the person's, in front)`);
    const questions: Record<string, string> = {
      browser_navigate: 'Leave the page in your tab?',
      browser_ask_user: 'Your turn',
    };
    for (const [name, input] of await everyTool(await connect(), tabId))
      await expectAsks(questions[name] ?? USE_SITE, name, input);
    expect([await site.records(), await site.inputs()]).toEqual([[], []]);
  });

  test('is asked about only where a redirect lands, and nothing of that page shows after a no', async () => {
    const html = `${PRIVATE_PAGE}<script>throw 'Private fault'</script>`;
    const location = site.page(html, { host: 'end.test', path: '/private' });
    const byServer = site.route('/on', (_, response) => response.writeHead(302, { location }).end(), {
      host: 'b.test',
    });
    const byScript = site.page(`<script>location.replace('${byServer}')</script>`, { host: 'a.test' });
    await ok('browser_navigate', { url: shop(`<a href="${byScript}">Go</a>`) });
    const denied = await answering(call('browser_click', { target: 'Go' }), 'Not now', 'end.test');
    expect(denied.text).toMatch(/^DENIED: .*end\.test.*Before that: clicked link "Go"/);
    const later = [
      await ok('browser_tabs', { action: 'list' }),
      await ok('browser_navigate', { url: 'back' }),
    ];
    expect(JSON.stringify([denied, later])).not.toMatch(/private/i);
    const allowed = await answering(ok('browser_click', { target: 'Go' }), 'This time', 'end.test');
    expect(allowed.text).toContain('Private cell');
  });

  test("keeps that site's dialog from the agent", async () => {
    const url = site.page(`<script>alert('Private words')</script>`, { host: 'loud.test' });
    const tabId = tabOf(await ok('browser_tabs', { action: 'open', url: shop(`<a href="${url}">Go</a>`) }));
    const { text } = await answering(call('browser_click', { target: 'Go' }), 'Not now', 'loud.test');
    expect(text).toMatch(/^DENIED/);
    expect(text).not.toContain('Private');
    await ok('browser_tabs', { action: 'close', tabId });
  });

  test('is not needed to read its frame, but for any input there', async () => {
    const frame = site.page(`${BUTTON}<label>Note <input></label>`, { host: 'widget.test' });
    const url = shop(`<body style="margin: 0"><iframe src="${frame}"></iframe><button>Card</button>`);
    await ok('browser_navigate', { url });
    await ok('browser_wait', { target: 'Go' });
    await expectAsks(USE_SITE, 'browser_fill_form', { fields: [{ target: 'Note', value: 'a' }] });
    await expectAsks(USE_SITE, 'browser_computer', { action: 'left_click', coordinate: [20, 20] });
    await expectAsks(USE_SITE, 'browser_drag', { from: 'Card', to: 'Go' });
    await (await backDoor.attach(url)).evaluate('document.querySelector("iframe").focus()');
    await expectAsks(USE_SITE, 'browser_press_key', { key: 'a' });
    expect(await site.inputs()).toEqual([]);
    await answering(ok('browser_click', { target: 'Go' }), 'This time', 'widget.test');
    expect(await site.records()).toEqual(['clicked']);
  });

  test('by a redirected download is asked about, and a no leaves no file', async () => {
    const headers = { 'Content-Disposition': 'attachment' };
    const location = site.route(
      '/endless',
      (_, response) => response.writeHead(200, headers).write('x'.repeat(4096)),
      {
        host: 'files.test',
      },
    );
    const url = site.route('/get', (_, response) => response.writeHead(302, { location }).end(), {
      host: 'shop.test',
    });
    const downloadPath = join(bridge.home, 'downloads');
    await backDoor.send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath });
    expect((await answering(call('browser_download', { url }), 'Not now', 'files.test')).text).toMatch(
      /^DENIED/,
    );
    expect(await backDoor.inWorker('chrome.downloads.search({})')).toMatchObject([{ state: 'interrupted' }]);
  });
});

describe('a risky action', () => {
  const script = { code: 'record(location.hostname)' };

  test('runs once for each yes, never after a no, and freely once allowed for the site', async () => {
    await answering(ok('browser_navigate', { url: site.page('Hello', { host: 'lab.test' }) }), 'This time');
    const actions = [{ name: 'read_page' }, { name: 'javascript', input: script }];
    expect((await answering(call('browser_batch', { actions }), 'Deny')).text).toMatch(/^DENIED: Step 2/);
    await expect
      .poll(async () => (await lastEntry('browser_batch'))?.steps)
      .toMatchObject([
        { tool: 'browser_read_page', site: 'lab.test', outcome: 'ok', approvedBy: 'earlier-answer' },
        { tool: 'browser_javascript', site: 'lab.test', outcome: 'DENIED' },
      ]);
    expect(await site.records()).toEqual([]);
    await answering(ok('browser_javascript', script), 'Allow');
    await answering(ok('browser_javascript', script), 'Always on this site');
    await ok('browser_javascript', script);
    expect(await site.records()).toHaveLength(3);
  });

  test('is asked about again if the page changes site meanwhile', async () => {
    const { person, tabId } = await personOpens(shop('Shop'));
    const result = call('browser_javascript', { ...script, tabId });
    await panel.shows('Allow this action?');
    await person.send('Page.navigate', { url: site.page('Elsewhere', { host: 'elsewhere.test' }) });
    expect((await answering(result, 'Deny', 'elsewhere.test')).text).toMatch(/^DENIED: .*elsewhere\.test/);
    expect(await site.records()).toEqual([]);
  });

  test("is needed to leave or close the person's tab, whose question goes when it closes", async () => {
    const url = shop('<title>Draft</title>');
    const { person, tabId } = await personOpens(url);
    const away = { tabId, url: shop('Away') };
    expect((await answering(call('browser_navigate', away), 'Deny')).text).toMatch(/^DENIED/);
    expect((await answering(call('browser_tabs', { action: 'close', tabId }), 'Deny')).text).toMatch(
      /^DENIED/,
    );
    expect(await person.evaluate('location.href')).toBe(url);
    expect((await answering(ok('browser_navigate', away), 'Allow')).text).toContain('Away');

    const closing = call('browser_tabs', { action: 'close', tabId });
    await panel.shows('Close your tab?');
    await person.close();
    expect((await closing).text).toMatch(/^TAB_NOT_FOUND/);
    await panel.shows('Close your tab?', false);
  });

  test('that was allowed still uploads nothing from outside the roots, by .. or by a link', async () => {
    await mkdir(join(bridge.home, 'files'), { recursive: true });
    await symlink(join(bridge.home, '.token'), join(bridge.home, 'files', 'link.txt'));
    await ok('browser_tabs', { action: 'open', url: shop(PRIVATE_PAGE) });
    for (const path of ['../.token', 'link.txt']) {
      const { text } = await answering(call('browser_upload', { target: 'File', paths: [path] }), 'Allow');
      expect(text).toMatch(/^PATH_NOT_ALLOWED/);
    }
    expect(await site.records()).toEqual([]);
  });
});

test('unanswered questions hold up no other tab, run nothing later, and are rejoined', async () => {
  const [first, second, third] = await Promise.all([connect('first'), connect('second'), connect('third')]);
  for (const client of [first, second]) await client.ok('browser_navigate', { url: shop('Mine') });
  const progress: (string | undefined)[] = [];
  const onprogress = ({ message }: { message?: string }) => void progress.push(message);
  const script = () => first.call('browser_javascript', { code: 'record("ran")' }, { onprogress });
  const handOver = () => second.call('browser_ask_user', { message: 'Log in, please' });
  const url = site.page('<script>record("loaded")</script>', { host: 'slow.test' });
  const visit = () => third.call('browser_navigate', { url });
  const waiting = Promise.all([script(), handOver(), visit()]);
  await panel.shows('Log in, please');
  await ok('browser_tabs', { action: 'open', url: shop(BUTTON) });
  await ok('browser_click', { target: 'Go' });
  for (const { text } of await waiting) expect(text).toMatch(/^NOT_ANSWERED/);
  expect(progress.length).toBeGreaterThan(1);
  expect(progress[0]).toContain("waiting for the person's answer");

  await panel.answer('Allow');
  await panel.answer('This time');
  expect(await site.records()).toEqual(['clicked']);
  await script();
  await visit();
  expect(await site.records()).toEqual(['clicked', 'ran', 'loaded']);
  expect((await answering(handOver(), 'Done')).text).toMatch(/the person is done\n.*\nMine/);
  await panel.shows('Your turn', false);
});

test('a hand-over brings the tab forward, and returns the page as the person left it, or their no', async () => {
  const url = shop('Sign in');
  const tabId = tabOf(await ok('browser_tabs', { action: 'open', url }));
  const result = ok('browser_ask_user', { message: '<b>Solve</b> it' });
  await panel.shows('<b>Solve</b> it');
  expect((await frontTab({ ok })).tabId).toBe(tabId);
  await personOpens('about:blank');
  await panel.click('Show tab');
  await until('the tab to be shown again', async () => (await frontTab({ ok })).tabId === tabId);
  await (await backDoor.attach(url)).evaluate('document.body.textContent = "Welcome"');
  expect((await answering(result, 'Done')).text).toContain('Welcome');
  expect((await answering(call('browser_ask_user', { message: 'Again' }), 'Decline')).text).toMatch(
    /^DENIED/,
  );
});

test('a tab that is handed over may visit a site that is off limits, which stays closed to the agent', async () => {
  const login = site.page(`${PRIVATE_PAGE}<script>record('login')</script>`, { host: 'login.test' });
  await answering(call('browser_navigate', { url: login }), 'Never');
  const url = shop('Sign in');
  await ok('browser_tabs', { action: 'open', url });
  const result = ok('browser_ask_user', { message: 'Log in' });
  await panel.shows('Your turn');
  await (await backDoor.attach(url)).send('Page.navigate', { url: login });
  expect(await site.next()).toBe('login');
  const { text } = await answering(result, 'Done');
  expect(text).toMatch(/the person is done\n# the page cannot be shown. BLOCKED/);
  expect(text).not.toContain('Private');
});

test("no tool reaches the extension's own pages", async () => {
  const { tabId } = await personOpens(`${EXTENSION_ORIGIN}/settings.html`);
  for (const [name, input] of await everyTool(await connect(), tabId))
    expect((await call(name, input)).text, name).toMatch(/^BLOCKED/);
  for (const name of ['browser_navigate', 'browser_download'])
    expect((await call(name, { url: `${EXTENSION_ORIGIN}/config.json` })).text).toMatch(/^BLOCKED/);
});

describe('Stop', () => {
  const debugs = (tabId: number) =>
    backDoor.inWorker(
      `chrome.debugger.sendCommand({ tabId: ${tabId} }, 'Page.getFrameTree').then(() => true, () => false)`,
    );

  test('ends a running batch, lets go of the tab, and refuses every tool until Resume', async () => {
    const tabId = tabOf(await ok('browser_tabs', { action: 'open', url: shop(BUTTON) }));
    const click = { name: 'click', input: { target: 'Go' } };
    const batch = call('browser_batch', {
      actions: [click, { name: 'wait', input: { text: 'Never' } }, click],
    });
    await site.next();
    await panel.shows('Running');
    expect(await backDoor.inWorker('chrome.action.getBadgeText({})')).toBe('•••');
    expect(await debugs(tabId)).toBe(true);
    await panel.click('Stop');
    expect((await batch).text).toMatch(/^STOPPED: Step [12] of 3/);
    await until('the tab to be let go', async () => !(await debugs(tabId)));
    for (const [name, input] of await everyTool(await connect(), tabId))
      expect((await call(name, input)).text, name).toMatch(/^STOPPED/);
    expect(await site.records()).toEqual(['clicked']);
    await panel.click('Resume');
    await panel.shows('The agent is stopped', false);
    await ok('browser_click', { target: 'Go' });
    expect(await site.records()).toEqual(['clicked', 'clicked']);
  });

  test('follows from dismissing the debugging bar, and withdraws an open question', async () => {
    const tabId = tabOf(await ok('browser_tabs', { action: 'open', url: shop('Shop') }));
    const result = call('browser_javascript', { code: 'record("ran")' });
    await panel.shows('Allow this action?');
    // No test can reach the bar itself. This is the event that its button causes.
    await backDoor.inWorker(`chrome.debugger.onDetach.dispatch({ tabId: ${tabId} }, 'canceled_by_user')`);
    expect((await result).text).toMatch(/^STOPPED/);
    await panel.shows('Allow this action?', false);
    await panel.click('Resume');
    await panel.shows('The agent is stopped', false);
    expect(await site.records()).toEqual([]);
  });
});

test('a step of a batch or a workflow follows its schema file, when that is marked or removed', async () => {
  await ok('browser_tabs', { action: 'open', url: shop(BUTTON) });
  const file = join(schemas, 'browser_click.json');
  const schema = await readFile(file, 'utf8');
  onTestFinished(() => writeFile(file, schema));
  const steps = [{ name: 'click', input: { target: 'Go' } }];
  const batch = () => call('browser_batch', { actions: steps });
  const workflow = () => call('browser_workflow', { action: 'run', name: 'go' });
  await writeWorkflow(bridge, 'go', { steps });
  await writeFile(file, JSON.stringify({ ...JSON.parse(schema), requires_confirmation: true }));
  for (const run of [batch, workflow])
    expect((await answering(run(), 'Deny')).text).toMatch(/^DENIED: Step 1/);
  await rm(file);
  for (const run of [batch, workflow])
    expect((await run()).text).toMatch(/^UNKNOWN_TOOL: Step 1: .*"browser_click"/);
  expect(await site.inputs()).toEqual([]);
});

test('every tool asks once its schema file says requires_confirmation', async () => {
  const tabId = tabOf(await ok('browser_tabs', { action: 'open', url: shop(PRIVATE_PAGE) }));
  for (const name of await readdir(schemas)) {
    const schema = JSON.parse(await readFile(join(schemas, name), 'utf8'));
    await writeFile(join(schemas, name), JSON.stringify({ ...schema, requires_confirmation: true }));
  }
  for (const [name, input] of await everyTool(await connect(), tabId))
    await expectAsks('Allow this action?', name, input);
  expect([await site.records(), await site.inputs()]).toEqual([[], []]);
});
