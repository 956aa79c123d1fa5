import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { regExpLiteral, stringLiteral } from '../src/worker/locator/playwright-source.js';
import { SpecValues } from '../src/worker/tools/export/spec-values.js';
import { escapeRegExp, Stability } from '../src/worker/tools/export/stable.js';

const SYNTAX = [
  "'",
  '"',
  '`',
  '\\',
  '$',
  '{',
  '}',
  '/',
  '*',
  '\n',
  '\r',
  '\u2028',
  '\u202E',
  '\uD800',
  ' ',
  'u',
];
const texts = fc.string({
  unit: fc.oneof(fc.constantFrom(...SYNTAX), fc.string({ unit: 'binary', maxLength: 1 })),
});
const evaluate = (code: string, constants: string[] = []) =>
  new Function(`${constants.join('')} return ${code};`)();

describe('text stays text', () => {
  test('in a string, on one line', () =>
    fc.assert(
      fc.property(texts, (text) => {
        expect(stringLiteral(text)).toMatch(/^[^\p{C}\p{Zl}]*$|\p{Cn}/u);
        expect(evaluate(stringLiteral(text))).toBe(text);
      }),
    ));

  test('in a regular expression', () =>
    fc.assert(
      fc.property(texts, (text) => {
        expect(evaluate(regExpLiteral(`^${escapeRegExp(text)}$`)).test(text)).toBe(true);
      }),
    ));

  test('around a constant', () =>
    fc.assert(
      fc.property(texts, texts, (before, after) => {
        const values = new SpecValues({ values: { name: 'Ada' }, secrets: [] }, (text) => text);
        values.beginStep('{{name}}');
        const code = values.seen(`${before} Ada ${after}`);
        expect(evaluate(code, ["const name = 'Bob';"])).toBe(`${before} Bob ${after}`);
      }),
    ));
});

describe('a text of the page is asserted', () => {
  const stability = new Stability(['Plan 2030'], ['Invoice 7']);

  test.each(['Saved', 'Plan 2030 was saved', 'Invoice 7 is paid'])('whole: %s', (text) =>
    expect(stability.matcherFor(text)).toEqual({ by: 'text', text, exact: true }),
  );

  test('by the typed value, if the rest will differ', () =>
    expect(stability.matcherFor('Plan 2030 #41')).toEqual({ by: 'text', text: 'Plan 2030' }));

  test('with wildcards for an id', () =>
    expect(stability.matcherFor('Order A-93f1 placed')).toEqual({
      by: 'pattern',
      text: String.raw`Order\s+\S+\s+placed`,
    }));

  test.each([
    'Saving…',
    '3 items',
    '42',
    'Updated just now',
    'Due Jan 5',
    'March',
    'Sent at 9:41',
    'Good morning',
  ])('not at all: %s', (text) => expect(stability.matcherFor(text)).toBeUndefined());
});
