import { installPasswordManager, Panel, tabOf, until, usePilot } from '@nexus/testkit';
import { describe, expect, onTestFinished, test } from 'vitest';

const { ok, site, backDoor, bridge } = usePilot();

const script = (path: string, code: string) =>
  site.route(path, (_, response) => response.writeHead(200, { 'Content-Type': 'text/javascript' }).end(code));

test('a click that starts a worker reports what it computed, and waits for no request', async () => {
  const worker = script('/sum.js', 'postMessage(6 * 7)');
  const start = `new Worker('${worker}').onmessage = ({ data }) => this.after('Sum: ' + data)`;
  await ok('browser_navigate', { url: site.page(`<button onclick="${start}">Compute</button>`) });
  const { text } = await ok('browser_click', { target: 'Compute' });
  expect(text).toContain('Sum: 42');
  expect(text).not.toContain('still waiting');
});

test('a page that starts workers as it loads is not taken to be still loading', async () => {
  const worker = script('/ready.js', `import './part.js'; postMessage('ready')`);
  script('/part.js', '');
  const shared = script('/shared.js', `onconnect = ({ ports }) => ports[0].postMessage('ready')`);
  const url = site.page(`<h1>Editor</h1><script>
    new Worker('${worker}', { type: 'module' }).onmessage = ({ data }) => record(data);
    new SharedWorker('${shared}').port.onmessage = ({ data }) => record(data);
  </script>`);
  expect((await ok('browser_navigate', { url })).text).not.toContain('still loading');
  expect([await site.next(), await site.next()]).toEqual(['ready', 'ready']);
});

const run = async (code: string) => JSON.parse((await ok('browser_javascript', { code })).text).value;

/** The tab closes with the test, since its emulation would reach the service workers of later ones. */
async function open(url: string) {
  const tabId = tabOf(await ok('browser_tabs', { action: 'open', url }));
  onTestFinished(async () => void (await backDoor.inWorker(`chrome.tabs.remove(${tabId})`)));
  return tabId;
}

test("an action waits for a worker's request, and names its failure", async () => {
  site.route('/slow', (_, response) => setTimeout(() => response.writeHead(503).end('Busy'), 700));
  const worker = script('/asking.js', `fetch('/slow').then((answer) => answer.text()).then(postMessage)`);
  const start = `new Worker('${worker}').onmessage = ({ data }) => this.after('Server: ' + data)`;
  await open(site.page(`<button onclick="${start}">Ask</button>`));
  const { text } = await ok('browser_click', { target: 'Ask' });
  expect(text).toContain('Server: Busy');
  expect(text).toContain('/slow (HTTP 503)');
  const list = (await ok('browser_network')).text;
  expect(list).toContain('GET /asking.js → 200, worker script');
  const id = /^(r\d+) GET \/slow → 503 failed, worker fetch/m.exec(list)?.[1];
  expect((await ok('browser_network', { id })).text).toContain('# response body\nBusy');
});

test('no request stays pending for a shared worker, or for a worker that was ended', async () => {
  const asked = new Promise((resolve) => site.route('/never', resolve));
  script('/waiting.js', `fetch('/never')`);
  script('/hub.js', `onconnect = ({ ports }) => ports[0].postMessage('ready')`);
  await open(site.page('App'));
  await run(`const worker = new Worker('/waiting.js');
    await new Promise((ready) => (new SharedWorker('/hub.js').port.onmessage = ready)), 0`);
  await asked;
  await run('worker.terminate()');
  const list = async () => (await ok('browser_network')).text;
  await until('the end of the request', async () => /\/never → .*cancelled/.test(await list()));
  expect(await list()).toContain('GET /hub.js → 200, worker script');
  expect(await list()).not.toContain('pending');
});

