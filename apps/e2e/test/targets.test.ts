import { usePilot } from '@nexus/testkit';
import { describe, expect, test } from 'vitest';
import { controlsIn, refOfControl } from './outline-reading.js';

const { ok, call, site, backDoor } = usePilot();

/** A click with no visible effect is watched for half a second. */
const ECHO = `<output></output><script>addEventListener('click', () => document.querySelector('output').append('.'))</script>`;
const open = async (html: string) => (await ok('browser_navigate', { url: site.page(html + ECHO) })).text;
const click = (target: string) => ok('browser_click', { target });
const refusal = async (target: string) => {
  const { text, isError } = await call('browser_click', { target });
  expect(isError, text).toBe(true);
  return text;
};
const button = (name: string, record = name) => `<button onclick="record('${record}')">${name}</button>`;

describe('names', () => {
  test('every form of target reaches the same button', async () => {
    const outline = await open(`<button id="save" onclick="record('saved')">Save</button>`);
    const ref = refOfControl(outline, 'button "Save"');
    const forms = [ref, `[${ref}]`, 'Save', 'button "Save"', "button 'Save'", 'css=#save', 'button'];
    for (const target of forms) await ok('browser_click', { target });
    expect(await site.records()).toEqual(forms.map(() => 'saved'));
  });

  test('a name matches whole, whatever its case, spacing or trailing mark', async () => {
    await open(`${button('Delete all')} ${button('Delete')} ${button('Sign  up:')} ${button('Sign in')}
      <button style="text-transform: uppercase" onclick="record('street')">Straße</button>`);
    for (const target of ['delete', ' SIGN UP ', 'Sign in *', 'Straße', 'STRASSE']) await click(target);
    expect(await site.records()).toEqual(['Delete', 'Sign  up:', 'Sign in', 'street', 'street']);
  });

  test('a visible control beats plain text and a hidden control', async () => {
    await open(`<h1>Save</h1><p>Save</p><p hidden>${button('Save', 'hidden')}</p>${button('Save', 'shown')}`);
    await click('Save');
    expect(await site.records()).toEqual(['shown']);
  });

  test('a field is found by its label, its placeholder or the text beside it', async () => {
    await open(`<form oninput="record(event.target.name)"><p><label>City <input name="city" placeholder="Bern"></label>
      <p>Street: <input name="street"></form>`);
    for (const target of ['City', 'Bern', 'textbox "Street"'])
      await ok('browser_type', { target, text: 'x' });
    expect(await site.records()).toEqual(['city', 'city', 'street']);
  });

  test('several matches are listed with refs and surroundings, and none is clicked', async () => {
    await open(`<ul><li>Invoice 7 ${button('Delete', '7')}<li>Invoice 8 ${button('Delete', '8')}</ul>`);
    const text = await refusal('Delete');
    expect(text).toMatch(/^TARGET_AMBIGUOUS: 2 .*\n.* in "Invoice 7.*\n.* in "Invoice 8/);
    await click(controlsIn(text)[1]?.ref ?? '');
    expect(await site.records()).toEqual(['8']);
  });

  test('a part of a name finds nothing, and the nearest names come with refs', async () => {
    await open(`${button('Delete all')} ${button('Print')}`);
    const text = await refusal('Delete');
    expect(text).toMatch(/^TARGET_NOT_FOUND/);
    expect(controlsIn(text).map(({ name }) => name)).toEqual(['Delete all']);
    expect(await site.inputs()).toEqual([]);
  });

  test('a malformed selector is refused by name', async () => {
    await open(button('Save'));
    expect(await refusal('css=a[')).toMatch(/^INVALID_ARGUMENTS: "a\[" is not a CSS selector/);
  });
});

