// @module-tag slow
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { until, usePilot } from '@nexus/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocketServer } from 'ws';

const { connect, site, backDoor } = usePilot();

/** Counts the debugger's events as the worker gets them, since each one costs every client time. */
const countEvents = () =>
  backDoor
    .inWorker(`globalThis.heard ??= (chrome.debugger.onEvent.addListener(() => heard++), 0)`)
    .then(Number);

test.each([
  ['logs', `console.log('line', count)`],
  ['throws', `reportError(new Error('line ' + count))`],
])('a page that %s without pause is not listened to, and can still be worked', async (_, noise) => {
  const { ok } = await connect();
  const url = site.page(
    `<button onclick="record('pressed')">Press</button><script>
      var count = 0;
      var noisy = setInterval(() => { for (let each = 0; each < 200; each++) count++, ${noise} }, 10);
    </script>`,
    { host: 'noisy.test' },
  );
  const before = await countEvents();
  await ok('browser_navigate', { url });
  const page = await backDoor.attach(url);
  await until('the flood', () => page.evaluate('count >= 60000'), 50_000);
  expect((await countEvents()) - before).toBeLessThan(30_000);

  await ok('browser_click', { target: 'Press' });
  expect(await site.records()).toEqual(['pressed']);
  await page.evaluate(`clearInterval(noisy), console.log('the last word')`);
  const { text } = await ok('browser_console', { pattern: 'last word' });
  expect(text).toContain('some were not captured');
  expect(text).toContain('info "the last word"');
  expect((await ok('browser_navigate', { url: site.page('<h1>Quiet</h1>') })).text).toContain('Quiet');
  await ok('browser_tabs', { action: 'close' });
});

test('a flood of socket messages is not followed, and an action still waits for its request', async () => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  server.on('connection', (socket) => {
    const flood = setInterval(() => {
      for (let each = 0; each < 100; each++) socket.send('tick');
    }, 10);
    socket.on('close', () => clearInterval(flood));
  });
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const slow = site.route('/slow', (_, response) => void setTimeout(() => response.end('Answered'), 900));
  const url =
    site.page(`<button onclick="fetch('${slow}').then(async (reply) => this.after(await reply.text()))">Ask</button>
    <script>
      var count = 0;
      new WebSocket('ws://127.0.0.1:${(server.address() as AddressInfo).port}').onmessage = () =>
        ++count === 40000 && document.body.append('Enough');
    </script>`);
  const { ok } = await connect();
  const before = await countEvents();
  await ok('browser_navigate', { url });
  await ok('browser_wait', { text: 'Enough', timeoutMs: 45_000 });
  expect((await countEvents()) - before).toBeLessThan(25_000);
  expect((await ok('browser_click', { target: 'Ask' })).text).toContain('Answered');
  await ok('browser_tabs', { action: 'close' });
});
