// @module-tag window
import { refOf, serveUntrusted, tabOf, usePilot } from '@nexus/testkit';
import { describe, expect, test } from 'vitest';

const { call, ok, site } = usePilot();

const go = async (url: string) => (await ok('browser_navigate', { url })).text;
const failure = async (url: string) => {
  const { text, isError } = await call('browser_navigate', { url });
  expect(isError, text).toBe(true);
  return text;
};
const named = (name: string, options?: Parameters<typeof site.page>[1]) =>
  site.page(
    `<title>${name}</title><button onclick="record('${name} pressed')">${name}</button>
    <script>onpageshow = (event) => record('${name} ' + (event.persisted ? 'restored' : 'loaded'))</script>`,
    options,
  );
const redirect = (path: string, location: string) =>
  site.route(path, (_, response) => response.writeHead(302, { location }).end());

describe('an address', () => {
  test('without a scheme means http on loopback, and https elsewhere', async () => {
    const url = named('Home', { host: 'localhost' });
    expect(await go(`  ${url.replace('http://', '')}\n`)).toContain(`"Home" ${url}`);
    expect(await failure(site.url('/x', { host: 'a.test' }).slice('http://'.length))).toContain(
      'https://a.test:',
    );
  });

  test('that is none is refused', async () => {
    for (const url of ['', 'two words', '/path']) expect(await failure(url)).toContain('INVALID_ARGUMENTS');
  });

  test('that differs in its fragment keeps the document, also going back', async () => {
    const url = named('Anchors');
    await go(url);
    expect(await go(`${url}#end`)).toContain(`${url}#end\nbutton "Anchors"`);
    expect(await go('back')).toContain(`${url}\nbutton "Anchors"`);
    expect(await site.records()).toEqual(['Anchors loaded']);
  });
});

describe('history', () => {
  test.each(['a.test', 'b.test'])(
    'restores cached pages between a.test and %s, with their refs',
    async (host) => {
      const first = await ok('browser_navigate', { url: named('First', { host: 'a.test' }) });
      await go(named('Second', { host }));
      for (let round = 0; round < 2; round++) {
        expect(await go('back')).toContain('button "First"');
        await ok('browser_click', { target: refOf(first, 'First') });
        expect(await go(' Forward ')).toContain('button "Second"');
      }
      const records = await site.records();
      expect(records.filter((record) => record === 'First restored')).toHaveLength(2);
      expect(records.filter((record) => record === 'First pressed')).toHaveLength(2);
    },
  );

  test('restores the frames of a cached page', async () => {
    const frames = [named('Near', { host: 'a.test' }), named('Far', { host: 'c.test' })];
    await go(site.page(frames.map((url) => `<iframe src="${url}"></iframe>`).join(''), { host: 'a.test' }));
    await Promise.all(frames.map(() => site.next()));
    await go(named('Away', { host: 'b.test' }));
    expect(await go('back')).toMatch(/button "Near".*button "Far"/s);
    await ok('browser_click', { target: 'button "Near"' });
    await ok('browser_click', { target: 'button "Far"' });
    expect(await site.records()).toEqual(
      expect.arrayContaining(['Far restored', 'Near pressed', 'Far pressed']),
    );
  });

  test("shows what an application's router draws on going back", async () => {
    await go(
      site.page(`<h1>List</h1><button onclick="history.pushState(0, '', '?item'); draw()">Open</button><script>
        const draw = onpopstate = () => fetch('/data').then(() => { document.querySelector('h1').innerText = location.search ? 'Item' : 'List' })
      </script>`),
    );
    site.route('/data', (_, response) => setTimeout(() => response.end(), 200));
    await ok('browser_click', { target: 'Open' });
    expect(await go('back')).toContain('heading "List"');
  });

  test('reload loads anew, and the ends of the history are errors', async () => {
    await ok('browser_tabs', { action: 'open', url: named('Only') });
    expect(await go('reload')).toContain('button "Only"');
    expect(await site.records()).toEqual(['Only loaded', 'Only loaded']);
    for (const way of ['back', 'forward']) expect(await failure(way)).toContain(`no page to go ${way} to`);
  });

  test('reload does not send a form a second time', async () => {
    let posts = 0;
    site.route('/order', (request, response) => {
      if (request.method === 'POST') posts++;
      site.sendPage(response, 'Ordered');
    });
    await go(site.page('<form method="post" action="/order"><button>Order</button></form>'));
    await ok('browser_click', { target: 'Order' });
    expect(await failure('reload')).toMatch(/NAVIGATION_FAILED.*form/);
    expect(posts).toBe(1);
  });
});

describe('a redirect', () => {
  test('by the server is reported', async () => {
    const start = redirect('/hop-1', redirect('/hop-2', named('Landed', { host: 'b.test' })));
    expect(await go(start)).toContain(`# redirected from ${start}\nbutton "Landed"`);
  });

  test.each([
    ['a script', (url: string) => `<script>location.replace('${url}')</script>`],
    ['a load handler', (url: string) => `<body onload="location = '${url}'">Moving`],
    ['a meta tag', (url: string) => `<meta http-equiv="refresh" content="0;url=${url}">Moving`],
  ])('by %s is followed and reported', async (_, html) => {
    const start = site.page(html(named('Landed', { host: 'b.test' })));
    expect(await go(start)).toContain(`# redirected from ${start}\nbutton "Landed"`);
  });

  test('in a circle fails', async () => {
    expect(await failure(redirect('/circle', '/circle'))).toMatch(/NAVIGATION_FAILED.*TOO_MANY_REDIRECTS/);
  });
});

