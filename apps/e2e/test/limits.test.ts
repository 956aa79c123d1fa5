import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import { type CallResult, tabOf, until, usePilot } from '@nexus/testkit';
import { describe, expect, onTestFinished, test } from 'vitest';
import { everyTool, frontTab, PRIVATE_PAGE } from './every-tool.js';
import { pdfOf, textAt } from './pdf-files.js';

function expectBlocked({ text, isError, images }: CallResult, about?: string) {
  expect([isError, images, text], about).toEqual([true, [], expect.stringMatching(/^BLOCKED/)]);
  expect(text, about).not.toMatch(/private/i);
}

describe('with a blocked site', () => {
  const { call, ok, connect, site, bridge, backDoor } = usePilot({
    env: { NEXUS_BLOCK_SITES: 'bank.test, vault.shop.test' },
  });
  let requests = 0;
  const bank = (host = 'bank.test', html = PRIVATE_PAGE) =>
    site.route(
      '/private',
      (_, response) => {
        requests++;
        site.sendPage(response, html);
      },
      { host },
    );
  const shop = (html: string) => site.page(html, { host: 'shop.test' });
  const redirect = (location: string) =>
    site.route('/on', (_, response) => response.writeHead(302, { location }).end(), { host: 'shop.test' });

  /** In the person's own tab nothing keeps the site from loading. */
  async function personOpens(url: string) {
    const person = await backDoor.openPage(url);
    onTestFinished(() => person.close());
    return { person, ...(await frontTab({ ok })) };
  }

  type Person = Awaited<ReturnType<typeof backDoor.openPage>>;
  const isRed = (person: Person, { images }: CallResult) =>
    person.evaluate(`(async () => {
            const canvas = new OffscreenCanvas(600, 300).getContext('2d');
            canvas.drawImage(await createImageBitmap(await (await fetch('data:;base64,${images[0]?.data}')).blob()), 0, 0);
            const [red, green] = canvas.getImageData(560, 250, 1, 1).data;
            return red > 200 && green < 60;
          })()`);

  test("no tool shows or drives the person's tab there, alone or in a batch", async () => {
    const { tabId, line } = await personOpens(bank());
    expect(line).toBe(`# tab ${tabId} off limits (the person's, in front)`);
    for (const [name, input] of await everyTool(await connect(), tabId)) {
      expectBlocked(await call(name, input), name);
      if (name !== 'browser_batch')
        expectBlocked(await call('browser_batch', { actions: [{ name, input }] }), name);
    }
    expectBlocked(await call('browser_tabs', { action: 'close', tabId }));
    expect([await site.records(), await site.inputs()]).toEqual([[], []]);
  });

  test('a frame of it that an action reveals is reported as off limits', async () => {
    const { tabId, person } = await personOpens(
      shop(`<button onclick="account.hidden = false">Show account</button>
        <iframe id="account" hidden src="${bank()}" onload="window.loaded = true"></iframe>`),
    );
    await until('the frame to load', () => person.evaluate('window.loaded'));
    const { text } = await ok('browser_click', { tabId, target: 'Show account' });
    expect(text).toContain('+ iframe\n# this frame is off limits');
    expect(text).not.toMatch(/private/i);
  });

  test('no address, redirect, script, link or frame sends it a request', async () => {
    requests = 0;
    for (const host of [
      'bank.test',
      'BANK.test.',
      'www.bank.test',
      'shop.test@bank.test',
      'ｂank.test',
      'b%61nk.test',
    ])
      expectBlocked(await call('browser_navigate', { url: bank(host) }), host);
    expectBlocked(await call('browser_download', { url: bank() }));
    expectBlocked(await call('browser_navigate', { url: redirect(bank()) }));
    expectBlocked(await call('browser_navigate', { url: shop(`<script>location = '${bank()}'</script>`) }));
    const inner = site.page(`<iframe src="${bank()}"></iframe>`, { host: 'ads.test' });
    const url = shop(
      `<a href="${bank()}">Go</a><iframe src="${bank()}"></iframe><iframe src="${inner}"></iframe>`,
    );
    await ok('browser_navigate', { url });
    await expect
      .poll(async () => (await ok('browser_read_page')).text.match(/off limits/g), { timeout: 20_000 })
      .toHaveLength(2);
    const clicked = await call('browser_click', { target: 'Go' });
    expectBlocked(clicked);
    expect(clicked.text).toContain('Before that: clicked link "Go"');
    expectBlocked(await call('browser_wait', { url: 'nowhere', timeoutMs: 1 }));
    await ok('browser_navigate', { url: 'back' });
    expectBlocked(await call('browser_navigate', { url: 'forward' }));
    expect(requests).toBe(0);
    await ok('browser_navigate', { url: bank('mybank.test') });
    expect(requests).toBe(1);
  });

  test('a popup there is closed to the agent, with its dialog and its errors', async () => {
    const url = bank(
      'bank.test',
      '<script>setTimeout(() => alert("Private words")); throw "Private fault"</script>',
    );
    await ok('browser_navigate', { url: shop(`<a target="_blank" href="${url}">Go</a>`) });
    const { text } = await ok('browser_click', { target: 'Go' });
    const tabId = tabOf({ text: /opened tab \d+/.exec(text)?.[0] ?? '' });
    const listed = async () => (await ok('browser_tabs', { action: 'list' })).text;
    await expect.poll(listed, { timeout: 20_000 }).toContain(`# tab ${tabId} off limits`);
    expectBlocked(await call('browser_read_page', { tabId }));
    expectBlocked(await call('browser_dialog', { tabId, accept: true }));
    await ok('browser_tabs', { action: 'close', tabId });
  });

  test('a blank tab that it opened is closed too, and listed without its title', async () => {
    const { person } = await personOpens(bank());
    const expression = 'window.child = open(), child.document.write("<title>Private title</title>Private")';
    await person.send('Runtime.evaluate', { expression, userGesture: true });
    const { tabId, line } = await frontTab({ ok });
    expect(line).toContain('"about:blank"');
    expectBlocked(await call('browser_read_page', { tabId }));
    await person.evaluate('child.close()');
  });

  test.each([
    ['blob', 'bank.test'],
    ['blob', 'vault.shop.test'],
    ['blank', 'bank.test'],
    ['blank', 'vault.shop.test'],
  ])('a %s frame with the origin of %s is neither read nor driven', async (kind, host) => {
    const content = JSON.stringify(
      `<button style="width: 99%; height: 99px" onclick="top.postMessage('clicked', '*')">Private words</button>`,
    );
    // The second frame fills the first, which has left its address for one that names no site.
    const script = `onmessage = ({ data }) => {
      if (data === 'blob') location = URL.createObjectURL(new Blob([${content}], { type: 'text/html' }));
      if (data === 'blank') location = 'about:blank';
      if (data !== 'fill') return;
      const { document, location: { protocol } } = parent[0];
      if (protocol === 'about:') document.body.innerHTML = ${content};
      top.postMessage(protocol + document.body.innerText, '*');
    }`;
    const frame = `<iframe src="${bank(host, `<script>${script}</script>`)}"></iframe>`;
    const { tabId, person } = await personOpens(
      shop(`<body onload="frames[0].postMessage('${kind}', '*')" onmessage="record(event.data)">
        ${frame.replace('<iframe', `<iframe onload="this.loads = (this.loads ?? 0) + 1"`)}${frame}`),
    );
    await until('the frame to move', () => person.evaluate(`document.querySelector('iframe')?.loads === 2`));
    await person.evaluate(`frames[1].postMessage('fill', '*')`);
    expect(await site.next()).toMatch(/^(blob|about):Private words/);

    expect((await ok('browser_read_page', { tabId })).text.match(/off limits|private/gi)).toEqual([
      'off limits',
      'off limits',
    ]);
    expect((await call('browser_get_page_text', { tabId })).text).not.toMatch(/private/i);
    expectBlocked(await call('browser_computer', { tabId, action: 'left_click', coordinate: [60, 60] }));
    expect(await site.records()).toHaveLength(1);
  });

  describe('a frame of it that is too busy to tell its address at first', () => {
    async function openBusy() {
      const content = `<body style="background: #f00"><script>onmessage = () => {
        top.postMessage('busy', '*');
        setTimeout(() => { for (const end = Date.now() + 1500; Date.now() < end; ); });
      }</script>`;
      const opened = await personOpens(
        shop(`<body style="margin: 0" onmessage="window.busy = true" onload="window.loaded = true">
          <iframe width=600 height=300 src="${bank('bank.test', content)}"></iframe>`),
      );
      await until('the frame to load', () => opened.person.evaluate('window.loaded'));
      // A picture waits until the frame has been drawn.
      await opened.person.send('Page.captureScreenshot', {});
      await opened.person.evaluate(`frames[0].postMessage(0, '*')`);
      await until('the frame to be busy', () => opened.person.evaluate('window.busy'));
      return opened;
    }

    test('is in no screenshot', async () => {
      const { tabId, person } = await openBusy();
      expect(await isRed(person, await ok('browser_screenshot', { tabId }))).toBe(false);
    });

    test('takes no click', async () => {
      const { tabId } = await openBusy();
      expectBlocked(await call('browser_computer', { tabId, action: 'left_click', coordinate: [20, 20] }));
      expect(await site.inputs()).toEqual([]);
    });
  });

  test('a download that is redirected there leaves no file', async () => {
    const headers = { 'Content-Disposition': 'attachment; filename=private.txt' };
    const file = site.route('/file', (_, response) => response.writeHead(200, headers).end('Private'), {
      host: 'bank.test',
    });
    expectBlocked(await call('browser_download', { url: redirect(file) }));
    await ok('browser_navigate', { url: shop(`<a download href="${redirect(file)}">Go</a>`) });
    const { text } = await call('browser_click', { target: 'Go' });
    expect(text).toContain('BLOCKED');
    expect(text).not.toMatch(/private/i);
    await expect.poll(() => readdir(join(bridge.home, 'files')), { timeout: 20_000 }).toEqual([]);
  });

  test('a PDF of it in a frame is neither read, searched, drawn nor saved', async () => {
    const pdf = pdfOf([textAt(72, 700, 'Private balance')]);
    const url = site.route(
      '/statement.pdf',
      (_, response) => response.writeHead(200, { 'Content-Type': 'application/pdf' }).end(pdf),
      { host: 'bank.test' },
    );
    const { tabId } = await personOpens(shop(`<embed src="${url}">`));
    const results = [
      await call('browser_read_page', { tabId }),
      await call('browser_get_page_text', { tabId, target: 'css=embed' }),
      await call('browser_find', { tabId, query: 'balance' }),
    ];
    expect(results[0]?.text).toContain('# this frame is off limits');
    expect(results.map(({ text }) => text).join()).not.toMatch(/private/i);
    expect((await call('browser_screenshot', { tabId, target: 'pdf=1' })).isError).toBe(true);
    expectBlocked(await call('browser_download', { tabId, url }));
  });

  describe.each([
    ['in a process of its own', 'bank.test'],
    ["in the page's process", 'vault.shop.test'],
  ])('a frame of it that has loaded %s', (_, host) => {
    const CONTENT = `<body style="background: #f00; color: #f00"><a href="http://private.test/">Private link</a>
      <iframe srcdoc="Private srcdoc"></iframe>${PRIVATE_PAGE}
      <script>onmessage = () => { fetch('/private-call'); alert('Private words'); throw 'Private fault' }</script>`;
    const around = (frameHost: string, style = '') =>
      shop(`<body style="margin: 0"><iframe style="display: block; ${style}" width=600 height=300
        src="${bank(frameHost, CONTENT)}"></iframe><button onclick="frames[0].postMessage(0, '*')">Poke</button>`);

    test('is in no text, and takes no input', async () => {
      const { tabId, person } = await personOpens(around(host));
      const texts: string[] = [];
      const note = async (name: string, input = {}) =>
        texts.push((await call(name, { ...input, tabId })).text);
      await note('browser_read_page');
      await note('browser_get_page_text');
      await note('browser_find', { query: 'cell link srcdoc' });
      await note('browser_extract');
      await note('browser_screenshot', { annotate: true });
      expect(texts[0]).toContain('# this frame is off limits');
      expectBlocked(await call('browser_computer', { tabId, action: 'left_click', coordinate: [20, 20] }));
      const drag = { action: 'left_click_drag', start_coordinate: [700, 20], coordinate: [20, 20] };
      expectBlocked(await call('browser_computer', { tabId, ...drag }));
      await person.evaluate('document.querySelector("iframe").focus()');
      expectBlocked(await call('browser_press_key', { tabId, key: 'a' }));
      expect([await site.records(), await site.inputs()]).toEqual([[], []]);

      await note('browser_click', { target: 'Poke' });
      await until('the dialog', async () =>
        (await call('browser_read_page', { tabId })).text.includes('DIALOG_OPEN'),
      );
      await note('browser_read_page');
      expectBlocked(await call('browser_dialog', { tabId, accept: true }));
      await note('browser_dialog', { accept: false });
      await note('browser_read_page');
      expect(texts.join('\n')).not.toMatch(/private/i);
    });

    test('is in no screenshot or PDF, unlike one of another site, and stays on the screen', async () => {
      async function traces(frameHost: string) {
        const { tabId, person } = await personOpens(around(frameHost));
        const { path } = JSON.parse((await ok('browser_pdf', { tabId })).text);
        const found = [
          await isRed(person, await ok('browser_screenshot', { tabId })),
          await isRed(person, await ok('browser_screenshot', { tabId, fullPage: true })),
          // How a PDF sets the red of the frame's text.
          inflated(await readFile(path)).includes('1 0 0 rg'),
        ];
        const opacity = () => person.evaluate('getComputedStyle(document.querySelector("iframe")).opacity');
        await expect.poll(opacity, { timeout: 20_000 }).toBe('1');
        return found;
      }
      expect(await traces(host.replace(/^\w+/, 'open'))).toEqual([true, true, true]);
      expect(await traces(host)).toEqual([false, false, false]);

      const { tabId } = await personOpens(
        around(host, 'opacity: 1 !important; visibility: visible !important'),
      );
      expectBlocked(await call('browser_screenshot', { tabId }));
    });
  });
});

