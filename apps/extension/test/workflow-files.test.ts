import { ToolError } from '@nexus/protocol';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkedInput, readWorkflow } from '../src/worker/tools/workflows/validate.js';

const SEEDED = { seed: 6, numRuns: 300 };
const file = (step: unknown, properties: unknown = { v: { type: 'string' } }) =>
  JSON.stringify({ version: 1, inputSchema: { properties }, steps: [{ name: 'read_page' }, step] });
const click = (input: object) => ({ name: 'browser_click', input });

test.for([
  ['Step 2: there is no tool named "browser_clik"', file({ name: 'clik' })],
  ['Step 2: Unrecognized key: "inputs"', file({ name: 'click', inputs: {} })],
  ['browser_click: target', file(click({}))],
  ['Unrecognized key: "colour"', file(click({ target: '{{v}}', colour: '{{v}}' }))],
  ['{{w}} is not a parameter', file(click({ target: '{{w}}' }))],
  ['the ref e12 does not last', file(click({ target: 'e12' }))],
  ['a tabId does not last', file(click({ target: 'Go', tabId: 4 }))],
  ['Write args.v in place of {{v}}', file({ name: 'javascript', input: { code: 'alert("{{v}}")' } })],
  ['neither a batch nor another workflow', file({ name: 'workflow', input: { action: 'run' } })],
  ['neither a batch nor another workflow', file({ name: 'mcp__browser__browser_batch' })],
  ['password is a secret', file({ name: 'pdf' }, { password: { default: 'x' } })],
  ['inputSchema: ', file({ name: 'pdf' }, { v: { type: 'strng' } })],
  ['$ref is not supported', file({ name: 'pdf' }, { v: { $ref: '#/properties/v' } })],
  ['more than 20 levels', `{"steps":${'['.repeat(50_000)}${']'.repeat(50_000)}}`],
  ['<=100', JSON.stringify({ steps: Array(101).fill({ name: 'pdf' }) })],
])('a broken file is refused with its cause: %s', ([cause, text = '']) => {
  expect(() => readWorkflow(text)).toThrow(cause);
});

test('a file of the first release may give a default to a parameter that now counts as secret', () => {
  const workflow = readWorkflow(file({ name: 'pdf' }, { api_key: { default: 'k' }, pin: { default: '1' } }));
  expect(Object.fromEntries(checkedInput(workflow, {}))).toEqual({ api_key: 'k', pin: '1' });
});

test('any text is a workflow or a BAD_WORKFLOW', () => {
  const whole = file(click({ target: 'button "{{v}}"', count: 2 }));
  const place = fc.nat(whole.length);
  const texts = fc.oneof(
    fc.json(),
    fc
      .tuple(place, fc.nat(3), fc.string())
      .map(([at, cut, put]) => whole.slice(0, at) + put + whole.slice(at + cut)),
    fc.jsonValue().map((value) => file(click({ target: value }))),
    fc.jsonValue().map((value) => file({ name: 'pdf' }, { v: value })),
  );
  const outcome = (text: string) => {
    try {
      return readWorkflow(text).steps.length;
    } catch (thrown) {
      return ToolError.from(thrown).code;
    }
  };
  fc.assert(
    fc.property(texts, (text) => [2, 'BAD_WORKFLOW'].includes(outcome(text))),
    SEEDED,
  );
});

test("a run's input is held to the schema, and gets its defaults", () => {
  const properties = { v: { enum: ['up', 'down'] }, n: { type: 'integer', minimum: 1, default: 5 } };
  const workflow = readWorkflow(
    file({ name: 'scroll', input: { direction: '{{v}}', amount: '{{n}}' } }, properties),
  );
  expect(Object.fromEntries(checkedInput(workflow, { v: 'up' }))).toEqual({ v: 'up', n: 5 });
  expect(() => checkedInput(workflow, { v: 'left', n: 0 })).toThrow(/input.v: .*input.n: /);
});
