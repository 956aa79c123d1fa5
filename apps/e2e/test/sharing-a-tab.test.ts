// @module-tag slow
import { type Session, tabOf, until, usePilot } from '@nexus/testkit';
import { describe, expect, test } from 'vitest';

// The back door's input stands in for the person's. It is as trusted, and as little the extension's.
const { connect, site, backDoor } = usePilot();

const FIELDS = `<textarea aria-label="Letter" style="position: fixed; left: 0; top: 0"></textarea>
  <textarea aria-label="Notes" style="position: fixed; left: 0; top: 200px"></textarea>
  <button style="position: fixed; left: 0; top: 400px" onclick="record('sent')">Send</button>`;
const TEXT = 'abcdefghij'.repeat(200);
const NOTES = { x: 20, y: 215 };

async function open(html = FIELDS) {
  const client = await connect();
  const url = site.page(html);
  const tabId = tabOf(await client.ok('browser_navigate', { url }));
  return { ...client, tabId, page: await backDoor.attach(url) };
}

const valuesIn = async (page: Session) =>
  (await page.evaluate(`[...document.querySelectorAll('textarea')].map(({ value }) => value)`)) as string[];

function click(page: Session, point: { x: number; y: number }) {
  return Promise.all(
    (['mousePressed', 'mouseReleased'] as const).map((type) =>
      page.send('Input.dispatchMouseEvent', { type, ...point, button: 'left', clickCount: 1 }),
    ),
  );
}

async function type(page: Session, text: string) {
  for (const key of text) await page.send('Input.dispatchKeyEvent', { type: 'keyDown', key, text: key });
}

describe('long typing stops, and says how far it got,', () => {
  const ONCE_BEGUN = `<script>addEventListener('input', () => record('begun'), { once: true })</script>`;
  const typedOf = (text: string) => Number(/The first (\d+) of 2000 characters were typed/.exec(text)?.[1]);

  test.each([
    ['keys', TEXT],
    ['characters that have no key', '日本語の文章を書きます'.repeat(200).slice(0, 2000)],
  ])('when the person clicks another field among %s', async (_, text) => {
    const { call, page } = await open(FIELDS + ONCE_BEGUN);
    const typing = call('browser_type', { target: 'Letter', text, submit: true });
    await site.next();
    await click(page, NOTES);
    const result = await typing;
    expect(result.text).toMatch(/^INTERRUPTED: The person clicked/);
    await type(page, 'abc');
    expect(await valuesIn(page)).toEqual([text.slice(0, typedOf(result.text)), 'abc']);
  });

  test("when the person clicks a field in another site's frame", async () => {
    const inner = site.page('<textarea style="width: 200px; height: 80px"></textarea>', { host: 'b.test' });
    const { call, page } = await open(
      `<textarea aria-label="Letter"></textarea><iframe src="${inner}"></iframe>${ONCE_BEGUN}`,
    );
    const frame = await backDoor.attach(inner);
    const typing = call('browser_type', { target: 'Letter', text: TEXT });
    await site.next();
    await click(frame, { x: 30, y: 30 });
    const { text } = await typing;
    expect([await valuesIn(page), await valuesIn(frame)]).toEqual([[TEXT.slice(0, typedOf(text))], ['']]);
  });

  test('when the person types too, who loses no key', async () => {
    const { call, page } = await open(FIELDS + ONCE_BEGUN);
    const typing = call('browser_type', { target: 'Letter', text: TEXT });
    await site.next();
    await type(page, 'XYZ');
    const { text } = await typing;
    expect(text).toMatch(/^INTERRUPTED: The person typed/);
    expect(await valuesIn(page)).toEqual([`${TEXT.slice(0, typedOf(text))}XYZ`, '']);
  });
});

test('a key that is repeated stops when the person clicks, and takes nothing from their field', async () => {
  const { call, page } = await open(`${FIELDS}<script>
    const [letter, notes] = document.querySelectorAll('textarea');
    [letter.value, notes.value] = ['x'.repeat(100), 'my draft'];
    letter.setSelectionRange(100, 100);
    letter.oninput = () => {
      if (letter.value.length === 99) record('begun');
      for (const until = Date.now() + 15; Date.now() < until; );
    };
  </script>`);
  const pressing = call('browser_press_key', { target: 'Letter', key: 'Backspace', repeat: 100 });
  await site.next();
  await click(page, { x: 150, y: 215 });
  const count = Number(/The first (\d+) of 100 presses/.exec((await pressing).text)?.[1]);
  expect(await valuesIn(page)).toEqual(['x'.repeat(100 - count), 'my draft']);
});

test('typing that a dialog has cut short leaves nothing behind that stops the next', async () => {
  const { call, ok, page } = await open(`${FIELDS}<script>
    addEventListener('input', () => alert('Mind'), { once: true })</script>`);
  expect((await call('browser_type', { target: 'Letter', text: 'abc' })).text).toMatch(/^DIALOG_OPEN/);
  await ok('browser_dialog', { accept: true });
  await ok('browser_click', { target: 'Notes' });
  await ok('browser_type', { text: 'hello' });
  expect((await valuesIn(page))[1]).toBe('hello');
});

test('a form is not submitted, nor a batch continued, once the person has clicked', async () => {
  const { call, page } = await open(`${FIELDS}<script>
    const send = document.querySelector('button');
    send.disabled = true;
    addEventListener('input', () => record('begun'), { once: true });
    addEventListener('click', () => setTimeout(() => (send.disabled = false), 100));
  </script>`);
  const fill = { fields: [{ target: 'Letter', value: 'Dear Ada' }], submit: 'Send' };
  const batch = call('browser_batch', {
    actions: [
      { name: 'fill_form', input: fill },
      { name: 'click', input: { target: 'Send' } },
    ],
  });
  await site.next();
  await click(page, NOTES);
  expect((await batch).text).toMatch(/^INTERRUPTED.*Before that: filled 1 field\. The rest was not sent/s);
  expect(await site.records()).toEqual(['begun']);
});

