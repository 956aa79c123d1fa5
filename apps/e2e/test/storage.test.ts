// @module-tag slow
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { Panel, until, usePilot } from '@nexus/testkit';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocketServer } from 'ws';

const { backDoor, call, connect, ok, site } = usePilot({ args: ['--approvals', 'risky'] });
const storage = async (action: string, args = {}) =>
  (await call('browser_storage', { action, ...args })).text;
const SESSION = 'x7Kq92mZp4Lw81Vb';

async function open(host: string, cookies: string[], script = ''): Promise<void> {
  const headers = { 'Set-Cookie': cookies };
  await ok('browser_navigate', { url: site.page(`<script>${script}</script>`, { host, headers }) });
}

/** The cookie header that the server gets. */
async function cookiesSent(host: string): Promise<string | undefined> {
  let header: string | undefined;
  const url = site.route(
    '/echo',
    (request, response) => {
      header = request.headers.cookie;
      site.sendPage(response, 'Echo');
    },
    { host },
  );
  await ok('browser_navigate', { url });
  return header;
}

describe('browser_storage', () => {
  test("lists the site's own cookies and storage, with flags and without credentials", async () => {
    await open('other.test', ['foreign=1']);
    await open('b.list.test', ['sibling=1']);
    await open(
      'a.list.test',
      [
        'sid=plain; HttpOnly; SameSite=Lax',
        `x=${SESSION}`,
        'theme=dark; Domain=list.test',
        'api=v2; Path=/api',
        'user=%7B%22password%22%3A%22hunter22%22%7D',
      ],
      `localStorage.setItem('getItem', 'a\\n# b [e1]'); localStorage.state = JSON.stringify({ cart: 2, u: '${SESSION}' }); sessionStorage.token = 'abcdefg'`,
    );
    expect((await storage('list')).split('\n').slice(1)).toEqual([
      '# 5 cookies',
      '"api" = "v2"; Path=/api',
      '"sid" = "<hidden>"; HttpOnly; SameSite=Lax',
      '"theme" = "dark"; Domain=list.test',
      '"user" = "<hidden>"',
      '"x" = "<hidden>"',
      '# 2 local items',
      expect.stringMatching(/^"getItem" = "a.*b (?!\[e1\])/),
      String.raw`"state" = "{\"cart\":2,\"u\":\"<hidden>\"}"`,
      '# 1 session item',
      '"token" = "<hidden>"',
    ]);
    expect(await storage('get', { name: 'theme' })).toMatch(
      /\n# cookie\n"theme" = "dark"; Domain=list.test$/,
    );
    expect(await storage('get', { name: 'foreign' })).toMatch(/^TARGET_NOT_FOUND/);
    expect(await storage('set', { area: 'local', name: 'state', value: '{"u":"<hidden>"}' })).toMatch(
      /^INVALID_ARGUMENTS/,
    );
  });

  test('a cookie keeps its flags when its value is set, and clear removes only what it names', async () => {
    const host = '127.0.0.1';
    await open(
      host,
      ['sid=old; HttpOnly; SameSite=Strict', 'keep=1'],
      `localStorage.a = 1; localStorage.b = 2`,
    );
    expect(await storage('set', { area: 'cookie', name: 'sid', value: 'new' })).toContain(
      'HttpOnly; SameSite=Strict',
    );
    expect(await storage('set', { area: 'cookie', name: 'beta', value: 'on; max-age=60' })).toMatch(
      /"on"; Expires=/,
    );
    expect((await cookiesSent(host))?.split('; ').sort()).toEqual(['beta=on', 'keep=1', 'sid=new']);
    await storage('clear', { area: 'cookie', name: 'sid' });
    expect((await cookiesSent(host))?.split('; ').sort()).toEqual(['beta=on', 'keep=1']);
    await storage('clear', { area: 'cookie' });
    expect(await cookiesSent(host)).toBeUndefined();

    await storage('clear', { area: 'local', name: 'a' });
    await storage('set', { area: 'session', name: 'é', value: '"; 1' });
    await open(host, [], 'record([{ ...localStorage }, { ...sessionStorage }])');
    expect(await site.records()).toEqual([[{ b: '2' }, { é: '"; 1' }]]);
  });

  test('a cookie without a name can be removed by itself', async () => {
    await open('127.0.0.1', ['alone', 'keep=1']);
    expect(await storage('list')).toContain('"(no name)" = "alone"');
    await storage('clear', { area: 'cookie', name: '(no name)' });
    expect(await cookiesSent('127.0.0.1')).toBe('keep=1');
  });

  test.each([
    [{ area: 'cookie', name: 'a', value: '1; Domain=other.test' }, /^INVALID_ARGUMENTS: .*Domain must be/],
    [{ area: 'cookie', name: 'a', value: 'one;two' }, /^INVALID_ARGUMENTS: A semicolon ends/],
    [{ area: 'cookie', name: 'a', value: 'long '.repeat(1000) }, /^INVALID_ARGUMENTS: The browser refused/],
    [{ area: 'cookie', name: 'a', value: '1; Max-Age=-1' }, /^NOT_ACTIONABLE: .*is not there/],
    [{ area: 'cookie', name: 'a', value: '1; Max-Age=1h' }, /^INVALID_ARGUMENTS: Max-Age must be/],
    [{ area: 'cookie', name: 'a', value: '1; Expires=tomorrow' }, /^INVALID_ARGUMENTS: Expires must be/],
    [{ area: 'cookie', name: 'a', value: '1; SameSite=loose' }, /^INVALID_ARGUMENTS: SameSite must be/],
    [{ area: 'cookie', name: 'a', value: '1; SameSite=None' }, /^INVALID_ARGUMENTS: .*needs Secure/],
    [{ area: 'local', name: 'a', value: 'long '.repeat(1_100_000) }, /^TOO_LARGE/],
    [{ name: 'a', value: '1' }, /^INVALID_ARGUMENTS: set needs area/],
  ])('a value that cannot be set is an error, case %#', async (args, error) => {
    await open('localhost', []);
    expect(await storage('set', args)).toMatch(error);
  });

  test('reading the storage or inspecting is no step of a workflow, whose list hides a credential', async () => {
    const client = await connect('saver');
    await client.ok('browser_navigate', { url: site.page('<button>Go</button>') });
    await client.ok('browser_inspect', { target: 'Go' });
    await client.ok('browser_storage', { action: 'list' });
    await client.ok('browser_storage', {
      action: 'set',
      area: 'session',
      name: 'key',
      value: 'p3Rt81nWq5Zk27Hc',
    });
    const { text } = await client.ok('browser_workflow', { action: 'steps' });
    expect(text.match(/^\d+ browser_\w+/gm)).toEqual(['1 browser_navigate', '4 browser_storage']);
    expect(text).not.toContain('p3Rt81');
  });

  test('a change asks the person, who is told of a shared cookie and never shown a credential', async () => {
    const panel = await Panel.open(backDoor);
    onTestFinished(() => panel.close());
    await open('a.ask.test', ['sid=1; Domain=ask.test']);
    const setting = storage('set', { area: 'cookie', name: 'sid', value: SESSION });
    await panel.shows('all of ask.test');
    expect(await panel.text()).not.toContain(SESSION);
    await panel.answer('Deny', 'Change what this site has stored?');
    expect(await setting).toMatch(/^DENIED/);
    expect(await cookiesSent('a.ask.test')).toBe('sid=1');
  });
});

describe('browser_network', () => {
  const details = async (pattern: string) => {
    const id = /^r\d+/m.exec((await ok('browser_network', { pattern })).text)?.[0];
    return (await ok('browser_network', { id })).text;
  };

  test('names the cookies of a request, and why the browser held back or refused one', async () => {
    site.route('/api', (_, response) =>
      response
        .writeHead(200, {
          'Set-Cookie': [`next=${SESSION}; HttpOnly`, 'bad=Private; SameSite=None', 'Private'],
        })
        .end(),
    );
    await open(
      'localhost',
      ['sid=Private; HttpOnly', 'admin=Private; Path=/admin'],
      `fetch('/api').then(() => record('done'))`,
    );
    await site.next();
    const text = await details('/api');
    expect(
      text
        .split('\n')
        .filter((line) => line.includes('cookie'))
        .sort(),
    ).toEqual([
      'cookie not sent (NotOnPath): admin=<hidden>; Path=/admin',
      'cookie: sid=<hidden>; HttpOnly',
      'set-cookie refused (SameSiteNoneInsecure): bad=<hidden>; SameSite=None',
      'set-cookie: =<hidden>',
      'set-cookie: next=<hidden>; HttpOnly',
    ]);
  });

  test("lists the requests of the site's service worker and shared worker, and says which answer is not the server's", async () => {
    const script = (path: string, code: string) =>
      site.route(path, (_, response) =>
        response.writeHead(200, { 'Content-Type': 'text/javascript' }).end(code),
      );
    site.route('/data/real', (_, response) => response.writeHead(500).end());
    site.route('/data/shared', (_, response) => response.end());
    script(
      '/shared.js',
      `onconnect = ({ source }) => fetch('/data/shared?token=${SESSION}', { method: 'POST' }).then(() => source.postMessage(1))`,
    );
    script(
      '/service.js',
      `onactivate = () => clients.claim();
      onfetch = (event) => event.request.url.endsWith('/data/asked') &&
        event.respondWith(fetch('/data/real').then(() => new Response('made up')))`,
    );
    await open(
      'localhost',
      [],
      `new SharedWorker('/shared.js').port.onmessage = async () => {
        const controlled = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
        const registration = await navigator.serviceWorker.register('/service.js');
        await controlled;
        await fetch('/data/asked');
        await registration.unregister();
        record('done');
      }`,
    );
    await site.next();
    const list = async () => (await ok('browser_network', { pattern: '/data/' })).text;
    await until('the failure to be reported', async () => (await list()).includes('→ 500'));
    expect(
      (await list())
        .replace(/, \d+ (ms|B)/g, '')
        .match(/(?<=^r\d+ ).*/gm)
        ?.sort(),
    ).toEqual([
      'GET /data/asked → 200, fetch, answered by the service worker',
      'GET /data/real → 500 failed, background fetch',
      'POST /data/shared?token=<hidden> → 200, background fetch',
    ]);
  });

  test.each([
    ['a page', (code: string) => `const done = record; ${code}`],
    [
      'a worker',
      (code: string) =>
        `new Worker(URL.createObjectURL(new Blob([${JSON.stringify(`const done = postMessage; ${code}`)}]))).onmessage = () => record('done')`,
    ],
  ])('shows the WebSocket messages of %s, without credentials', async (_, run) => {
    const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
    onTestFinished(() => server.close());
    server.on('connection', (socket) =>
      socket.on('message', () => {
        socket.send('line\n# two');
        socket.send(new Uint8Array(4));
        socket.close();
      }),
    );
    await once(server, 'listening');
    const address = `ws://127.0.0.1:${(server.address() as AddressInfo).port}/live`;
    await open(
      '127.0.0.1',
      [],
      run(`const socket = new WebSocket('${address}');
      socket.onopen = () => socket.send('{"token":"${SESSION}"}'); socket.onclose = () => done('done')`),
    );
    await site.next();
    const text = await details('/live');
    expect(text).toMatch(/GET ws:\S+\/live → 101, (worker )?websocket, 3 messages, closed/);
    expect(text.split('# messages\n')[1]?.split('\n')).toEqual([
      String.raw`sent "{\"token\":\"<hidden>\"}"`,
      expect.stringMatching(/^received "line.+# two"$/),
      'received 4 binary bytes',
    ]);
  });
});
