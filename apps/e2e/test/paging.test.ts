// @module-tag slow
import { readFile } from 'node:fs/promises';
import { refOf, usePilot } from '@nexus/testkit';
import { describe, expect, test } from 'vitest';
import { COLUMNS, type PagedList, pagesOf, servePagedList, TURNS } from './paged-lists.js';

const { call, ok, site } = usePilot({ args: ['--block-sites', 'blocked.test'] });

const open = (...list: Parameters<typeof servePagedList> extends [unknown, ...infer Rest] ? Rest : never) =>
  ok('browser_navigate', { url: servePagedList(site, ...list) });
const rowsIn = (text: string) =>
  text
    .split('\n')
    .filter((line) => line.startsWith('Order'))
    .map((line) => line.split(','));
const extract = (args: object) => call('browser_extract', { format: 'csv', ...args });

/** What a script gets. */
async function dataOf(input: object) {
  const code = `const { rows, columns, pages, complete, path } = (await browser.extract(args).catch((error) => error)).data;
    return JSON.stringify({ rows, columns, pages, complete, path })`;
  const { text } = await ok('browser_run', { code, args: input });
  return JSON.parse(text.split('\n').find((line) => line.startsWith('{')) ?? text);
}

const SEEDS = Number(process.env.NEXUS_TEST_SEEDS ?? 7);

test.for([...Array(SEEDS).keys()])('generated list %i gives every row once, in order', async (seed) => {
  let state = seed * 7919 + 1;
  const below = (count: number) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % count;
  };
  const turn = TURNS[seed % TURNS.length] ?? 'links';
  const size = 9 + below(4);
  const truth = pagesOf(size, ...Array(1 + below(2)).fill(size), 1 + below(size));
  // Two rows of one page are identical, and some have no city.
  for (const page of truth) if (page[3] && below(2)) page[2] = page[3];
  for (const row of truth.flat().slice(1)) if (below(6) === 0) row[1] = '';
  // Rows that are added at the top push the last ones of a page onto the next.
  const pages = truth.map((page, index) => [
    ...(below(2) ? (truth[index - 1]?.slice(-2) ?? []) : []),
    ...page,
  ]);
  const list: PagedList = {
    turn,
    pages,
    layout: below(2) ? 'table' : 'cards',
    end: (['gone', 'disabled', 'class', 'text'] as const)[below(4)],
    delayMs: [0, 0, 400][below(3)],
    spinner: below(2) === 0,
    label: ['append', 'redraw'].includes(turn) ? 'Show # more' : 'Next',
  };
  const shown = await open(list);
  const name = list.label?.replace('#', String(pages[1]?.length)) ?? '';
  const next = () => (below(2) ? refOf(shown, name) : list.label?.replace('#', '*'));

  const data = await dataOf(turn === 'feed' ? { maxPages: 20 } : { next: next() });

  expect(data, JSON.stringify({ ...list, pages: undefined })).toEqual({
    rows: truth.flat().map(([name, city, amount]) => ({ name, city, amount })),
    columns: COLUMNS,
    pages: pages.length,
    complete: true,
  });
});

describe('where it stops', () => {
  test('at maxPages and at maxRows, and says that there is more', async () => {
    const pages = pagesOf(3, 3, 3, 3);
    await open({ turn: 'links', pages });
    const two = (await extract({ next: 'Next', maxPages: 2 })).text;
    expect(two).toContain('6 rows from 2 pages; stopped: maxPages is 2, and more may follow');
    expect(rowsIn(two)).toEqual(pages.slice(0, 2).flat());
    const four = (await extract({ next: 'Next', maxRows: 4 })).text;
    expect(four).toContain('the first 4 rows from 2 pages; maxRows left out the rest');
    expect(rowsIn(four)).toEqual(pages.flat().slice(3, 7));
  });

  test('at a control that leads to the same rows, and saves them all', async () => {
    const pages = pagesOf(3, 3, 2);
    await open({ turn: 'links', pages, end: 'inert' });
    const { text } = await extract({ next: 'Next', save: true });
    expect(text).toContain('8 rows from 3 pages; that is all: link "Next" brought no new rows');
    const saved = await readFile(JSON.parse(/saved as (".*")/.exec(text)?.[1] ?? ''), 'utf8');
    expect(saved).toBe(`${[COLUMNS, ...pages.flat()].join('\r\n')}\r\n`);
  });

  test('one page alone is not complete, and the result names the control', async () => {
    const shown = await open({ turn: 'links', pages: pagesOf(3, 3) });
    expect((await extract({})).text).toContain(
      `more may follow: pass link "Next" [${refOf(shown, 'Next')}] as next`,
    );
    expect(await dataOf({})).toMatchObject({ pages: 1, complete: false });
    const { text } = await extract({ next: 'Nxet' });
    expect(text).toContain('3 rows from 1 page; stopped: next was not found');
    expect(await site.inputs()).toEqual([]);
  });

  test.for(['links', 'swap'] as const)(
    'a page that fails is an error with the rows so far (%s)',
    async (turn) => {
      const pages = pagesOf(3, 3, 3);
      const failThird = (
        index: number,
        response: { writeHead(status: number): { end(text: string): unknown } },
      ) => index === 2 && !!response.writeHead(500).end('Sorry');
      await open({ turn, pages }, failThird);
      const { text } = await extract({ next: 'Next' });
      expect(text).toMatch(/^NAVIGATION_FAILED: .*HTTP 500/);
      expect(text).toContain('6 rows from 2 pages; stopped: page 3 could not be read');
      expect(rowsIn(text)).toEqual(pages.slice(0, 2).flat());
      if (turn === 'swap') return;
      await open({ turn, pages }, failThird);
      expect(await dataOf({ next: 'Next' })).toMatchObject({ rows: { length: 6 }, complete: false });
    },
  );

  test('a later page on a blocked site is not read', async () => {
    const blocked = site.page('<table><tr><th>name<tr><td>Order secret</table>', { host: 'blocked.test' });
    const pages = pagesOf(3, 3);
    await open(
      { turn: 'links', pages },
      (index, response) => index === 1 && !!response.writeHead(302, { location: blocked }).end(),
    );
    const { text } = await extract({ next: 'Next' });
    expect(text).toMatch(/^BLOCKED/);
    expect(rowsIn(text)).toEqual(pages[0]);
  });

  test('a login page in place of the next one is not the end of the list', async () => {
    await open(
      { turn: 'links', pages: pagesOf(3, 3) },
      (index, response) =>
        index === 1 && !!response.setHeader('content-type', 'text/html').end('<ul><li>Sign in<li>Help</ul>'),
    );
    expect((await extract({ next: 'Next' })).text).toContain(
      '3 rows from 1 page; stopped: link "Next" led to a page without this list',
    );
  });
});

