import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RUN_TOOL, TOOLS, toSchemaFile } from '../src/tools/index.js';
import { toolReference } from './reference.js';

const ALL = [...TOOLS, RUN_TOOL];

// `pnpm generate` rewrites these files.
test.for(ALL)('the committed schema of $name is what its definition generates', async (tool) => {
  const generated = `${JSON.stringify(toSchemaFile(tool), null, 2)}\n`;
  await expect(generated).toMatchFileSnapshot(`../schema/${tool.name}.json`);
});

test('the tool reference is what the definitions generate', async () => {
  await expect(toolReference()).toMatchFileSnapshot('../../../docs/tools.md');
});

test('the schema folder holds no file without a definition', () => {
  const defined = ALL.map((tool) => `${tool.name}.json`);
  const files = readdirSync(new URL('../schema', import.meta.url));
  expect(files.filter((file) => !defined.includes(file))).toEqual([]);
});

test.for(ALL)('$name uses only JSON Schema that every client accepts', (tool) => {
  const { inputSchema } = toSchemaFile(tool);
  expect(inputSchema.type).toBe('object');
  expect(inputSchema).not.toHaveProperty('anyOf');
  expect(inputSchema).not.toHaveProperty('oneOf');
  JSON.stringify(inputSchema, (key, value) => {
    expect(['$ref', '$schema']).not.toContain(key);
    if (value?.type === 'array') expect(value).toHaveProperty('items');
    return value;
  });
});
