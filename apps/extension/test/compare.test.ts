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
  ['1/5/2030', '01/05/2030'],
  ['2030-01-05', 'Jan 5, 2030'],
  ['2030-01-05', '05 January 2030'],
  ['example.com/a', 'https://example.com/a'],
  ['123 45', '12345'],
  ['9:30', '09:30'],
  ['0930', '09:30'],
  ['0130', '01 / 30'],
  ['01/30', '01 / 30'],
  ['555-123-4567', '5551234567'],
  ['030-1234567', '0301234567'],
  ['1.800.555.1234', '1 (800) 555-1234'],
  ['555.123.4567', '(555) 123-4567'],
  ['5551234567', '+1 (555) 123-4567'],
  ['+49 30 1234567', '+49 (30) 123-45-67'],
  ['030 1234567', '+49 30 1234567'],
  ['de89370400440532013000', 'DE89 3704 0044 0532 0130 00'],
  ['DE89 3704 0044 0532 0130 00', 'DE89370400440532013000'],
  ['sw1a1aa', 'SW1A 1AA'],
  ['Ada Lovelace ', 'ADA LOVELACE'],
  ['Ada@Example.com', 'ada@example.com'],
  ['12', '12 kg'],
  ['12', 'CHF 12.00'],
  ['50%', '50'],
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
  ['ada+shop@example.com', 'adashop@example.com'],
  ['a.da@example.com', 'ada@example.com'],
  ['2012-01-05', '20/12/0105'],
  ['20120105', '20/12/0105'],
  ['2012-01-05', '20120105'],
  ['1/11/2030', '11/12/030'],
  ['2030-01-05', 'May 1, 2030'],
  ['2030-01-05', 'Jan 4, 2030'],
  ['http://example.com', 'https://example.com'],
  ['1:30', '130'],
  ['130', '13:0'],
  ['4-5', '45'],
  ['1/2', '12'],
  ['Flat 4-5', 'Flat 45'],
  ['user-1', 'user1'],
  ['1.2.3', '123'],
  ['10.2.3456.1', '10234561'],
  ['1000-2000', '10002000'],
  ['2029/2030', '20292030'],
  ['10.0.12.1', '100121'],
  ['192.168.10.10', '1921681010'],
  ['+49 30 1234567', '49301234567'],
  ['1.125', '1,125'],
  ['1,250', '1.25'],
  ['12345.67', '1234567'],
  ['$12', '12 €'],
  ['5', '5k'],
  ['20', '(20'],
  ['<20', '20'],
  ['aB3xK9', 'AB3XK9'],
  ['https://a.test/Ab', 'https://a.test/ab'],
  ["O'Brien", 'OBrien'],
  ['Ann Marie', 'AnnMarie'],
  ['Zoë', 'Zoe'],
  ['C++', 'C'],
  ['secret!!', 'secret'],
])('%s shown as %s is another value', (given, value) => {
  expect(outcome(given, value)).toBe('different');
});

test.each([
  ['555-1234', '5551234'],
  ['1250-1799', '12501799'],
  ['12345-6789', '123456789'],
  ['1234/5678', '123-45678'],
])('%s may become %s only in a field that asks for a phone number or the like', (given, value) => {
  expect(outcome(given, value)).toBe('different');
  expect(compare({ value, digitsOnly: true }, given)).toBe('reformatted');
});

test.each(['1000-2000', '2029/2030'])('%s is a range in any field', (given) => {
  expect(compare({ value: given.replace(/\D/, ''), digitsOnly: true }, given)).toBe('different');
});

test('a password is equal only to itself', () => {
  for (const value of ['Correct horse', 'correct horse ', '1234 5678'])
    expect(compare({ value, exact: true }, value.toLowerCase().replace(/ $| (?=\d)/, ''))).toBe('different');
});

test('indentation counts in every field, and a blank line in all but a rich-text editor', () => {
  const inField = (kind: string, value: string) =>
    compare({ kind, multiline: true, value }, 'if a:\n  b\n\nc');
  expect(inField('editor', 'if a:\n    b\n\nc')).toBe('different');
  expect(inField('text', 'if a:\n  b\nc')).toBe('different');
  expect(inField('editor', 'if a:\n  b\nc')).toBe('reformatted');
});

test('losing any letter or digit is never a change of format', () => {
  const text = fc.stringMatching(/^[a-cA-C1-9 .,:/+@-]{1,14}$/).filter((given) => /\w/.test(given));
  const property = fc.property(text, fc.nat(), (given, pick) => {
    const places = [...given.matchAll(/\w/g)].map(({ index }) => index);
    const at = places[pick % places.length];
    expect(outcome(given, given.slice(0, at) + given.slice(at + 1))).toBe('different');
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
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
