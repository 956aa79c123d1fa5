import { once } from 'node:events';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { callOf, rpc, startServer } from './rig.js';

const STREAMS = { accept: 'application/json, text/event-stream' };
const cancel = (requestId: number) => ({
  jsonrpc: '2.0',
  method: 'notifications/cancelled',
  params: { requestId },
});

test("the SDK's client initialises, lists, calls with progress, cancels and ends its session", async () => {
  const { url, hang } = await startServer({ strictSession: true });
  const client = new Client({ name: 'sdk', version: '1' });
  const transport = new StreamableHTTPClientTransport(new URL(url));
  client.onerror = vi.fn();
  await client.connect(transport);
  expect([client.getServerVersion(), client.getInstructions()]).toEqual([
    { name: 'test', version: '1.2.3' },
    'Read first.',
  ]);
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(['echo']);

  const onprogress = vi.fn();
  const result = await client.callTool({ name: 'echo', arguments: { a: 'é' } }, undefined, { onprogress });
  expect(result).toEqual({ content: [{ type: 'text', text: '{"a":"é"}' }] });
  expect(onprogress.mock.calls).toEqual([[{ progress: 1, message: 'Working' }]]);

  const controller = new AbortController();
  const { signal } = await hang(() =>
    client.callTool({ name: 'hang' }, undefined, controller).catch(() => {}),
  );
  controller.abort();
  await once(signal, 'abort');
  expect(await client.ping()).toEqual({});
  await transport.terminateSession();
  expect(client.onerror).not.toHaveBeenCalled();
  await client.close();
});

test('a bare request with no session gets plain JSON, even if it asks for progress', async () => {
  const { post } = await startServer();
  const response = await post(rpc('tools/call', { name: 'echo', _meta: { progressToken: 1 } }, 'x'), {
    accept: '*/*',
  });
  expect(response.headers.get('content-type')).toBe('application/json');
  expect(await response.json()).toEqual({
    jsonrpc: '2.0',
    id: 'x',
    result: { content: [{ type: 'text', text: '{}' }] },
  });
  expect(await (await post(`\ufeff${JSON.stringify(rpc('tools/list'))}\r\n`)).text()).toContain('"echo"');
});

test('an array of messages gets an array of answers, and a notification gets 202', async () => {
  const { post } = await startServer();
  const initialized = { jsonrpc: '2.0', method: 'notifications/initialized' };
  const response = await post([rpc('ping', {}, 0), initialized, rpc('resources/list', {}, 2)]);
  expect(await response.json()).toMatchObject([
    { id: 0, result: {} },
    { id: 2, error: { code: -32601 } },
  ]);
  expect((await post(initialized)).status).toBe(202);
});

test('GET gets 405, and says what is allowed', async () => {
  const response = await fetch((await startServer()).url, { headers: STREAMS });
  expect([response.status, response.headers.get('allow')]).toEqual([405, 'POST, DELETE']);
  expect(await response.text()).toContain('POST');
});

test.for([
  {
    body: '{}',
    headers: { 'content-type': 'text/plain' },
    status: 415,
    code: -32000,
    says: 'application/json',
  },
  { body: '{"jsonrpc":', status: 400, code: -32700, says: 'Parse error' },
  { body: { method: 'ping' }, status: 400, code: -32600, says: 'JSON-RPC' },
  { body: Array(101).fill(rpc('ping')), status: 400, code: -32600, says: '1 to 100' },
  { body: ' '.repeat(8 * 2 ** 20 + 1), status: 413, code: -32600, says: '8 MiB' },
  { body: '['.repeat(1e6), status: 400, code: -32600, says: '64 levels' },
  {
    body: rpc('ping'),
    headers: { 'mcp-protocol-version': '1999-01-01' },
    status: 400,
    code: -32000,
    says: '1999',
  },
  {
    body: rpc('ping'),
    headers: { 'mcp-session-id': 'made-up' },
    status: 404,
    code: -32001,
    says: 'initialize',
  },
  {
    body: rpc('tools/call', { name: 'echo', arguments: 1 }),
    status: 200,
    code: -32602,
    says: 'params.arguments',
  },
  { body: rpc('initialize', {}), status: 200, code: -32602, says: 'params.protocolVersion' },
  { body: rpc('ping'), query: '?client=a%0Ab', status: 400, code: -32000, says: 'printable' },
])('a bad request gets $status, naming "$says"', async ({ body, headers, query, status, code, says }) => {
  const response = await (await startServer()).post(body, headers, { query });
  expect([response.status, response.headers.has('mcp-session-id')]).toEqual([status, false]);
  expect(await response.json()).toMatchObject({ error: { code, message: expect.stringContaining(says) } });
});

