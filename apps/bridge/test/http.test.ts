import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { version } from '../package.json';
import { type Bridge, Sandbox } from './harness/bridge-process.js';
import { http, initialize, rpc, sdkClient } from './harness/requests.js';

const APP = 'https://app.example';
const EVIL = 'https://evil.example';
const NO_TOKEN = { Authorization: undefined };
const sandbox = new Sandbox();
let bridge: Bridge;
let strict: Bridge;

beforeAll(async () => {
  [bridge, strict] = await Promise.all([
    sandbox.startBridge({
      MCP_ALLOWED_ORIGIN: `http://localhost:3000, ${APP}/`,
      MCP_ALLOWED_HOST: 'Docker.Example',
    }),
    sandbox.startBridge({ MCP_STRICT_SESSION: '1' }),
  ]);
});
afterAll(() => sandbox.dispose());

const corsHeaders = (headers: object) =>
  Object.keys(headers).filter((name) => name.startsWith('access-control-'));

describe('the token', () => {
  test.for(['POST /mcp', 'GET /mcp', 'DELETE /mcp', 'GET /health', 'POST /shutdown', 'GET /execute'])(
    'is needed for %s',
    async (line) => {
      for (const Authorization of [undefined, 'Bearer ', `Bearer ${bridge.token}x`, bridge.token]) {
        const { status, json } = await http(bridge, line, { Authorization });
        expect(status).toBe(401);
        expect(json).toEqual({
          error: 'unauthorized',
          message: expect.stringMatching(/NEXUS_MCP_TOKEN.*\.token/),
        });
      }
    },
  );

  test('is also taken from X-Mcp-Token and from the address', async () => {
    expect((await http(bridge, 'GET /health', { ...NO_TOKEN, 'X-Mcp-Token': bridge.token })).status).toBe(
      200,
    );
    expect((await http(bridge, `GET /health?token=${bridge.token}`, NO_TOKEN)).status).toBe(200);
  });
});

test('checks run in the order Host, preflight, token, Origin, route, method, content type', async () => {
  const text = { 'Content-Type': 'text/plain' };
  const steps = [
    ['OPTIONS /nowhere', { ...NO_TOKEN, Host: 'evil.example', Origin: APP }, 403, /MCP_ALLOWED_HOST/],
    ['OPTIONS /nowhere', { ...NO_TOKEN, Origin: EVIL }, 403, /MCP_ALLOWED_ORIGIN/],
    ['POST /nowhere', { ...NO_TOKEN, Origin: EVIL, ...text }, 401, /unauthorized/],
    ['POST /nowhere', { Origin: EVIL, ...text }, 403, /MCP_ALLOWED_ORIGIN/],
    ['POST /nowhere', text, 404, /not_found/],
    ['POST /health', text, 405, /GET/],
    ['POST /mcp', text, 415, /application\/json/],
    ['POST /shutdown', text, 415, /application\/json/],
  ] as const;
  for (const [line, headers, status, message] of steps) {
    expect(await http(bridge, line, headers), line).toMatchObject({
      status,
      raw: expect.stringMatching(message),
    });
  }
});

test('a listed Host is served', async () => {
  expect((await http(bridge, 'GET /health', { Host: `docker.example:${bridge.port}` })).status).toBe(200);
});

test.for(['GET /', 'POST /execute', 'GET /mcp/tools', 'GET //', 'GET /%', 'GET /constructor'])(
  '%s is 404',
  async (line) => {
    expect((await http(bridge, line)).status).toBe(404);
  },
);

test('GET /mcp is 405 with an explanation, and opens no stream', async () => {
  const { status, headers, json } = await http(bridge, 'GET /mcp', { Accept: 'text/event-stream' });
  expect([status, headers.allow]).toEqual([405, 'POST, DELETE']);
  expect(json.message).toMatch(/stream/);
});

