import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { RemoteToolError } from '../src/server/index.js';
import { holdTimers, request, startLink } from './rig.js';

async function openCall(...args: Parameters<typeof startLink>) {
  const rig = await startLink(...args);
  const peer = await rig.greet();
  const controller = new AbortController();
  const progress: string[] = [];
  const outcome = rig.link
    .call(
      { ...request, timeoutMs: 5000 },
      { signal: controller.signal, onProgress: (text) => progress.push(text) },
    )
    .catch((error) => error);
  const { id } = await peer.inbox.next();
  return { ...rig, peer, controller, progress, outcome, id };
}

test('results find their calls in whatever order they come', async () => {
  const { link, greet } = await startLink();
  const peer = await greet();
  const matches = fc.asyncProperty(
    fc.shuffledSubarray([0, 1, 2, 3, 4, 5], { minLength: 6 }),
    async (order) => {
      const replies = order.map(() => link.call(request));
      const ids: unknown[] = [];
      for (const _ of order) ids.push((await peer.inbox.next()).id);
      for (const index of order) peer.send({ type: 'tool_result', id: ids[index], ok: true, result: index });
      expect((await Promise.all(replies)).map(({ result }) => result)).toEqual([0, 1, 2, 3, 4, 5]);
    },
  );
  await fc.assert(matches, { seed: 1, numRuns: 25 });
});

test("the peer's failure keeps its code, result and meta", async () => {
  const { peer, id, outcome } = await openCall();
  const rest = { result: { steps: [] }, meta: { tabId: 4 } };
  peer.send({ type: 'tool_result', id, ok: false, error: { code: 'DENIED', message: 'No.' }, ...rest });
  expect(await outcome).toBeInstanceOf(RemoteToolError);
  expect(await outcome).toMatchObject({ code: 'DENIED', message: 'No.', ...rest });
});

test.each([
  [{ summary: 'clicked', changes: [{ mark: '+', text: 'Saved' }] }, true],
  [['of another extension, with a meaning of its own'], false],
])("a result's data %j reaches the caller only if it is result data", async (data, isKept) => {
  const { peer, id, outcome } = await openCall();
  peer.send({ type: 'tool_result', id, ok: true, result: 'text', data });
  expect(await outcome).toMatchObject({ result: 'text', data: isKept ? data : undefined });
});

test('a timeout names the limit, the causes and the last progress, which does not extend it', async () => {
  holdTimers();
  const { peer, id, outcome, progress } = await openCall();
  vi.advanceTimersByTime(4999);
  for (const message of ['Loading', 'Waiting for approval']) peer.send({ type: 'progress', id, message });
  await peer.sync();
  vi.advanceTimersByTime(1);
  expect(await outcome).toMatchObject({
    code: 'TIMEOUT',
    message: expect.stringMatching(
      /5000 ms.*Waiting for approval.*side panel.*dialog.*no tab.*may have happened/,
    ),
  });
  expect(await peer.inbox.next()).toEqual({ type: 'cancel', id });
  expect(progress).toEqual(['Loading', 'Waiting for approval']);
});

test('an abort tells the peer, and what the peer sends late is dropped', async () => {
  const { link, peer, id, outcome, controller, progress } = await openCall();
  controller.abort();
  expect(await outcome).toMatchObject({ code: 'CANCELLED' });
  expect(await peer.inbox.next()).toEqual({ type: 'cancel', id });
  const next = link.call(request);
  peer.send({ type: 'progress', id, message: 'late' });
  peer.send({ type: 'tool_result', id, ok: true, result: 'late' });
  peer.send({ type: 'tool_result', id: (await peer.inbox.next()).id, ok: true, result: 'own' });
  expect((await next).result).toBe('own');
  expect(progress).toEqual([]);
});

test('a call with no peer, or one that is already aborted, is never sent', async () => {
  const { link, greet } = await startLink();
  await expect(link.call(request)).rejects.toMatchObject({ code: 'NO_EXTENSION' });
  const peer = await greet();
  await expect(link.call(request, { signal: AbortSignal.abort() })).rejects.toMatchObject({
    code: 'CANCELLED',
  });
  await peer.sync();
  expect(peer.inbox.all.map(({ type }) => type)).toEqual(['welcome', 'pong']);
});

test('the 257th open call is BUSY until one ends', async () => {
  const { link, peer, id, outcome } = await openCall();
  for (let open = 1; open < 256; open++) link.call(request).catch(() => {});
  await expect(link.call(request)).rejects.toMatchObject({
    code: 'BUSY',
    message: expect.stringContaining('256'),
  });
  peer.send({ type: 'tool_result', id, ok: true });
  await outcome;
  const admitted = link.call(request);
  peer.send({ type: 'tool_result', id: '257', ok: true, result: 'served' });
  expect((await admitted).result).toBe('served');
});

test('a malformed result fails its call, naming the field', async () => {
  const { peer, id, outcome } = await openCall();
  peer.send({ type: 'tool_result', id, ok: false, error: 'just a string' });
  expect(await outcome).toMatchObject({
    code: 'BAD_MESSAGE',
    message: expect.stringContaining('(error: '),
  });
});

test('a lost socket fails open calls, saying that the action may have happened', async () => {
  const { link, peer, outcome, events } = await openCall();
  peer.socket.terminate();
  expect(await outcome).toMatchObject({
    code: 'EXTENSION_DISCONNECTED',
    message: expect.stringContaining('may have happened'),
  });
  expect(events.all.at(-1)).toEqual({
    type: 'lost',
    profile: 'unnamed',
    code: 1006,
    reason: '',
    openCalls: 1,
  });
  expect([link.peer, link.profiles[0]?.lostAt]).toEqual([undefined, expect.any(Number)]);
});

test('a message past the limit fails open calls, naming the limit', async () => {
  const { peer, id, outcome } = await openCall({ maxMessageBytes: 2 ** 20 });
  peer.send({ type: 'tool_result', id, ok: true, result: 'x'.repeat(2 ** 20) });
  expect((await outcome).message).toContain('limit of 1 MiB');
});