describe('a worker of each kind', () => {
  const WORKER = `
    const answer = ({ ports }) =>
      fetch('/api').then((response) => response.text(), () => 'failed').then((text) => ports[0].postMessage(text));
    const inner = self.name === 'outer' && new Worker(location.href);
    onmessage = inner ? ({ ports }) => inner.postMessage('', [...ports]) : answer;
    self.onconnect = ({ ports }) => (ports[0].onmessage = answer);`;
  const PAGE = `App <script>
    let workers;
    async function start() {
      await navigator.serviceWorker.register('worker.js');
      workers = {
        dedicated: new Worker('worker.js'),
        nested: new Worker('worker.js', { name: 'outer' }),
        shared: new SharedWorker('worker.js').port,
        service: (await navigator.serviceWorker.ready).active,
      };
      return ask();
    }
    async function ask() {
      const answers = {};
      for (const [kind, worker] of Object.entries(workers)) {
        const { port1, port2 } = new MessageChannel();
        worker.postMessage('', [port2]);
        answers[kind] = await new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
      }
      return answers;
    }
    if (location.search === '?start') start().then(record);
  </script>`;
  const all = (answer: string) => ({ dedicated: answer, nested: answer, shared: answer, service: answer });
  let folders = 0;

  /** Each test has a folder, and with it workers, of its own. */
  function serveApp() {
    const folder = `/app-${++folders}`;
    site.route('/api', ({ headers }, response) =>
      response.end(
        /^de/.test(headers['accept-language'] ?? '') && /Android/.test(headers['user-agent'] ?? '')
          ? 'Handy'
          : 'real',
      ),
    );
    const worker = script(`${folder}/worker.js`, WORKER);
    const service = async () =>
      (await backDoor.targets()).find(({ type, url }) => type === 'service_worker' && url === worker);
    return { url: site.page(PAGE, { path: `${folder}/` }), service };
  }

  test('that ran before the agent came goes offline and back, but for a shared one, as results say', async () => {
    const { url, service } = serveApp();
    const tabId = await backDoor.inWorker(`chrome.tabs.create({ url: '${url}?start' }).then(({ id }) => id)`);
    expect(await site.next()).toEqual(all('real'));
    await ok('browser_tabs', { action: 'select', tabId });
    const { text } = await ok('browser_emulate', { network: 'offline' });
    expect(text).toContain("emulating offline; not for a shared worker's requests");
    expect(await run('ask()')).toEqual({ ...all('failed'), shared: 'real' });
    await ok('browser_emulate', { reset: true });
    expect(await run('ask()')).toEqual(all('real'));
    // Chrome stops an idle service worker only if no debugger is on it.
    await until('the service worker to be let go', async () => (await service())?.attached === false);
  });

  test('that starts later has the emulated device and language', async () => {
    await open(serveApp().url);
    await ok('browser_emulate', { mobile: true, locale: 'de-DE' });
    const { value, notes } = JSON.parse((await ok('browser_javascript', { code: 'start()' })).text);
    expect(value).toEqual({ ...all('Handy'), shared: 'real' });
    expect(String(notes)).toContain("not for a shared worker's requests");
  });

  test('is offline also when a stopped service worker starts again', async () => {
    const { url, service } = serveApp();
    await open(site.page('Another tab of the origin, which hears of the worker too'));
    await open(url);
    await run('start()');
    const { targetId } = await until('the service worker', service);
    await until('the service worker to be let go', async () => (await service())?.attached === false);
    await backDoor.send('Target.closeTarget', { targetId });
    await until('the service worker to stop', async () => !(await service()));
    await ok('browser_emulate', { network: 'offline' });
    expect(await run('ask()')).toHaveProperty('service', 'failed');
  });

  test('is offline again after the debugger was off for a moment', async () => {
    const menu = await installPasswordManager(backDoor);
    const { url } = serveApp();
    await open(`${url}?page`);
    await run('start()');
    await ok('browser_emulate', { network: 'offline' });
    const page = await backDoor.attach(`${url}?page`);
    await page.evaluate(
      `void document.body.append(Object.assign(document.createElement('iframe'), { src: '${menu}' }))`,
    );
    await page.detach();
    await until('the debugger to be back', async () =>
      (await ok('browser_read_page')).text.includes('took the debugger off for a moment'),
    );
    expect(await run('ask()')).toEqual({ ...all('failed'), shared: 'real' });
  });

  test('is mocked if it is dedicated, and results say which are not', async () => {
    await open(serveApp().url);
    await run('start()');
    const { text } = await ok('browser_mock', { pattern: '/api', body: 'mocked' });
    expect(text).toContain(
      "not for a service or shared worker's own requests; the page bypasses its service worker",
    );
    expect(await run('ask()')).toEqual({ ...all('real'), dedicated: 'mocked', nested: 'mocked' });
  });
});

describe('workers keep starting', () => {
  const CHAINS = 6;

  /** Opens a page in which each chain starts one worker after the other. Resolves to a wait for all to go on. */
  async function startChains() {
    const started = Array<number>(CHAINS).fill(0);
    const path = `/started-${crypto.randomUUID()}`;
    site.route(path, ({ url = '' }, response) => {
      const chain = Number(url.split('?')[1]);
      started[chain] = (started[chain] ?? 0) + 1;
      response.end();
    });
    const link = script(`${path}.js`, `fetch('${path}?' + name).then(() => postMessage(''))`);
    await open(
      site.page(`App <script>
        const next = (name) => (new Worker('${link}', { name }).onmessage = ({ target }) => (target.terminate(), next(name)));
        for (let chain = 0; chain < ${CHAINS}; chain++) next(chain);
      </script>`),
    );
    return (before = [...started]) =>
      until('more workers in every chain', () =>
        before.every((count, chain) => (started[chain] ?? 0) > count + 2),
      );
  }

  test('while the debugger lets go', { tags: ['slow'] }, async () => {
    const panel = await Panel.open(backDoor);
    onTestFinished(() => panel.close());
    const goOn = await startChains();
    const attached = async () =>
      (await backDoor.targets()).some(({ type, attached }) => type === 'worker' && attached);
    for (let round = 0; round < 3; round++) {
      await ok('browser_read_page');
      await until('the debugger to be on a worker', attached);
      await panel.click('Stop');
      await until('the debugger to let go', async () => !(await attached()));
      expect(await goOn()).toBe(true);
      await panel.click('Resume');
      await panel.shows('The agent is stopped', false);
    }
  });

  test("after the extension's own worker was stopped", async () => {
    const goOn = await startChains();
    await backDoor.stopWorker();
    await bridge.untilConnected();
    expect(await goOn()).toBe(true);
  });
});
