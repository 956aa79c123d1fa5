// @module-tag slow
import { usePilot } from '@nexus/testkit';
import { describe, expect, test } from 'vitest';

const { call, ok, site } = usePilot();

const open = (html: string) => ok('browser_navigate', { url: site.page(html) });
const text = async (tool: string, args = {}) => (await ok(tool, args)).text;
const times = (count: number, make: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => make(index)).join('');

/** A script that nests 1,500 elements in `#top`. The parser stops nesting at 512. `grow` adds one level to `at`. */
const nest = (grow: string, content: string) => `<script>
  document.addEventListener('click', () => {});
  let at = document.getElementById('top');
  const add = (tag, properties) => at.appendChild(Object.assign(document.createElement(tag), properties));
  for (let level = 0; level < 1500; level++) at = ${grow};
  add('div', { innerHTML: ${JSON.stringify(content)} });</script>`;

describe('deep nesting', () => {
  const CORE = `<h2>Core</h2><input aria-label="Name">
    <button onclick="record(this.previousElementSibling.value)">Save</button>
    <table><tr><th>Item<th>Price<tr><td>Tea<td>3</table>`;

  test.each([
    ['blocks', `add('div')`],
    ['inline elements', `add('b')`],
    ['landmarks', `add('nav')`],
    ['lists', `add(level % 2 ? 'li' : 'ul')`],
    ['closed shadow roots', `add('div').attachShadow({ mode: 'closed' })`],
    ['elements without a box', `add('div', { style: 'display: contents' })`],
    ['wrappers that look like buttons', `add('div', { className: 'btn' })`],
  ])('what is inside 1,500 %s is read and operated', async (_, grow) => {
    await open(`<div id="top"></div>${nest(grow, CORE)}`);
    expect(await text('browser_read_page', { maxChars: 50_000, filter: 'interactive' })).toContain(
      'button "Save"',
    );
    expect(await text('browser_find', { query: 'core' })).toContain('heading "Core"');
    expect(await text('browser_get_page_text')).toMatch(/Core[\s\S]*Tea/);
    expect(await text('browser_extract', { target: 'Price' })).toContain('"Item":"Tea"');
    await ok('browser_wait', { text: 'Tea' });
    await ok('browser_type', { target: 'textbox "Name"', text: 'Ada' });
    await ok('browser_click', { target: 'button "Save"' });
    expect(await site.records()).toEqual(['Ada']);
  });

  test('Markdown keeps the structure of what lies below the wrappers', async () => {
    await open(`<div id="top"></div>${nest(`add('div')`, `${CORE}<div>One</div><div>Two</div>`)}`);
    expect(await text('browser_get_page_text')).toMatch(/### Core[\s\S]*\| Tea \| 3 \|\s+One\nTwo$/);
  });

  test('a control is named by text that is nested deep inside it', async () => {
    const label = 'Pay <span hidden>never</span><input type="password" value="hunter2"> now';
    await open(`<a href="#" id="top" onclick="record('paid')"></a>${nest(`add('span')`, label)}`);
    expect(await text('browser_read_page')).toContain('link "Pay now"');
    await ok('browser_click', { target: 'link "Pay now"' });
    expect(await site.records()).toEqual(['paid']);
  });

  test('an item is extracted from text that is nested deep inside it', async () => {
    await open(`<ul><li>First<li id="top"></ul>${nest(`add('div')`, 'Second')}`);
    expect(await text('browser_extract')).toContain('[{"text":"First"},');
    expect(await text('browser_extract')).toContain('{"text":"Second"}]');
  });

  test('the outline stops indenting, so that it grows no faster than the page', async () => {
    await open(`<div id="top"></div>${nest(`add('nav')`, 'Core')}`);
    const indents = (await text('browser_read_page')).split('\n').map((line) => line.search(/\S/));
    expect(Math.max(...indents)).toBe(40);
  });
});

describe('unusual documents', () => {
  const file = (type: string, content: string) =>
    site.route('/file', (_, response) => response.writeHead(200, { 'Content-Type': type }).end(content));

  test('a document with no root element reads as blank', async () => {
    await open('<p>Gone</p>');
    await ok('browser_javascript', { code: 'document.documentElement.remove()' });
    expect(await text('browser_read_page')).toContain('# nothing to show');
    expect(await text('browser_get_page_text')).toContain('# nothing to show');
    expect(await text('browser_find', { query: 'gone' })).toContain('# nothing visible matches');
    expect(await text('browser_wait', { textGone: 'Gone' })).toContain('is not shown');
    expect((await call('browser_extract', {})).text).toMatch(/^TARGET_NOT_FOUND/);
    expect((await call('browser_scroll', { direction: 'down' })).text).toMatch(/^NOT_ACTIONABLE.*empty/);
    for (const args of [{ annotate: true }, { fullPage: true }])
      expect((await ok('browser_screenshot', args)).images).toHaveLength(1);
  });

  test('a frame with no root element leaves the page around it readable', async () => {
    await open(
      `<ul><li>Tea<li>Milk</ul><iframe></iframe><script>frames[0].document.documentElement.remove()</script>`,
    );
    expect(await text('browser_get_page_text')).toContain('- Tea');
    expect(await text('browser_extract')).toContain('"Milk"');
    expect(await text('browser_wait', { text: 'Tea' })).toContain('is shown');
  });

  test.each([
    ['no body', 'text/html', '<body><script>document.body.replaceWith("Some words")</script>'],
    ['plain text', 'text/plain', 'Some words'],
    ['XML', 'application/xml', '<note><line>Some words</line></note>'],
    ['SVG', 'image/svg+xml', '<svg xmlns="http://www.w3.org/2000/svg"><text y="20">Some words</text></svg>'],
  ])('a document of %s is read', async (_, type, content) => {
    await ok('browser_navigate', { url: file(type, content) });
    expect(await text('browser_read_page')).toContain('Some words');
    expect(await text('browser_get_page_text')).toContain('Some words');
    expect(await text('browser_find', { query: 'words' })).toContain('Some words');
    expect(await text('browser_wait', { text: 'Some words' })).toContain('is shown');
  });
});

describe('huge pages', { timeout: 240_000 }, () => {
  /** How long the browser takes to lay out such a page depends on the machine. The error says to call again. */
  async function openHuge(html: string, last: string): Promise<void> {
    let result = await call('browser_navigate', { url: site.page(html) });
    do {
      if (result.isError) expect(result.text).toMatch(/^(?:TAB_UNRESPONSIVE|TIMEOUT)/);
      result = await call('browser_wait', { text: last, timeoutMs: 25_000 });
    } while (result.isError);
  }

  test('the last of 50,000 rows is found, read and operated', async () => {
    const row = (index: number) => `<tr><td>Invoice ${index}<td><button value="${index}">Delete</button>`;
    await openHuge(
      `<table onclick="record(event.target.value)"><tr><th>Number<th>Action${times(50_000, row)}</table>`,
      'Invoice 49999',
    );
    expect(await text('browser_find', { query: 'invoice 49999' })).toMatch(
      /\nInvoice 49999 \| button "Delete"/,
    );
    expect(await text('browser_get_page_text')).toContain('| Invoice 0 | Delete |');
    await ok('browser_click', { target: 'button "Delete" in "Invoice 49999"' });
    expect(await site.records()).toEqual(['49999']);
  });

  test('a grid row with more cells than a call takes arguments is extracted', async () => {
    const cell = (index: number) => `<i role="gridcell" aria-colindex="${index + 2}"></i>`;
    await openHuge(
      `<div role="grid">
      <div role="row" aria-rowindex="1"><i role="gridcell" aria-colindex="1">Pinned</i></div>
      <div role="row" aria-rowindex="1">${times(130_000, cell)}</div></div>`,
      'Pinned',
    );
    expect(await text('browser_extract')).toContain('Pinned');
  });
});
