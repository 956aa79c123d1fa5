// @module-tag slow
import { Panel, usePilot } from '@nexus/testkit';
import { afterEach, beforeAll, describe, expect, test } from 'vitest';

const { backDoor, call, ok, site } = usePilot({ args: ['--approvals', 'risky'] });

let panel: Panel;
beforeAll(async () => {
  panel = await Panel.open(backDoor);
});

// A question that a failed test leaves open would hold the tab for all the others.
afterEach(async ({ task }) => {
  if (task.result?.state !== 'fail') return;
  await panel.click('Stop');
  await panel.click('Resume');
});

type Request = [tool: string, args: Record<string, unknown>];

/** The page records each click on a button and each submit, and sends no form. */
function open(html: string, lang = 'en') {
  const script = `<script>
    document.documentElement.lang = '${lang}';
    addEventListener('click', ({ target }) => target.matches('button:not(form *), [type=button]') && record('done'));
    addEventListener('submit', (event) => (event.preventDefault(), record('done')));
  </script>`;
  return ok('browser_navigate', { url: site.page(html + script, { host: 'shop.test' }) });
}

const click = (target: string): Request => ['browser_click', { target }];
const enter = (target: string): Request => ['browser_type', { target, text: 'a', submit: true }];
const fill = (target: string, value: string, submit: string): Request => [
  'browser_fill_form',
  { fields: [{ target, value }], submit },
];
const buttons = (names: string[]) => names.map((name) => `<p><button>${name}</button></p>`).join('');
const field = (label: string, attributes = '') => `<p><label>${label} <input ${attributes}></label></p>`;
const post = (inner: string) => `<form method="post">${inner}</form>`;
const modal = (inner: string) => `<h1>Albums</h1>
  <div style="position: fixed; inset: 0; background: #0008"></div>
  <div style="position: fixed; inset: 30%; background: white">${inner}</div>`;

const CHECKOUT = post(`${field('Name')}${field('Number', 'autocomplete="cc-number"')}
  <p><input aria-label="Voucher"> <button type="button">Apply</button></p>
  <button>Submit</button> <button>Back</button>`);
const BULK = post(`<select aria-label="Action"><option>Mark as read<option>Delete permanently</select>
  <button>Apply</button>`);
const FINNISH = post(`${field('Nimi')}<button>Maksa</button>`);

async function answered(answer: 'Allow' | 'Deny', [tool, args]: Request) {
  const result = call(tool, args);
  await panel.answer(answer);
  return result;
}

test('a question names the record of the button, also where one dialog holds several', async () => {
  const rows = ['Ada', 'Bob'].map((name) => `<h3>${name}</h3><button>Delete</button>`);
  await open(`<dialog open>${rows.join('')}</dialog>`);
  const result = call(...click('css=button:last-child'));
  await panel.shows('"Delete" in "Bob"');
  await panel.answer('Deny');
  expect((await result).isError).toBe(true);
});

test('a risky name asks in any language, whatever the page declares', async () => {
  const names = [
    ...['Payer', 'Supprimer', 'Pagar', 'Удалить', '購入する', '删除'],
    ...[
      'Transfer to savings',
      'Book flight',
      'Upgrade to Pro',
      'Charge $50',
      'Confirm merge',
      'Drop database',
    ],
    'I have read the warnings above and understand all of the consequences, delete this repository',
  ];
  await open(buttons(names));
  for (const name of names) expect((await answered('Deny', click(name))).text, name).toMatch(/^DENIED/);
  expect(await site.records()).toEqual([]);
});

test('a harmless name does not', async () => {
  const names = ['Remove bold', 'Payment methods', 'Supprimer les filtres', '購入履歴', 'Не удалять'];
  await open(buttons(names));
  for (const name of names) await ok(...click(name));
  expect(await site.records()).toHaveLength(names.length);
});

describe('what stands around a plain button', () => {
  test.each<[string, string, Request, string?]>([
    [
      'a sum above it',
      '<h2>Send 5,000.00 EUR</h2><p>To Ann <button>Change</button></p><div><button>Cancel</button><button>Confirm</button></div>',
      click('Confirm'),
    ],
    [
      'a question above its form',
      `<p>Konto wirklich löschen?</p>${post('<button>Weiter</button>')}`,
      click('Weiter'),
    ],
    ['a card field', CHECKOUT, click('Submit')],
    ['a card field, on Enter', CHECKOUT, enter('Name')],
    ['the chosen option', BULK, fill('Action', 'Delete permanently', 'Apply')],
    [
      'the chosen radio button',
      post('<label><input type="radio" checked> Erase all my data</label><button>Save</button>'),
      click('Save'),
    ],
    [
      'a modal with no role',
      modal('<p>Delete the album?</p><button>No</button><button>Yes</button>'),
      click('Yes'),
    ],
    ['a form in a language without words', FINNISH, fill('Nimi', 'Aino', 'Maksa'), 'fi'],
    ['such a form without a button, under a wrong lang', `<form>${field('Όνομα')}</form>`, enter('Όνομα')],
  ])('asks: %s', async (_, html, request, lang) => {
    await open(html, lang);
    expect((await answered('Deny', request)).text).toContain('DENIED');
    expect(await site.records()).toEqual([]);
  });

  test('lets the submit through after a yes', async () => {
    await open(FINNISH, 'fi');
    expect((await answered('Allow', enter('Nimi'))).isError).toBe(false);
    expect(await site.records()).toEqual(['done']);
  });

  test.each<[string, string, Request, string?]>([
    ['a voucher in a checkout', CHECKOUT, click('Apply')],
    ['the way back from a checkout', CHECKOUT, click('Back')],
    ['a risky option that is not chosen', BULK, click('Apply')],
    ['No in a modal', modal('<p>Delete the album?</p><button>No</button><button>Yes</button>'), click('No')],
    ['a harmless modal', modal('<p>Show the tour?</p><button>Yes</button>'), click('Yes')],
    [
      'a form with other risky controls',
      post(`<h2>Profile</h2>${field('Name')}<label><input type="checkbox" checked> Send me news</label>
        <button>Submit</button> <button>Delete account</button>`),
      enter('Name'),
    ],
    [
      'a sum in another section',
      '<section>Pay 9 EUR</section><section>Dark theme <button>OK</button></section>',
      click('OK'),
    ],
    [
      'a search in a language without words',
      post(`${field('Haku', 'name="q"')}<button>Hae</button>`),
      enter('Haku'),
      'fi',
    ],
    [
      'a form that only reads, in such a language',
      `<form action="/list">${field('Vuosi')}<button>Näytä</button></form>`,
      click('Näytä'),
      'fi',
    ],
  ])('does not ask: %s', async (_, html, request, lang) => {
    await open(html, lang);
    await ok(...request);
    expect(await site.records()).toEqual(['done']);
  });
});
