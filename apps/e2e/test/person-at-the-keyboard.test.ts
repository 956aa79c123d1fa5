// @module-tag window
import { HAS_DESKTOP, OwnBrowser, Panel, Person, tabOf, until, usePilot } from '@nexus/testkit';
import { afterEach, describe, expect, onTestFinished, test } from 'vitest';

describe.runIf(HAS_DESKTOP)('with real keys under a window manager', () => {
  const { call, ok, site, backDoor } = usePilot({ args: ['--approvals', 'risky'] });
  const person = new Person(backDoor, site);

  const LISTEN = `addEventListener('keydown', ({ key }) => record(key))`;
  const listener = (host?: string) =>
    site.page(`<h1>Popup</h1><input autofocus><script>${LISTEN}</script>`, { host });
  const open = (html: string, host?: string) =>
    ok('browser_tabs', { action: 'open', url: site.page(html, { host }) });
  const openPopup = async () => {
    const { text } = await ok('browser_click', { target: 'Open' });
    return tabOf({ text: /opened tab \d+/.exec(text)?.[0] ?? text });
  };

  /** Chrome gives a script's popup the focus, so keys are lost until it is back. None may reach the popup's page. */
  async function expectFocusBack(typed: string, arrived: string) {
    console.info(`lost ${typed.length - arrived.length} keys`);
    expect(await site.records()).toEqual([]);
    expect(arrived.at(-1)).toBe(typed.at(-1));
  }

  afterEach(async () => {
    for (const [, id] of (await ok('browser_tabs', { action: 'list' })).text.matchAll(/tab (\d+).*\(yours/g))
      await backDoor.inWorker(`chrome.tabs.remove(${id})`);
  });

  test.each([
    ['a link', (url: string) => `<a href="${url}" target="_blank">Open</a>`],
    ['a link under a base', (url: string) => `<base target="_blank"><a href="${url}"><b>Open</b></a>`],
    [
      'a link whose click goes no further',
      (url: string) => `<p onclick="event.stopPropagation()"><a href="${url}" target="_blank">Open</a>`,
    ],
    [
      "a link in another site's frame",
      (url: string) =>
        `<iframe src="${site.page(`<a href="${url}" target="_blank">Open</a>`, { host: 'localhost' })}"></iframe>`,
    ],
  ])('the person loses no key when %s opens a tab', async (_, html) => {
    const { typed, arrived } = await person.typeDuring(async () => {
      await open(html(listener()));
      expect((await ok('browser_read_page', { tabId: await openPopup() })).text).toContain('Popup');
    }, 10);
    expect(arrived).toBe(typed);
    expect(await site.records()).toEqual([]);
  });

  test.each([
    ['a window', () => `window.open('${listener('b.test')}', 'w', 'width=400')`],
    ['a window of the same site', () => `window.open('${listener()}', 'w', 'width=400')`],
    ['a tab', () => `window.open('${listener()}')`],
    [
      'a window that it writes itself',
      () => `const popup = window.open('', '', 'width=400'); popup.document.write('<h1>Popup</h1><input autofocus>');
        popup.document.close(); popup.${LISTEN}`,
    ],
  ])("a script that opens %s gets none of the person's keys, and they type on", async (_, code) => {
    const { typed, arrived } = await person.typeDuring(async () => {
      await open(`<button onclick="${code()}">Open</button>`);
      expect((await ok('browser_read_page', { tabId: await openPopup() })).text).toContain('Popup');
    });
    await expectFocusBack(typed, arrived);
  });

  test('a popup that is opened again, or asked to the front, does not stay there', async () => {
    const { typed, arrived } = await person.typeDuring(async () => {
      await open(`<button onclick="popup = window.open('${listener()}', 'w', 'width=400')">Open</button>
        <button onclick="popup.focus()">Show</button>`);
      await openPopup();
      await ok('browser_click', { target: 'Open' });
      await ok('browser_click', { target: 'Show' });
    });
    await expectFocusBack(typed, arrived);
  });

  test('a popup that asks for a passkey as it loads is said to, and does not keep the keyboard', async () => {
    const passkey = `navigator.credentials.get({ publicKey: { challenge: new Uint8Array(16) } })`;
    const url = site.page(`<h1>Sign in</h1><script>${passkey}</script>`, { host: 'localhost' });
    const { typed, arrived } = await person.typeDuring(async () => {
      await open(`<button onclick="window.open('${url}', 'w', 'width=400')">Open</button>`);
      const tabId = await openPopup();
      await until('the news', async () =>
        (await ok('browser_read_page', { tabId })).text.includes('a passkey'),
      );
    });
    await expectFocusBack(typed, arrived);
  });

  test('the person can change windows while the agent types in a tab that has a popup', async () => {
    await open(`<button onclick="window.open('${listener()}', 'w', 'width=400')">Open</button>
      <button onclick="setTimeout(() => this.after('Ready'), 1500)">Prepare</button>
      <textarea aria-label="Letter" oninput="this.value.length === 1 && record('begun')"></textarea>`);
    await openPopup();
    // No press follows until the guard against the new window has ended.
    await ok('browser_javascript', { code: `document.querySelectorAll('button')[1].click()` });
    await ok('browser_wait', { text: 'Ready' });
    const typing = ok('browser_type', { target: 'Letter', text: 'abcdefghij'.repeat(150) });
    await site.next();
    const id = await backDoor.inWorker(`chrome.windows.create({ url: 'about:blank' }).then(({ id }) => id)`);
    await typing;
    const focused = await backDoor.inWorker('chrome.windows.getLastFocused().then(({ id }) => id)');
    await backDoor.inWorker(`chrome.windows.remove(${id})`);
    expect(focused).toBe(id);
  });

  test('a person in another application gets the focus back from a popup', async () => {
    await open(`<button onclick="window.open('${listener()}', 'w', 'width=400')">Open</button>`);
    const editor = new OwnBrowser();
    onTestFinished(() => editor.dispose());
    await editor.start();
    const { typed, arrived } = await new Person(editor.backDoor, site).typeDuring(async () => {
      expect((await ok('browser_read_page', { tabId: await openPopup() })).text).toContain('Popup');
    });
    await expectFocusBack(typed, arrived);
  });

  test("the person loses no key to the page's prompts, dialogs and pickers", async () => {
    const { typed, arrived } = await person.typeDuring(async () => {
      for (const code of [
        'print()',
        'confirm()',
        'showSaveFilePicker()',
        'Notification.requestPermission()',
        'navigator.mediaDevices.getDisplayMedia()',
        'navigator.credentials.get({ publicKey: { challenge: new Uint8Array(16) } })',
      ]) {
        await open(`<button onclick="${code}">Ask</button>`, 'localhost');
        await ok('browser_click', { target: 'Ask' });
      }
    });
    expect(arrived).toBe(typed);
  });

  test('a question takes none of their keys', async () => {
    let asking: Promise<unknown> | undefined;
    const { typed, arrived } = await person.typeDuring(async () => {
      await open('Shop', 'shop.test');
      asking = ok('browser_javascript', { code: '1' });
      await until('the notification', () =>
        backDoor.inWorker('chrome.notifications.getAll().then((all) => all.questions)'),
      );
    });
    expect(arrived).toBe(typed);
    await (await Panel.questionWindow(backDoor)).answer('Allow', 'shop.test');
    await asking;
  });

  test("a real click on another field stops the agent's typing", async () => {
    const url =
      site.page(`<textarea aria-label="Letter" oninput="this.value.length === 1 && record('begun')"></textarea>
      <textarea id="notes" style="width: 400px; height: 300px"></textarea>`);
    await ok('browser_tabs', { action: 'open', url, focus: true });
    const page = await backDoor.attach(url);
    const clickNotes = await person.prepareClick(page, '#notes');
    const text = 'abcdefghij'.repeat(500);
    const typing = call('browser_type', { target: 'Letter', text });
    await site.next();
    await clickNotes();
    const count = Number(/The first (\d+) of/.exec((await typing).text)?.[1]);
    await person.type('abc');
    const values = () =>
      page.evaluate(`[...document.querySelectorAll('textarea')].map(({ value }) => value)`);
    await expect.poll(values).toEqual([text.slice(0, count), 'abc']);
  });

  test("a link that the person clicks in the agent's tab comes to the front", async () => {
    const url = site.page(
      `<a href="${listener()}" target="_blank" style="display: block; height: 300px">Open</a>`,
    );
    await ok('browser_tabs', { action: 'open', url, focus: true });
    await person.click(await backDoor.attach(url), 'a');
    await until('the popup to take a key', async () => {
      await person.type('x');
      return (await site.records()).includes('x');
    });
  });
});
