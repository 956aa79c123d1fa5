import { Ajv } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { Sandbox } from './harness/bridge-process.js';
import { rpc } from './harness/requests.js';

interface Schema {
  [keyword: string]: unknown;
  properties?: Record<string, Schema>;
  items?: Schema;
  anyOf?: Schema[];
  required?: string[];
  enum?: unknown[];
}

interface Tool {
  name: string;
  description: string;
  inputSchema: Schema;
}

/** A rule, and a change to a good tool that breaks it. */
type Rule = [says: string, holds: (tool: Tool) => boolean, broken: Partial<Tool>];

function nodesOf(schema: Schema): Schema[] {
  const children = [...Object.values(schema.properties ?? {}), ...(schema.anyOf ?? []), schema.items ?? []];
  return [schema, ...children.flat().flatMap(nodesOf)];
}

const everyNode = (holds: (node: Schema) => unknown) => (tool: Tool) =>
  nodesOf(tool.inputSchema).every(holds);
const everyArgument = (pattern: RegExp) =>
  everyNode(({ properties = {} }) => Object.keys(properties).every((name) => pattern.test(name)));
const taking = (argument: Schema, name = 'a') => ({
  inputSchema: { type: 'object', properties: { [name]: argument } },
});

/** Clients put the entry's name in front, and `setup` accepts 32 characters. */
const prefixed = (name: string) => `mcp__${'n'.repeat(32)}__${name}`;

const NAME: Rule = [
  'a name has up to 64 letters, digits, hyphens and underscores',
  ({ name }) => /^[\w-]{1,64}$/.test(prefixed(name)),
  { name: 'browser_with_a_rather_long_name' },
];
const PLAIN_TOP: Rule = [
  'the top is an object with properties, and no combination of schemas',
  ({ inputSchema: top }) =>
    top.type === 'object' &&
    'properties' in top &&
    !['oneOf', 'anyOf', 'allOf', 'not', 'if', 'enum'].some((keyword) => keyword in top),
  { inputSchema: { type: 'object', properties: {}, anyOf: [] } },
];
const ITEMS: Rule = [
  'an array has one schema for its items',
  everyNode(({ type, items }) => type !== 'array' || (items && !Array.isArray(items))),
  taking({ type: 'array' }),
];
const REQUIRED: Rule = [
  'a required property is defined',
  everyNode(({ required = [], properties = {} }) => required.every((name) => name in properties)),
  taking({ type: 'object', required: ['b'] }),
];
const DESCRIPTION: Rule = [
  'a description has 1 to 1,024 characters',
  (tool) =>
    [tool, ...nodesOf(tool.inputSchema)].every(({ description = 'none' }) =>
      /^.{1,1024}$/s.test(String(description)),
    ),
  { description: 'a'.repeat(1025) },
];
const validIn = (draft: string, ajv: Pick<Ajv, 'validateSchema'>): Rule => [
  `the schema is valid in JSON Schema ${draft}`,
  ({ inputSchema }) => ajv.validateSchema(inputSchema) === true,
  taking({ type: 'text' }),
];

/** The fields of `Schema` in Google's SDK, `@google/genai`. The API refuses a request with any other. */
const GEMINI_KEYWORDS =
  /^(anyOf|default|description|enum|example|format|items|(min|max)(imum|Items|Length|Properties)|nullable|pattern|properties|propertyOrdering|required|title|type)$/;

const RULES: Record<string, Rule[]> = {
  Anthropic: [
    NAME,
    PLAIN_TOP,
    validIn('2020-12', new Ajv2020()),
    ["an argument's name has up to 64 plain characters", everyArgument(/^[\w.-]{1,64}$/), taking({}, 'a[]')],
  ],
  OpenAI: [NAME, PLAIN_TOP, ITEMS, DESCRIPTION],
  Gemini: [
    NAME,
    ITEMS,
    REQUIRED,
    ["an argument's name is an identifier", everyArgument(/^[a-z_]\w{0,63}$/i), taking({}, 'a-b')],
    [
      'every keyword is known',
      everyNode((node) => Object.keys(node).every((keyword) => GEMINI_KEYWORDS.test(keyword))),
      taking({ type: 'number', exclusiveMinimum: 0 }),
    ],
    [
      'a schema has one type, or anyOf and nothing else',
      everyNode((node) => (node.anyOf ? Object.keys(node).length === 1 : typeof node.type === 'string')),
      taking({ type: ['string', 'number'] }),
    ],
    [
      'an enum has only strings, and no empty one',
      everyNode((node) => (node.enum ?? []).every((value) => typeof value === 'string' && value)),
      taking({ type: 'integer', enum: [1] }),
    ],
  ],
  // What its toolSchemaNormalizer.ts refuses, or repairs with a loss. For GPT-4 it also drops bounds.
  'Copilot in VS Code': [PLAIN_TOP, ITEMS, REQUIRED, DESCRIPTION, validIn('draft 7', new Ajv())],
};

const sandbox = new Sandbox();
let tools: Tool[];

beforeAll(async () => {
  tools = (await rpc(await sandbox.startBridge(), 'tools/list')).json.result.tools;
});
afterAll(() => sandbox.dispose());

test('the list leaves most of the 128 tools that OpenAI and VS Code allow to other servers', () => {
  expect(tools.length).toBeGreaterThan(30);
  expect(tools.length).toBeLessThan(64);
});

describe.each(Object.entries(RULES))('%s', (_, rules) => {
  test.each(rules)('%s', (_says, holds, broken) => {
    expect(tools.filter((tool) => !holds(tool)).map(({ name }) => name)).toEqual([]);
    expect(holds({ ...tools[0], ...broken })).toBe(false);
  });
});