describe('a failure', () => {
  test('names its cause, and the tab works on', async () => {
    const before = await ok('browser_navigate', { url: named('Before') });
    const broken = site.route('/broken', (request) => request.socket.destroy());
    expect(await failure(broken)).toMatch(/NAVIGATION_FAILED.*ERR_EMPTY_RESPONSE/);
    expect((await call('browser_read_page')).text).toMatch(/NAVIGATION_FAILED.*ERR_EMPTY_RESPONSE/);
    expect(await failure('reload')).toContain('ERR_EMPTY_RESPONSE');
    expect(await go('back')).toContain('button "Before"');
    expect(await failure('http://nowhere.invalid/')).toMatch(/NAVIGATION_FAILED.*no such host/);
    expect(tabOf(await ok('browser_navigate', { url: named('After') }))).toBe(tabOf(before));
  });

  test('of the certificate is told, and its warning cannot be clicked away', async () => {
    await go(named('Before'));
    expect(await failure(await serveUntrusted())).toMatch(/NAVIGATION_FAILED.*certificate.*ERR_CERT_/);
    expect((await call('browser_press_key', { key: 'Enter' })).text).toMatch(/NAVIGATION_FAILED/);
    expect(await go('back')).toContain('button "Before"');
  });

  test('with a page of its own shows that page and its status', async () => {
    const url = site.page('<h1>Gone fishing</h1>', { status: 404 });
    expect(await go(url)).toContain('# HTTP 404 Not Found\nheading "Gone fishing"');
    expect(await go(`${url}#top`)).toContain('Gone fishing');
    expect(await go(named('Fine'))).not.toContain('404 ');
  });

  test.each([500, 204])('with status %i and no body names the status', async (status) => {
    const url = site.route(`/empty-${status}`, (_, response) => response.writeHead(status).end());
    expect(await failure(url)).toMatch(new RegExp(`NAVIGATION_FAILED.*HTTP ${status}`));
  });

  test('to log in does not happen when the address holds the login', async () => {
    const url = site.route(
      '/members',
      (request, response) => {
        if (request.headers.authorization) response.end('Members only');
        else response.writeHead(401, { 'WWW-Authenticate': 'Basic realm="members"' }).end();
      },
      { host: 'members.test' },
    );
    expect(await go(url.replace('//', '//ada:pw@'))).toContain('Members only');
  });

  test('to log in by HTTP authentication is left to the person', async () => {
    const url = site.route('/private', (_, response) =>
      response.writeHead(401, { 'WWW-Authenticate': 'Basic realm="staff"' }).end('No entry'),
    );
    expect(await failure(url)).toContain('NEEDS_USER');
    expect((await call('browser_read_page')).text).toContain('NEEDS_USER');
    await go(site.page(`<a href="${url}">Staff</a>`));
    expect((await call('browser_click', { target: 'Staff' })).text).toContain('NEEDS_USER');
    expect(await go(named('Public'))).toContain('button "Public"');
  });
});

describe('a page that is not done', () => {
  test('shows content that it fetches after load', async () => {
    site.route('/late', (_, response) => setTimeout(() => response.end('Three orders'), 300));
    const url = site.page(`<h1>Orders</h1><p></p><script>onload = async () => {
      document.querySelector('p').innerText = await (await fetch('/late')).text() }</script>`);
    expect(await go(url)).toContain('Three orders');
  });

  test('is waited for while it is blank or says that it loads', async () => {
    for (const html of ['', 'Loading…']) {
      const url = site.page(
        `<body>${html}<script>setTimeout(() => { document.body.innerText = 'Ready' }, 300)</script>`,
      );
      expect(await go(url)).toMatch(/\nReady$/);
    }
  });

  test('says so when its content does not come', async () => {
    site.route('/never', () => {});
    expect(await go(site.page(`<h1>Orders</h1><script>fetch('/never')</script>`))).toContain('still loading');
  });

  test('can be used although its response never ends', async () => {
    const url = site.route('/endless', (_, response) => {
      response.writeHead(200, { 'Content-Type': 'text/html' });
      response.write(
        `<script src="/__recorder.js"></script><button onclick="record('hit'); this.after('Done')">Hit</button>`,
      );
    });
    expect(await go(url)).toMatch(/still loading.*button "Hit"/s);
    expect((await ok('browser_click', { target: 'Hit' })).text).toContain('Done');
    expect((await ok('browser_screenshot')).images).toHaveLength(1);
    expect(await site.records()).toEqual(['hit']);
  });

  test('reports an effect apart from its clock, polling and stream', async () => {
    site.route('/poll', (_, response) => response.end('{}'));
    site.route('/stream', (_, response) =>
      response.writeHead(200, { 'Content-Type': 'text/event-stream' }).write(':\n\n'),
    );
    const url =
      site.page(`<p id="clock"></p><button onclick="record('saved'); out.innerText = 'Saved'">Save</button><p id="out"></p>
      <script>fetch('/stream'); setInterval(() => { clock.innerText = 'Time ' + Date.now(); fetch('/poll?' + Date.now()) }, 50);
      setTimeout(() => record('ticking'), 400)</script>`);
    await go(url);
    await site.next();
    const { text } = await ok('browser_click', { target: 'Save' });
    expect(text.split('\n')[1]).toBe('+ Saved');
    expect(text).not.toContain('still');
    expect((await ok('browser_screenshot')).images).toHaveLength(1);
    expect(await site.records()).toEqual(['ticking', 'saved']);
  });
});

test('closed shadow roots are seen right after each change of process', async () => {
  const html = `<div id="host"></div><script>host.attachShadow({ mode: 'closed' }).innerHTML = '<button>Inside</button>'</script>`;
  for (let round = 0; round < 5; round++)
    expect(await go(site.page(html, { host: `site-${round}.test` }))).toContain('button "Inside"');
});
