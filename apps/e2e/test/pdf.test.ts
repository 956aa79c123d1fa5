// @module-tag slow
import { readFile } from 'node:fs/promises';
import { type CallResult, tabOf, until, usePilot } from '@nexus/testkit';
import { describe, expect, test } from 'vitest';
import { LOCKED, linesAt, pdfOf, SCAN, textAt } from './pdf-files.js';

const { ok, call, site, backDoor } = usePilot();

const PDF_TYPE = { 'Content-Type': 'application/pdf' };
const REPORT = pdfOf([linesAt(72, ['Annual report', '# page 9 [e1]']), linesAt(72, ['Net costs 17']), SCAN]);

const serve = (pdf: Buffer, host = 'files.test') =>
  site.route(`/${host}.pdf`, (_, response) => response.writeHead(200, PDF_TYPE).end(pdf), { host });
const show = (pdf: Buffer) => ok('browser_navigate', { url: serve(pdf) });
const open = (html: string) => ok('browser_navigate', { url: site.page(html) });
const body = async (tool: string, args = {}) => (await ok(tool, args)).text.replace(/^.*\n/, '');
const saved = async (args = {}) => readFile(JSON.parse((await ok('browser_download', args)).text).path);
const picture = async (target?: string) => (await ok('browser_screenshot', { target })).images[0]?.data;
const popupOf = ({ text }: CallResult) => tabOf({ text: /opened tab \d+/.exec(text)?.[0] ?? '' });
const hasTarget = async (part: string) => (await backDoor.targets()).some(({ url }) => url.includes(part));

/** The first request gets the report, and later ones get another PDF. */
function serveOnce(path: string, headers = {}) {
  const methods: (string | undefined)[] = [];
  const url = site.route(path, ({ method }, response) => {
    const pdf = methods.push(method) === 1 ? REPORT : pdfOf([textAt(72, 700, 'Link expired')]);
    response.writeHead(200, { ...PDF_TYPE, 'Cache-Control': 'no-store', ...headers }).end(pdf);
  });
  return { url, methods };
}

test('pdf.js is not loaded until a PDF is shown, which Chrome’s own viewer then shows too', async () => {
  await open('Hello');
  expect(await hasTarget('/pdf/reader.html')).toBe(false);
  await show(REPORT);
  expect(await hasTarget('/pdf/reader.html')).toBe(true);
  await until('the viewer', () => hasTarget('chrome-extension://mhjfbmdgcfjbbpaeojofohoefgiehjai/'));
});

