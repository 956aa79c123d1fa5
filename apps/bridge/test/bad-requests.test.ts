import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { damaged, EXTREMES, OWN_FAULT, seeded } from './harness/bad-json.js';
import { type Bridge, Sandbox } from './harness/bridge-process.js';
import { callTool, http, rpc } from './harness/requests.js';
import { spawnStdio } from './harness/stdio-client.js';

const sandbox = new Sandbox();
let bridge: Bridge;

beforeAll(async () => {
  bridge = await sandbox.startBridge();
});
afterEach(async () => {
  expect((await rpc(bridge, 'tools/list')).json.result.tools).not.toEqual([]);
  expect(bridge.output.stderr).not.toMatch(OWN_FAULT);
});
afterAll(() => sandbox.dispose());

const request = (method: string, params: object) => ({ jsonrpc: '2.0', id: 1, method, params });
const FORM = { name: 'browser_fill_form', arguments: { fields: [{ target: 'Name', value: ['a'] }] } };
const clientInfo = { name: 'test', version: '1' };
const MESSAGES = [
  request('initialize', { protocolVersion: '2025-06-18', capabilities: { roots: {} }, clientInfo }),
  request('tools/list', { cursor: 'a' }),
  request('tools/call', { ...FORM, _meta: { progressToken: 1 } }),
  { jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: 1 } },
];

async function expectAnswer(line: string, headers: Record<string, string>, body: string) {
  const { status, raw, json } = await http(bridge, line, headers, body);
  expect(raw).not.toMatch(OWN_FAULT);
  expect(status).toBeLessThan(500);
  if (Number(status) >= 400) expect(json.error.message).toMatch(/\w+ \w+/);
  expect((json?.error?.message ?? '').length).toBeLessThan(2000);
}

test('a damaged message is served, or refused with a cause', async () => {
  const bodies = damaged(...MESSAGES, MESSAGES.slice(1));
  await fc.assert(
    fc.asyncProperty(bodies, (body) => expectAnswer('POST /mcp', {}, body)),
    seeded(200),
  );
});

test('so is one of revision 2026-07-28', async () => {
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': '2026-07-28',
    'io.modelcontextprotocol/clientInfo': clientInfo,
    'io.modelcontextprotocol/clientCapabilities': {},
  };
  const headers = { 'Mcp-Protocol-Version': '2026-07-28', 'Mcp-Method': 'tools/call', 'Mcp-Name': FORM.name };
  const whole = request('tools/call', { ...FORM, _meta });
  expect((await http(bridge, 'POST /mcp?client=a', headers, JSON.stringify(whole))).raw).toContain(
    'NO_EXTENSION',
  );
  await fc.assert(
    fc.asyncProperty(damaged(whole), (body) => expectAnswer('POST /mcp?client=a', headers, body)),
    seeded(100),
  );
});

test.for([
  ['deepList', 'nested more than 64 levels'],
  ['wideList', 'more than 25000 values'],
  ['widestListAllowed', 'INVALID_ARGUMENTS: \\"fields[0].target\\" is required'],
  ['widestObjectAllowed', 'must be of type'],
] as const)('arguments with a %s are refused by name', async ([shape, cause]) => {
  const call = JSON.stringify(request('tools/call', { ...FORM, arguments: { fields: 0.5 } }));
  expect((await http(bridge, 'POST /mcp', {}, call.replace('0.5', EXTREMES[shape]))).raw).toContain(cause);
});

test('of thousands of unknown arguments, the first few are named', async () => {
  const { text } = await callTool(bridge, 'browser_read_page', JSON.parse(EXTREMES.widestObjectAllowed));
  expect(text).toMatch(/^INVALID_ARGUMENTS: "k0" is not a known field.{0,400}$/);
});

/** Bytes that no HTTP client would send. */
async function sendRaw(head: string[], body: Uint8Array): Promise<string> {
  const socket = connect(bridge.port, '127.0.0.1');
  await once(socket, 'connect');
  socket.end(Buffer.concat([Buffer.from(`${head.join('\r\n')}\r\n\r\n`, 'latin1'), body]));
  return text(socket);
}

