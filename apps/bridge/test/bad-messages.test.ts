import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { damaged, EXTREMES, OWN_FAULT, seeded } from './harness/bad-json.js';
import { type Bridge, Sandbox } from './harness/bridge-process.js';
import { callTool } from './harness/requests.js';
import { connectExtension, openSocket, PNG } from './harness/scripted-extension.js';

const sandbox = new Sandbox();
let bridge: Bridge;

beforeAll(async () => {
  bridge = await sandbox.startBridge();
});
afterAll(() => sandbox.dispose());

const id = '<call>';
const meta = { tabId: 1, site: 'a.test', steps: [{ tool: 'a', site: 'a.test', outcome: 'ok' }] };
const HELLO = { type: 'hello', version: '1', sessionSecret: 'a', capabilities: ['policy'] };
const REPORTS = [
  { type: 'tool_result', id, ok: true, result: { image: `data:image/png;base64,${PNG}` }, meta },
  { type: 'tool_result', id, ok: false, error: { code: 'A', message: 'b' }, result: 'c' },
  { type: 'progress', id, message: 'a', meta },
];
const FILE_REQUESTS = [
  { action: 'read', area: 'files', path: 'a.txt' },
  { action: 'save', area: 'files', name: 'a.txt', data: 'YQ==' },
  { action: 'load', area: 'workflows', name: 'a' },
  { action: 'store', area: 'workflows', name: 'a', text: '{}', overwrite: true },
].map((operation) => ({ type: 'file_request', id: 'file', callId: id, operation }));

test('before its hello, whatever a socket sends, it is answered or closed, and the next one is served', async () => {
  const isOutlasted = fc.asyncProperty(damaged(HELLO, HELLO, ...REPORTS.slice(0, 1)), async (text) => {
    const stranger = await openSocket(bridge.brokerUrl);
    stranger.sendText(text);
    expect([undefined, 1008]).toContain(await Promise.race([stranger.drain(), stranger.closed]));
    await stranger.close();
  });
  await fc.assert(isOutlasted, seeded(80));
  const extension = await connectExtension(bridge);
  const [{ text }] = await Promise.all([callTool(bridge), extension.answer('served')]);
  expect(text).toBe('served');
});

test.for([
  [`"version":"1","capabilities":${EXTREMES.wideList}`, /malformed hello .*more than 26000 values/],
  [`"version":${EXTREMES.longRun}`, /closed with 1008: The version in a hello may have 100 characters/],
] as const)('the log says why a huge hello is refused (%#)', async ([fields, cause]) => {
  const stranger = await openSocket(bridge.brokerUrl);
  stranger.sendText(`{"type":"hello",${fields}}`);
  await bridge.logged(cause);
  expect(stranger.unread).toEqual([]);
  await stranger.close();
});

test('after its hello, a damaged message costs at most its own call', async () => {
  const extension = await connectExtension(bridge);
  const isOutlasted = fc.asyncProperty(damaged(...REPORTS, ...FILE_REQUESTS), async (text) => {
    const answered = callTool(bridge);
    const call = await extension.next('tool_call');
    extension.sendText(text.replace(id, call.id));
    extension.send({ type: 'tool_result', id: call.id, ok: true, result: 'whole' });
    expect((await answered).text).not.toMatch(OWN_FAULT);
  });
  await fc.assert(isOutlasted, seeded(200));
  await extension.drain();
  const fileResults = extension.unread.filter(({ type }) => type === 'file_result');
  expect(fileResults.length).toBeGreaterThan(20);
  expect(OWN_FAULT.exec(JSON.stringify(fileResults) + bridge.output.stderr)?.[0]).toBeUndefined();
});

test.for([
  ['deep result', `"result":${EXTREMES.deepList}`, /^BAD_MESSAGE: .*nested more than 1000 levels/],
  ['result of millions', `"result":[${'0,'.repeat(5e6)}0]`, /^BAD_MESSAGE: .*more than 1000000 values/],
  ['wide record', `"meta":{"steps":${EXTREMES.wideList}}`, /^BAD_MESSAGE: .*more than 26000 values/],
  ['wide result', `"result":${EXTREMES.wideList}`, /more items left out/],
] as const)('a %s ends its call at once, and says what is missing', async ([, field, outcome]) => {
  const extension = await connectExtension(bridge);
  const answered = callTool(bridge);
  const call = await extension.next('tool_call');
  extension.sendText(`{"type":"tool_result","id":"${call.id}","ok":true,${field}}`);
  expect((await answered).text).toMatch(outcome);
});
