import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BridgeMessage, ExtensionMessage, ToolError } from '../src/index.js';

const policy = { allowSites: [], blockSites: ['bank.example'], readOnly: false, approvals: 'risky' };
const call = {
  type: 'tool_call',
  id: '7',
  name: 'browser_click',
  args: { target: 'e12' },
  timeoutMs: 60_000,
  client: { id: 'cli', name: 'cli' },
  confirm: false,
  readOnly: false,
};
const error = { code: 'STALE_REF', message: 'e12 is gone.' };

const examples = [
  ...[
    { type: 'hello', version: '0.1.0' },
    {
      type: 'hello',
      version: '0.1.0',
      protocol: 1,
      sessionSecret: 's',
      pairingId: 'p',
      capabilities: ['policy'],
    },
    { type: 'tool_result', id: '7', ok: true },
    { type: 'tool_result', id: '7', ok: true, result: [null], meta: { tabId: 3, site: 'example.com' } },
    { type: 'tool_result', id: '7', ok: false, error, result: { steps: [] } },
    { type: 'progress', id: '7', message: 'Loading' },
    { type: 'ping' },
    { type: 'pong' },
  ].map((message) => ({ from: 'extension', schema: ExtensionMessage, message })),
  ...[
    { type: 'welcome', version: '0.1.0', protocol: 1, policy },
    call,
    { type: 'cancel', id: '7' },
    { type: 'ping' },
    { type: 'pong' },
  ].map((message) => ({ from: 'bridge', schema: BridgeMessage, message })),
];

test.for(examples)(
  '$message.type from the $from is read whole, and a newer field is ignored',
  ({ schema, message }) => {
    expect(schema.parse(message)).toEqual(message);
    expect(schema.parse({ ...message, addedLater: 1 })).toEqual(message);
  },
);

test.for([
  { field: 'version', schema: ExtensionMessage, message: { type: 'hello' } },
  { field: 'ok', schema: ExtensionMessage, message: { type: 'tool_result', id: '7', ok: 'true' } },
  { field: 'error', schema: ExtensionMessage, message: { type: 'tool_result', id: '7', ok: false } },
  { field: 'type', schema: ExtensionMessage, message: call },
  { field: 'policy', schema: BridgeMessage, message: { type: 'welcome', version: '1', protocol: 1 } },
  { field: 'confirm', schema: BridgeMessage, message: { ...call, confirm: undefined } },
  { field: 'args', schema: BridgeMessage, message: { ...call, args: [] } },
])('a message with a wrong $field is rejected, naming that field', ({ field, schema, message }) => {
  expect(schema.safeParse(message).error?.issues.map(({ path }) => path[0])).toEqual([field]);
});

test('any JSON result survives the wire unchanged', () => {
  const survives = fc.property(fc.json(), (json) => {
    const parsed = ExtensionMessage.parse(
      JSON.parse(`{"type":"tool_result","id":"1","ok":true,"result":${json}}`),
    );
    expect(parsed).toEqual({ type: 'tool_result', id: '1', ok: true, result: JSON.parse(json) });
  });
  fc.assert(survives, { seed: 1 });
});

test('a thrown ToolError keeps its code, and anything else becomes INTERNAL_ERROR', () => {
  const thrown = new ToolError('DENIED', 'No.', { steps: [] });
  expect(ToolError.from(thrown)).toBe(thrown);
  expect(ToolError.from(new TypeError('boom'))).toMatchObject({ code: 'INTERNAL_ERROR', message: 'boom' });
  expect(ToolError.from('boom')).toMatchObject({ code: 'INTERNAL_ERROR', message: 'boom' });
});