/** The content of a PDF's compressed streams. */
function inflated(pdf: Buffer): string {
  const streams = pdf.toString('latin1').matchAll(/FlateDecode[^>]*>> ?stream\n(.*?)\nendstream/gs);
  return [...streams]
    .map(([, data = '']) => inflateSync(Buffer.from(data, 'latin1')).toString('latin1'))
    .join();
}

describe('read-only, with a list of allowed sites', () => {
  const { call, ok, connect, site } = usePilot({
    env: { NEXUS_ALLOW_SITES: 'shop.test', NEXUS_READ_ONLY: '1' },
  });

  test('only the listed site and its subdomains open, and no look-alike', async () => {
    await ok('browser_navigate', { url: site.page('Hello', { host: 'www.shop.test' }) });
    for (const host of [
      'shop.test.evil.test',
      'myshop.test',
      'shop.test@evil.test',
      'sh\u043ep.test',
      '127.0.0.1',
    ])
      expectBlocked(await call('browser_navigate', { url: site.page(PRIVATE_PAGE, { host }) }), host);
  });

  test('every tool that could change a page is refused, alone or in a batch', async () => {
    const tabId = tabOf(
      await ok('browser_navigate', { url: site.page(PRIVATE_PAGE, { host: 'shop.test' }) }),
    );
    const client = await connect();
    const { tools } = await client.sdk.listTools();
    const reading = tools
      .filter(({ annotations }) => annotations?.readOnlyHint || annotations?.destructiveHint === false)
      .map(({ name }) => name);
    const open = [...reading, 'browser_tabs', 'browser_navigate', 'browser_performance'];
    for (const [name, input] of await everyTool(client, tabId)) {
      if (open.includes(name)) continue;
      if (name === 'browser_extract') {
        expect((await ok(name, input)).text).toContain('Private cell');
        input.next = 'Go';
      }
      expectBlocked(await call(name, input), name);
      if (name !== 'browser_batch')
        expectBlocked(await call('browser_batch', { actions: [{ name, input }] }), name);
    }
    expect([await site.records(), await site.inputs()]).toEqual([[], []]);
  });

  test.skipIf(process.env.NEXUS_TEST_WINDOW === '1')(
    'a hand-over says that nobody sees a headless browser',
    async () => {
      await ok('browser_navigate', { url: site.page('Sign in', { host: 'shop.test' }) });
      expect((await call('browser_ask_user', { message: 'Log in' })).text).toMatch(/^NEEDS_USER: .*headless/);
    },
  );

  test('reading, scrolling and dismissing a dialog work', async () => {
    const url = site.page(`<p style="height: 300vh">Text<script>record(confirm('Sure?'))</script>`, {
      host: 'shop.test',
    });
    await ok('browser_navigate', { url });
    expectBlocked(await call('browser_dialog', { accept: true }));
    await ok('browser_dialog', { accept: false });
    expect(await site.next()).toBe(false);
    const actions = [
      { name: 'read_page' },
      { name: 'scroll', input: { direction: 'down' } },
      { name: 'computer', input: { action: 'scroll', scroll_direction: 'up' } },
      { name: 'computer', input: { action: 'screenshot' } },
    ];
    expect((await ok('browser_batch', { actions })).images).toHaveLength(1);
  });
});