test('a body with no declared length is held to the limit too', async () => {
  const body = new Blob([' '.repeat(9 * 2 ** 20)]).stream();
  expect((await (await startServer()).post('', {}, { body, duplex: 'half' })).status).toBe(413);
});

test('strict mode refuses a request with no session', async () => {
  const { post, initialize } = await startServer({ strictSession: true });
  expect((await post(rpc('tools/list'))).status).toBe(400);
  expect((await post(rpc('tools/list'), await initialize())).status).toBe(200);
});

test('DELETE ends a session and cancels its calls', async () => {
  const { url, post, initialize, hang } = await startServer();
  const headers = await initialize();
  const { outcome } = await hang(() => post(callOf('hang'), headers));
  expect((await fetch(url, { method: 'DELETE' })).status).toBe(400);
  expect((await fetch(url, { method: 'DELETE', headers })).status).toBe(200);
  expect(await (await outcome).text()).toContain('CANCELLED');
  expect((await post(rpc('ping'), headers)).status).toBe(404);
});

test('a session ends after 24 idle hours, or when it is the idlest of too many', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const { post, initialize } = await startServer({ maxSessions: 2 });
  const statusOf = async (session: object) => (await post(rpc('ping'), session)).status;
  const [used, idle] = [await initialize(), await initialize()];
  await statusOf(used);
  const newest = await initialize();
  expect(await statusOf(idle)).toBe(404);
  vi.advanceTimersByTime(24 * 3_600_000 - 1);
  expect(await statusOf(used)).toBe(200);
  vi.advanceTimersByTime(1);
  expect([await statusOf(used), await statusOf(newest)]).toEqual([200, 404]);
});

test('a client is its ?client= name, else its session, else anonymous', async () => {
  const { post, initialize } = await startServer();
  const whoami = async (headers = {}, query = '') =>
    JSON.parse(
      JSON.parse(await (await post(callOf('whoami'), headers, { query })).text()).result.content[0].text,
    );
  const [one, two] = [await initialize('Claude\nCode'), await initialize('Claude\nCode')];
  expect(await whoami()).toEqual({ id: 'anonymous', name: 'anonymous' });
  expect(await whoami(one, '?token=t&client=+cli')).toEqual({ id: 'cli', name: 'cli' });
  expect(await whoami(await initialize('x', '?client=kept'))).toEqual({ id: 'kept', name: 'kept' });
  expect(await whoami(one)).toEqual({ id: (await whoami(one)).id, name: 'Claude Code' });
  expect((await whoami(one)).id).not.toBe((await whoami(two)).id);
});

test("a cancellation ends its own POST with no response, and spares another session's equal id", async () => {
  const { post, initialize, hang } = await startServer();
  const [mine, theirs] = [await initialize(), await initialize()];
  const own = await hang(() => post(callOf('hang', 7), { ...mine, ...STREAMS }));
  const other = await hang(() => post(callOf('hang', 7), theirs).catch(() => {}));
  await post(cancel(7), mine);
  expect(await (await own.outcome).text()).toBe('');
  expect([own.signal.aborted, other.signal.aborted]).toEqual([true, false]);
});

test('a cancellation that overtakes its call stops it, in its own session only', async () => {
  const { post, initialize } = await startServer();
  const [mine, theirs] = [await initialize(), await initialize()];
  const answer = async (id: number, headers: object) => (await post(callOf('echo', id), headers)).text();
  await Promise.all([post(cancel(7), mine), post(cancel(8), mine), post(cancel(7))]);
  expect(await answer(7, { ...mine, ...STREAMS })).toBe('');
  expect(await answer(8, mine)).toContain('Nothing was done');
  for (const other of [theirs, {}]) expect(await answer(7, other)).toContain('"result"');
});

test('a cancellation that fits two anonymous calls cancels neither, but hanging up cancels one', async () => {
  const { post, hang } = await startServer();
  const controller = new AbortController();
  const first = await hang(() => post(callOf('hang'), {}, { signal: controller.signal }).catch(() => {}));
  const second = await hang(() => post(callOf('hang')).catch(() => {}));
  await post(cancel(1));
  expect(first.signal.aborted).toBe(false);
  controller.abort();
  await once(first.signal, 'abort');
  expect(second.signal.aborted).toBe(false);
});
