// @module-tag slow
import { text as bodyOf } from 'node:stream/consumers';
import { installPasswordManager, Panel, refOf, type Session, tabOf, until, usePilot } from '@nexus/testkit';
import { beforeAll, describe, expect, test } from 'vitest';

const { call, ok, connect, site, backDoor } = usePilot();

let menuUrl = '';
let logins: string[] = [];
let welcome = '';
beforeAll(async () => {
  menuUrl = await installPasswordManager(backDoor);
  welcome = site.route('/welcome', async (request, response) => {
    logins.push(await bodyOf(request));
    site.sendPage(response, '<h1>Welcome</h1>');
  });
});

/** @param habits As the stand-in's `content.js` lists them. */
function loginPage(habits = '', { host = 'login.test', autofocus = false } = {}): string {
  logins = [];
  return site.page(
    `<script>
      document.documentElement.dataset.manager = '${habits}';
      var menus = 0;
      addEventListener('message', ({ data }) => data.vault === 'shown' && menus++);
    </script>
    <form method="post" action="${new URL(welcome).pathname}">
      <p><input name="user" aria-label="User" ${autofocus ? 'autofocus' : ''} onclick="record('user')">
      <p><input name="password" aria-label="Password" type="password" onclick="record('password')">
      <p><button>Sign in</button>
    </form>`,
    { host },
  );
}

const [USER, PASSWORD] = ['ada.lovelace@example.com', 'a-long-passphrase-of-more-than-one-batch-of-keys'];
const LOGIN = new URLSearchParams({ user: USER, password: PASSWORD }).toString();
const FORM = {
  fields: [
    { target: 'User', value: USER },
    { target: 'Password', value: PASSWORD },
  ],
  submit: 'Sign in',
};

describe.each([
  'plain',
  'late',
  'eager',
  'reused',
  'stubborn',
  'scripted',
  'scripted open',
  'embedded',
  'standing',
])('beside a %s password manager', (habit) => {
  test('a login is filled and sent once', async () => {
    await ok('browser_navigate', { url: loginPage(habit) });
    expect((await ok('browser_fill_form', FORM)).text).toContain('heading "Welcome"');
    expect(logins).toEqual([LOGIN]);
  });

  test('each click and each key arrives once', async () => {
    const page = await ok('browser_navigate', { url: loginPage(habit) });
    await ok('browser_click', { target: refOf(page, 'User') });
    await ok('browser_type', { text: USER });
    await ok('browser_click', { target: refOf(page, 'Password') });
    expect((await ok('browser_type', { text: PASSWORD, submit: true })).text).toContain('Welcome');
    expect([logins, await site.records()]).toEqual([[LOGIN], ['user', 'password']]);
  });
});

test('a login works when its field has the focus from the start', async () => {
  expect((await ok('browser_navigate', { url: loginPage('', { autofocus: true }) })).text).toContain(
    '"User"',
  );
  await ok('browser_fill_form', FORM);
  expect(logins).toEqual([LOGIN]);
});

test("a login works inside another site's frame", async () => {
  await ok('browser_navigate', {
    url: site.page(`<iframe src="${loginPage()}" width="500" height="400"></iframe>`),
  });
  await ok('browser_type', { target: 'User', text: USER });
  await ok('browser_type', { target: 'Password', text: PASSWORD });
  await ok('browser_click', { target: 'Sign in' });
  expect(logins).toEqual([LOGIN]);
});

describe('a refused login that puts the focus back', () => {
  async function submit(code: string) {
    const url = site.page(`<input aria-label="Password" type="password">
      <button onclick="document.querySelector('input').focus(); ${code}">Sign in</button>`);
    await ok('browser_navigate', { url });
    await ok('browser_type', { target: 'Password', text: 'wrong-one' });
    return ok('browser_click', { target: 'Sign in' });
  }

  test('is reported with the answer to its request', async () => {
    const check = site.route(
      '/check',
      (_, response) => void setTimeout(() => response.end('Wrong password'), 1200),
    );
    const { text } = await submit(`fetch('${check}').then(async (reply) => this.after(await reply.text()))`);
    expect(text).toContain('Wrong password');
    expect((await ok('browser_network')).text).toMatch(/\/check|not captured/);
  });

  test('is reported with its alert, which the browser may have closed', async () => {
    expect((await submit(`alert('Try again')`)).text).toMatch(/alert dialog.*"Try again"/);
    await call('browser_dialog', { accept: true });
    await until('the page to work', async () => !(await call('browser_read_page')).isError);
  });
});

