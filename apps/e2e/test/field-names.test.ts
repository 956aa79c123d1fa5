// @module-tag slow
import { refOf, usePilot } from '@nexus/testkit';
import { beforeAll, describe, expect, test } from 'vitest';

const { call, ok, connect, site, backDoor } = usePilot();

/** Every property name on a form's prototype chain, as this browser has it. */
let members: string[] = [];
beforeAll(async () => {
  const page = await backDoor.openPage('about:blank');
  const names = await page.evaluate(`{
    const names = new Set();
    for (let at = HTMLFormElement.prototype; at; at = Object.getPrototypeOf(at))
      for (const name of Object.getOwnPropertyNames(at)) names.add(name);
    [...names].join();
  }`);
  members = String(names).split(',');
  await page.close();
});

/** A page with two forms that have one element for each name. `parent.record` also works in a blank frame. */
const forms = (shadowing: string) => `<h1>Orders</h1>
  ${['First', 'Second']
    .map(
      (order) => `<form class="order" aria-label="${order}" style="height: 150px; overflow: auto"
        onsubmit="event.preventDefault(); parent.record(new FormData(this).get('who') + ' ${order}')">
      <h2>${order} order</h2><p>Who <input name="who"></p>
      <label>Password <input type="password"></label>
      <label>Size <select><option>S<option>M</select></label> <label><input type="checkbox"> Gift</label>
      <span onclick="this.textContent = 'Shown'">More</span> <button>Send</button>
      <table><tr><th>Item<th>Price<tr><td>Tea<td>3</table><div style="height: 300px"></div>${shadowing}</form>`,
    )
    .join('')}`;

const STEPS: [string, Record<string, unknown>][] = [
  ['browser_wait', { text: 'Second order' }],
  ['browser_read_page', {}],
  ['browser_read_page', { filter: 'viewport' }],
  ['browser_read_page', { target: 'form "Second"' }],
  ['browser_find', { query: 'send button second' }],
  ['browser_get_page_text', {}],
  ['browser_get_page_text', { target: 'form "First"' }],
  ['browser_extract', {}],
  ['browser_extract', { target: 'form "Second"' }],
  ['browser_click', { target: 'Send' }],
  ['browser_click', { target: 'More in "First"' }],
  [
    'browser_fill_form',
    {
      fields: [
        { target: 'Password in "First"', value: 'correct horse' },
        { target: 'Size in "First"', value: 'M' },
        { target: 'Gift in "First"', value: true },
      ],
    },
  ],
  ['browser_type', { target: 'Who in "First"', text: 'Ada', submit: true }],
  ['browser_click', { target: 'Send in "Second"' }],
  ['browser_scroll', { target: 'form "First"', direction: 'down' }],
  ['browser_screenshot', { annotate: true }],
];

/** What each tool answers, without the numbers that differ between two loads. */
async function answersOn(html: string): Promise<string[]> {
  await ok('browser_navigate', { url: site.page(html, { path: '/orders' }) });
  const answers: string[] = [];
  for (const [tool, args] of STEPS) {
    const { text } = await call(tool, args);
    answers.push(text.replace(/\be\d+\b/g, 'ref').replace(/[\d.]+ (s|KB)\b/g, ''));
  }
  return answers;
}

const inBlankFrame = (html: string) => `<iframe width="900" height="600"></iframe><script>
  document.querySelector('iframe').contentDocument.body.innerHTML = ${JSON.stringify(html)}</script>`;

describe.each([
  ['the names of fields', (name: string) => `<input type="hidden" name="${name}">`, String],
  ['the ids of fields', (name: string) => `<output id="${name}"></output>`, String],
  ['the names of images', (name: string) => `<img hidden name="${name}">`, String],
  ['names in a blank frame', (name: string) => `<input type="hidden" name="${name}">`, inBlankFrame],
])('%s', (_, shadow, place) => {
  test('change no answer when they are those of the form’s own properties', async () => {
    expect(members).toEqual(expect.arrayContaining(['children', 'parentNode', 'getAttribute', 'submit']));
    const page = (prefix: string) => place(forms(members.map((name) => shadow(prefix + name)).join('')));
    const harmless = await answersOn(page('my-'));
    expect(harmless.filter((text) => /^[A-Z_]+: /.test(text))).toEqual([
      expect.stringContaining('TARGET_AMBIGUOUS'),
    ]);
    expect(await answersOn(page(''))).toEqual(harmless);
    expect(await site.records()).toEqual(['Ada First', ' Second', 'Ada First', ' Second']);
  });
});

test('a workflow names a control in such a form, and finds it again', async () => {
  const client = await connect();
  const fields = members.map((name) => `<input type="hidden" name="${name}">`).join('');
  await client.ok('browser_navigate', { url: site.page(forms(fields)) });
  const second = await client.ok('browser_read_page', { target: 'form "Second"' });
  await client.ok('browser_click', { target: refOf(second, 'Send') });
  await client.ok('browser_workflow', { action: 'save', name: 'send' });
  await client.ok('browser_workflow', { action: 'run', name: 'send' });
  expect(await site.records()).toEqual([' Second', ' Second']);
});

test('the page still reaches its fields by name, and sees no change to its markup', async () => {
  await ok('browser_navigate', {
    url: site.page(`<form><input name="children"><button type="button"
      onclick="record(this.form.children.value)">Send</button></form>
      <script>new MutationObserver(() => record('changed')).observe(document.forms[0], { subtree: true, attributes: true, childList: true })</script>`),
  });
  await ok('browser_get_page_text', {});
  await ok('browser_type', { target: 'textbox', text: '2' });
  await ok('browser_click', { target: 'Send' });
  expect(await site.records()).toEqual(['2']);
});

test.each([
  ['a page', String],
  ['a blank frame', inBlankFrame],
])('elements of %s that are named like globals change nothing', async (_, place) => {
  const names =
    'chrome nexusInjected nexusMarkdown body documentElement title querySelectorAll module process';
  const named = names
    .split(' ')
    .map((name) => `<form id="${name}" name="${name}"><input type="hidden" name="dom"></form>`);
  const html = `${named.join('')}<div><button onclick="parent.record('saved')">Save</button></div>`;
  await ok('browser_navigate', { url: site.page(place(html)) });
  expect((await ok('browser_get_page_text', {})).text).toMatch(/\nSave$/);
  await ok('browser_click', { target: 'Save' });
  expect(await site.records()).toEqual(['saved']);
});

test('a script’s result shows a form and a document as what they are', async () => {
  const fields = members.map((name) => `<input name="${name}">`).join('');
  const images = ['outerHTML', 'nodeName', 'nodeValue'].map((name) => `<img name="${name}">`).join('');
  await ok('browser_navigate', { url: site.page(`<form class="order">${fields}</form>${images}`) });
  const { text } = await ok('browser_javascript', { code: '[document, document.forms[0]]' });
  expect(text).toContain('"[#document]","<form class=\\"order\\"><input');
});