describe('scopes', () => {
  const each = (row: (name: string, control: string) => string) =>
    ['Invoice 70', 'Invoice 7', 'Invoice 8'].map((name) => row(name, button('Delete', name))).join('');

  test.each(
    Object.entries({
      'table rows': `<table>${each((name, control) => `<tr><td>${name}<td>open<td>${control}`)}</table>`,
      'list items with more text': `<ul>${each((name, control) => `<li>${control} ${name}<br>is due`)}</ul>`,
      cards: each(
        (name, control) => `<div class="card"><div><b>${name}</b></div><div>${control}</div></div>`,
      ),
      'headings with no wrapper': each((name, control) => `<h2>${name}</h2><p>Due</p>${control}`),
      'bare lines': each((name, control) => `${name} ${control}<br>`),
      'labelled regions': each((name, control) => `<section aria-label="${name}">${control}</section>`),
      'rows of fields': each((name, control) => `<div><input value="${name}">${control}</div>`),
      'definition lists': `<dl>${each((name, control) => `<dt>${name}<dd>${control}`)}</dl>`,
      'shadow roots': each(
        (name, control) => `<div><template shadowrootmode="closed"><b>${name}</b>${control}</template></div>`,
      ),
      'rows at different depths': `<div><div><ul><li>Invoice 70 ${button('Delete', 'Invoice 70')}</ul></div></div>
      <p>Invoice 7 ${button('Delete', 'Invoice 7')}`,
    }),
  )('a scope picks the right one among %s', async (_, html) => {
    await open(html);
    await click('button "Delete" in "Invoice 7"');
    expect(await site.records()).toEqual(['Invoice 7']);
  });

  test('a row that lacks the control never lends its neighbour’s', async () => {
    await open(`<table><tr><td>Invoice 7<td>paid<tr><td>Invoice 8<td>${button('Delete')}</table>`);
    expect(await refusal('Delete in "Invoice 7"')).toMatch(/^TARGET_NOT_FOUND/);
    expect(await site.records()).toEqual([]);
  });

  test('a scope that two rows share is ambiguous, however deep each lies', async () => {
    await open(
      `<ul><li><b>Ada</b> ${button('Delete')}</ul><div><ul><li><b>Ada</b> ${button('Delete')}</ul></div>`,
    );
    expect(await refusal('Delete in "Ada"')).toMatch(/^TARGET_AMBIGUOUS/);
  });

  test('a mention in the page’s heading does not make a scope ambiguous', async () => {
    await open(
      `<h1>Ada</h1><ul><li><b>Ada</b> ${button('Delete', 'Ada')}<li><b>Bob</b> ${button('Delete')}</ul>`,
    );
    await click('Delete in "Ada"');
    expect(await site.records()).toEqual(['Ada']);
  });
});

describe('refs', () => {
  test('a ref stays with its element when the page changes around it', async () => {
    const outline = await open(`<ul><li>Ada <i>open</i> <b>3 notes</b> ${button('Edit', 'Ada')}
      <li>Bob <i>open</i> <b>1 note</b> ${button('Edit', 'Bob')}</ul>
      <button onclick="const ada = document.querySelector('li'); ada.parentNode.append(ada);
        ada.children[0].textContent = 'paid'; ada.children[1].textContent = '4 notes'">Update</button>`);
    await click('Update');
    await click(refOfControl(outline, 'button "Edit"'));
    expect(await site.records()).toEqual(['Ada']);
  });

  test('no ref is given twice, across pages, tabs and a restart of the worker, and each implies its tab', async () => {
    const url = site.page(button('Go'));
    const refs = [refOfControl((await ok('browser_navigate', { url })).text, 'button "Go"')];
    refs.push(refOfControl(await open(button('Go', 'first tab')), 'button "Go"'));
    await ok('browser_tabs', { action: 'open', url });
    refs.push(refOfControl((await ok('browser_read_page')).text, 'button "Go"'));
    expect(await refusal(refs[0] ?? '')).toMatch(/^STALE_REF/);
    await click(refs[1] ?? '');
    expect(await site.records()).toEqual(['first tab']);

    await backDoor.stopWorker();
    await (await backDoor.openExtensionPage('settings.html')).close();
    refs.push(refOfControl(await open(button('Go')), 'button "Go"'));
    expect(new Set(refs).size).toBe(4);
  });

  const list = (row: string, change: string) => `<div id="list">${[7, 8, 9]
    .map((number) => row.replaceAll('%', String(number)))
    .join('')}</div>
    <button onclick="${change}">Change</button>
    <script>
      list.onclick = ({ target }) => record(target.parentNode.outerHTML);
      const rewrite = (change) => {
        const texts = document.createTreeWalker(list, NodeFilter.SHOW_TEXT);
        while (texts.nextNode()) texts.currentNode.data = texts.currentNode.data.replace(/\\d+/, change);
        for (const field of list.querySelectorAll('input')) field.value = field.value.replace(/\\d+/, change);
      };
    </script>`;
  const SHIFT = 'rewrite((number) => +number + 1); list.lastChild.remove()';
  const JUMP = 'rewrite((number) => +number + 500)';

  test.each(
    Object.entries({
      'is rendered anew': list('<p>Invoice % <button>Delete</button></p>', 'list.innerHTML += String()'),
      'moves its data up by a row': list('<p>Invoice % <button>Delete</button></p>', SHIFT),
      'scrolls other records into its nodes': list('<div><b>%</b><button>Delete</button></div>', JUMP),
      'differs only in the values of fields': list(
        '<p><input value="Item %"><button>Delete</button></p>',
        SHIFT,
      ),
      'reuses a row for a record that starts alike': list(
        '<p><b></b><i>Invoice %</i><button>Delete</button></p>',
        JUMP,
      ).replace('<b></b>', '<b>Ada</b>'),
    }),
  )('a ref is stale once its list %s', async (_, html) => {
    const ref = refOfControl(await open(html), 'button "Delete"');
    await click('Change');
    expect(await refusal(ref)).toMatch(/^STALE_REF/);
    expect(await site.records()).toEqual([]);

    const fresh = refOfControl((await ok('browser_read_page')).text, 'button "Delete"');
    await click(fresh);
    expect(await site.records()).toHaveLength(1);
  });

  test('editing a row’s field leaves its refs valid', async () => {
    const outline = await open(list('<p><input value="Item %"><button>Delete</button></p>', ''));
    await ok('browser_fill_form', {
      fields: [{ target: refOfControl(outline, 'textbox ""'), value: 'Item 8' }],
    });
    await expect(click(refOfControl(outline, 'button "Delete"'))).resolves.toBeDefined();
  });
});

