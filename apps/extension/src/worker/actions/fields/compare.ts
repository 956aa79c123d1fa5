import type { Field } from '../../../injected/actions/fields.js';

/** One number with a currency or unit around it. Dates and telephone numbers have other signs between their digits. */
const AMOUNT = /^([^\d.,]{0,8})([\d.,'’\s]{0,40}\d)[^\d.,]{0,8}$/;
const GROUPED = /^(?:\d*|\d{1,3}(?:[.,'’\s]\d{2,3})*[.,'’\s]\d{3})$/;

/** How a field's value compares with what it was given. A mask's brackets and spaces are no loss. */
export function compare(
  field: Pick<Field, 'value' | 'checked' | 'number'>,
  expected: string | boolean | number,
): 'same' | 'reformatted' | 'different' {
  if (typeof expected === 'boolean') return field.checked === expected ? 'same' : 'different';
  if (typeof expected === 'number') return Math.abs(field.number - expected) < 1e-9 ? 'same' : 'different';
  if (field.value === expected.replace(/\r\n?/g, '\n')) return 'same';
  return saysTheSame(field.value, expected) ? 'reformatted' : 'different';
}

function saysTheSame(value: string, expected: string): boolean {
  const now = amountsIn(value);
  // A caller's bare 1.125 is a fraction, as it is in JSON.
  const wanted = amountsIn(expected).slice(/^-?\d+\.\d+$/.test(expected) ? -1 : 0);
  // "12,5" and "125" have the same digits, and are not the same amount.
  if (now.length > 0 && wanted.length > 0)
    return now.some((amount) => wanted.includes(amount)) && keepsLetters(value, expected);
  return essence(value) === essence(expected) && (essence(value) !== '' || expected === '');
}

/** What a text may mean as a number, each spelled one way. "1,250" has two meanings, the fraction last, and a date has none. */
function amountsIn(text: string): string[] {
  const [, before = '', number] = AMOUNT.exec(text.trim()) ?? [];
  if (number === undefined) return [];
  const sign = /^[^\p{L}]*[-−]|\s[-−]$/u.test(before) ? '-' : '';
  const [, whole = '', mark = '', fraction = ''] = /^(.*)([.,])(\d+)$/.exec(number) ?? [];
  const readings = [
    GROUPED.test(number) && !/^0[.,]/.test(number) && digits(number),
    mark &&
      GROUPED.test(whole) &&
      !whole.includes(mark) &&
      `${digits(whole) || 0}.${fraction}`.replace(/\.?0*$/, ''),
  ];
  return readings.flatMap((reading) => (reading ? sign + reading : []));
}

/** A field may add a unit or drop a currency's sign, but not lose or swap a letter. */
function keepsLetters(value: string, expected: string): boolean {
  const letters = (text: string) => essence(text).replace(/\d/g, '');
  return letters(expected) === '' || letters(value) === letters(expected);
}

function essence(text: string): string {
  return text.replace(/[^\p{L}\p{N}]/gu, '').toLowerCase();
}

function digits(text: string): string {
  return text.replace(/\D/g, '');
}
