// @module-tag slow
import { cp, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import {
  type BackDoor,
  connectStdioClient,
  EXTENSION_ORIGIN,
  OwnBrowser,
  Panel,
  refOf,
  tabOf,
  until,
  useOwnBrowser,
  usePilot,
} from '@nexus/testkit';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { Installation } from '../../bridge/test/harness/installation.js';
import { linesAt, pdfOf } from './pdf-files.js';

const PASSWORD = 'correct-horse-7731';
const FORM = `<input type=password aria-label=Password oninput="echo.textContent = 'Got ' + value"><p id=echo></p>
  <button onclick="record('saved')">Save</button><button onclick="record('other')">Other</button>
  <div id=host></div><script>host.attachShadow({ mode: 'closed' }).innerHTML = '<button>Shadowed</button>'</script>`;

const workerMark = (backDoor: BackDoor) => backDoor.inWorker('globalThis.mark');

/** The mark of the page code that the worker would load into a document now. */
const pageMark = (backDoor: BackDoor, tabId: number) =>
  backDoor.inWorker(
    `chrome.scripting.executeScript({ target: { tabId: ${tabId} }, func: () => globalThis.mark }).then(([{ result }]) => result)`,
  );

function installed(): Installation {
  const installation = new Installation();
  afterAll(() => installation.dispose());
  return installation;
}

describe('in a launched browser', () => {
  const installation = installed();
  const { ok, call, connect, site, backDoor, bridge } = usePilot({ cli: installation.cli });

  test('calls wait for the update, and go on in their tabs with the new page code and the passwords masked', async () => {
    const other = await connect('other');
    await other.ok('browser_navigate', { url: site.page('<h1>Second tab</h1>') });
    const before = await ok('browser_navigate', { url: site.page(FORM) });
    await ok('browser_type', { target: 'textbox "Password"', text: PASSWORD });
    // Only the worker's memory of the value can mask it now.
    await ok('browser_javascript', { code: `document.querySelector('input').remove()` });

    const build = installation.changeExtension('one');
    await ok('browser_click', { target: refOf(before, 'Save') });
    expect(await workerMark(backDoor)).toBeUndefined();

    const [after, second] = await Promise.all([ok('browser_read_page'), other.ok('browser_read_page')]);
    expect(await bridge.health()).toMatchObject({ extensionBuild: build, notice: null });
    expect([await workerMark(backDoor), await pageMark(backDoor, tabOf(before))]).toEqual(['one', 'one']);
    expect(tabOf(after)).toBe(tabOf(before));
    expect(after.text).toMatch(/Got <hidden>.*"Shadowed"/s);
    expect(second.text).toContain('Second tab');
    expect((await call('browser_click', { target: refOf(before, 'Other') })).text).toMatch(/^STALE_REF/);
    await ok('browser_click', { target: refOf(after, 'Save') });
    expect(await site.records()).toEqual(['saved', 'saved']);

    const stored = join(
      bridge.home,
      'profile/Default/Local Extension Settings',
      new URL(EXTENSION_ORIGIN).host,
    );
    const onDisk = await Promise.all(
      (await readdir(stored)).map((name) => readFile(join(stored, name), 'latin1').catch(() => '')),
    );
    expect(onDisk.join()).toContain('carriedSession');
    expect(onDisk.join()).not.toContain(PASSWORD);
  });

  test("the update waits until the person's recorded steps are saved or discarded", async () => {
    const panel = await Panel.open(backDoor);
    const page = await backDoor.openPage(site.page(FORM));
    await panel.click('Record');
    installation.changeExtension('recorded');
    for (const button of ['Finish', 'Discard…']) {
      await panel.shows(button);
      await ok('browser_tabs', { action: 'list' });
      expect(await workerMark(backDoor)).not.toBe('recorded');
      await panel.click(button);
    }
    await panel.click('Discard all steps');
    await panel.shows('Do a task in this tab');
    await page.close();
    await ok('browser_tabs', { action: 'list' });
    expect(await workerMark(backDoor)).toBe('recorded');
  });

  test.for([
    ['recording', 'browser_record', { action: 'start' }, { action: 'stop' }],
    ['mock', 'browser_mock', { pattern: '/api', block: true }, { clear: true }],
  ] as const)('the update waits for the end of a %s', async ([mark, tool, start, end]) => {
    await ok('browser_navigate', { url: site.page(FORM) });
    await ok(tool, start);
    installation.changeExtension(mark);
    await ok('browser_click', { target: 'Save' });
    await ok(tool, end);
    expect(await workerMark(backDoor)).not.toBe(mark);
    await ok('browser_read_page');
    expect(await workerMark(backDoor)).toBe(mark);
  });

  test('the update waits for the end of a call, and of a script', async () => {
    const other = await connect('other');
    const answers: (() => void)[] = [];
    const held = site.route('/held', (_, response) => answers.push(() => response.end('Done')));
    const code = `await browser.navigate({ url: args.held }); return (await browser.navigate({ url: args.form })).text`;
    const script = ok('browser_run', { code, args: { held, form: site.page(FORM) } });
    const answer = await until('the request', () => answers[0]);
    installation.changeExtension('script');
    await other.ok('browser_tabs', { action: 'list' });
    answer();
    expect((await script).text).toContain('Shadowed');
    expect(await workerMark(backDoor)).not.toBe('script');
    await other.ok('browser_tabs', { action: 'list' });
    expect(await workerMark(backDoor)).toBe('script');
  });
});

describe("in the person's own profiles", () => {
  const installation = installed();
  const { bridge, browser, backDoor, site } = useOwnBrowser({
    cli: installation.cli,
  });
  const copy = join(bridge.home, 'extension');

  async function clientIn(own: OwnBrowser, profile: string) {
    await own.turnOnDeveloperMode();
    const settings = { version: 1, driveMode: 'broker', profile };
    await own.backDoor.inWorker(`chrome.storage.local.set(${JSON.stringify({ settings })})`);
    await until(profile, async () => (await bridge.health()).profiles.some(({ name }) => name === profile));
    const client = await connectStdioClient(bridge, [`--profile=${profile}`]);
    onTestFinished(() => client.close());
    // The answer has to outlast every update, or a later call would ask again.
    const opened = client.ok('browser_navigate', { url: site.page('Start') });
    const panel = await Panel.open(own.backDoor);
    await panel.answer('This time');
    await opened;
    await panel.close();
    return client;
  }

  async function secondBrowser(folder: string): Promise<OwnBrowser> {
    const second = new OwnBrowser();
    onTestFinished(() => second.dispose());
    await second.start(['--headless=new']);
    await second.loadUnpacked(folder);
    return second;
  }

  test('each updates by itself; until then it runs only its own code, even after Chrome has stopped its worker', async () => {
    const work = await clientIn(browser, 'work');
    installation.changeExtension('old');
    await work.ok('browser_tabs', { action: 'list' });
    const second = await secondBrowser(copy);
    const own = await clientIn(second, 'private');
    const handOver = work
      .ok('browser_navigate', { url: site.page(FORM) })
      .then(() => work.ok('browser_ask_user', { message: 'Please log in' }));
    await (await Panel.questionWindow(backDoor)).shows('Please log in');

    installation.changeExtension('new');
    await own.ok('browser_navigate', { url: site.page(FORM) });
    expect(await workerMark(second.backDoor)).toBe('new');

    const panel = await Panel.open(backDoor);
    expect(await (await backDoor.attach(`${EXTENSION_ORIGIN}/panel.html`)).evaluate('mark')).toBe('old');
    await panel.answer('Done');
    await handOver;
    const disconnections = () => bridge.log.match(/extension lost/g)?.length ?? 0;
    const lost = disconnections();
    await backDoor.stopWorker();
    await until('the worker to stop', () => disconnections() > lost);
    // What looks like a ref puts the update off.
    const page = await work.ok('browser_navigate', { url: `${site.page(FORM)}#e1` });
    expect([await workerMark(backDoor), await pageMark(backDoor, tabOf(page))]).toEqual(['old', 'old']);

    await panel.click('Stop');
    await panel.shows('Resume');
    expect((await work.call('browser_read_page')).text).toMatch(/^STOPPED/);
    expect(await workerMark(backDoor)).toBe('new');
    await (await Panel.open(backDoor)).click('Resume');
    await until('a call to run', async () => !(await work.call('browser_read_page')).isError);
    expect(await pageMark(backDoor, tabOf(page))).toBe('new');
  }, 120_000);

  test('a folder that the bridge does not keep works on, says what to do, and updates once it has the build', async () => {
    const folder = join(bridge.home, 'copied by hand');
    await cp(copy, folder, { recursive: true });
    const second = await secondBrowser(folder);
    const client = await clientIn(second, 'by-hand');
    const pdf = site.route('/a.pdf', (_, response) =>
      response.writeHead(200, { 'Content-Type': 'application/pdf' }).end(pdfOf([linesAt(72, ['Report'])])),
    );

    const old = installation.extensionBuild;
    installation.changeExtension('third');
    const page = await client.ok('browser_navigate', { url: site.page(FORM) });
    expect(page.text).toMatch(/"Save".*could not update itself.*Load unpacked/s);

    await rm(join(folder, `build-${old}`), { recursive: true });
    expect((await client.call('browser_get_page_text')).text).toMatch(/^EXTENSION_OUTDATED.*reload it/);
    await client.call('browser_navigate', { url: pdf });
    expect((await client.call('browser_get_page_text')).text).toMatch(/^EXTENSION_OUTDATED.*reload it/);

    await cp(copy, folder, { recursive: true });
    expect((await client.ok('browser_navigate', { url: site.page(FORM) })).text).not.toContain('update');
    expect(await workerMark(second.backDoor)).toBe('third');
  });
});