test('refs keep to their own list and pager, and moved columns keep their values', async () => {
  const section = (head: string, rows: string[], next?: string) =>
    `<section><table><tr><th>${head}${rows.map((row) => `<tr><td>${row}`).join('')}</table>${next ? `<a href="${next}">Next</a>` : ''}</section>`;
  const other = section('Payment<th>Sum', ['A long payment<td>1', 'Another one<td>2'], site.page('Wrong'));
  const second = site.page(other + section('City<th>Note<th>Name', ['Rome<td>late<td>Order 3']));
  const shown = await ok('browser_navigate', {
    url: site.page(other + section('Name<th>City', ['Order 1<td>Oslo', 'Order 2<td>Bern'], second)),
  });
  const next = [...shown.text.matchAll(/link "Next" \[(e\d+)/g)][1]?.[1];
  const target = /\[(e\d+)\]/.exec((await extract({ target: 'City' })).text)?.[1];
  expect((await extract({ target, next: 'Next' })).text).toMatch(/^TARGET_AMBIGUOUS/);

  const { text } = await extract({ target, next });
  expect(text).toContain('that is all');
  expect(text).toContain('Name,City,Note\nOrder 1,Oslo,\nOrder 2,Bern,\nOrder 3,Rome,late');
});

test('a "More" row is no data, a pager may be there twice, and one last card is still a card', async () => {
  const tableWith = (rows: string, next?: string) =>
    site.page(
      `<table><tr><th>Name<th>City${rows}${next ? `<tr><td><td><a href="${next}">More</a>` : ''}</table>`,
    );
  await ok('browser_navigate', {
    url: tableWith('<tr><td>Order 1<td>Oslo', tableWith('<tr><td>Order 2<td>Bern')),
  });
  expect((await extract({ next: 'More' })).text).toMatch(
    /that is all.*\nName,City\nOrder 1,Oslo\nOrder 2,Bern$/,
  );

  const cards = (...numbers: number[]) =>
    `<div class="row">${numbers.map((number) => `<div class="card"><h3>Order ${number}</h3><b class="price">${number} EUR</b></div>`).join('')}</div>`;
  const pager = `<a href="${site.page(`<div id="grid">${cards(5)}</div>`)}">Next</a>`;
  await ok('browser_navigate', {
    url: site.page(`${pager}<div id="grid">${cards(1, 2)}${cards(3, 4)}</div>${pager}`),
  });
  expect(rowsIn((await extract({ next: 'Next' })).text)).toEqual(
    [1, 2, 3, 4, 5].map((number) => [`Order ${number}`, `${number} EUR`]),
  );
});

test('a list in a frame is followed, and a control with a new name is not taken for the end', async () => {
  const pages = pagesOf(3, 3, 1);
  const frame = servePagedList(site, { turn: 'links', pages });
  await ok('browser_navigate', {
    url: site.page(`<iframe src="${frame}" width="700" height="500"></iframe>`, { host: 'outer.test' }),
  });
  expect(rowsIn((await extract({ next: 'Next' })).text)).toEqual(pages.flat());

  const list = (name: string) => `<ul><li>Order ${name} 1<li>Order ${name} 2</ul>`;
  const second = site.page(`${list('b')}<a href="/third">Next page</a>`);
  await ok('browser_navigate', { url: site.page(`${list('a')}<a href="${second}">Onwards</a>`) });
  expect((await extract({ next: 'Onwards' })).text).toContain(
    '4 rows from 2 pages; stopped: next is gone, but link "Next page"',
  );
});

test('a script gets all rows of a table with more cells than other data may have', async () => {
  const table = (rows: number, columns: number) =>
    site.page(
      `<table style="table-layout: fixed; width: 100%"><tr>${'<th>H'.repeat(columns)}${`<tr>${'<td>1'.repeat(columns)}`.repeat(rows)}</table>`,
    );
  await ok('browser_navigate', { url: table(3000, 10) });
  const code =
    'const { data } = await browser.extract({}); return [data.rows.length, data.rows.at(-1)["H 10"], data.complete]';
  expect((await ok('browser_run', { code })).text).toContain('[3000,"1",true]');
});