test('mocks, emulation and the console outlast the menu', async () => {
  const { ok } = await connect();
  await ok('browser_navigate', { url: loginPage() });
  await ok('browser_javascript', { code: `console.log('before the menu')` });
  await ok('browser_mock', { pattern: '/api', body: 'mocked' });
  await ok('browser_emulate', { colorScheme: 'dark' });
  expect((await ok('browser_click', { target: 'User' })).text).toContain('no mock or emulation held');
  const code = `[await (await fetch('/api')).text(), matchMedia('(prefers-color-scheme: dark)').matches]`;
  expect((await ok('browser_javascript', { code })).text).toContain('["mocked",true]');
  expect((await ok('browser_console')).text.match(/.*before the menu"/g)).toEqual(['info "before the menu"']);
});

test("a page's own frame of another extension is never read, and its refs are kept", async () => {
  const url = loginPage();
  const page = await ok('browser_navigate', { url });
  await (await backDoor.attach(url)).evaluate(`const frame = document.createElement('iframe');
    frame.src = '${menuUrl}';
    document.body.append(frame)`);
  expect((await ok('browser_read_page')).text).not.toContain('Vault entry');
  await ok('browser_click', { target: refOf(page, 'User') });
  expect(await site.records()).toEqual(['user']);
});

describe("the person's manager still works", () => {
  const menuShows = (page: Session) =>
    until('the menu', async () => {
      const frames = (await backDoor.targets()).filter(({ url }) => url === menuUrl);
      return frames.length > 0 && page.evaluate('menus');
    });
  const clickPassword = async (page: Session) => {
    await page.send('Page.bringToFront');
    await page.evaluate('menus = 0');
    const box = `document.querySelector('[name=password]').getBoundingClientRect()`;
    const [x, y] = [Number(await page.evaluate(`${box}.x + 5`)), Number(await page.evaluate(`${box}.y + 5`))];
    for (const type of ['mousePressed', 'mouseReleased'] as const)
      await page.send('Input.dispatchMouseEvent', { type, x, y, button: 'left', clickCount: 1 });
  };

  test('in a tab of their own, while the agent works in another', async () => {
    await ok('browser_navigate', { url: loginPage() });
    const page = await backDoor.openPage(loginPage());
    await page.evaluate(`document.querySelector('input').focus()`);
    await ok('browser_click', { target: 'User' });
    expect(await menuShows(page)).toBe(1);
    await page.close();
  });

  test('in their tab after the agent has read it', async () => {
    const page = await backDoor.openPage(loginPage('standing'));
    await menuShows(page);
    await page.evaluate('menus = 0');
    expect((await (await connect()).ok('browser_read_page')).text).toContain('"User"');
    expect(await menuShows(page)).toBe(1);
    await page.close();
  });

  test("once they click in the agent's tab", async () => {
    const url = loginPage('reused');
    await ok('browser_navigate', { url });
    await ok('browser_click', { target: 'User' });
    const page = await backDoor.attach(url);
    await clickPassword(page);
    expect(await menuShows(page)).toBeGreaterThan(0);
    await ok('browser_fill_form', FORM);
    expect(logins).toEqual([LOGIN]);
  });

  test('in a hand-over, after which the agent goes on', async () => {
    const url = loginPage('reused');
    const tabId = tabOf(await ok('browser_navigate', { url }));
    await ok('browser_click', { target: 'User' });
    const [page, panel] = [await backDoor.attach(url), await Panel.open(backDoor)];
    const asking = call('browser_ask_user', { message: 'Please sign in', tabId });
    await panel.shows('Please sign in');
    await menuShows(page);
    const menu = await backDoor.attach(menuUrl);
    await menu.evaluate(`document.querySelector('button').dispatchEvent(new Event('pointerdown'))`);
    await until('the vault to fill the form', () => page.evaluate('document.forms[0].password.value'));
    await panel.click('Done');
    expect((await asking).text).toContain('value="ada"');
    await ok('browser_click', { target: 'Sign in' });
    expect(logins).toEqual(['user=ada&password=from-the-vault']);
    await panel.close();
  });
});
