import { once } from 'node:events';
import { ToolError } from '@nexus/protocol';
import { beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { type CallContext, LinkClient, type LinkClientOptions, type LinkState } from '../src/client/index.js';
import type { FileHandler } from '../src/server/index.js';
import { holdTimers, Inbox, policy, request, scripted, startLink, urlOf } from './rig.js';

// Node 20 has no global WebSocket; `ws` has the same interface.
beforeAll(() => void vi.stubGlobal('WebSocket', WebSocket));

const welcome = { type: 'welcome', version: '9.9.9', protocol: 1, policy };

function startClient(url: string, options: Partial<LinkClientOptions> = {}) {
  const states = new Inbox<LinkState>();
  const contexts = new Inbox<CallContext>();
  const endpoint = vi.fn(async () => ({ url, hello: { version: '1.0.0' } }));
  const runUntilAborted: LinkClientOptions['onCall'] = (_call, context) => {
    contexts.push(context);
    return once(context.signal, 'abort');
  };
  const client = new LinkClient({ endpoint, onCall: runUntilAborted, onState: states.push, ...options });
  client.start();
  onTestFinished(() => client.stop());
  const reach = (status: LinkState['status']) => states.next((state) => state.status === status);
  return { client, states, contexts, endpoint, reach };
}

async function connectPair(options: Partial<LinkClientOptions> = {}) {
  const server = await startLink({ maxMessageBytes: options.maxMessageBytes });
  const rig = startClient(server.url, options);
  await rig.reach('connected');
  return { ...server, ...rig };
}

async function scriptedBridge() {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  const sockets = new Inbox<ReturnType<typeof scripted>>();
  server.on('connection', (socket) => sockets.push(scripted(socket)));
  await once(server, 'listening');
  onTestFinished(() => server.close());
  return { sockets, ...startClient(urlOf(server.address())) };
}

test('a call brings back its progress, result and meta', async () => {
  const { link } = await connectPair({
    async onCall(call, context) {
      context.progress('Clicking');
      context.meta.tabId = 5;
      return { args: call.args, bridge: context.welcome.version };
    },
  });
  const onProgress = vi.fn();
  expect(await link.call(request, { onProgress })).toEqual({
    result: { args: request.args, bridge: '9.9.9' },
    meta: { tabId: 5 },
  });
  expect(onProgress.mock.calls).toEqual([['Clicking']]);
});

test('the meta so far travels with progress, and the final one with the result', async () => {
  const { link } = await connectPair({
    async onCall(_, context) {
      context.meta.site = 'first.example';
      context.progress('step 2');
      context.meta.site = 'second.example';
    },
  });
  const onMeta = vi.fn();
  await link.call(request, { onMeta });
  expect(onMeta.mock.calls).toEqual([[{ site: 'first.example' }], [{ site: 'second.example' }]]);
});

test.for([
  { thrown: new ToolError('STALE_REF', 'Gone.', { steps: [1] }), code: 'STALE_REF', result: { steps: [1] } },
  { thrown: new TypeError('Gone.'), code: 'INTERNAL_ERROR', result: undefined },
])('a thrown $thrown.name arrives as $code', async ({ thrown, code, result }) => {
  const { link } = await connectPair({
    onCall(_call, context) {
      context.meta = { site: 'example.com' };
      throw thrown;
    },
  });
  await expect(link.call(request)).rejects.toMatchObject({
    code,
    result,
    message: 'Gone.',
    meta: { site: 'example.com' },
  });
});

test('a result past the limit in bytes, or one that is not JSON, fails alone', async () => {
  const results = ['語'.repeat(400), 1n, 'x'.repeat(900)];
  const { link } = await connectPair({ maxMessageBytes: 1000, onCall: async () => results.shift() });
  await expect(link.call(request)).rejects.toMatchObject({
    code: 'TOO_LARGE',
    message: expect.stringContaining('1000'),
  });
  await expect(link.call(request)).rejects.toMatchObject({ code: 'INTERNAL_ERROR' });
  expect((await link.call(request)).result).toHaveLength(900);
});

test('a cancel aborts its own call, and a lost socket the rest', async () => {
  const { link, contexts } = await connectPair();
  const controller = new AbortController();
  for (const signal of [controller.signal, undefined]) link.call(request, { signal }).catch(() => {});
  const [first, second] = [await contexts.next(), await contexts.next()];
  controller.abort();
  await once(first.signal, 'abort');
  expect([first.signal.reason.code, second.signal.aborted]).toEqual(['CANCELLED', false]);
  await Promise.all([once(second.signal, 'abort'), link.close()]);
  expect(second.signal.reason.code).toBe('EXTENSION_DISCONNECTED');
});

test('a replaced client stays away until it is started again', async () => {
  holdTimers();
  const { client, greet, reach, endpoint } = await connectPair();
  const other = await greet();
  await reach('replaced');
  client.retryNow();
  vi.advanceTimersByTime(10_000);
  expect(endpoint).toHaveBeenCalledTimes(1);
  client.start();
  expect((await other.closed).code).toBe(1012);
});

test('a refused client says why, and reads its endpoint again for the next attempt', async () => {
  holdTimers();
  const { url } = await startLink({ pairingId: 'new' });
  const pairingIds = ['old', 'new'];
  const { client, reach } = startClient(url, {
    endpoint: async () => ({ url, hello: { version: '1', pairingId: pairingIds.shift() } }),
  });
  expect(await reach('closed')).toMatchObject({ code: 4001, reason: expect.stringContaining('launched') });
  client.retryNow();
  expect(await reach('connected')).toEqual({ status: 'connected', welcome });
});

test('a refused upgrade or a bad address is unreachable, and the state never quotes the token', async () => {
  const { url } = await startLink({ guard: () => ({ status: 401, body: {} }) });
  for (const address of [`${url}?token=secret`, 'not a url?token=secret']) {
    expect(JSON.stringify(await startClient(address).reach('unreachable'))).not.toContain('secret');
  }
});

test('retries slow down to one in two seconds, and report an unchanged failure once', async () => {
  holdTimers();
  const endpoint = vi.fn(() => Promise.reject(new Error('Not paired.')));
  const { client, states } = startClient('', { endpoint });
  await vi.advanceTimersByTimeAsync(60_000);
  endpoint.mockClear();
  await vi.advanceTimersByTimeAsync(10_000);
  client.stop();
  client.retryNow();
  await vi.advanceTimersByTimeAsync(10_000);
  expect(endpoint).toHaveBeenCalledTimes(5);
  expect(states.all).toEqual([
    { status: 'connecting' },
    { status: 'unreachable', reason: 'Not paired.' },
    { status: 'stopped' },
  ]);
});

test('restarting while the endpoint is being read opens one socket, and retryNow adds none', async () => {
  const { url, events } = await startLink();
  const { client, reach, endpoint } = startClient(url);
  client.stop();
  client.start();
  client.retryNow();
  await reach('connected');
  client.retryNow();
  expect(endpoint).toHaveBeenCalledTimes(2);
  expect(events.all.map(({ type }) => type)).toEqual(['connected', 'hello']);
});

test('it pings every 20 s, and reconnects when a ping goes unanswered', async () => {
  holdTimers();
  const { sockets, reach } = await scriptedBridge();
  const bridge = await sockets.next();
  bridge.send(welcome);
  for (let round = 0; round < 3; round++) {
    await bridge.sync();
    vi.advanceTimersByTime(20_000);
    expect(await bridge.inbox.next()).toEqual({ type: 'ping' });
  }
  vi.advanceTimersByTime(20_000);
  expect(await reach('closed')).toMatchObject({ code: 1006, reason: expect.stringContaining('no pong') });
  vi.advanceTimersByTime(100);
  expect(await (await sockets.next()).inbox.next()).toEqual({ type: 'hello', version: '1.0.0' });
});

test('a call before the welcome, or a malformed one, is refused and not run', async () => {
  const { sockets, contexts } = await scriptedBridge();
  const bridge = await sockets.next();
  await bridge.inbox.next();
  bridge.send({ ...request, type: 'tool_call', id: '1' });
  bridge.send(welcome);
  bridge.send({ ...request, type: 'tool_call', id: '2', confirm: undefined });
  expect(await bridge.inbox.next()).toMatchObject({ id: '1', error: { code: 'BLOCKED' } });
  expect(await bridge.inbox.next()).toMatchObject({
    id: '2',
    error: { message: expect.stringContaining('confirm') },
  });
  expect(contexts.all).toEqual([]);
});

test("a call's file request gets the server's answer, or its error", async () => {
  const onFile: FileHandler = async (operation) => {
    if (operation.action === 'save') return { path: `/files/${operation.name}` };
    throw new ToolError('PATH_NOT_ALLOWED', 'Not there.');
  };
  const { link, url } = await startLink({ onFile });
  const onCall: LinkClientOptions['onCall'] = (_, { requestFile }) =>
    Promise.all([
      requestFile({ action: 'read', area: 'files', path: 'a' }).catch((error) => ToolError.from(error).code),
      requestFile({ action: 'save', area: 'files', name: 'b', data: '' }),
    ]);
  await startClient(url, { onCall }).reach('connected');
  expect((await link.call(request)).result).toEqual(['PATH_NOT_ALLOWED', { path: '/files/b' }]);
});

test('outside a call, only a workflow can be stored, and only while connected', async () => {
  const onFile = vi.fn<FileHandler>(async () => ({ path: '/workflows/a.json', replaced: false }));
  const { url } = await startLink({ onFile });
  const { client, reach } = startClient(url);
  const store = { action: 'store', area: 'workflows', name: 'a', text: '{}', overwrite: false } as const;
  await expect(client.requestFile(store)).rejects.toMatchObject({ code: 'EXTENSION_DISCONNECTED' });
  await reach('connected');
  const secret = { action: 'secret', area: 'secrets', name: 'a', origin: 'https://a.test' } as const;
  await expect(client.requestFile(secret)).rejects.toMatchObject({ code: 'CANCELLED' });
  expect(await client.requestFile(store)).toMatchObject({ path: '/workflows/a.json' });
  expect(onFile.mock.calls).toEqual([[store]]);
});

test('a read-only bridge stores no workflow outside a call', async () => {
  const onFile = vi.fn<FileHandler>();
  const { greet } = await startLink({ onFile, policy: { ...policy, readOnly: true } });
  const peer = await greet();
  const operation = { action: 'store', area: 'workflows', name: 'a', text: '{}', overwrite: false };
  peer.send({ type: 'file_request', id: 'a', operation });
  expect(await peer.inbox.next()).toMatchObject({ id: 'a', ok: false, error: { code: 'BLOCKED' } });
  expect(onFile).not.toHaveBeenCalled();
});

test('a file request is refused once its call has ended, and one that is malformed is answered too', async () => {
  const onFile = vi.fn<FileHandler>();
  const { link, greet } = await startLink({ onFile });
  const peer = await greet();
  const called = link.call(request);
  const { id: callId } = await peer.inbox.next();
  peer.send({ type: 'file_request', id: 'a', callId, operation: { action: 'format' } });
  expect(await peer.inbox.next()).toMatchObject({ id: 'a', ok: false, error: { code: 'BAD_MESSAGE' } });
  peer.send({ type: 'tool_result', id: callId, ok: true });
  await called;
  peer.send({
    type: 'file_request',
    id: 'b',
    callId,
    operation: { action: 'read', area: 'files', path: 'a' },
  });
  expect(await peer.inbox.next()).toMatchObject({ id: 'b', ok: false, error: { code: 'CANCELLED' } });
  expect(onFile).not.toHaveBeenCalled();
});
