// @module-tag window
import { usePilot } from '@nexus/testkit';
import { expect, test } from 'vitest';

const { ok, site } = usePilot();

const SIGN_UP = `<title>Sign up</title>
  <form onsubmit="event.preventDefault(); record(Object.fromEntries(new FormData(this)));
      this.outerHTML = '<p>Welcome aboard</p>'">
    <p><label>Name <input name="name"></label>
    <p><label for="email">Email *</label> <input id="email" name="email" type="email" required>
    <p><label>Password <input name="password" type="password"></label>
    <p><label>Country <select name="country"><option>France<option>Germany</select></label>
    <p><label>About you <textarea name="about"></textarea></label>
    <p><label><input name="terms" type="checkbox"> I agree</label>
    <p><button>Create account</button>
  </form>`;

test('a six-field form is opened, filled and submitted in two calls, with trusted input only', async () => {
  const opened = await ok('browser_navigate', { url: site.page(SIGN_UP) });
  expect(opened.text).toMatch(/textbox "Email \*" \[e\d+\] required/);

  const submitted = await ok('browser_fill_form', {
    fields: [
      { target: 'Name', value: 'Ada' },
      { target: 'email', value: 'ada@example.com' },
      { target: 'Password', value: 'correct horse' },
      { target: 'Country', value: 'Germany' },
      { target: 'About you', value: 'One\nTwo' },
      { target: 'I agree', value: true },
    ],
    submit: 'Create account',
  });

  expect(submitted.text).toContain('+ Welcome aboard');
  expect(submitted.text).not.toContain('correct horse');
  expect(await site.records()).toEqual([
    {
      name: 'Ada',
      email: 'ada@example.com',
      password: 'correct horse',
      country: 'Germany',
      about: 'One\nTwo',
      terms: 'on',
    },
  ]);
  const inputs = await site.inputs();
  expect(inputs.filter(({ type }) => type === 'click')).toHaveLength(2);
  expect(inputs.filter(({ trusted }) => !trusted)).toEqual([]);
});

test('a link far down a long article is followed by its name, and the result shows the new page', async () => {
  const next = site.page(`<h1>Topic 250</h1><script>record('arrived')</script>`);
  const paragraphs = Array.from(
    { length: 300 },
    (_, index) => `<p>This leads to <a href="${index === 250 ? next : '/elsewhere'}">Topic ${index}</a>.`,
  );
  await ok('browser_navigate', { url: site.page(paragraphs.join('')) });

  const { text } = await ok('browser_click', { target: 'link "Topic 250"' });

  expect(text).toContain(`${next}\nheading "Topic 250"`);
  expect(await site.records()).toEqual(['arrived']);
});

test('a screenshot inside a batch arrives as an image', async () => {
  const { text, images } = await ok('browser_batch', {
    actions: [
      { name: 'browser_navigate', input: { url: site.page(SIGN_UP) } },
      { name: 'browser_type', input: { target: 'Name', text: 'Ada' } },
      { name: 'browser_screenshot' },
    ],
  });

  expect(images).toEqual([expect.objectContaining({ mimeType: 'image/jpeg' })]);
  expect(Buffer.from(images[0]?.data ?? '', 'base64').toString('hex', 0, 3)).toBe('ffd8ff');
  expect(text).toMatch(/^# step 3: screenshot\n .*\n\[image #1 attached/m);
  expect(await site.inputs()).toEqual(
    [...'Ada'].map((key) => ({ type: 'keydown', trusted: true, target: 'input', key })),
  );
});
