// @module-tag slow
import { usePilot } from '@nexus/testkit';
import { expect, test } from 'vitest';

const { call, ok, site } = usePilot();
const open = async (entry: string) =>
  (await ok('browser_navigate', { url: await site.app(new URL(`../pages/${entry}`, import.meta.url)) })).text;
const fields = (values: Record<string, unknown>) =>
  Object.entries(values).map(([target, value]) => ({ target, value }));

function refIn(text: string, start: string): string {
  const ref = /\[(e\d+)\]/.exec(text.slice(text.indexOf(start)))?.[1];
  if (!ref || !text.includes(start)) throw new Error(`No ${start} in:\n${text}`);
  return ref;
}

test('a React form with react-select is filled and saved in one call', async () => {
  await open('react-form.jsx');
  const { text } = await ok('browser_fill_form', {
    fields: fields({
      Name: 'Ada',
      'Team code': '42',
      Plan: 'Pro',
      Newsletter: true,
      City: 'Bern',
      Size: 'Large',
      Topics: ['Art', 'Science'],
    }),
    submit: 'Save',
  });
  expect(text).toContain('Profile saved');
  expect(await site.records()).toEqual([
    {
      name: 'Ada',
      code: '42',
      plan: 'Pro',
      news: true,
      city: 'bern',
      size: 'large',
      topics: ['art', 'science'],
    },
  ]);
});

test('choices in react-select that a later field resets stop the submit', async () => {
  await open('react-form.jsx');
  const { text } = await call('browser_fill_form', {
    fields: fields({ City: 'Bern', Size: 'Large', Topics: ['Art', 'Sport'], Plan: 'Pro' }),
    submit: 'Save',
  });
  expect(text.match(/no longer has [^;.]+/g)).toEqual(
    ['Bern', 'Large', 'Art'].map((label) => `no longer has "${label}"`),
  );
  expect(await site.records()).toEqual([]);
});

test('a value that React refuses stops the submit, and react-select works click by click', async () => {
  await open('react-form.jsx');
  const refused = await call('browser_fill_form', { fields: fields({ 'Team code': 'abc' }), submit: 'Save' });
  expect(refused.text).toMatch(/refused the value.*nothing was submitted/s);
  const list = await ok('browser_click', { target: 'City' });
  expect((await ok('browser_click', { target: refIn(list.text, 'option "Oslo"') })).text).toContain('Oslo');
  await ok('browser_click', { target: 'Save' });
  expect(await site.records()).toEqual([expect.objectContaining({ code: '', city: 'oslo' })]);
});

test('CodeMirror takes added, replaced and filled text', async () => {
  const target = refIn(await open('codemirror.js'), 'textbox');
  const run = () => ok('browser_click', { target: 'Run' });
  await ok('browser_type', { target, text: '\nlog(a);' });
  await run();
  await ok('browser_type', { target, text: 'let é = "你好";', clear: true });
  await run();
  await ok('browser_fill_form', { fields: [{ target, value: 'if (a) {\n  b();\n}' }], submit: 'Run' });
  expect(await site.records()).toEqual([
    'const a = 1;\nconst b = 2;\nlog(a);',
    'let é = "你好";',
    'if (a) {\n  b();\n}',
  ]);
});

test('SortableJS items move down, up and between lists, with either kind of drag', async () => {
  await open('sortable.js');
  const drag = async (from: string, to: string) => (await ok('browser_drag', { from, to })).text;
  expect(await drag('Plan', 'Test')).toMatch(/# now after ".*Test.*":\n~ .*Plan/);
  await drag('Ship', 'Build');
  await drag('Apple', 'Cherry');
  await drag('Test', 'Idea');
  expect(await site.records()).toEqual([
    ['Build', 'Test', 'Plan', 'Ship'],
    ['Ship', 'Build', 'Test', 'Plan'],
    ['Banana', 'Cherry', 'Apple'],
    expect.toBeOneOf([
      ['Test', 'Idea'],
      ['Idea', 'Test'],
    ]),
  ]);
});

test('Shoelace’s inputs, selects and dialog are filled in two calls', async () => {
  await open('shoelace.js');
  const { text } = await ok('browser_fill_form', {
    fields: fields({
      Name: 'Ada',
      Notes: 'Ring twice',
      Colour: 'Green',
      Extras: ['Card', 'Ribbon'],
      Delivery: 'Courier',
      Gift: true,
      Urgent: true,
    }),
    submit: 'Order',
  });
  await ok('browser_fill_form', {
    fields: [{ target: refIn(text, 'textbox "Signature"'), value: 'A. L.' }],
    submit: refIn(text, 'button "Confirm"'),
  });
  expect(await site.records()).toEqual([
    {
      name: 'Ada',
      notes: 'Ring twice',
      colour: 'green',
      extras: ['card', 'ribbon'],
      delivery: 'courier',
      gift: 'on',
      urgent: 'on',
    },
    'A. L.',
  ]);
});
