import type { Field } from '../../../injected/actions/fields.js';

/** Matches one number with a currency or unit, such as "$1,250.50". Dates and phone numbers have other separators. */
const AMOUNT = /^([^\d.,]{0,8})([\d.,'’\s]{0,40}\d)[^\d.,]{0,8}$/;
const GROUPED = /^(?:\d*|\d{1,3}(?:[.,'’\s]\d{2,3})*[.,'’\s]\d{3})$/;

/** Compares a field's value with the expected one. An input mask's brackets and spaces count as `reformatted`. */
export function compare(
  field: Pick<Field, 'value' | 'checked' | 'number'>,
  expected: string | boolean | number,
): 'same' | 'reformatted' | 'different' {
  if (typeof expected === 'boolean') return field.checked === expected ? 'same' : 'different';
  if (typeof expected === 'number') return Math.abs(field.number - expected) < 1e-9 ? 'same' : 'different';
  if (field.value === expected.replace(/\r\n?/g, '\n')) return 'same';
  return isEquivalent(field.value, expected) ? 'reformatted' : 'different';
}

function isEquivalent(value: string, expected: string): boolean {
  const now = amountsIn(value);
  // A bare "1.125" from the caller is a decimal fraction, as in JSON, and never 1125.
  const wanted = amountsIn(expected).slice(/^-?\d+\.\d+$/.test(expected) ? -1 : 0);
  // "12,5" and "125" have the same digits, and are not the same amount.
  if (now.length > 0 && wanted.length > 0)
    return now.some((amount) => wanted.includes(amount)) && keepsLetters(value, expected);
  return alphanumerics(value) === alphanumerics(expected) && (alphanumerics(value) !== '' || expected === '');
}

/** Returns the numbers that a text may mean, normalised. "1,250" gives 1250 and then 1.25. A date gives none. */
function amountsIn(text: string): string[] {
  const [, before = '', number] = AMOUNT.exec(text.trim()) ?? [];
  if (number === undefined) return [];
  const sign = /^[^\p{L}]*[-−]|\s[-−]$/u.test(before) ? '-' : '';
  const [, whole = '', separator = '', fraction = ''] = /^(.*)([.,])(\d+)$/.exec(number) ?? [];
  const readings = [
    GROUPED.test(number) && !/^0[.,]/.test(number) && digits(number),
    separator &&
      GROUPED.test(whole) &&
      !whole.includes(separator) &&
      `${digits(whole) || 0}.${fraction}`.replace(/\.?0*$/, ''),
  ];
  return readings.flatMap((reading) => (reading ? sign + reading : []));
}

/** A field may add a unit or drop a currency symbol, but it must not lose or change a letter. */
function keepsLetters(value: string, expected: string): boolean {
  const letters = (text: string) => alphanumerics(text).replace(/\d/g, '');
  return letters(expected) === '' || letters(value) === letters(expected);
}

function alphanumerics(text: string): string {
  return text.replace(/[^\p{L}\p{N}]/gu, '').toLowerCase();
}

function digits(text: string): string {
  return text.replace(/\D/g, '');
}
