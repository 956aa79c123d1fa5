import { tabOf, usePilot } from '@nexus/testkit';
import { describe, expect, test } from 'vitest';
import { controlsIn, refOfControl } from './outline-reading.js';

const { ok, call, connect, site } = usePilot();

/** A click with no visible effect is watched for half a second. */
const ECHO = `<output></output><script>addEventListener('click', () => document.querySelector('output').append('.'))</script>`;
const open = (html: string) => ok('browser_navigate', { url: site.page(html + ECHO) });
const click = (target: string) => ok('browser_click', { target });
const remove = (record: string) => `<button onclick="record('${record}')">Delete</button>`;
const item = (name: string) => `<li>${name} ${remove(name)}</li>`;

/** A click waits for its target to appear. This looks once, with the same search. */
async function matches(target: string): Promise<boolean> {
  const { text } = await call('browser_wait', { target, timeoutMs: 1 });
  return !text.includes('nothing matches');
}

describe('a scope', () => {
  const other = remove('other');
  test('never reaches a row that only resembles it, or lies near it', async () => {
    const pages = {
      'a longer name': `<ul>${item('Bob Smith')}</ul>`,
      'the end of a name': `<table><tr><td>jo.Bob<td>${other}</table>`,
      'a highlighted part': `<ul><li><mark>Bob</mark> Smith ${other}<li><b>Bob</b>by ${other}</ul>`,
      'a part in a span': `<p><span class="hit">Bob</span><span> Smith</span> ${other}`,
      'a highlight in a flex row': `<div style="display: flex"><b>Bob</b> Smith ${other}</div>`,
      'a link inside a word': `<p><a href="#">Bob</a>-backup ${other}`,
      'a hidden row': `<ul><li hidden>Bob ${other}${item('Bob Smith')}</ul>`,
      'the heading of a list': `<h2>Bob</h2><div><div class="row">Bob Smith ${other}</div></div>`,
      'the title of the page': `<h1>Bob</h1><ul>${item('Ann')}</ul>`,
      'a search field': `<div><input value="Bob"><ul>${item('Ann')}</ul></div>`,
      'a notice': `<p role="status">Bob</p><div><div>Ann ${other}</div></div>`,
      'a row without the button': `<div><p>Bob</p><p>Ann ${other}</p></div>`,
      'a card of another kind': `<div><section class="top"><h3>Bob</h3></section><div><h3>Ann</h3>${other}</div></div>`,
      'a row of links': `<div><div class="row"><a href="#">Bob</a></div><div class="row"><a href="#">Ann</a>${other}</div></div>`,
      'a first name': `<p><span class="first-name">Bob</span> <span class="last-name">Smith</span> ${other}`,
      'a name in two spans': `<p><span class="a">Bob</span> <span class="b">Smith</span> ${other}`,
      'the row before': `<div><div class="odd">Ann ${other}</div><div class="even">Bob</div></div>`,
      'the next heading': `<h2>Bob</h2><p>Paid</p><h2>Ann</h2>${other}`,
      'the heading before': `<h2>Ann</h2>${other}<h2>Bob</h2>`,
      'the next line': `Bob<br>Ann ${other}`,
      'the toolbar of its table': `<div>${other}<table><tr><td>Bob<td>paid</table></div>`,
      'an item below it in a tree': `<ul><li>Bob<ul>${item('Ann')}</ul></ul>`,
    };
    const reached: string[] = [];
    for (const [name, html] of Object.entries(pages)) {
      await open(html);
      if (await matches('Delete in "Bob"')) reached.push(name);
    }
    expect(reached).toEqual([]);
  });

  test('reaches its row or section by any whole text of it', async () => {
    const long = `A subject that is too long to be shown in full, ${'and goes on '.repeat(5)}`;
    const cases = {
      'Bob Smith': `<li><mark>Bob</mark> Smith %</li>`,
      "o'neil": `<li>O’Neil: %</li>`,
      ADA: `<li>ADA %</li>${item('Ada')}`,
      Eve: `<li>Eve | <a href="#">Edit</a> %</li>`,
      Kim: `<li><span style="margin-right: 8px">Kim</span><span>admin</span> %</li>`,
      Joe: `<li><div class="flex top">Joe</div><div class="flex end">admin %</div></li>`,
      Lee: `<li><a href="#">Lee</a> wrote today %</li>`,
      'Max Mayer': `<table><tr><td>Max<br>Mayer<td>%</table>`,
      'Invoice 7 $120 Delete': `<table><tr><td>Invoice 7<td>$120<td>%<tr><td>Invoice 7<td>$75<td>${other}</table>`,
      'Order 9*': `<li>Order 9 is due %</li>`,
      'a*b': `<li>a*b %</li>${item('a-b')}`,
      [`${long.slice(0, 79)}…`]: `<li>${long} %</li>`,
      Cards: `<section><h2>Cards</h2><ul><li>Visa %</ul></section>`,
      Kettle: `<div class="tile"><div class="name">Kettle</div><div class="foot">$5 %</div></div>`,
    };
    const rows = Object.values(cases).map((html, index) => html.replace('%', remove(String(index))));
    await open(`<div>${rows.join('')}</div>`);
    for (const scope of Object.keys(cases)) await click(`Delete in ${JSON.stringify(scope)}`);
    expect(await site.records()).toEqual(rows.map((_, index) => String(index)));
  });

  test('that has named a row does not pass to a heading of that name once the row is gone', async () => {
    await open(
      `<h2>staging</h2><ul onclick="event.target.parentNode.remove()">${item('staging')}${item('live')}</ul>`,
    );
    await click('button "Delete" in "staging"');
    expect(await matches('Delete in "staging"')).toBe(false);
    expect(await site.records()).toEqual(['staging']);
  });

  test('in a cell that spans rows reaches each of them, and no other', async () => {
    await open(`<table><tr><td rowspan="2">Ann<td>a<tr><td>${remove('Ann')}
      <tr><td rowspan="2">Bob<td>${other}<tr><td>${other}
      <tr><td rowspan="2">Eve<td>e<tr><td>f<tr><td>Kim<td>${other}</table>`);
    await click('Delete in "Ann"');
    expect((await call('browser_click', { target: 'Delete in "Bob"' })).text).toMatch(/^TARGET_AMBIGUOUS: 2/);
    expect(await matches('Delete in "Eve"')).toBe(false);
    expect(await site.records()).toEqual(['Ann']);
  });

  test('that is repeated after a delete misses, and lists the near match first, with a ref that works', async () => {
    const names = [...Array.from({ length: 9 }, (_, index) => `cache-${index}`), 'prod-db', 'prod-db-backup'];
    await open(`<ul onclick="event.target.parentNode.remove()">${names.map(item).join('')}</ul>`);
    expect((await call('browser_click', { target: 'Delete in "prod-db*"' })).text).toMatch(
      /^TARGET_AMBIGUOUS: 2/,
    );
    await click('button "Delete" in "prod-db"');
    const { text } = await call('browser_click', { target: 'button "Delete" in "prod-db"' });
    expect(text).toMatch(/^TARGET_NOT_FOUND.*\nbutton "Delete" \[e\d+\] in "prod-db-backup Delete"/);
    expect(await site.records()).toEqual(['prod-db']);
    await click(controlsIn(text.slice(text.indexOf('\n')))[0]?.ref ?? '');
    expect(await site.records()).toEqual(['prod-db', 'prod-db-backup']);
  });
});