describe('frames and shadow roots', () => {
  const controls = (place: string) =>
    `<input aria-label="${place} field" oninput="record('${place} ' + this.value)">${button(`${place} button`)}`;
  const frame = (url: string) => `<iframe src="${url}" width="600" height="200"></iframe>`;
  const shadow = (mode: string, html: string) =>
    `<div><template shadowrootmode="${mode}">${html}</template></div>`;

  test('controls in nested, cross-origin and shadowed places are listed in order, and work by name and ref', async () => {
    const inner = site.page(shadow('closed', controls('Inner')), { host: 'inner.test' });
    const outer = site.page(controls('Outer') + frame(inner), { host: 'outer.test' });
    await open(`${shadow('open', controls('Open') + shadow('closed', controls('Closed')))}
      ${shadow('closed', frame(outer))}${controls('Top')}`);
    const { text: outline } = await ok('browser_read_page');
    const places = ['Open', 'Closed', 'Outer', 'Inner', 'Top'];
    expect(controlsIn(outline).map(({ name }) => name)).toEqual(
      places.flatMap((place) => [`${place} field`, `${place} button`]),
    );

    for (const place of places) {
      await ok('browser_type', { target: `${place} field`, text: 'x' });
      await click(refOfControl(outline, `button "${place} button"`));
    }
    expect((await site.records()).sort()).toEqual(
      places.flatMap((place) => [`${place} x`, `${place} button`]).sort(),
    );
  });

  test('a name in two frames is ambiguous, unless a scope or a hidden frame settles it', async () => {
    const shop = (name: string) => site.page(`<p>${name} ${button('Pay', name)}`, { host: `${name}.test` });
    await open(`${frame(shop('card'))}${frame(shop('bank'))}<div hidden>${frame(shop('cash'))}</div>`);
    expect(await refusal('Pay')).toMatch(/^TARGET_AMBIGUOUS: 2 /);
    await click('Pay in "bank"');
    expect(await site.records()).toEqual(['bank']);
  });

  test('a frame’s title, or the text before it, is a scope', async () => {
    const pay = (name: string) => site.page(button('Pay', name), { host: `${name}.test` });
    await open(`<iframe title="Card" src="${pay('card')}"></iframe><h2>Bank</h2>${frame(pay('bank'))}`);
    await click('Pay in "Card"');
    await click('Pay in "Bank"');
    expect((await site.records()).sort()).toEqual(['bank', 'card']);
  });

  test('a modal’s control wins over its namesake in a frame behind it', async () => {
    await open(`${frame(site.page(button('Save', 'frame')))}<dialog id="box">${button('Save', 'modal')}</dialog>
      <script>box.showModal()</script>`);
    await click('Save');
    expect(await site.records()).toEqual(['modal']);
  });
});
