/** Lists in which no element holds a row, so that only the order says which button goes with which name. */
import { usePilot } from '@nexus/testkit';
import { expect, test } from 'vitest';

const { ok, call, site } = usePilot();

const NAMES = ['Ada', 'Bob', 'Cy'];
const GRID = 'display: grid; grid-template-columns: auto auto; align-items: baseline';

/** @param row `N` stands for the name, and `B` for the button. */
async function open(row: string, style: string, withButton = NAMES) {
  const button = (name: string) => `<button onclick="record('${name}'); this.after('.')">Delete</button>`;
  const rows = NAMES.map((name) =>
    row.replace(/[NB]/g, (part) => (part === 'N' ? name : withButton.includes(name) ? button(name) : '')),
  );
  await ok('browser_navigate', {
    url: site.page(`<main><div style="${style}">${rows.join('')}</div></main>`),
  });
}

const targetFor = (name: string) => `button "Delete" in "${name}"`;
/** A click would wait 3 s for its target to appear. This looks once, with the same search. */
const isFound = async (name: string) =>
  !(await call('browser_wait', { target: targetFor(name), timeoutMs: 1 })).isError;

test.for([
  { row: '<h3>N</h3><p>Member</p>B', style: '', clicks: true },
  { row: '<div class="who">N</div><div class="actions">B</div>', style: '', clicks: true },
  { row: '<span>N</span>B', style: GRID, clicks: true },
  { row: 'B<h3>N</h3>', style: GRID, clicks: true },
  { row: '<div>B</div><div>N</div>', style: GRID, clicks: true },
  { row: 'B N<br>', style: '', clicks: true },
  { row: '<div class="actions">B</div><h3>N</h3>', style: '', clicks: false },
  { row: 'B<div class="who">N</div>', style: '', clicks: false },
])('in rows like $row, each button is shown with its own name and no other finds it', async (list) => {
  await open(list.row, list.style);
  const { text } = await ok('browser_find', { query: 'Delete' });
  expect(text.match(/(?<= in ")[^"]*/g)).toEqual(NAMES);

  expect(await isFound('Bob')).toBe(list.clicks);
  if (list.clicks) await ok('browser_click', { target: targetFor('Bob') });
  expect(await site.records()).toEqual(list.clicks ? ['Bob'] : []);
});

test.for(['<div class="who">N</div>B', '<div>N</div>B', '<p>N</p><p>B</p>'])(
  'in rows like %s, the last button that is left belongs to one name',
  async (row) => {
    await open(row, '', ['Bob']);
    expect([await isFound('Ada'), await isFound('Bob'), await isFound('Cy')]).toEqual([false, true, false]);
  },
);

test('a line of buttons under a line of names does not start with the last name', async () => {
  const cells = [...NAMES, ...NAMES.map(() => '<button>Delete</button>')].map((cell) => `<div>${cell}</div>`);
  const html = `<div style="display: grid; grid-template-columns: 1fr 1fr 1fr">${cells.join('')}</div>`;
  await ok('browser_navigate', { url: site.page(html) });
  const { text } = await ok('browser_find', { query: 'Delete' });
  expect(text.match(/^button/gm)).toHaveLength(3);
  expect(text).not.toContain('in "Cy"');
});

test("in a table, each of those buttons is shown with its column's head", async () => {
  const html = `<table><tr><th>${NAMES.join('<th>')}<tr>${'<td><button>Delete</button>'.repeat(3)}</table>`;
  await ok('browser_navigate', { url: site.page(html) });
  expect((await ok('browser_find', { query: 'Delete' })).text.match(/(?<= in ")[^"]*/g)).toEqual(NAMES);
});
