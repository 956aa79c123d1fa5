// @module-tag slow
import { readFile } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { dirname, join } from 'node:path';
import { usePilot } from '@nexus/testkit';
import { expect, onTestFinished, test } from 'vitest';

const { call, ok, site, bridge, backDoor } = usePilot();

const attachment = (name: string) => ({
  'Content-Type': 'text/csv',
  'Content-Disposition': `attachment; filename="${name}"`,
});
const serveFile = (name: string) =>
  site.route(`/${name}`, (_, response) =>
    response.writeHead(200, attachment(name)).end(`content of ${name}`),
  );
const open = (html: string) => ok('browser_navigate', { url: site.page(html) });

function pathIn({ text }: { text: string }): string {
  const quoted = /(?:downloaded to |"path":)(".*?")/.exec(text)?.[1];
  if (!quoted) throw new Error(`No path in: ${text}`);
  return JSON.parse(quoted);
}
const contentIn = (result: { text: string }) => readFile(pathIn(result), 'utf8');

test("an address is fetched with the browser's login into files/, and a second copy overwrites nothing", async () => {
  const headers = { 'Set-Cookie': 'session=ada; HttpOnly; SameSite=Strict' };
  await ok('browser_navigate', { url: site.page('Signed in', { headers }) });
  const url = site.route('/mine', (request, response) =>
    response.writeHead(200, attachment('mine.csv')).end(request.headers.cookie),
  );
  const first = await ok('browser_download', { url });
  const second = await ok('browser_download', { url: '/mine' });
  expect(dirname(pathIn(first))).toBe(join(bridge.home, 'files'));
  expect(pathIn(second)).not.toBe(pathIn(first));
  expect([await contentIn(first), await contentIn(second)]).toEqual(['session=ada', 'session=ada']);
});

test('navigating to a file gives its path, through a redirect too', async () => {
  const file = serveFile('moved.csv');
  const url = site.route('/moves', (_, response) => response.writeHead(302, { Location: file }).end());
  expect(await contentIn(await ok('browser_navigate', { url }))).toBe('content of moved.csv');
});

test.each([
  ['a link', () => `<a href="${serveFile('link.csv')}">Export</a>`, 'content of link.csv'],
  [
    'a form',
    () => `<form method="post" action="${serveFile('form.csv')}"><button>Export</button></form>`,
    'content of form.csv',
  ],
  [
    'a data address',
    () => `<a download="data.txt" href="data:text/plain,${'x'.repeat(3000)}">Export</a>`,
    'x'.repeat(3000),
  ],
  [
    'a blob',
    () =>
      `<a download="blob.txt" href="#" onclick="href = window.URL.createObjectURL(new Blob(['made here']))">Export</a>`,
    'made here',
  ],
  [
    'a link in a cross-site frame',
    () =>
      `<iframe src="${site.page('<a href="/frame.csv">Export</a>', { host: 'other.test' })}" title="${serveFile('frame.csv')}"></iframe>`,
    'content of frame.csv',
  ],
])('a click on %s gives the path, and browser_download gives it again', async (_, html, content) => {
  await open(html());
  const clicked = await ok('browser_click', { target: 'Export' });
  expect(await contentIn(clicked)).toBe(content);
  expect(pathIn(await ok('browser_download'))).toBe(pathIn(clicked));
});

const inNewWindow = (url: string) => `<a target="_blank" href="${url}">Export</a>`;

test.each([
  ['at once', 0, inNewWindow],
  ['after a while', 400, inNewWindow],
  [
    'after it stood blank',
    0,
    (url: string) =>
      `<button onclick="const blank = window.open(); setTimeout(() => blank.location = '${url}', 400)">Export</button>`,
  ],
])("a download that a new window begins %s counts as its opener's", async (when, ms, html) => {
  const url = site.route('/window', (_, response) => {
    setTimeout(() => response.writeHead(200, attachment('window.csv')).end(when), ms);
  });
  await open(html(url));
  await ok('browser_click', { target: 'Export' });
  expect(await contentIn(await ok('browser_download'))).toBe(when);
});

