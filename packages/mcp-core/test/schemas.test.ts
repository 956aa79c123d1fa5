import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createFolderHost, SchemaFolder } from '../src/index.js';

const context = { client: { id: 'a', name: 'a' }, signal: new AbortController().signal, progress() {} };
const tool = (name: string, more = {}) => ({
  name,
  description: 'Does it.',
  inputSchema: { type: 'object' },
  ...more,
});
const withField = (field: object) => tool('bad', { inputSchema: { type: 'object', properties: { field } } });

function setUp(files: Record<string, object | string> = {}) {
  const path = mkdtempSync(join(tmpdir(), 'nexus-schemas-'));
  onTestFinished(() => rmSync(path, { recursive: true, force: true }));
  const write = (file: string, content: object | string) =>
    writeFileSync(join(path, file), typeof content === 'string' ? content : JSON.stringify(content));
  for (const [file, content] of Object.entries(files)) write(file, content);
  const onProblem = vi.fn();
  const folder = new SchemaFolder(path, onProblem);
  const host = createFolderHost(folder, async ({ descriptor, confirm, readOnly }) => ({
    ...descriptor,
    confirm,
    readOnly,
  }));
  return {
    path,
    write,
    folder,
    host,
    onProblem,
    call: (name: string, args = {}) => host.call(name, args, context),
  };
}

test('a tool is listed with its title and annotations, and confirmation becomes destructiveHint', async () => {
  const shown = { title: 'A', annotations: { readOnlyHint: true } };
  const { host, call } = setUp({
    'a.json': tool('a', { ...shown, requires_confirmation: true }),
    'b.json': tool('b'),
  });
  expect(await host.list()).toEqual([
    tool('a', { title: 'A', annotations: { readOnlyHint: true, destructiveHint: true } }),
    tool('b'),
  ]);
  expect(await call('a')).toMatchObject({ confirm: true, readOnly: true });
  expect(await call('b')).toMatchObject({ confirm: false, readOnly: false });
});

test('a new, changed or removed file takes effect on the next call, with no listing between', async () => {
  const { path, write, call } = setUp();
  for (const description of ['one', 'two']) {
    write('a.json', tool('a', { description }));
    expect(await call('a')).toMatchObject({ description });
  }
  rmSync(join(path, 'a.json'));
  await expect(call('a')).rejects.toMatchObject({ code: 'UNKNOWN_TOOL' });
});

test('a file saved with a BOM, CRLF and an upper-case name works, and other files are passed over', () => {
  const saved = `\ufeff${JSON.stringify(tool('a'), null, 2).replaceAll('\n', '\r\n')}\r\n`;
  const { folder } = setUp({ 'A.JSON': saved, 'notes.txt': '{', '._a.json': '{' });
  expect(folder.read()).toMatchObject({ tools: [{ descriptor: tool('a') }], problems: [], warnings: [] });
});

test.for([
  { content: '{"name":', cause: 'not valid JSON' },
  { content: '//\r\n{}', cause: '"// {}"' },
  { content: '', cause: 'not valid JSON' },
  { content: [], cause: 'expected object' },
  { content: tool('has space'), cause: 'name:' },
  { content: tool('bad', { inputSchema: { type: 'string' } }), cause: 'inputSchema.type' },
  { content: tool('bad', { requires_confirmation: 'yes' }), cause: 'requires_confirmation' },
  { content: withField({ pattern: '(' }), cause: 'regular expression' },
  { content: withField({ $ref: '#/nowhere' }), cause: 'points at nothing' },
  { content: ' '.repeat(2 ** 20 + 1), cause: '1 MiB' },
])('a broken file is skipped and named once: $cause', async ({ content, cause }) => {
  const { folder, onProblem, call } = setUp({ 'bad.json': content, 'good.json': tool('good') });
  const problem = { file: 'bad.json', cause: expect.stringContaining(cause) };
  expect(folder.read()).toMatchObject({ tools: [{ descriptor: tool('good') }], problems: [problem] });
  await expect(call('bad')).rejects.toThrow(cause);
  expect(onProblem.mock.calls).toEqual([[problem, 'problem']]);
});

test("a copy does not win over the tool's own file", () => {
  const { folder } = setUp({ 'a - Copy.json': tool('a', { description: 'copy' }), 'a.json': tool('a') });
  expect(folder.read()).toMatchObject({
    tools: [{ descriptor: tool('a') }],
    problems: [{ file: 'a - Copy.json', cause: expect.stringContaining('duplicate: a.json') }],
  });
});

test('a missing folder gives no tools and says so, until it exists', () => {
  const { path, write, folder } = setUp();
  rmSync(path, { recursive: true });
  expect(folder.read()).toMatchObject({
    tools: [],
    problems: [{ file: path, cause: expect.stringContaining('not exist') }],
  });
  mkdirSync(path);
  write('a.json', tool('a'));
  expect(folder.read()).toMatchObject({ tools: [{ descriptor: tool('a') }], problems: [] });
});

test('what only some clients reject is served, with a warning', () => {
  const many = Object.fromEntries(
    Array.from({ length: 40 }, (_, index) => [`t${index}.json`, tool(`t${index}`)]),
  );
  const { tools, warnings } = setUp({ ...many, 'bad.json': withField({ type: 'array' }) }).folder.read();
  expect(tools).toHaveLength(41);
  expect(warnings.map(({ cause }) => cause)).toEqual([
    expect.stringContaining('an array without items'),
    expect.stringContaining('only 40'),
  ]);
});

const form = tool('form', {
  inputSchema: {
    type: 'object',
    properties: {
      fields: {
        type: 'array',
        items: {
          type: 'object',
          properties: { value: { anyOf: [{ type: 'string' }, { type: 'boolean' }] } },
          required: ['value'],
        },
      },
      button: { enum: ['left', 'right'] },
      count: { type: 'integer', maximum: 3 },
    },
    required: ['fields'],
    additionalProperties: false,
  },
});

test.for([
  { args: {}, says: '"fields" is required. form takes: fields (required), button, count.' },
  { args: { fields: [{ value: '' }, {}] }, says: '"fields[1].value" is required.' },
  {
    args: { fields: [{ value: 1 }] },
    says: '"fields[0].value" must be of type "string" or "boolean" (got "number").',
  },
  { args: { fields: [], count: '2' }, says: '"count" must be of type "integer" (got "string").' },
  { args: { fields: [], count: 4 }, says: '"count" is not accepted: 4 is greater than 3.' },
  { args: { fields: [], button: 'up' }, says: '"button" must be one of ["left","right"].' },
  { args: { fields: [], 'größe/x': 1 }, says: '"größe/x" is not a known field.' },
  { args: { fields: [], '\ud83d': 1 }, says: 'cannot be checked' },
])('wrong arguments never reach the tool: $says', async ({ args, says }) => {
  await expect(setUp({ 'form.json': form }).call('form', args)).rejects.toMatchObject({
    code: 'INVALID_ARGUMENTS',
    message: expect.stringContaining(says),
  });
});

test('any unknown field is refused by name', async () => {
  const { call } = setUp({ 'form.json': form });
  const isNamed = fc.asyncProperty(fc.string({ minLength: 1 }), fc.jsonValue(), async (name, value) => {
    await expect(call('form', { fields: [], [name]: value })).rejects.toThrow(
      `"${name}" is not a known field`,
    );
  });
  await fc.assert(isNamed, { seed: 1 });
});