test('/health reports the tools and that no extension is connected', async () => {
  const { tools } = (await rpc(bridge, 'tools/list')).json.result;
  expect((await http(bridge, 'GET /health')).json).toMatchObject({
    status: 'ok',
    extension: 'getrennt',
    connected: false,
    tools: tools.length,
    schemaDir: expect.stringMatching(/protocol.schema$/),
    schemaProblems: [],
    version,
  });
});

describe('CORS headers', () => {
  test('go to a listed origin, whose preflight needs no token', async () => {
    const preflight = await http(bridge, 'OPTIONS /mcp', { ...NO_TOKEN, Origin: APP });
    expect(preflight.status).toBe(204);
    expect(preflight.headers['access-control-allow-headers']?.split(', ')).toEqual(
      // The last two go with every request of revision 2026-07-28.
      expect.arrayContaining([
        'Authorization',
        'Mcp-Session-Id',
        'Mcp-Protocol-Version',
        'Mcp-Method',
        'Mcp-Name',
      ]),
    );
    expect((await rpc(bridge, 'ping', {}, { Origin: APP })).headers).toMatchObject({
      'access-control-allow-origin': APP,
      'access-control-expose-headers': 'Mcp-Session-Id',
    });
  });

  test('go to nobody else', async () => {
    const answers = await Promise.all([
      rpc(bridge, 'ping'),
      rpc(bridge, 'ping', {}, { Origin: EVIL }),
      http(bridge, 'OPTIONS /mcp', { Origin: EVIL }),
      http(strict, 'OPTIONS /mcp', { Origin: APP }),
    ]);
    expect(answers.map(({ status }) => status)).toEqual([200, 403, 403, 403]);
    expect(answers.flatMap(({ headers }) => corsHeaders(headers))).toEqual([]);
  });
});

describe('MCP', () => {
  test("the SDK's client connects, pings and lists the tools with no extension", async () => {
    const client = await sdkClient(bridge);
    expect(await client.ping()).toEqual({});
    expect((await client.listTools()).tools.map(({ name }) => name)).toContain('browser_click');
  });

  test('a bare POST gets plain JSON, also when it offers HTTP/2', async () => {
    for (const offer of [{}, { Connection: 'Upgrade', Upgrade: 'h2c' }]) {
      const { headers, json } = await rpc(bridge, 'tools/list', undefined, offer);
      expect(headers['content-type']).toMatch(/^application\/json/);
      expect(json.result.tools).toContainEqual(expect.objectContaining({ name: 'browser_click' }));
    }
  });

  test('a session works until it is deleted, and an unknown one is 404', async () => {
    const session = await initialize(bridge);
    const initialized = JSON.stringify({ jsonrpc: '2.0', method: 'notifications/initialized' });
    expect((await http(bridge, 'POST /mcp', session, initialized)).status).toBe(202);
    expect((await rpc(bridge, 'ping', {}, session)).status).toBe(200);
    expect([200, 204]).toContain((await http(bridge, 'DELETE /mcp', session)).status);
    expect((await rpc(bridge, 'ping', {}, session)).status).toBe(404);
    expect((await rpc(bridge, 'ping', {}, { 'Mcp-Session-Id': 'made-up' })).status).toBe(404);
  });

  test('MCP_STRICT_SESSION=1 refuses a request without a session', async () => {
    expect((await rpc(strict, 'tools/list')).status).toBe(400);
    expect((await rpc(strict, 'tools/list', {}, await initialize(strict))).status).toBe(200);
  });

  test('broken JSON gets a JSON-RPC parse error', async () => {
    expect((await http(bridge, 'POST /mcp', {}, '{"jsonrpc":')).json.error.code).toBe(-32700);
  });

  test('a request past a limit is refused, naming the limit', async () => {
    const deep = JSON.parse(`${'['.repeat(65)}${']'.repeat(65)}`);
    expect((await rpc(bridge, 'ping', { deep })).json.error.message).toMatch(/64/);
    const large = await rpc(bridge, 'ping', { text: 'x'.repeat(8 * 2 ** 20) }, { Connection: 'keep-alive' });
    expect([large.status, large.raw]).toEqual([413, expect.stringMatching(/8 MiB/)]);
  });
});
