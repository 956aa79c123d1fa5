// @module-tag slow
import { refOf, usePilot } from '@nexus/testkit';
import { describe, expect, test } from 'vitest';

const { ok, connect, site } = usePilot();

const open = (html: string) => ok('browser_navigate', { url: site.page(html) });
/** A result without its first line, and with refs that compare. */
const body = async (tool: string, args = {}) =>
  (await ok(tool, args)).text.replace(/^.*\n/, '').replace(/\[e\d+\]/g, '[ref]');
const file = (path: string, type: string, content: string | Buffer) =>
  site.route(path, (_, response) => response.writeHead(200, { 'Content-Type': type }).end(content));

const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
  'base64',
);
const PDF = `%PDF-1.1
1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj
2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj
3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 99 99]>>endobj
trailer<</Root 1 0 R>>`;
const BOX = 'title="Order" width="900" height="500"';
const ORDER = `<label>Name <input></label>
  <button onclick="record(document.querySelector('input').value)">Save</button>
  <table><tr><th>Item<th>Price<tr><td>Tea<td>3</table>
  <div style="height: 2000px"></div><script>onscrollend = () => record('scrolled')</script>`;

describe.each([
  [
    'an object',
    '127.0.0.1',
    (url: string) => `<object ${BOX} type="text/html" data="${url}">Unused</object>`,
  ],
  ['a cross-site object', 'other.test', (url: string) => `<object ${BOX} data="${url}">Unused</object>`],
  ['an embed', '127.0.0.1', (url: string) => `<embed ${BOX} src="${url}">`],
  ['a cross-site embed', 'other.test', (url: string) => `<embed ${BOX} type="text/html" src="${url}">`],
])('%s with a page in it', (_, host, embed) => {
  const openOrder = async () => {
    await open(`<table><tr><th>Left<th>Right<tr><td>Menu<td>${embed(site.page(ORDER, { host }))}</table>`);
    await ok('browser_wait', { text: 'Price' });
  };

  test('is read like a frame', async () => {
    await openOrder();
    const outline = await body('browser_read_page');
    expect(outline).toMatch(/iframe "Order"\n +textbox "Name" \[ref\] button "Save" \[ref\]\n +table/);
    expect(outline).not.toContain('Unused');
    expect(await body('browser_get_page_text')).toContain('| Tea | 3 |');
    expect(await body('browser_find', { query: 'save' })).toContain('button "Save"');
    expect(await body('browser_extract', { target: 'css=[title=Order]' })).toContain('"Item":"Tea"');
    expect((await ok('browser_screenshot', { annotate: true })).text).toContain('Save');
  });

  test('takes input like a frame', async () => {
    await openOrder();
    await ok('browser_fill_form', { fields: [{ target: 'Name', value: 'Ada' }] });
    await ok('browser_type', { text: '!', target: 'Name' });
    await ok('browser_press_key', { key: 'x' });
    await ok('browser_click', { target: 'button "Save" in "Order"' });
    expect(await site.next()).toBe('Ada!x');
    await ok('browser_scroll', { direction: 'down' });
    expect(await site.next()).toBe('scrolled');
  });
});

test.each([
  ['object', (url: string) => `<object data="${url}"></object>`],
  ['embed', (url: string) => `<embed type="image/svg+xml" src="${url}">`],
])('a drawing in an %s is a document whose links work', async (_, embed) => {
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="50">
    <a href="#north" onclick="parent.record('north')"><text y="20">North</text></a></svg>`;
  await open(embed(file('/map.svg', 'image/svg+xml', drawing)));
  await ok('browser_click', { target: 'link "North"' });
  expect(await site.records()).toEqual(['north']);
  expect(await body('browser_read_page')).toBe('iframe\n link "North" [ref]');
});

test('a workflow tells the buttons of two objects apart by the objects’ titles', async () => {
  const client = await connect();
  const object = (title: string) =>
    `<object title="${title}" data="${site.page(`<button onclick="record('${title}')">Save</button>`)}"></object>`;
  await client.ok('browser_navigate', { url: site.page(object('Billing') + object('Shipping')) });
  await client.ok('browser_wait', { target: 'Save in "Shipping"' });
  const shipping = await client.ok('browser_read_page', { target: 'css=[title=Shipping]' });
  await client.ok('browser_click', { target: refOf(shipping, 'Save') });
  await client.ok('browser_workflow', { action: 'save', name: 'ship' });
  await client.ok('browser_workflow', { action: 'run', name: 'ship' });
  expect(await site.records()).toEqual(['Shipping', 'Shipping']);
});

test('the frames of a frameset are read, also from within an object', async () => {
  const [menu, main] = [site.page('<p>Menu</p>'), site.page(ORDER, { host: 'other.test' })];
  const frameset = `<frameset cols="20%,*"><frame src="${menu}"><frame title="Main" src="${main}"></frameset>`;
  await open(`<object ${BOX} data="${file('/frameset', 'text/html', frameset)}"></object>`);
  await ok('browser_click', { target: 'Save' });
  expect(await site.records()).toEqual(['']);
  expect(await body('browser_read_page')).toContain(
    'iframe "Order"\n iframe\n  Menu\n iframe "Main"\n  textbox',
  );
});

test('fallback content is the page’s own when it is drawn, and hidden when it is not', async () => {
  const fallback = (word: string) => `No ${word} <button onclick="record('${word}')">Retry</button>`;
  await open(`<p><object data="/missing" type="text/html">${fallback('page')}</object></p>
    <p><object data="${site.page('Loaded')}">${fallback('need')}</object></p>
    <p><object data="${file('/dot.png', 'image/png', PNG)}">${fallback('picture')}</object></p>`);
  await ok('browser_wait', { text: 'No page' });
  await ok('browser_wait', { text: 'Loaded', textGone: 'No picture' });
  expect(await body('browser_read_page')).toBe('No page button "Retry" [ref]\niframe\n Loaded');
  expect(await body('browser_get_page_text')).toMatch(/^No page Retry\s+Loaded$/);
  await ok('browser_click', { target: 'Retry' });
  expect(await site.records()).toEqual(['page']);
});

test('a picture is no frame, and neither is content for a missing plugin', async () => {
  const [named, bare] = [file('/dot.png', 'image/png', PNG), file('/dot', 'image/png', PNG)];
  await open(`<p><object title="A" data="${named}"></object><p><object title="B" type="image/png" data="${bare}"></object>
    <p><object title="C" data="${bare}"></object><p><embed title="D" src="${named}">
    <p><embed type="application/x-shockwave-flash" src="${bare}">`);
  await ok('browser_wait', { target: 'img "C"' });
  expect(await body('browser_read_page')).toBe('img "A"\nimg "B"\nimg "C"\nimg "D"');
});

test.each(['iframe src', 'object data', 'embed src'])('a PDF in <%s> is named as one', async (start) => {
  const url = file('/terms.pdf', 'application/pdf', PDF);
  await open(`<button onclick="record('agreed')">Agree</button><${start}="${url}"></${start.split(' ')[0]}>`);
  await expect
    .poll(() => body('browser_read_page'), { timeout: 10_000 })
    .toMatch(/^button "Agree" \[ref\]\niframe\n# a PDF of 1 page;/);
  expect(await body('browser_get_page_text')).toContain('a PDF of 1 page');
  await ok('browser_click', { target: 'Agree' });
  expect(await site.records()).toEqual(['agreed']);
});
