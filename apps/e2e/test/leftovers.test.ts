// @module-tag window
import { tabOf, until, usePilot } from '@nexus/testkit';
import { expect, test } from 'vitest';
import * as z from 'zod';

const { ok, site, backDoor } = usePilot({ browserArgs: ['--js-flags=--expose-gc'] });

const open = async (url: string) => tabOf(await ok('browser_tabs', { action: 'open', url }));
const run = async (code: string) => JSON.parse((await ok('browser_javascript', { code })).text).value;

test('an object that the page has logged can be collected', async () => {
  // The browser itself holds the last 1,000 messages, with or without a debugger.
  const url = site.page(`App <script>
    const logged = new WeakRef({});
    console.log(logged.deref());
    for (let line = 0; line < 1000; line++) console.log('');
  </script>`);
  await open(url);
  const collected = `await gc({ type: 'major', execution: 'async' }), logged.deref() === undefined`;
  expect(await until('the object to be collected', () => run(collected))).toBe(true);
});

test('the stand-in for the position leaves an open page with reset, and can come back', async () => {
  const traces = `[navigator, navigator.geolocation, navigator.permissions].flatMap(Reflect.ownKeys).length + Object.keys(window).length`;
  const latitude =
    'await new Promise((done) => navigator.geolocation.getCurrentPosition((at) => done(at.coords.latitude)))';
  await open(site.page('Map'));
  const before = await run(traces);
  for (const position of [10, 20]) {
    await ok('browser_emulate', { geolocation: { latitude: position, longitude: 0 } });
    expect(await run(latitude)).toBe(position);
    await ok('browser_emulate', { reset: true });
    expect(await run(traces)).toBe(before);
  }
});

test('a frame gets the emulated position only if its page allows it to locate', async () => {
  const locate = `navigator.geolocation.getCurrentPosition((at) => record(name + at.coords.latitude), () => record(name + 'denied'))`;
  const frame = site.page(`<script>${locate}</script>`, { host: 'localhost' });
  await open(site.page('Map'));
  await ok('browser_emulate', { geolocation: { latitude: 10, longitude: 0 } });
  const frames = `<iframe name="map " allow="geolocation" src="${frame}"></iframe><iframe name="ad " src="${frame}"></iframe>`;
  await ok('browser_navigate', { url: site.page(frames) });
  expect([await site.next(), await site.next()].sort()).toEqual(['ad denied', 'map 10']);
});

test('a mock answers for a script that is cached, and leaves no copy behind', async () => {
  let requests = 0;
  site.route('/cached.js', (_, response) => {
    requests++;
    response.writeHead(200, { 'Content-Type': 'text/javascript', 'Cache-Control': 'max-age=600' });
    response.end(`record('real')`);
  });
  const url = site.page('App <script src="/cached.js"></script>');
  await open(url);
  await ok('browser_mock', { pattern: '/cached.js', body: `record('mocked')` });
  // A frame stays in the process whose memory cache has the script.
  await run(
    `await new Promise((onload) => document.body.append(Object.assign(document.createElement('iframe'), { src: '?mocked', onload }))), 0`,
  );
  await ok('browser_mock', { clear: true });
  await ok('browser_navigate', { url: `${url}?cleared` });
  expect([await site.next(), await site.next(), await site.next()]).toEqual(['real', 'mocked', 'real']);
  expect(requests).toBe(1);
});

test('a mock answers in any case of letters, and an upload that it is not for is not held up', async () => {
  site.route('/api/upload', (request, response) => request.resume().on('end', () => response.end('stored')));
  await open(site.page('App'));
  await backDoor.inWorker(`globalThis.paused = [];
    chrome.debugger.onEvent.addListener((_, method, event) => method === 'Fetch.requestPaused' && paused.push(event.request.url))`);
  await ok('browser_mock', { pattern: 'POST /api/items?a', body: 'mocked' });
  const post = (path: string) =>
    run(`await (await fetch('${path}', { method: 'POST', body: 'file' })).text()`);
  expect([await post('/api/upload'), await post('/API/iTems?A')]).toEqual(['stored', 'mocked']);
  expect(await backDoor.inWorker('paused')).toEqual([site.url('/API/iTems?A')]);
  site.route('/moved', (_, response) => response.writeHead(307, { Location: '/api/items?a' }).end());
  expect(await post('/moved')).toBe('mocked');
});

test('a result says so when the memory cache gets ahead of a mock, and the next load is mocked', async () => {
  site.route('/shared.js', (_, response) =>
    response
      .writeHead(200, { 'Content-Type': 'text/javascript', 'Cache-Control': 'max-age=600' })
      .end(`record('real')`),
  );
  const url = site.page('App <script src="/shared.js"></script>');
  // A popup shares its opener's process, and with it the memory cache, but not its mocks.
  const tabId = await open(site.page(`<button onclick="window.open('${url}')">Open</button>`));
  await ok('browser_mock', { pattern: '/shared.js', body: `record('mocked')` });
  await ok('browser_click', { target: 'Open' });
  expect(await site.next()).toBe('real');
  const code = `await new Promise((onload) => document.body.append(Object.assign(document.createElement('script'), { src: '/shared.js', onload }))), 0`;
  const { text } = await ok('browser_javascript', { code, tabId });
  expect(await site.next()).toBe('real');
  expect(text).toContain('the memory cache answered a request before a mock could');
  await ok('browser_navigate', { url: url, tabId });
  expect(await site.next()).toBe('mocked');
});

test('a resting tab keeps its focus until the person has had it in front', { tags: ['slow'] }, async () => {
  const page = (name: string) =>
    site.page(
      `<script>document.onvisibilitychange = () => document.hidden && record('${name} hidden')</script>`,
    );
  await open(page('unseen'));
  const seen = await open(page('seen'));
  const { id: other } = z.object({ id: z.number() }).parse(await backDoor.inWorker('chrome.tabs.create({})'));
  const lookAndLeave = async () => {
    for (const tabId of [seen, other]) {
      await backDoor.inWorker(`chrome.tabs.update(${tabId}, { active: true })`);
      await site.records();
    }
    return (await site.records()).length > 0;
  };
  await until('the page to notice that the person has left', lookAndLeave, 50_000);
  expect(new Set(await site.records())).toEqual(new Set(['seen hidden']));
});