test('a name matches in part only through a wildcard', async () => {
  await open(`<p><mark>Bob</mark> Smith</p><p>Ann <b>Lee</b></p><button>Ann A</button>
    <label>Name of your pet <input></label><button onclick="record('inbox')">Inbox (3)</button>`);
  for (const target of ['Bob', 'Ann', 'Anna', 'textbox "Name *"', 'Inbox'])
    expect(await matches(target), target).toBe(false);
  for (const target of ['Bob Smith', '*Lee', 'textbox "Name*"'])
    expect(await matches(target), target).toBe(true);
  await click('button "Inbox*"');
  expect(await site.records()).toEqual(['inbox']);
});

test('a saved step names its whole row, and takes neither the row’s asterisk nor a value’s for a wildcard', async () => {
  const agent = await connect();
  const url = site.page(
    `<ul><li><b>*</b>.example.com ${remove('all')}${item('www.example.com')}</ul>${ECHO}`,
  );
  const opened = await agent.ok('browser_navigate', { url });
  await agent.ok('browser_click', { target: refOfControl(opened.text, 'button "Delete"') });
  const parameters = { host: '*.example.com' };
  const { text } = await agent.ok('browser_workflow', {
    action: 'save',
    name: 'drop',
    steps: [2],
    parameters,
  });
  expect(text).toContain(String.raw`in \"{{host}}\"`);
  await agent.ok('browser_navigate', {
    url: site.page(`<ul>${item('www.example.com')}</ul>`),
    tabId: tabOf(opened),
  });
  const replayed = await agent.call('browser_workflow', { action: 'run', name: 'drop', input: parameters });
  expect(replayed.text).toContain('TARGET_NOT_FOUND');
  expect(await site.records()).toEqual(['all']);
});

test('a cell is a target by its headers, also when it is empty', async () => {
  const cells = (row: number) => `<td id="A${row}"></td><td id="B${row}"></td>`;
  const { text } = await open(`<style>td { width: 60px }</style><div onclick="record(event.target.id)">
    <table role="grid"><tr><th><th>A<th>B<tr><th>1${cells(1)}<tr><th>2${cells(2)}</table>
    <table><tr><td><td>C<td>D<tr><td>7<td id="C7"><td id="D7">5</table>
    <table><tr><th>Item<th>Price<tr><td>Green tea<td>4<tr><td>Tea<td id="tea">3</table></div>`);
  expect(text.match(/.*target a cell.*/g)).toEqual(['grid (target a cell as: cell "B2")']);
  for (const target of [
    'cell "B2"',
    'gridcell "a1"',
    'cell "C7"',
    'cell "Price" in "Tea"',
    'cell "D" in "7"',
  ])
    await click(target);
  expect(await site.records()).toEqual(['B2', 'A1', 'C7', 'tea', 'D7']);
  for (const target of ['cell "B3"', 'cell "B22"', 'cell "Price" in "Green"'])
    expect(await matches(target), target).toBe(false);
});

test('the body is the page’s own, although each frame has one', async () => {
  await open('<p>Outside</p><iframe srcdoc="Inside"></iframe>');
  expect((await ok('browser_get_page_text', { target: 'css=body' })).text).toMatch(/Outside.*Inside/s);
});

test.for([
  '<div style="height: 50px"><button hidden>Delete</button></div>',
  '<div style="height: 50px"><div style="height: 0; overflow: hidden"><button>Delete</button></div></div>',
  '<div style="height: 50px"><button style="position: absolute; left: -9999px">Delete</button></div>',
  '<div style="height: 50px"><span style="visibility: hidden">Delete</span></div>',
  `<div><template shadowrootmode="open"><details><summary>More</summary><slot></slot></details></template><button>Delete</button></div>`,
])('the box around a hidden control does not take its name: %s', async (html) => {
  await open(html);
  for (const target of ['Delete', 'Del*'])
    expect((await call('browser_wait', { target, timeoutMs: 1 })).text).toContain('is hidden');
});
