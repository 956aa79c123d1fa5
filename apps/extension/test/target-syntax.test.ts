import { ToolError } from '@nexus/protocol';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseTarget } from '../src/shared/target-syntax.js';

const SEEDED = { seed: 7, numRuns: 500 };
const pieces = [...'"\'\\[] \nxÄ😀', ' in ', ' in "', 'e12', '[e12]', 'css=', 'button', 'row '];
const name = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 8 });
const role = fc.constantFrom('button', 'link', 'heading');

function readings(target: string) {
  const parsed = parseTarget(target);
  return 'readings' in parsed ? parsed.readings : [];
}

test('a role and a quoted name are read as written, whatever the name holds', () => {
  const property = fc.property(role, name, (role, name) => {
    expect(readings(`${role} ${JSON.stringify(name)}`)[0]).toEqual({ subject: { kind: 'name', role, name } });
  });
  fc.assert(property, SEEDED);
});

test('a scope is split off at the right place, whatever name and scope hold', () => {
  const property = fc.property(role, name, name, (role, name, within) => {
    const target = `${role} ${JSON.stringify(name)} in ${JSON.stringify(within)}`;
    expect(readings(target)[0]).toEqual({ subject: { kind: 'name', role, name }, within });
  });
  fc.assert(property, SEEDED);
});

test('a control copied from the outline means its own ref, not one in its name', () => {
  const property = fc.property(role, name, fc.nat(), (role, name, ref) => {
    for (const target of [`e${ref}`, ` [e${ref}] `, `${role} ${JSON.stringify(name)} [e${ref}] disabled`])
      expect(parseTarget(target)).toEqual({ ref });
  });
  fc.assert(property, SEEDED);
});

test('any text that is no ref or selector is also tried as the name it is', () => {
  const plain = name.map((text) => text.trim()).filter((text) => text && !/e12|css=/.test(text));
  const property = fc.property(plain, (text) => {
    expect(readings(text)).toContainEqual({ subject: { kind: 'name', name: text } });
  });
  fc.assert(property, SEEDED);
});

test('single and curly quotes work like straight ones', () => {
  const meant = { subject: { kind: 'name', role: 'button', name: 'Don’t' }, within: 'Row 1' };
  expect(readings("button 'Don’t' in 'Row 1'")).toContainEqual(meant);
  expect(readings('button “Don’t” in “Row 1”')).toContainEqual(meant);
});

test('an empty or overlong target is refused with its cause', () => {
  expect(() => parseTarget(' \n')).toThrow(ToolError);
  expect(() => parseTarget('')).toThrow(/empty/);
  expect(() => parseTarget('x'.repeat(2001))).toThrow(/longer than 2000/);
});

test('a run of any piece, however long or deeply nested, is read in a few ways or refused by its length', () => {
  const unit = fc.string({
    unit: fc.constantFrom(...pieces, '“', '”', '\ud800'),
    minLength: 1,
    maxLength: 3,
  });
  const property = fc.property(unit, unit, fc.constantFrom(1, 50, 300, 100_000), (open, close, times) => {
    const target = `a${open.repeat(times)}${close.repeat(times)}a`;
    if (target.length > 2000)
      expect(() => parseTarget(target)).toThrow(/^The target is longer than 2000.{1,99}$/);
    else expect(readings(target).length).toBeLessThanOrEqual(3);
  });
  fc.assert(property, { ...SEEDED, numRuns: 200 });
});
