import { afterAll, beforeAll, expect, test } from 'vitest';
import { version } from '../package.json';
import { type Bridge, Sandbox } from './harness/bridge-process.js';
import { callTool, http } from './harness/requests.js';
import { connectExtension, openSocket } from './harness/scripted-extension.js';

const APP = 'https://app.example';
const sandbox = new Sandbox();
let bridge: Bridge;
// Opened first and looked at last, so that the other tests run during its 15 seconds.
let silent: Awaited<ReturnType<typeof openSocket>>;

beforeAll(async () => {
  bridge = await sandbox.startBridge({ MCP_ALLOWED_ORIGIN: APP }, ['--approvals', 'risky']);
  silent = await openSocket(bridge.brokerUrl);
});
afterAll(() => sandbox.dispose());

const health = async () => (await http(bridge, 'GET /health')).json;

test('until a hello, a call fails with NO_EXTENSION and a checklist', async () => {
  const { isError, text } = await callTool(bridge);
  expect(isError).toBe(true);
  expect(text).toMatch(/^NO_EXTENSION: .*browser is open.*enabled.*brokerUrl.*token.*driveMode.*broker/s);
  expect(text).not.toContain(bridge.token);
  expect((await health()).extension).toBe('getrennt');
});

test('the upgrade needs the token, and no web Origin even if it is listed', async () => {
  await expect(openSocket(`ws://127.0.0.1:${bridge.port}/`)).rejects.toThrow('401');
  await expect(openSocket(`${bridge.brokerUrl}x`)).rejects.toThrow('401');
  await expect(openSocket(bridge.brokerUrl, { origin: APP })).rejects.toThrow('403');
  await expect(openSocket(bridge.brokerUrl, { headers: { Host: 'evil.example' } })).rejects.toThrow('403');
});

test.for(['/', '/mcp', '/any/path'])('the upgrade works on %s, with the token in a header', async (path) => {
  const socket = await openSocket(`ws://127.0.0.1:${bridge.port}${path}`, {
    headers: { 'X-Mcp-Token': bridge.token },
  });
  socket.send({ type: 'hello', version: '1' });
  expect((await socket.next('welcome')).version).toBe(version);
  await socket.close();
});

test('a hello is welcomed with the policy, and shows in /health', async () => {
  const { welcome } = await connectExtension(bridge, { fromTheFuture: true });
  expect(welcome.policy).toEqual({ allowSites: [], blockSites: [], readOnly: false, approvals: 'risky' });
  expect(await health()).toMatchObject({
    extension: 'verbunden',
    connected: true,
    extensionVersion: '9.8.7',
  });
});

test('a second hello closes the first socket with 1012 and fails its open call', async () => {
  const first = await connectExtension(bridge);
  const call = callTool(bridge);
  await first.next('tool_call');
  const second = await connectExtension(bridge);
  expect(await first.closed).toBe(1012);
  expect((await call).text).toMatch(/^EXTENSION_REPLACED: /);
  await bridge.logged(/replaced.*1012; open calls: 1/);
  await second.drain();
  expect(second.unread).toEqual([]);
});

test('a socket without a valid hello displaces nobody', async () => {
  const extension = await connectExtension(bridge);
  const [invalid, newer] = await Promise.all([openSocket(bridge.brokerUrl), openSocket(bridge.brokerUrl)]);
  invalid.send({ type: 'hello' });
  newer.send({ type: 'hello', version: '99', protocol: 2 });
  expect(await newer.closed).toBe(4002);
  await invalid.drain();
  const [{ text }] = await Promise.all([callTool(bridge), extension.answer('still here')]);
  expect(text).toBe('still here');
});

test('a lost socket fails its call, and the next call waits for the reconnect', async () => {
  const first = await connectExtension(bridge);
  const lost = callTool(bridge);
  await first.next('tool_call');
  await first.close();
  expect((await lost).text).toMatch(/^EXTENSION_DISCONNECTED: .*may have happened/);
  expect((await health()).connected).toBe(false);

  const waiting = callTool(bridge, 'browser_click', { target: 'Next' });
  await bridge.logged(/browser_click .*waits for the extension/);
  const second = await connectExtension(bridge);
  expect((await second.answer('back')).name).toBe('browser_click');
  expect((await waiting).text).toBe('back');
});

test('the wait for a reconnect ends in NO_EXTENSION', async () => {
  await (await connectExtension(bridge, { version: 'gone' })).close();
  while ((await health()).connected);
  expect((await callTool(bridge)).text).toMatch(/^NO_EXTENSION: /);
});

test('a socket that never says hello is closed with 1008, and saw no call', async () => {
  expect(await silent.closed).toBe(1008);
  expect(silent.unread).toEqual([]);
  await bridge.logged(/1008.*15000 ms/);
});
