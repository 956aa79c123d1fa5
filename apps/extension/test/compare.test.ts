import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compare } from '../src/worker/actions/fields/compare.js';

const outcome = (given: string, value: string) => compare({ value, checked: false }, given);

test.each([
  ['5551234567', '(555) 123-4567'],
  ['4111111111111111', '4111 1111 1111 1111'],
  ['0301234567', '030 123 4567'],
  ['31.01.2030', '31/01/2030'],
  ['31012030', '31.01.2030'],
  ['ab12 3cd', 'AB12 3CD'],
  ['AB-123', 'ab123'],
  ['12.5', '12.50'],
  ['12.5', '12,50 €'],
  ['.5', '0.50'],
  ['1250', '$1,250.00'],
  ['1250', '1.250,00 EUR'],
  ['1.250,5', '1 250,50'],
  ['1234567', '12,34,567'],
  ['-20', '-$20.00'],
])('%s shown as %s has only changed its format', (given, value) => {
  expect(outcome(given, value)).toBe('reformatted');
});

test.each([
  ['12.5', '125'],
  ['12,5', '125'],
  ['1,234.50', '123450'],
  ['19,99 €', '1.999 €'],
  ['1250', '12.50'],
  ['1250', '12,50 €'],
  ['0,125', '125'],
  ['1.125', '1125'],
  ['-20', '20'],
  ['01234', '1234'],
  ['12 kg', '12 lb'],
  ['A12', '12'],
  ['5551234567', '(555) 123-45'],
  ['***', ''],
])('%s shown as %s is another value', (given, value) => {
  expect(outcome(given, value)).toBe('different');
});

test('an amount in any of these locales equals itself, and never a hundred times itself', () => {
  const locale = fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'de-CH', 'en-IN');
  const written = (cents: number, tag: string) =>
    (cents / 100).toLocaleString(tag, { minimumFractionDigits: 2 });
  const property = fc.property(fc.integer({ min: 1, max: 2e9 }), locale, locale, (cents, from, to) => {
    expect(outcome(written(cents, from), written(cents, to))).not.toBe('different');
    expect(outcome(written(cents, from), String(cents))).toBe('different');
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