test('a new window that shows a page keeps its downloads', async () => {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  const ready = site.route('/ready', (_, response) => void released.then(() => response.end()));
  const script = `<script>fetch('${ready}').then(() => location = '${serveFile('own.csv')}')</script>`;
  await open(inNewWindow(site.page(`Your file is on its way${script}`)));
  const { text } = await ok('browser_click', { target: 'Export' });
  const tabId = Number(/opened tab (\d+)/.exec(text)?.[1]);
  await ok('browser_wait', { tabId, text: 'on its way' });
  release();
  expect(await contentIn(await ok('browser_download', { tabId }))).toBe('content of own.csv');
  await ok('browser_tabs', { action: 'close', tabId });
});

test('a slow download is reported as under way, and browser_download waits for its end', async () => {
  let held: ServerResponse | undefined;
  const url = site.route('/slow', (_, response) => {
    held = response.writeHead(200, attachment('slow.csv'));
    held.write('a'.repeat(4096));
  });
  await open(`<a href="${url}">Export</a>`);
  expect((await ok('browser_click', { target: 'Export' })).text).toContain('still downloading');
  const waiting = ok('browser_download');
  held?.end('end');
  expect(await contentIn(await waiting)).toBe(`${'a'.repeat(4096)}end`);
});

test("an earlier action's file is not passed off as the last one's", async () => {
  await open(
    `<a href="${serveFile('old.csv')}">Export</a> <button onclick="this.after('Done')">Other</button>`,
  );
  await ok('browser_click', { target: 'Export' });
  await ok('browser_click', { target: 'Other' });
  expect((await call('browser_download')).text).toMatch(
    /^DOWNLOAD_FAILED: .*no download.*Earlier: .*old\.csv/,
  );
});

test('a missing file and a forbidden address are errors that name the cause', async () => {
  expect((await call('browser_download', { url: site.url('/none') })).text).toMatch(
    /^DOWNLOAD_FAILED: .*no such file/,
  );
  for (const url of [`file://${bridge.home}/files/mine.csv`, `${bridge.url}/health`])
    expect((await call('browser_download', { url })).text).toMatch(/^BLOCKED/);
});

test('a page is saved as a PDF on the paper asked for, and a tab that shows it is read and downloaded', async () => {
  await open('<title>Q1/Q2: report</title><h1>Revenue</h1><p style="break-before: page">Second page');
  const path = pathIn(await ok('browser_pdf', { paper: 'Letter', landscape: true }));
  expect(path).toBe(join(bridge.home, 'files', 'Q1_Q2_ report.pdf'));
  const pdf = await readFile(path);
  expect(pdf.toString('latin1').match(/\/MediaBox \[0 0 792 612\]/g)).toHaveLength(2);
  expect((await call('browser_pdf', { paper: 'napkin' })).text).toMatch(/^INVALID_ARGUMENTS: .*a4/);

  const url = site.route('/shown.pdf', (_, response) =>
    response.writeHead(200, { 'Content-Type': 'application/pdf' }).end(pdf),
  );
  expect((await ok('browser_navigate', { url })).text).toContain('a PDF of 2 pages');
  await open(`<a href="${url}">Report</a>`);
  expect((await ok('browser_click', { target: 'Report' })).text).toContain('a PDF of 2 pages');
  expect((await ok('browser_read_page')).text).toContain('a PDF of 2 pages');
  expect((await call('browser_pdf')).text).toMatch(/shows a PDF.*browser_download/);
  expect(await readFile(pathIn(await ok('browser_download')))).toEqual(pdf);
});

test('a "Save as" prompt is reported as needing the person', { tags: 'slow' }, async () => {
  const settings = await backDoor.openPage('chrome://settings/');
  const ask = (on: boolean) =>
    settings.evaluate(`chrome.settingsPrivate.setPref('download.prompt_for_download', ${on})`);
  await ask(true);
  onTestFinished(async () => void (await ask(false)));
  await open(`<a href="${serveFile('asked.csv')}">Export</a>`);
  expect((await call('browser_download', { url: serveFile('asked-too.csv') })).text).toMatch(
    /^NEEDS_USER: .*where to save/,
  );
  expect((await ok('browser_click', { target: 'Export' })).text).toMatch(/NEEDS_USER: .*where to save/);
  expect((await call('browser_download')).text).toMatch(/^NEEDS_USER: .*where to save/);
});
