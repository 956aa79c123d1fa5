import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { damaged, EXTREMES, OWN_FAULT, seeded } from './harness/bad-json.js';
import { type Bridge, Sandbox } from './harness/bridge-process.js';
import { callTool, http, rpc } from './harness/requests.js';
import { put } from './harness/user-home.js';

const sandbox = new Sandbox();
const folder = join(sandbox.folder, 'schemas');
let bridge: Bridge;

const tool = (properties: object, rest: object = {}) => ({
  name: 'trial',
  description: 'A tool.',
  inputSchema: { type: 'object', properties, ...rest },
});

beforeAll(async () => {
  put(join(folder, 'good.json'), { ...tool({}), name: 'good' });
  bridge = await sandbox.startBridge({ MCP_SCHEMA_DIR: folder });
});
afterAll(() => sandbox.dispose());

async function callWith(content: string | Buffer | object, args: object): Promise<string> {
  put(join(folder, 'trial.json'), content);
  return (await callTool(bridge, 'trial', args)).text;
}

test('a damaged file is skipped with a short cause or checks calls, and the other tools stay', async () => {
  const properties = {
    a: { type: 'string', pattern: '^a', enum: ['a'], minLength: 1, format: 'hostname' },
    b: { type: 'array', items: { anyOf: [{ $ref: '#/$defs/row' }] } },
  };
  const row = { type: ['object'], required: ['c'], patternProperties: { c: { not: { const: 2 } } } };
  const whole = tool(properties, { $defs: { row }, additionalProperties: false });
  const args = { a: 'a', b: [{ c: 1 }] };
  expect(await callWith(whole, args)).toMatch(/^NO_EXTENSION/);

  const isContained = fc.asyncProperty(damaged(whole), async (content) => {
    const text = await callWith(content, args);
    expect(text).toMatch(/^(NO_EXTENSION|UNKNOWN_TOOL|INVALID_ARGUMENTS): /);
    expect(text).not.toContain('cannot be checked');
    const problems = JSON.stringify((await http(bridge, 'GET /health')).json.schemaProblems);
    expect(problems).not.toMatch(OWN_FAULT);
    expect(problems.length).toBeLessThan(1500);
    expect((await rpc(bridge, 'tools/list')).json.result.tools[0].name).toBe('good');
  });
  await fc.assert(isContained, seeded(120));
});

const ref = (name: string | number) => ({ $ref: `#/$defs/${name}` });
const doubling = Array.from({ length: 30 }, (_, index) => [
  index,
  { allOf: [ref(index + 1), ref(index + 1)] },
]);

test.for([
  ['nested more than 64 levels', JSON.stringify(tool({ a: 0.5 })).replace('0.5', EXTREMES.deepObject)],
  ['leads back to itself', tool({ a: ref('b') }, { $defs: { b: { anyOf: [ref('b')] } } })],
  ['more than 1000 schemas', tool({ a: ref(0) }, { $defs: { ...Object.fromEntries(doubling), 30: {} } })],
  ['inputSchema.properties.a.type: expected string, number', tool({ a: { type: 'text' } })],
  ['inputSchema.properties.a.required: ', tool({ a: { required: true } })],
  ['not UTF-8', Buffer.from(JSON.stringify(tool({ größe: {} })), 'latin1')],
] as const)('a call of a tool whose file is unusable is told: %s', async ([cause, content]) => {
  expect(await callWith(content, { a: {} })).toMatch(new RegExp(`^UNKNOWN_TOOL: .*trial.json: .*${cause}`));
});

test('a schema may refer to itself for a part of the value', async () => {
  const tree = tool({ children: { type: 'array', items: { $ref: '#' } } });
  expect(await callWith(tree, { children: [{ children: [1] }] })).toContain(
    '"children[0].children[0]" must be',
  );
});
