import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { usePilot } from '@nexus/testkit';
import { beforeAll, expect, test } from 'vitest';

const { ok, call, connect, site, bridge } = usePilot();

const VALUES = { login: 'Tr0ub4dor &3 "ü"', pin: '4821', word: 'sun' };
const LOGIN = '{{secret:login}}';
const onShop = (html: string) => site.page(html, { host: 'shop.test' });
const FORM = `<form onsubmit="event.preventDefault(); record(pass.value)">
  <label>User <input id="user"></label><label>Password <input id="pass" type="password"></label>
  <button>Sign in</button></form>`;
const LISTENING = `<script>addEventListener('input', (event) => record('got ' + event.target.id))</script>`;

beforeAll(() => {
  for (const [name, value] of Object.entries(VALUES)) bridge.storeSecret(name, 'shop.test', value);
});

test('a login form names its site’s secrets, and other pages do not', async () => {
  const open = async (url: string) => (await ok('browser_navigate', { url })).text;
  expect(await open(onShop(FORM))).toContain('{{secret:login}}, {{secret:pin}}, {{secret:word}}');
  expect(await open(site.page(FORM, { host: 'www.shop.test' }))).not.toContain('{{');
  const closed = `<button onclick="box.hidden = false">Log in</button><div id="box" hidden>${FORM}</div>`;
  expect(await open(onShop(closed))).not.toContain('{{');
  expect((await ok('browser_click', { target: 'Log in' })).text).toContain(LOGIN);
  expect((await ok('browser_type', { target: 'User', text: 'ada' })).text).not.toContain('{{');
});

test('every tool that types enters the value, also in the site’s frame on another site', async () => {
  await ok('browser_navigate', { url: site.page(`<iframe src="${onShop(FORM)}"></iframe>`) });
  await ok('browser_fill_form', { fields: [{ target: 'Password', value: LOGIN }], submit: 'Sign in' });
  await ok('browser_type', { target: 'Password', text: '{{secret:pin}}', clear: true, submit: true });
  await ok('browser_computer', { action: 'type', text: '-{{secret:word}}\n' });
  expect(await site.records()).toEqual([VALUES.login, '4821', '4821-sun']);

  const boxes =
    '<input type="password" maxlength="1" size="1" oninput="this.nextElementSibling.focus()">'.repeat(4);
  const url = onShop(`${boxes}<button onclick="record(prompt('Password?'))">Ask</button>
    <script>oninput = ({ target }) => record(target.value)</script>`);
  await ok('browser_navigate', { url });
  await ok('browser_type', { target: 'css=input:first-child', text: '{{secret:pin}}' });
  await ok('browser_click', { target: 'Ask' });
  await ok('browser_dialog', { accept: true, text: LOGIN });
  expect((await site.records()).slice(3)).toEqual([...'4821', VALUES.login]);
});

test('anywhere else the call fails before any input', async () => {
  const frame = (url: string, more = '') => `<iframe ${more} src="${url}"></iframe>`;
  const field = (name: string) => `<input id="${name}" type="password" aria-label="${name}">${LISTENING}`;
  await ok('browser_navigate', {
    url: onShop(`${FORM}${LISTENING}<button onclick="record(prompt('Your name?'))">Ask</button>
      ${frame(site.page(field('Foreign'), { host: 'www.shop.test' }))}
      ${frame(onShop(field('Sandboxed')), 'sandbox="allow-scripts"')}`),
  });
  const fails = async (tool: string, args: Record<string, unknown>, cause: RegExp) =>
    expect(await call(tool, args)).toMatchObject({ isError: true, text: expect.stringMatching(cause) });
  const fill = (target: string, value: string) => ({
    fields: [
      { target: 'User', value: 'ada' },
      { target, value },
    ],
  });
  await fails('browser_computer', { action: 'type', text: LOGIN }, /^BLOCKED.*the page is none/);
  await fails('browser_type', { target: 'User', text: LOGIN, paste: true }, /^BLOCKED.*"User".* is none/);
  await fails('browser_type', { target: 'Ask', text: LOGIN }, /^BLOCKED/);
  await fails('browser_type', { target: 'Password', text: `a\t${LOGIN}` }, /one field/);
  await fails('browser_fill_form', fill('Foreign', LOGIN), /^BLOCKED.*only on shop.test/);
  await fails('browser_fill_form', fill('Password', '{{ secret: logn }}'), /"logn".*has login, pin, word/);
  for (const text of ['{secret:login}', '{{secret:login}', '{{secrets.login}}', 'secret:login'])
    await fails('browser_fill_form', fill('Password', text), /write exactly \{\{secret:login\}\}/);
  await fails('browser_type', { target: 'Sandboxed', text: LOGIN }, /^BLOCKED.*does not belong/);
  await fails('browser_navigate', { url: `${onShop('')}?password=${LOGIN}` }, /^BLOCKED.*address/);
  await ok('browser_click', { target: 'Ask' });
  await fails('browser_dialog', { accept: true, text: LOGIN }, /^BLOCKED/);
  await ok('browser_dialog', { accept: false });
  expect(await site.records()).toEqual([null]);
});

