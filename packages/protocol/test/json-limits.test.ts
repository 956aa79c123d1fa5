import fc from 'fast-check';
import { expect, test } from 'vitest';
import { jsonExcess, outerFields } from '../src/index.js';

const SEEDED = { seed: 1, numRuns: 500 };
const stringUnit = fc.constantFrom(...'[}",:\\ a', '"id":9');
const value = fc.jsonValue({ stringUnit });
const indent = fc.nat(1);

const childrenOf = (outer: unknown) =>
  typeof outer === 'object' && outer ? Object.values(outer) : undefined;
const depthOf = (outer: unknown): number =>
  Math.max(-1, ...(childrenOf(outer)?.map(depthOf).concat(0) ?? [])) + 1;
const countOf = (outer: unknown): number =>
  (childrenOf(outer) ?? []).reduce((sum, one) => sum + countOf(one), 1);

test('nesting and values are counted exactly, whatever the strings hold', () => {
  const isExact = fc.property(value, indent, (json, spaces) => {
    const text = JSON.stringify(json, null, spaces);
    const [depth, values] = [depthOf(json), countOf(json)];
    expect(jsonExcess(text, { depth, values })).toBeUndefined();
    expect(jsonExcess(text, { depth: depth - 1, values })).toContain(`${depth - 1} levels`);
    expect(jsonExcess(text, { depth, values: values - 1 })).toContain(`${values - 1} values`);
  });
  fc.assert(isExact, SEEDED);
});

test("a message's own id is found before or after its bulk, and never one from inside", () => {
  const id = fc.oneof(fc.integer(), fc.string({ unit: stringUnit }));
  const isFound = fc.property(id, value, indent, (id, inner, spaces) => {
    const params = { id: 'inner', inner, padding: 'x'.repeat(3000), last: { a: inner, id: 'inner' } };
    const idIn = (message: object) => outerFields(JSON.stringify(message, null, spaces)).id;
    expect(idIn({ jsonrpc: '2.0', id, params })).toBe(id);
    expect(idIn({ method: 'a', params, id, jsonrpc: '2.0' })).toBe(id);
    expect(idIn({ method: 'a', params })).toBeUndefined();
  });
  fc.assert(isFound, SEEDED);
});
