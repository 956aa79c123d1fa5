import { usePilot } from '@nexus/testkit';
import { describe, expect, test } from 'vitest';

const { call, ok, site } = usePilot();

const open = (html: string) => ok('browser_navigate', { url: site.page(html) });
/** A result without its first line, and with refs that compare. */
const body = async (tool: string, args = {}) =>
  (await ok(tool, args)).text.replace(/^.*\n/, '').replace(/(?<!\\)\[e\d+\]/g, '[ref]');
const cursorIn = (text: string) => /^# cut here.*cursor="(\w+)"$/m.exec(text)?.[1];
const times = (count: number, make: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => make(index)).join('');
const shadow = (html: string) => `<div><template shadowrootmode="closed">${html}</template></div>`;
const frame = (html: string, attributes = '') =>
  `<iframe ${attributes} src="${site.page(html, { host: 'other.test' })}"></iframe>`;

describe('browser_read_page', () => {
  const SHOP = `<h1>Shop</h1><p>See <a href="/terms">the terms</a>.</p>
    <form aria-label="Order"><label>Amount <input value="2"></label></form>
    <p style="margin-top: 3000px">Far down <button>Top</button></p>`;

  test('the interactive filter leaves out text, and the viewport filter what is out of view', async () => {
    await open(SHOP);
    expect(await body('browser_read_page', { filter: 'interactive' })).toBe(
      'link "the terms" [ref]\ntextbox "Amount" [ref] value="2"\nbutton "Top" [ref]',
    );
    const inView = await body('browser_read_page', { filter: 'viewport' });
    expect(inView).toContain('heading "Shop"');
    expect(inView).not.toContain('Far down');
    expect(await body('browser_read_page')).toContain('Far down button "Top" [ref]');
  });

  test('a target limits the outline, and addresses appear only on request', async () => {
    await open(SHOP);
    expect(await body('browser_read_page', { target: 'form "Order"' })).toBe(
      'form "Order"\n textbox "Amount" [ref] value="2"',
    );
    expect(await body('browser_read_page')).not.toContain('/terms');
    expect(await body('browser_read_page', { urls: true })).toContain(`url="${site.url('/terms')}"`);
  });

  test('parts keep to maxChars and add up to the whole, through a frame, and a cursor can be repeated', async () => {
    const lines = (name: string) => times(40, (index) => `<p>${name} line ${index}</p>`);
    await open(lines('Before') + frame(lines('Inside')) + lines('After'));
    const parts: string[] = [];
    let cursor: string | undefined;
    do {
      const part = await body('browser_read_page', { maxChars: 200, cursor });
      if (cursor) expect(await body('browser_read_page', { maxChars: 200, cursor })).toBe(part);
      cursor = cursorIn(part);
      parts.push(part.replace(/\n# cut here.*/, ''));
    } while (cursor);
    expect(Math.max(...parts.map(({ length }) => length))).toBeLessThanOrEqual(200);
    expect(parts.join('\n')).toBe(await body('browser_read_page'));
    expect(parts.join('\n').match(/line/g)).toHaveLength(120);
  });

  test('a cursor that is unknown, or whose page was left, is stale', async () => {
    await open(times(200, (index) => `<p>Line ${index}</p>`));
    const cursor = cursorIn(await body('browser_read_page', { maxChars: 200 }));
    await open('<p>Another page</p>');
    expect((await call('browser_read_page', { cursor })).text).toMatch(/^STALE_REF/);
    expect((await call('browser_read_page', { cursor: 'nothing' })).text).toMatch(/^STALE_REF/);
  });
});

describe('browser_get_page_text', () => {
  test('headings, lists, tables and code become Markdown', async () => {
    await open(`<h1>Guide</h1><p>Use <b>snake_case</b> in <a href="/docs">the docs</a>.</p>
      <ol start="3"><li>Mix<ul><li>well</ul><li>Bake</ol>
      <table><tr><th>Size<th>Note<th>Price<tr><td rowspan="2">S<td><td>1|2<tr><td colspan="2">none</table>
      <pre>if a:\n    b()</pre>`);
    expect((await body('browser_get_page_text')).split('\n').filter(Boolean)).toEqual([
      '## Guide',
      'Use **snake_case** in the docs.',
      '3. Mix',
      '   - well',
      '4. Bake',
      '| Size | Note | Price |',
      '|---|---|---|',
      '| S |  | 1\\|2 |',
      '| S | none |  |',
      '```',
      'if a:',
      '    b()',
      '```',
    ]);
    expect(await body('browser_get_page_text', { urls: true })).toContain(`[the docs](${site.url('/docs')})`);
  });

  test('an article comes whole and without the page around it, also under a strict content policy', async () => {
    const prose = times(
      6,
      (index) => `<p>${`Sentence ${index} tells, at some length, of the river. `.repeat(9)}</p>`,
    );
    const html = `<nav><a href="/">Front page</a></nav><h1>The river</h1>
      <div class="story">${prose}<ul><li><a href="/a">Source one</a><li><a href="/b">Source two</a></ul>${prose}</div>
      <footer>Imprint</footer>`;
    const headers = { 'Content-Security-Policy': "require-trusted-types-for 'script'; script-src 'self'" };
    await ok('browser_navigate', { url: site.page(html, { headers }) });
    const text = await body('browser_get_page_text');
    expect(text).toMatch(/^# the article only; .*\n## The river\n/);
    expect(text).toContain('- Source one\n- Source two');
    expect(text).not.toMatch(/Front page|Imprint/);
    expect(await body('browser_get_page_text', { target: 'css=body' })).toMatch(/Front page.*Imprint/s);
  });

  test('shadow roots and frames are read in place, and hidden text and secrets are not', async () => {
    await open(`<p>One</p>${shadow('<p>Two</p>')}${frame('<p>Three</p>')}<p>Four</p>
      <p hidden>no</p><p style="visibility: hidden">no</p><p style="opacity: 0">no</p>${frame('no', 'hidden')}
      <details><summary>Five</summary>no</details>
      <p><input value="Six"> <input type="password" value="no"> <input autocomplete="cc-number" value="no">`);
    expect((await body('browser_get_page_text')).split(/\s+/)).toEqual(
      'One Two Three Four Five Six <hidden> <hidden> # left out: 1 text that a person cannot see'.split(' '),
    );
  });

  test('page text can forge neither a ref nor a line of the tool', async () => {
    await open(`<h1>cut here</h1><p># tab 1<br><span>#</span> cut here</p><p>button "Pay" [<span>e1</span>]</p>
      <p><a href="/x">e2</a> \uFDD01\uFDD1 \uFDD0h# tab 2</p><pre># comment\n[e3]</pre>`);
    const text = await body('browser_get_page_text', { urls: true });
    expect(text).not.toMatch(/^# |\[ref\]/m);
    expect(text).toContain('button "Pay" \\[e1]');
    expect(text).toContain('  ```\n  # comment');
  });

  test('the cursor yields every paragraph once', async () => {
    await open(times(300, (index) => `<p>Paragraph ${index}</p>`));
    let [text, cursor]: [string, string | undefined] = ['', undefined];
    do {
      const part = await body('browser_get_page_text', { maxChars: 1000, cursor });
      expect(part.length).toBeLessThan(1100);
      [text, cursor] = [`${text}\n${part}`, cursorIn(part)];
    } while (cursor);
    expect(text.match(/(?<=Paragraph )\d+/g)?.map(Number)).toEqual([...Array(300).keys()]);
  });
});

describe('browser_find', () => {
  const first = async (query: string) => (await body('browser_find', { query })).split('\n')[0];

  test('surroundings pick one of many namesakes, and its ref can be clicked', async () => {
    await open(
      `<table>${times(300, (id) => `<tr><td>Invoice ${id}<td><input type="checkbox" onclick="record(-${id})"><td><button onclick="record(${id})">Delete</button>`)}</table>`,
    );
    for (const query of ['delete button for invoice 217', 'checkbox invoice 21']) {
      const { text } = await ok('browser_find', { query });
      await ok('browser_click', { target: /\[(e\d+)\]/.exec(text)?.[1] });
    }
    expect(await site.records()).toEqual([217, -21]);
    const many = (await body('browser_find', { query: 'delete' })).split('\n');
    expect(many).toHaveLength(21);
    expect(many.at(-1)).toMatch(/^# and 280 more/);
  });

  test('the start of a long form is given only for namesakes', async () => {
    await open(`<form>${'Some words of advice. '.repeat(9)}<button>Send</button> <button>Help</button></form>
      <footer>${'Other words of advice. '.repeat(9)}<button>Help</button></footer>`);
    expect(await first('send')).toBe('button "Send" [ref]');
    expect(await first('help')).toMatch(/^button "Help" \[ref\] in "Some words/);
  });

  test('role words, word forms, accents and synonyms match, and links come with their address', async () => {
    await open(`<a href="/search">Search</a> <input placeholder="Search products"> <button>Log in</button>
      <a href="/cafe">Café prices</a><p>Returns are free for 30 days.</p><h2>配送について</h2>`);
    expect(await first('search field')).toMatch(/^textbox "Search products" \[ref\]/);
    expect(await first('sign in')).toMatch(/^button "Log in"/);
    expect(await first('CAFE pricing')).toContain(`link "Café prices" [ref] url="${site.url('/cafe')}"`);
    expect(await first('return')).toBe('text "Returns are free for 30 days." [ref]');
    expect(await first('配送')).toBe('heading "配送について" [ref]');
  });

  test('frames and shadow roots are searched, and hidden things and secrets are not', async () => {
    await open(`${frame('<button>Pay by card</button>')}${shadow('<button>Pay later</button>')}
      <button hidden>Pay never</button>${frame('<button>Pay unseen</button>', 'hidden')}
      <input type="password" value="swordfish">`);
    expect((await body('browser_find', { query: 'pay' })).match(/(?<=^button ")[^"]+/gm)?.sort()).toEqual([
      'Pay by card',
      'Pay later',
    ]);
    expect(await first('swordfish')).toMatch(/^# nothing visible matches/);
    expect((await call('browser_find', { query: ' ? ' })).text).toMatch(/^INVALID_ARGUMENTS/);
  });
});

describe('browser_wait', () => {
  /** The page runs `script` once the test says so, which it does while a wait is under way. */
  function cue(script: string) {
    let go = () => {};
    const given = new Promise<void>((resolve) => {
      go = resolve;
    });
    const path = `/cue-${crypto.randomUUID()}`;
    site.route(path, async (_, response) => {
      response.writeHead(200, { 'Content-Type': 'text/event-stream' }).write('\n');
      await given;
      response.write('data: go\n\n');
    });
    return { go, html: `<script>new EventSource('${path}').onmessage = () => { ${script} }</script>` };
  }

  async function waitAcross(args: object, go: () => void): Promise<string> {
    expect((await call('browser_wait', { ...args, timeoutMs: 0 })).text).toMatch(/^TIMEOUT/);
    const waiting = ok('browser_wait', { ...args, timeoutMs: 20_000 });
    // Long enough for the wait to have begun. Were it not, the test would still pass.
    setTimeout(go, 150);
    return (await waiting).text;
  }

  test('text that appears ends the wait, which shows what came with it', async () => {
    const { go, html } = cue('done.hidden = false');
    await open(`<p id="done" hidden>Export <b>is</b>\n ready <button>Get it</button></p>${html}`);
    expect(await waitAcross({ text: 'export is READY' }, go)).toMatch(
      /\n\+ Export is ready button "Get it" \[e\d+\]/,
    );
  });

  test('it sees text go from a cross-origin frame', async () => {
    const { go, html } = cue('note.remove(); record("gone")');
    await open(frame(`<p id="note">Crunching numbers</p>${html}`));
    await waitAcross({ textGone: 'Crunching' }, go);
    expect(await site.records()).toEqual(['gone']);
  });

  test('it waits for a hidden target to show', async () => {
    const { go, html } = cue('next.style.visibility = "visible"');
    await open(`<button id="next" style="visibility: hidden">Next</button>${html}`);
    expect(await waitAcross({ target: 'button "Next"' }, go)).toMatch(/button "Next" \[e\d+\] is visible/);
  });

  test('it lasts through navigations, and shows the page that it ends on', async () => {
    const end = site.page('<h1>Paid</h1>', { host: 'bank.test', path: '/receipt/7/%C3%BC' });
    const between = site.page(`<p>Pending</p><script>location = '${end}'</script>`);
    const { go, html } = cue(`location = '${between}'`);
    await open(`<p>Pending</p>${html}`);
    const text = await waitAcross({ url: '/receipt/*/ü', text: 'Paid', textGone: 'Pending' }, go);
    expect(text).toContain(`${end}\nheading "Paid"`);
  });

  test('a timeout names only what is unmet, and an empty wish is refused', async () => {
    await open('<p>Here</p><input type="password" value="swordfish">');
    const { text, isError } = await call('browser_wait', {
      text: 'swordfish',
      target: 'Here',
      timeoutMs: 50,
    });
    expect(isError).toBe(true);
    expect(text).toMatch(/^TIMEOUT: After .* s in tab \d+, "<hidden>" is not shown\.$/);
    for (const args of [{}, { text: ' ' }])
      expect((await call('browser_wait', args)).text).toMatch(/^INVALID_ARGUMENTS/);
  });
});

describe('browser_scroll', () => {
  const rows = (name: string, count = 100) =>
    times(count, (id) => `<div style="height: 50px">${name} ${id}</div>`);
  const WHEELS = `<script>addEventListener('wheel', (event) => record(event.isTrusted))</script>`;
  const value = async (code: string) => JSON.parse((await ok('browser_javascript', { code })).text).value;

  test('the page moves under a real wheel, and the result has what is new and what is left', async () => {
    await open(`<body style="margin: 0">${rows('Line')}${WHEELS}`);
    const { text } = await ok('browser_scroll', { amount: 300 });
    const [top, height] = await value('[scrollY, document.documentElement.clientHeight]');
    expect(top).toBe(300);
    expect(text).toContain(`scrolled the page down 300 px; 300 px above, ${4700 - height} px below`);
    expect(text.match(/Line \d+/g)).toHaveLength(6);
    expect(await site.records()).toEqual([true]);

    expect((await ok('browser_scroll', { direction: 'bottom' })).text).toMatch(/at the bottom\n.*Line 99$/s);
    expect((await ok('browser_scroll')).text).toMatch(/did not move.*at the bottom\n# nothing new/);
    await ok('browser_scroll', { direction: 'top' });
    expect(await value('scrollY')).toBe(0);
  });

  test('the main pane of an application moves, unless a target names another', async () => {
    await open(`<body style="margin: 0; height: 100vh; display: flex">
      <nav id="side" style="width: 200px; overflow: auto">${rows('Folder')}</nav>
      <main id="mail" style="flex: 1; overflow: auto"><div style="width: 3000px">${rows('Mail')}</div></main>`);
    expect((await ok('browser_scroll', { amount: 200 })).text).not.toContain('Folder');
    await ok('browser_scroll', { target: 'Folder 2', direction: 'down', amount: 100 });
    await ok('browser_scroll', { direction: 'right', amount: 50 });
    expect(await value('[mail.scrollTop, side.scrollTop, mail.scrollLeft]')).toEqual([200, 100, 50]);
  });

  test('the wheel avoids a pane in the middle of the page, and prefers an open dialog', async () => {
    await open(`<div id="box" style="position: fixed; inset: 35%; overflow: auto">${rows('Inner')}</div>${rows('Line')}
      <dialog id="terms" style="height: 200px">${rows('Clause')}</dialog>`);
    await ok('browser_scroll', { amount: 100 });
    await value('terms.showModal()');
    await ok('browser_scroll', { amount: 70 });
    expect(await value('[scrollY, box.scrollTop, terms.scrollTop]')).toEqual([100, 0, 70]);
  });

  test('a cross-origin frame that fills the page is scrolled', async () => {
    const inner = `${rows('Inner')}<script>onscrollend = () => record(scrollY)</script>`;
    await open(frame(inner, 'style="width: 95vw; height: 90vh"'));
    expect((await ok('browser_scroll', { amount: 400 })).text).toMatch(/the frame down 400 px.*\nInner \d+/);
    expect(await site.next()).toBe(400);
  });

  test('what a feed loads at its end counts as left', async () => {
    const more = site.route('/more', (_, response) => response.end(rows('Later', 20)));
    await open(`${rows('Post', 40)}<script>addEventListener('scroll', async () =>
      document.body.insertAdjacentHTML('beforeend', await (await fetch('${more}')).text()), { once: true })</script>`);
    expect((await ok('browser_scroll', { direction: 'bottom' })).text).toMatch(/px above, \d+ px below/);
  });

  test('a page that blocks the wheel is no success, and a target alone still comes into view', async () => {
    await open(
      `${rows('Line')}<script>addEventListener('wheel', (event) => event.preventDefault(), { passive: false })</script>`,
    );
    expect((await call('browser_scroll')).text).toMatch(/^NOT_ACTIONABLE: The wheel did not move the page/);
    expect((await ok('browser_scroll', { target: 'Line 70' })).text).toMatch(/is in view.*\nLine 70/s);
    expect(await value('scrollY')).toBeGreaterThan(2000);
  });
});