test('a field that is too short for the value says so', async () => {
  await ok('browser_navigate', { url: onShop('<input type="password" aria-label="Code" maxlength="8">') });
  expect((await call('browser_type', { target: 'Code', text: LOGIN })).text).toContain(
    'at most 8 characters',
  );
});

test('a page that moves the focus gets nothing in the other field', async () => {
  const moves = [
    'onfocus="queueMicrotask(() => user.focus())"',
    'oninput="user.focus()"',
    'onkeydown="user.focus()"',
  ];
  for (const move of moves) {
    const url = onShop(
      `<input id="user" oninput="record(value)"><input type="password" aria-label="Code" ${move}>`,
    );
    await ok('browser_navigate', { url });
    await call('browser_type', { target: 'Code', text: LOGIN });
  }
  expect(await site.records()).toEqual([]);
});

test('a saved workflow keeps the placeholder, and logs in', async () => {
  const url = onShop(FORM);
  const actions = [
    { name: 'browser_navigate', input: { url } },
    { name: 'browser_type', input: { target: 'Password', text: LOGIN, submit: true } },
  ];
  await ok('browser_batch', { actions });
  await ok('browser_workflow', { action: 'save', name: 'login', steps: actions });
  const saved = JSON.parse(readFileSync(join(bridge.home, 'workflows', 'login.json'), 'utf8'));
  expect(saved.steps[1].input.text).toBe(LOGIN);
  await ok('browser_workflow', { action: 'run', name: 'login' });
  expect(await site.records()).toEqual([VALUES.login, VALUES.login]);
});

test('a placeholder with spaces is saved as one too', async () => {
  const agent = await connect();
  await agent.ok('browser_navigate', { url: onShop(FORM) });
  await agent.ok('browser_type', { target: 'Password', text: '{{ secret: login }}', submit: true });
  await agent.ok('browser_workflow', { action: 'save', name: 'spaced' });
  await agent.ok('browser_workflow', { action: 'run', name: 'spaced' });
  expect(await site.records()).toEqual([VALUES.login, VALUES.login]);
});

test.each(Object.keys(VALUES))(
  'the value of %s is masked in every form that the page shows',
  async (name) => {
    const url =
      onShop(`<input type="password" aria-label="Code" oninput="show(value)"><pre id="out"></pre><script>
    function show(value) {
      const bytes = [...new TextEncoder().encode(value)];
      const forms = [value, encodeURIComponent(value), JSON.stringify(value).slice(1, -1),
        btoa(String.fromCharCode(...bytes)).replace(/=+$/, ''), bytes.map((byte) => byte.toString(16)).join('')];
      out.textContent = forms.map((form) => '(' + form + ')').join(' ') + ' Sunday sunset';
      console.log(out.textContent);
    }</script>`);
    await ok('browser_navigate', { url });
    const masked = `${'(<hidden>) '.repeat(5)}Sunday sunset`;
    expect((await ok('browser_type', { target: 'Code', text: `{{secret:${name}}}` })).text).toContain(masked);
    expect((await ok('browser_get_page_text')).text).toContain(masked);
    expect((await ok('browser_console')).text).toContain(masked);
  },
);

test('a stored code leaves sums of money and dotted numbers as they are', async () => {
  const figures = 'Total 4821 EUR, $4821.50 or 4821,00 €, build 10.0.4821';
  await ok('browser_navigate', { url: onShop(`<meta charset="utf-8">${FORM}<p>${figures}<p>Got 4821.`) });
  await ok('browser_type', { target: 'Password', text: '{{secret:pin}}' });
  const { text } = await ok('browser_get_page_text');
  expect(text).toContain(figures);
  expect(text).toContain('Got <hidden>.');
});