test("the agent's own clicks and keys, however many, interrupt nothing", async () => {
  const { ok, page } = await open();
  await ok('browser_batch', {
    actions: [
      { name: 'click', input: { target: 'Letter', count: 3 } },
      { name: 'type', input: { text: TEXT.slice(0, 300) } },
      { name: 'press_key', input: { key: 'Backspace', repeat: 100 } },
      { name: 'press_key', input: { key: 'Shift+Tab' } },
      { name: 'click', input: { target: 'Send' } },
    ],
  });
  expect(await valuesIn(page)).toEqual([TEXT.slice(0, 200), '']);
});

describe('what the person has written', () => {
  test.each([
    ['browser_type', { target: 'Notes', text: 'new', clear: true }],
    ['browser_fill_form', { fields: [{ target: 'Notes', value: 'new' }] }],
  ])('is shown before %s may replace it', async (tool, input) => {
    const { call, ok, page } = await open();
    await click(page, NOTES);
    await type(page, 'my draft');
    expect((await call(tool, input)).text).toMatch(/^INTERRUPTED: The person has typed into.*my draft/s);
    expect(await valuesIn(page)).toEqual(['', 'my draft']);
    await ok(tool, input);
    expect(await valuesIn(page)).toEqual(['', 'new']);
  });

  test.each([
    ['after a call that did not show it', async (page: Session) => type(page, 'my draft')],
    ['when it came without keys', (page: Session) => page.send('Input.insertText', { text: 'my draft' })],
    [
      'in a document that was written anew',
      async (page: Session) => {
        await page.evaluate(`document.write(${JSON.stringify(FIELDS)}), document.close()`);
        await until('the write to be heard', async () => {
          await click(page, NOTES);
          return page.evaluate(`document.activeElement.ariaLabel === 'Notes'`);
        });
        await type(page, 'my draft');
      },
    ],
  ])('is kept %s', async (_, write) => {
    const { call, ok, page } = await open();
    await click(page, NOTES);
    await write(page);
    await ok('browser_console');
    expect((await call('browser_type', { target: 'Notes', text: 'new', clear: true })).text).toMatch(
      /^INTERRUPTED/,
    );
    expect(await valuesIn(page)).toEqual(['', 'my draft']);
  });

  test.each([
    ['browser_navigate', { url: 'reload' }],
    ['browser_tabs', { action: 'close' }],
  ])('stops %s once', async (tool, input) => {
    const { call, ok, page } = await open();
    await click(page, NOTES);
    await type(page, 'my draft');
    expect((await call(tool, input)).text).toMatch(/^INTERRUPTED: The person has written/);
    expect(await valuesIn(page)).toEqual(['', 'my draft']);
    await ok(tool, input);
  });

  test('keeps no other field from being filled', async () => {
    const { ok, page } = await open();
    await click(page, NOTES);
    await type(page, 'my draft');
    await ok('browser_fill_form', { fields: [{ target: 'Letter', value: 'new' }] });
    expect(await valuesIn(page)).toEqual(['new', 'my draft']);
  });
});

describe('when the person takes the tab elsewhere', () => {
  async function takeElsewhere(page: Session, host?: string) {
    const url = site.page(`<title>Mail</title><textarea aria-label="Letter">my draft</textarea>`, { host });
    await page.send('Page.navigate', { url });
    await until('the page', () => page.evaluate(`document.title === 'Mail'`).catch(() => false));
    return url;
  }

  test.each([
    ['another site', 'mail.test'],
    ['another page of the site', undefined],
  ])('to %s, the next call fails once and shows the page', async (_, host) => {
    const { call, ok, page } = await open();
    const url = await takeElsewhere(page, host);
    const input = { target: 'Letter', text: 'new', clear: true };
    const { text } = await call('browser_type', input);
    expect(text).toMatch(/^INTERRUPTED: .*Nothing was done.*textbox "Letter".*my draft/s);
    expect(text).toContain(url);
    expect(await valuesIn(page)).toEqual(['my draft']);
    await ok('browser_type', input);
    expect(await valuesIn(page)).toEqual(['new']);
  });

  test('their page is not navigated away unseen', async () => {
    const { call, page } = await open();
    await takeElsewhere(page, 'mail.test');
    expect((await call('browser_navigate', { url: site.page('Other') })).text).toMatch(/^INTERRUPTED/);
    expect(await valuesIn(page)).toEqual(['my draft']);
  });

  test('it is noticed although the worker has restarted', async () => {
    const { call, page } = await open();
    await backDoor.stopWorker();
    await takeElsewhere(page);
    await until('the worker', async () => !(await call('browser_tabs', { action: 'list' })).isError);
    expect((await call('browser_type', { target: 'Letter', text: 'new', clear: true })).text).toMatch(
      /^INTERRUPTED/,
    );
  });

  test('a client that has read the new page goes on', async () => {
    const { ok, page } = await open();
    await takeElsewhere(page, 'mail.test');
    await ok('browser_read_page');
    await ok('browser_type', { target: 'Letter', text: '!' });
    expect(await valuesIn(page)).toEqual(['my draft!']);
  });
});

test('a page that changes its own address stops no call', async () => {
  const { ok, page } = await open();
  await page.evaluate(`history.pushState(0, '', '/elsewhere?q=1')`);
  await ok('browser_click', { target: 'Send' });
  expect(await site.records()).toEqual(['sent']);
});