test('any method, address, header and body gets an HTTP answer on each route', async () => {
  const pieces = fc.constantFrom(
    ...'%/?&=#;,:"\\ \tÿa1-',
    '%00',
    '%ff',
    '..',
    'client=',
    'instance=',
    'token=',
  );
  const junk = fc.oneof(
    fc.string({ unit: pieces }),
    pieces.map((piece) => piece.repeat(1500)),
  );
  const names = ['Host', 'Origin', 'Accept', 'Content-Type', 'Content-Length', 'Transfer-Encoding', 'Expect'];
  const more = ['Authorization', 'Mcp-Session-Id', 'Mcp-Protocol-Version', 'Sec-WebSocket-Key', 'Upgrade'];
  const requests = fc.record({
    // A POST to /shutdown that passes would be no fault, and would end the test.
    route: fc.constantFrom(
      'POST /mcp',
      'DELETE /mcp',
      'GET /mcp',
      'GET /health',
      'PUT /shutdown',
      'OPTIONS /',
      'X /',
    ),
    tail: fc.oneof(
      fc.constant(''),
      junk,
      junk.map((query) => `?${query}`),
    ),
    upgrade: fc.constantFrom({}, {}, { Connection: 'Upgrade', Upgrade: 'websocket' }),
    headers: fc.dictionary(fc.constantFrom(...names, ...more), junk, { maxKeys: 2 }),
    body: fc.oneof(fc.uint8Array(), fc.constant(Buffer.from(JSON.stringify(MESSAGES[1])))),
  });
  const isAnswered = fc.asyncProperty(requests, async ({ route, tail, upgrade, headers, body }) => {
    const all = { ...usual(body), ...upgrade, ...headers };
    const answer = await sendRaw([`${route}${tail} HTTP/1.1`, ...linesOf(all)], body);
    expect(answer).toMatch(/^HTTP\/1.1 [24]\d\d /);
    expect(answer).not.toMatch(OWN_FAULT);
  });
  await fc.assert(isAnswered, seeded(300));
});

test('a body in another encoding is refused, so that no garbled text is typed', async () => {
  const call = request('tools/call', { name: 'browser_type', arguments: { text: 'Müller' } });
  const body = Buffer.from(JSON.stringify(call), 'latin1');
  expect(await sendRaw(['POST /mcp HTTP/1.1', ...linesOf(usual(body))], body)).toMatch(/ 400 .*not UTF-8/s);
});

function usual(body: Uint8Array) {
  const Authorization = `Bearer ${bridge.token}`;
  return {
    Host: 'localhost',
    Authorization,
    'Content-Type': 'application/json',
    'Content-Length': body.length,
  };
}

function linesOf(headers: object): string[] {
  return Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
}

test('stdio outlasts damaged lines, and refuses one past a limit under its own id', async () => {
  const client = spawnStdio(sandbox);
  await client.initialize();
  for (const line of fc.sample(damaged(...MESSAGES), { ...seeded(100), reporter: undefined }))
    client.stdin.write(`${line}\n`);
  const tooMuch = { long: `"${'ä'.repeat(10 * 2 ** 20)}"`, deep: EXTREMES.deepList, wide: EXTREMES.wideList };
  for (const [id, params] of Object.entries(tooMuch))
    client.stdin.write(`{"method":"tools/call","params":[${params}],"jsonrpc":"2.0","id":"${id}"}\n`);

  expect(await client.call()).toMatch(/^error NO_EXTENSION/);
  const causes = Object.keys(tooMuch).map(
    (id) => client.messages().find((one) => one.id === id)?.error.message,
  );
  expect(causes.join()).toMatch(/8 MiB.*64 levels.*25000 values/);
  client.stdin.end();
  const { code, stdout, stderr } = await client.exited;
  expect([code, OWN_FAULT.exec(stdout + stderr)?.[0]]).toEqual([0, undefined]);
});