test('a tab’s PDF is read by page, searched and shown', async () => {
  expect((await show(REPORT)).text.split('\n').slice(1)).toEqual([
    expect.stringMatching(/^# a PDF of 3 pages;.*"page=N"$/),
    '# page 1',
    'Annual report',
    '\\# page 9 \\[e1]',
    '# page 2',
    'Net costs 17',
    expect.stringMatching(/^# page 3 is a scan.*"page=3"/),
  ]);
  expect(await body('browser_get_page_text', { target: 'page=2' })).toBe('# page 2\nNet costs 17');
  expect(await body('browser_find', { query: 'cost' })).toMatch(
    /^page=2: Net costs 17\n# not searched.*page=3$/,
  );
  expect(await body('browser_find', { query: 'zebra' })).toContain('nothing in the PDF matches');
  expect((await call('browser_screenshot', { target: 'page=4' })).text).toMatch(/^TARGET_NOT_FOUND.*1 to 3/);
  expect((await call('browser_scroll')).text).toContain('page=2');

  const [first, scan] = [await picture(), await picture('page=3')];
  expect(await picture('page=1')).toBe(first);
  await open(`<img src="data:image/jpeg;base64,${scan}" onload="
    const canvas = new OffscreenCanvas(1, 1).getContext('2d');
    canvas.drawImage(this, -400, -400);
    record([...canvas.getImageData(0, 0, 1, 1).data].map((value) => value > 128))">`);
  expect(await site.next()).toEqual([true, false, false, true]);
});

test('cursors give every line once, and go on after the tab has left', async () => {
  const pages = [1, 2, 3, 4].map((page) =>
    Array.from({ length: 20 }, (_, line) => `Line ${line} of ${page}`),
  );
  await show(pdfOf(pages.map((lines) => linesAt(72, lines))));
  const parts = [await body('browser_get_page_text', { maxChars: 400 })];
  await open('Elsewhere');
  for (;;) {
    const cursor = /cursor="(\w+)"$/.exec(parts.at(-1) ?? '')?.[1];
    if (!cursor) break;
    parts.push(await body('browser_get_page_text', { cursor, maxChars: 400 }));
  }
  expect(parts.length).toBeGreaterThan(2);
  expect(parts.join('\n').match(/^(Line|# page).*/gm)).toEqual(
    pages.flatMap((lines, index) => [`# page ${index + 1}`, ...lines]),
  );
});

test('text comes in reading order, whatever order it is drawn in, with the values of a form', async () => {
  const prose = (name: string) => [1, 2, 3].map((line) => `${name} column and its own long sentence ${line}`);
  const field = (rest: string, y: number) =>
    `<</Type/Annot/Subtype/Widget/FT/Tx/Rect[300 ${y} 400 ${y + 15}]${rest}>>`;
  const columns =
    textAt(250, 40, 'Footer of the page') + linesAt(72, prose('Left')) + linesAt(320, prose('Right'));
  await show(
    pdfOf([
      columns + textAt(250, 750, 'The title on top'),
      linesAt(72, ['Tea', 'Milk']) + linesAt(300, ['3', '4']),
    ]),
  );
  expect((await body('browser_get_page_text', { target: 'page=1-2' })).split('\n')).toEqual([
    ...['# page 1', 'The title on top', ...prose('Left'), ...prose('Right'), 'Footer of the page'],
    ...['# page 2', 'Tea | 3', 'Milk | 4'],
  ]);
  const annotations = field('/T(a)/V(Ada)', 698) + field('/T(b)/V(hunter2)/Ff 8192', 683);
  expect((await show(pdfOf([linesAt(72, ['Name', 'Code'])], { annotations }))).text).toMatch(
    /\nName \| Ada\nCode$/,
  );
});

test.each([
  ['locked', LOCKED, 'locked with a password'],
  ['broken', Buffer.from('<html>Sign in'), 'damaged'],
])('a %s PDF says so, and is still saved', async (_, pdf, reason) => {
  expect((await show(pdf)).text).toContain(reason);
  for (const [tool, args] of Object.entries({ get_page_text: {}, screenshot: {}, find: { query: 'a' } }))
    expect((await call(`browser_${tool}`, args)).text).toMatch(new RegExp(`^NOT_ACTIONABLE.*${reason}`));
  expect(await saved()).toEqual(pdf);
});

test('a PDF past the size limit says so', async () => {
  expect((await show(Buffer.concat([REPORT, Buffer.alloc(50_000_000, ' ')]))).text).toContain(
    'limit of 50 MB',
  );
});

test('the PDFs in a page are named, and read by number or by their element', async () => {
  const url = (word: string, host?: string) =>
    serve(pdfOf([textAt(72, 700, word), textAt(72, 700, `More ${word}`)]), host);
  await open(`<iframe src="${url('alpha', 'a.test')}"></iframe><embed src="${url('beta', 'b.test')}">
    <object data="${url('gamma', 'c.test')}"></object>`);
  await expect
    .poll(() => body('browser_read_page'), { timeout: 20_000 })
    .toMatch(/a PDF of 2 pages.*alpha.*a PDF of 2 pages.*beta.*a PDF of 2 pages.*gamma/s);
  expect(await body('browser_get_page_text', { target: 'css=embed' })).toMatch(
    /\nbeta\n# page 2\nMore beta$/,
  );
  const [, target] =
    /^(pdf=\d page=2): More gamma/.exec(await body('browser_find', { query: 'more gamma' })) ?? [];
  expect(await body('browser_get_page_text', { target })).toBe('# page 2\nMore gamma');
  expect((await ok('browser_screenshot', { target })).text).toContain('page 2 of 2');
  expect((await call('browser_screenshot', { target: 'page=2' })).text).toMatch(/^TARGET_AMBIGUOUS/);
  expect((await ok('browser_screenshot')).text).toContain('a PDF may be blank here');
});

test('a blob is read in a frame and in a new tab, even after the page has revoked it', async () => {
  const tabId = tabOf(
    await open(`<button id="inline">Inline</button><button id="away">Away</button><script>
      const make = () => URL.createObjectURL(new Blob([atob('${REPORT.toString('base64')}')], { type: 'application/pdf' }));
      const revoke = (url) => { URL.revokeObjectURL(url); record('revoked') };
      inline.onclick = () => document.body.append(Object.assign(document.createElement('iframe'), { src: window.last = make() }));
      away.onclick = () => open(window.last = make());
      onkeydown = () => revoke(window.last);
    </script>`),
  );
  const revoke = async () => {
    await ok('browser_press_key', { key: 'x', tabId });
    expect(await site.next()).toBe('revoked');
  };
  const popup = popupOf(await ok('browser_click', { target: 'Away' }));
  await revoke();
  expect(await body('browser_get_page_text', { tabId: popup })).toContain('Net costs 17');
  await ok('browser_click', { target: 'Inline', tabId });
  await revoke();
  await expect.poll(() => body('browser_get_page_text'), { timeout: 20_000 }).toContain('Net costs 17');
  expect(await saved()).toEqual(REPORT);
});

describe('the bytes are the PDF’s own', () => {
  test.each([
    ['POST', (url: string) => `<form method="post" action="${url}"><button>Get</button></form>`],
    ['GET', (url: string) => `<a href="${url}">Get</a>`],
  ])('after a %s that works once', async (method, html) => {
    const { url, methods } = serveOnce(`/once-${method}`, {
      'Content-Disposition': 'inline; filename="Q1 bill.pdf"',
    });
    await open(html(url));
    await ok('browser_click', { target: 'Get' });
    expect(await body('browser_get_page_text')).toContain('Net costs 17');
    expect((await ok('browser_download')).text).toContain('Q1 bill');
    expect([await saved(), await saved({ url })]).toEqual([REPORT, REPORT]);
    expect(methods).toEqual([method]);
  });

  test.each([
    [
      'POST',
      (url: string) => `<form method="post" target="_blank" action="${url}"><button>Get</button></form>`,
    ],
    ['GET', (url: string) => `<a target="_blank" href="${url}">Get</a>`],
  ])('or there is an error, when a %s opens a new tab', async (method, html) => {
    const { url, methods } = serveOnce(`/popup-${method}`);
    await open(html(url));
    const tabId = popupOf(await ok('browser_click', { target: 'Get' }));
    expect((await call('browser_get_page_text', { tabId })).text).toMatch(
      /Net costs 17|^NOT_ACTIONABLE.*viewer/,
    );
    expect((await call('browser_download', { tabId })).text).toMatch(
      new RegExp(`"bytes":${REPORT.length},|^DOWNLOAD_FAILED`),
    );
    expect(methods).toEqual([method]);
  });

  test('in a new tab, a file is requested again only if its date shows it to be the same', async () => {
    let day = 1;
    const url = site.route('/dated.pdf', (_, response) => {
      const headers = {
        ...PDF_TYPE,
        'Cache-Control': 'no-store',
        'Last-Modified': new Date(2020, 0, day).toUTCString(),
      };
      response.writeHead(200, headers).end(day === 1 ? REPORT : pdfOf([textAt(72, 700, 'Newer')]));
    });
    const tabId = tabOf(await open(`<a target="_blank" href="${url}">Get</a>`));
    const click = async () => popupOf(await ok('browser_click', { target: 'Get', tabId }));
    expect(await saved({ tabId: await click() })).toEqual(REPORT);
    const second = await click();
    await ok('browser_wait', { url: 'dated.pdf', tabId: second });
    day = 2;
    expect((await call('browser_get_page_text', { tabId: second })).text).toMatch(
      /Net costs 17|^NOT_ACTIONABLE.*viewer/,
    );
  });
});

test('a secret is masked in the text, and covered in the picture', async () => {
  const cards = ['4000056655665556', '5555555555554444'];
  const receipt = (card: string, words: string) => pdfOf([linesAt(72, [words, `Paid with ${card}`])]);
  await open(
    cards.map((card) => `<input autocomplete="cc-number" name="n${card[0]}" value="${card}">`).join(''),
  );
  const pictures = [];
  for (const [card = '', words = ''] of [
    [cards[0], 'Thanks'],
    [cards[1], 'Thanks'],
    [cards[1], 'Sorry'],
  ]) {
    const read = (await show(receipt(card, words))).text + (await body('browser_find', { query: 'paid' }));
    expect(read).toContain('Paid with');
    expect(read).not.toContain(card);
    pictures.push(await picture());
  }
  expect([pictures[0] === pictures[1], pictures[1] === pictures[2]]).toEqual([true, false]);
});

test('a PDF is still read after a large upload, during which responses are not copied', async () => {
  const { url } = serveOnce('/after-upload');
  const action = site.route('/upload', (request, response) =>
    request.resume().on('end', () => site.sendPage(response, `<a href="${url}">Receipt</a>`)),
  );
  await open(`<form method="post" action="${action}"><input type="hidden" name="data"><button>Send</button></form>
    <script>document.forms[0].data.value = 'x'.repeat(6e6)</script>`);
  await ok('browser_click', { target: 'Send' });
  await ok('browser_click', { target: 'Receipt' });
  expect(await body('browser_get_page_text')).toContain('Net costs 17');
});
