import { once } from 'node:events';
import { json } from 'node:stream/consumers';
import { expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { holdTimers, policy, request, startLink } from './rig.js';

test("a refused upgrade gets the guard's status and body, and no socket", async () => {
  const { url, events } = await startLink({
    guard: () => ({ status: 401, body: { error: 'unauthorized ✗' } }),
  });
  const [, response] = await once(new WebSocket(url), 'unexpected-response');
  expect(response.statusCode).toBe(401);
  expect(await json(response)).toEqual({ error: 'unauthorized ✗' });
  expect(events.all).toEqual([]);
});

test('a hello is welcomed, and the events hold no secret', async () => {
  const { link, greet, events } = await startLink({ pairingId: 'pair' });
  const peer = await greet(
    { sessionSecret: 'secret', pairingId: 'pair' },
    { origin: 'chrome-extension://abc' },
  );
  expect(peer.inbox.all).toEqual([{ type: 'welcome', version: '9.9.9', protocol: 1, policy }]);
  expect(link.peer?.version).toBe('1.0.0');
  expect(events.all).toEqual([
    { type: 'connected', origin: 'chrome-extension://abc' },
    { type: 'hello', profile: 'unnamed', version: '1.0.0', hasSessionSecret: true, sameBrowser: false },
  ]);
});

test('a socket with no valid hello sees no call, answers none, and is closed with 1008 after 15 s', async () => {
  holdTimers();
  const { link, connect, greet } = await startLink();
  const peer = await greet();
  const stranger = await connect();
  const reply = link.call(request);
  const { id } = await peer.inbox.next();
  stranger.send({ type: 'hello' });
  stranger.send({ type: 'tool_result', id, ok: true, result: 'from the stranger' });
  stranger.send({ type: 'tool_result', id, ok: 'malformed' });
  vi.advanceTimersByTime(14_999);
  await stranger.sync();
  vi.advanceTimersByTime(1);
  expect((await stranger.closed).code).toBe(1008);
  expect(stranger.inbox.all).toEqual([{ type: 'pong' }]);
  peer.send({ type: 'tool_result', id, ok: true, result: 'from the peer' });
  expect((await reply).result).toBe('from the peer');
});

test.for([
  { change: { protocol: 2 }, code: 4002, reason: /protocol 2.*protocol 1/ },
  { change: { pairingId: 'other' }, code: 4001, reason: /launched/ },
  { change: { pairingId: undefined }, code: 4001, reason: /launched/ },
  { change: { capabilities: undefined }, code: 1008, reason: /"policy"/ },
])('a hello with $change is closed with $code and displaces nobody', async ({ change, code, reason }) => {
  const { link, connect, greet } = await startLink({ pairingId: 'pair', requiredCapabilities: ['policy'] });
  const good = { type: 'hello', pairingId: 'pair', capabilities: ['policy'] };
  const peer = await greet(good);
  const other = await connect();
  other.send({ ...good, version: '2.0.0', ...change });
  other.send({ ...good, version: '2.0.0' });
  expect(await other.closed).toEqual({ code, reason: expect.stringMatching(reason) });
  await peer.sync();
  expect(link.peer?.version).toBe('1.0.0');
});

test('a reason too long for a close frame is cut between characters', async () => {
  const { connect } = await startLink({ requiredCapabilities: ['é'.repeat(200)] });
  const other = await connect();
  other.send({ type: 'hello', version: '1' });
  expect(await other.closed).toEqual({ code: 1008, reason: expect.stringMatching(/é$/) });
});

test('a second hello closes the first peer with 1012 and fails its calls, which are not sent again', async () => {
  const { link, greet, events } = await startLink();
  const first = await greet({ sessionSecret: 's' });
  const failure = link.call(request).catch((error) => error);
  const second = await greet({ version: '2.0.0', sessionSecret: 's' });
  expect(await failure).toMatchObject({ code: 'EXTENSION_REPLACED' });
  expect((await first.closed).code).toBe(1012);
  await second.sync();
  expect(second.inbox.all.map(({ type }) => type)).toEqual(['welcome', 'pong']);
  expect(events.all.slice(-2)).toEqual([
    { type: 'replaced', profile: 'unnamed', version: '1.0.0', openCalls: 1 },
    { type: 'hello', profile: 'unnamed', version: '2.0.0', hasSessionSecret: true, sameBrowser: true },
  ]);
});

test('a repeated hello, unknown messages and noise leave the peer connected', async () => {
  const { greet, events } = await startLink();
  const peer = await greet();
  peer.send({ type: 'hello', version: '1.0.0' });
  peer.send({ type: 'added_later' });
  for (const noise of ['{', 'null', Buffer.from([0xff])]) peer.socket.send(noise);
  await peer.sync();
  expect(events.all.map(({ type }) => type)).toEqual(['connected', 'hello']);
});

test.for([true, false])('a peer is kept only if it answers pings (answers: %s)', async (autoPong) => {
  holdTimers();
  const { link, greet } = await startLink();
  const peer = await greet({}, { autoPong });
  vi.advanceTimersByTime(15_000);
  await once(peer.socket, 'ping');
  // An answered ping of the peer's own shows that the server has read what came before it.
  peer.socket.ping();
  await once(peer.socket, 'pong');
  vi.advanceTimersByTime(15_000);
  expect(link.peer !== undefined).toBe(autoPong);
});

test('waiting for a peer ends on a hello, the deadline or an abort', async () => {
  holdTimers();
  const { link, greet } = await startLink();
  const controller = new AbortController();
  const waits = [link.waitForPeer(10), link.waitForPeer(5000, controller.signal), link.waitForPeer(5000)];
  vi.advanceTimersByTime(10);
  controller.abort();
  await greet();
  expect(await Promise.all([...waits, link.waitForPeer(0)])).toEqual([false, false, true, true]);
});

test('closing fails open calls, closes every socket with 1001, and lets nobody else in', async () => {
  const { link, connect, greet } = await startLink();
  const sockets = [await greet(), await connect()];
  const failure = link.call(request).catch((error) => error);
  await link.close();
  expect(await failure).toMatchObject({
    code: 'CANCELLED',
    message: expect.stringContaining('bridge stopped'),
  });
  for (const { closed } of sockets) expect((await closed).code).toBe(1001);
  await expect(connect()).rejects.toThrow('503');
});

test('closing does not hang on a peer that has stopped reading', async () => {
  holdTimers();
  const { link, greet } = await startLink();
  (await greet()).socket.pause();
  const closing = link.close();
  vi.advanceTimersByTime(1000);
  await expect(closing).resolves.toBeUndefined();
});
