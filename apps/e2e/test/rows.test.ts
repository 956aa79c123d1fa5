import { readFile } from 'node:fs/promises';
import { usePilot } from '@nexus/testkit';
import { describe, expect, test } from 'vitest';

const { call, ok, site } = usePilot();

const open = (html: string) => ok('browser_navigate', { url: site.page(html) });
const dataLines = (text: string) => text.split('\n').filter((line) => !line.startsWith('#'));
const csv = async (args = {}) => dataLines((await ok('browser_extract', { format: 'csv', ...args })).text);
const cursorIn = (text: string) => /^# cut here.*cursor="(\w+)"$/m.exec(text)?.[1];
const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

async function savedCsv(): Promise<string[]> {
  const text = (await allParts('browser_extract', { format: 'csv', save: true })).at(-1) ?? '';
  expect(text.length).toBeLessThan(1000);
  const path = JSON.parse(/^# saved as (".*\.csv")/m.exec(text)?.[1] ?? '');
  return (await readFile(path, 'utf8')).trimEnd().split('\r\n');
}

test.each([
  ['Zurich', 'City\r\nZurich'],
  ['Zürich', '\uFEFFCity\r\nZürich'],
])('a saved CSV with %s has a byte order mark only if Excel needs one', async (city, file) => {
  await ok('browser_navigate', { url: site.page(`<table><tr><th>City<tr><td>${city}<tr><td>Bern</table>`) });
  expect((await savedCsv()).join('\r\n')).toBe(`${file}\r\nBern`);
});

async function allParts(tool: string, args: object): Promise<string[]> {
  const parts: string[] = [];
  do parts.push((await ok(tool, { ...args, cursor: cursorIn(parts.at(-1) ?? '') })).text);
  while (cursorIn(parts.at(-1) ?? ''));
  return parts;
}

describe('browser_extract', () => {
  test('spanning cells fill their places, and stacked headers name their columns', async () => {
    await open(`<table><tfoot><tr><td colspan="2">Sum<td>9</tfoot>
      <thead><tr><th rowspan="2">Team<th colspan="2">Goals<tr><th>2024<th>2025</thead>
      <tr><th rowspan="0">Reds<td>1<td>2<tr hidden><td>no<td>no<tr><td>3<td>4<span hidden>no</span></table>`);
    const { text } = await ok('browser_extract');
    expect(JSON.parse(dataLines(text).join(''))).toEqual([
      { Team: 'Reds', 'Goals / 2024': '1', 'Goals / 2025': '2' },
      { Team: 'Reds', 'Goals / 2024': '3', 'Goals / 2025': '4' },
      { Team: 'Sum', 'Goals / 2024': 'Sum', 'Goals / 2025': '9' },
    ]);
  });

  test('an ARIA grid is read by its indexes, in a frame and a shadow root, and says what it has not shown', async () => {
    const row = (index: number, column: number, text: string, role = 'gridcell') =>
      `<div role="row" aria-rowindex="${index}"><div role="${role}" aria-colindex="${column}">${text}</div></div>`;
    const grid = `<div><template shadowrootmode="closed"><div role="grid" aria-rowcount="51">
      ${row(1, 1, 'Id', 'columnheader')}${row(1, 2, 'City', 'columnheader')}
      ${row(3, 1, 'B')}${row(2, 1, 'A')}${row(3, 2, 'Bern')}${row(2, 2, 'Oslo')}</div></template></div>`;
    await open(`<iframe src="${site.page(grid, { host: 'other.test' })}"></iframe>`);
    const { text } = await ok('browser_extract', { format: 'csv' });
    expect(dataLines(text)).toEqual(['Id,City', 'A,Oslo', 'B,Bern']);
    expect(text).toContain('2 rows; the page says that there are 50');
  });

  test('cards become rows whose columns line up, and a menu is not taken for them', async () => {
    const card = (name: string, badge = '') =>
      `<div class="card">${badge}<h3><a href="/${name}">${name}</a></h3><span class="price">$<b>5</b></span></div>`;
    await open(`<nav><ul>${'<li><a href="/">A department of the shop</a>'.repeat(9)}</ul></nav>
      <div>${card('Kettle')}${card('Toaster', '<i class="badge">New</i>')}${card('Blender')}${card('Mixer')}</div>`);
    expect((await csv()).slice(0, 3)).toEqual([
      'title,price,url,badge',
      `Kettle,$5,${site.url('/Kettle')},`,
      `Toaster,$5,${site.url('/Toaster')},New`,
    ]);
    expect(await csv({ target: 'Blender' })).toEqual(await csv());
  });

  test('a heading, a cell or a listed ref picks one of several tables', async () => {
    const table = (name: string, count: number) =>
      `<h2>${name}</h2><table><tr><th>Name<th>No${upTo(count)
        .map((id) => `<tr><td>${name} ${id}<td>${id}`)
        .join('')}</table>`;
    await open(table('Staff', 5) + table('Guests', 2));
    const guests = ['Name,No', 'Guests 1,1', 'Guests 2,2'];
    const { text } = await ok('browser_extract', { maxRows: 2 });
    expect(text).toContain('the first 2 rows of 5; maxRows left out the rest');
    for (const target of ['heading "Guests"', 'Guests 2', /other targets: table "" \[(e\d+)/.exec(text)?.[1]])
      expect(await csv({ target })).toEqual(guests);
  });

  test('a toolbar with closed menus is not taken for the list, and other candidates come with a sample', async () => {
    const tool = (name: string) =>
      `<div class="tool"><span>${name}</span><div hidden>${'<a href="#">A menu entry</a>'.repeat(9)}</div></div>`;
    const issue = (name: string) => `<div class="issue"><a>${name}</a><div>opened by Ada</div></div>`;
    await open(`<div>${['Label', 'Milestone', 'Project', 'Author', 'Assignee'].map(tool).join('')}</div>
      <div>${issue('Crash')}${issue('Typo')}</div>`);
    const { text } = await ok('browser_extract', { format: 'csv' });
    expect(dataLines(text).slice(1)).toEqual(['Crash,opened by Ada', 'Typo,opened by Ada']);
    expect(text).toMatch(/other targets: list "" \[e\d+\] \(5 rows, such as "Label"\)/);
  });

  test('a part of a grid of cards, or a table of headers, stands for the whole', async () => {
    const card = (id: number) => `<div class="box"><h3>Card ${id}</h3><span>${id}</span></div>`;
    const line = (top: number) =>
      `<div class="row">${upTo(3)
        .map((id) => card(top * 3 - 3 + id))
        .join('')}</div>`;
    await open(`<div>${upTo(3).map(line).join('')}</div><h2>Stock</h2>
      <div><table><tr><th>Item<th>Size<th>Count</table><div><table><tr><td>Tea<td hidden>0<td>3</table></div></div>`);
    expect(await csv({ target: 'Card 5' })).toEqual([
      'title,text',
      ...upTo(9).map((id) => `Card ${id},${id}`),
    ]);
    for (const target of ['Count', 'Tea'])
      expect(await csv({ target })).toEqual(['Item,Size,Count', 'Tea,,3']);
  });

  test('cells become neither formulas, refs nor lines of the tool, and show no secret', async () => {
    await open(`<table><tr><th>#<th>Note<tr><td>=1+1<td>"a", [e1]
      <tr><td>-5<td><input type="password" value="swordfish"></table>`);
    expect(await csv()).toEqual(['"#",Note', `"'=1+1","""a"", \\[e1]"`, '-5,<hidden>']);
    expect(await savedCsv()).toEqual(['"#",Note', `"'=1+1","""a"", [e1]"`, '-5,<hidden>']);
  });

  test('a list set in columns, with room below it, keeps its order and is complete', async () => {
    const items = upTo(90).map((id) => `Item ${id}`);
    await open(`<div style="columns: 3; padding-bottom: 300px"><ol><li>${items.join('<li>')}</ol></div>`);
    const { text } = await ok('browser_extract', { format: 'csv' });
    expect(dataLines(text)).toEqual(['text', ...items]);
    expect(text).toMatch(/: 90 rows$/m);
  });

  test('a page without rows is an error', async () => {
    await open('<h1>Hello</h1><p>One</p><p>Two</p>');
    expect((await call('browser_extract')).text).toMatch(/^TARGET_NOT_FOUND: There is no table/);
  });
});

test('a table of 5,000 rows with a lone surrogate is read through cursors and saved, every row once', async () => {
  const rows = upTo(5000).map(
    (id) => `<tr><td>R${id}<td>Name ${id}<td>${id % 9}<td>Open<td><a href="#">Edit</a>`,
  );
  await open(`<table><tr><th>Id<th>Name<th>Group<th>State<th>Action${rows.join('')}</table>
    <script>document.querySelector('table').rows[2].cells[1].append('\\ud83d')</script>`);
  const ids = upTo(5000).map((id) => `R${id}`);
  for (const [tool, args] of [
    ['browser_read_page', { maxChars: 50_000 }],
    ['browser_get_page_text', { maxChars: 50_000 }],
    ['browser_extract', { format: 'csv' }],
  ] as const) {
    const parts = await allParts(tool, args);
    expect(parts.join('\n').match(/\bR\d+/g), tool).toEqual(ids);
    expect(parts[0], tool).toContain('Name 2\uFFFD');
    expect(Math.max(...parts.map(({ length }) => length)), tool).toBeLessThan(50_500);
  }
  const saved = await savedCsv();
  expect(saved.map((line) => line.split(',')[0])).toEqual(['\uFEFFId', ...ids]);
  expect(saved[2]).toBe('R2,Name 2\uFFFD,2,Open,Edit');
}, 90_000);

describe('a virtualised list', () => {
  const openOrders = async (query = '') =>
    ok('browser_navigate', {
      url: (await site.app(new URL('../pages/virtual-list.jsx', import.meta.url))) + query,
    });
  const orders = (count: number) => [
    'order,customer,button',
    ...upTo(count)
      .map((id) => (id > 100 && id <= 140 ? 101 : id))
      .map((id) => `Order ${id},Customer ${id % 7},Open`),
  ];

  test('of 10,000 rows is saved from its start with identical rows kept, and left where it was', {
    tags: 'slow',
    timeout: 180_000,
  }, async () => {
    await openOrders();
    await ok('browser_scroll', { amount: 60_000 });
    expect(await savedCsv()).toEqual(orders(10_000));
    expect((await ok('browser_read_page')).text).toContain('Order 2001 ');
  });

  test('lets a far row be reached and clicked with what the results say', async () => {
    await openOrders();
    const { text } = await ok('browser_scroll');
    const [above = 0, below = 0] = [/(\d+) px above/, /(\d+) px below/].map((part) =>
      Number(part.exec(text)?.[1]),
    );
    const arrived = await ok('browser_scroll', {
      amount: Math.round(((above + below) * 7777) / 10_000) - above,
    });
    await ok('browser_click', { target: /Order 7777 .*button "Open" \[(e\d+)\]/.exec(arrived.text)?.[1] });
    await ok('browser_scroll', { direction: 'bottom' });
    await ok('browser_click', { target: 'button "Open" in "Order 10000"' });
    expect(await site.records()).toEqual([7777, 10_000]);
  });

  test.for([
    'measured',
    'unnumbered',
    'measured&unnumbered',
    'measured&unnumbered&late',
    'spaced&unnumbered',
  ])('yields each row once when they are %s', async (kind) => {
    await openOrders(`?rows=200&${kind}`);
    expect(await csv()).toEqual(orders(200));
  });

  test('is read no further than maxRows', async () => {
    await openOrders();
    expect((await ok('browser_extract', { maxRows: 30 })).text).toContain('the first 30 rows of 10000');
  });

  const lateTable = (
    rowsThatLoad: number,
  ) => `<table><thead><tr><th>Id<th>Kind</thead><tbody id="rows"></table>
    <script>
      const spacer = (count) => '<tr><td style="padding: 0; height: ' + count * 40 + 'px">';
      function draw(loaded) {
        const first = Math.min(Math.max(Math.floor(scrollY / 40) - 2, 0), ${rowsThatLoad - 25});
        const cells = (id) => (loaded ? '<td>' + id + '<td>same' : '<td>Loading…<td>');
        const drawn = Array.from({ length: 25 }, (_, index) => '<tr style="height: 40px">' + cells(first + index + 1));
        rows.innerHTML = spacer(first) + drawn.join('') + spacer(120 - first - 25);
      }
      let timer;
      onscroll = () => { draw(false); clearTimeout(timer); timer = setTimeout(draw, 40, true); };
      draw(true);
    </script><style>table { border-spacing: 0 } html { overflow-anchor: none }</style>`;

  test('that scrolls with the page and loads its rows late yields no placeholder', async () => {
    await open(lateTable(120));
    expect(await csv()).toEqual(['Id,Kind', ...upTo(120).map((id) => `${id},same`)]);
  });

  test('that stops drawing rows is reported as incomplete', async () => {
    await open(lateTable(50));
    expect((await ok('browser_extract')).text).toContain('50 rows; the list has room for more');
  });
});
