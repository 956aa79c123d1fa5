import type { Field } from '../../../injected/actions/fields.js';

type Compared = Pick<Field, 'value' | 'checked' | 'number'> &
  Partial<Pick<Field, 'kind' | 'exact' | 'multiline' | 'digitsOnly'>>;

/** Compares a field's value with the expected one. Only the cases in `KEEPS_MEANING` count as `reformatted`. */
export function compare(
  field: Compared,
  expected: string | boolean | number,
): 'same' | 'reformatted' | 'different' {
  if (typeof expected === 'boolean') return field.checked === expected ? 'same' : 'different';
  if (typeof expected === 'number') return Math.abs(field.number - expected) < 1e-9 ? 'same' : 'different';
  const [value = '', given = ''] = [field.value, expected].map((text) => text.replace(/\r\n?/g, '\n'));
  if (value === given) return 'same';
  if (field.exact) return 'different';
  const isEquivalent =
    field.multiline && /\n/.test(value + given)
      ? lines(value, field) === lines(given, field)
      : keepsMeaning(spaced(value), spaced(given), field);
  return isEquivalent ? 'reformatted' : 'different';
}

/** Indentation always counts. A rich-text editor turns a blank line into the gap between two paragraphs. */
function lines(text: string, { kind }: Compared): string {
  const trimmed = text.replaceAll('\u00A0', ' ').trimEnd();
  return kind === 'editor' ? trimmed.replace(/\n+/g, '\n') : trimmed;
}

function spaced(text: string): string {
  return text.normalize('NFC').replace(/\s+/g, ' ').trim();
}

/** Each rule decides for the texts of its kind, and returns undefined for any other. */
type Rule = (value: string, given: string, field: Compared) => boolean | undefined;

const KEEPS_MEANING: Rule[] = [
  sameAddress,
  sameNamedMonth,
  sameDate,
  sameTime,
  sameAmount,
  sameDigits,
  sameCode,
  sameWords,
];
/** No mask works on a longer text. */
const MAX_MASKED = 200;

function keepsMeaning(value: string, given: string, field: Compared): boolean {
  if (value === given) return true;
  if (field.multiline || Math.max(value.length, given.length) > MAX_MASKED) return false;
  for (const rule of KEEPS_MEANING) {
    const decision = rule(value, given, field);
    if (decision !== undefined) return decision;
  }
  return false;
}

/** A web address that has gained its scheme: "example.com" as "https://example.com". */
function sameAddress(value: string, given: string): true | undefined {
  return (
    (/^[\w-]+(\.[\w-]+)+(\/\S*)?$/.test(given) && value.replace(/^https?:\/\//, '') === given) || undefined
  );
}

const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);

/** "2030-01-05" as "Jan 5, 2030" or "5 January 2030". Any other way to write the given date leaves its order open. */
function sameNamedMonth(value: string, given: string): boolean | undefined {
  const [, year = '', month, day = ''] = /^(\d{4})-(\d\d)-(\d\d)$/.exec(given) ?? [];
  const [, word] = /^[\d ,./-]*([a-z]{3,})[\d ,./-]*$/.exec(value.toLowerCase()) ?? [];
  if (!month || !word) return undefined;
  const numbers = value.match(/\d+/g) ?? [];
  const isSameDay = sameNumbers(numbers, [day, year]) || sameNumbers(numbers, [year, day]);
  return isSameDay && !!MONTHS[Number(month) - 1]?.startsWith(word);
}

const DATE = /^(\d{1,4}) ?([./-]) ?(\d{1,2}) ?\2 ?(\d{1,4})$/;

function dateParts(text: string): string[] | undefined {
  const [, first = '', , second = '', third = ''] = DATE.exec(text) ?? [];
  const hasOneYear = first.length <= 2 ? third.length !== 3 : first.length === 4 && third.length <= 2;
  return first && hasOneYear ? [first, second, third] : undefined;
}

/** The same numbers in the same order: "1/5/2030" as "01.05.2030", or "31012030" as "31.01.2030". */
function sameDate(value: string, given: string): boolean | undefined {
  const [shown, wanted] = [dateParts(value), dateParts(given)];
  if (wanted) return !!shown && sameNumbers(shown, wanted);
  if (!shown) return undefined;
  // A dd/mm/yyyy mask makes "20/12/0105" of 20120105.
  const isInRange = (part: string) => (part.length === 4 ? /^(1[89]|2[01])/.test(part) : true);
  return shown.join('') === given && shown.every(isInRange);
}

const TIME = /^\d\d?(:[0-5]\d){1,2}$/;

/** "9:30" or "0930" as "09:30". A colon that is lost, or put in an odd place, changes the meaning. */
function sameTime(value: string, given: string): boolean | undefined {
  if (!/\d:\d/.test(`${value} ${given}`)) return undefined;
  if (!TIME.test(value)) return false;
  return TIME.test(given) ? sameNumbers(value.split(':'), given.split(':')) : digits(value) === given;
}

function sameNumbers(a: string[], b: string[]): boolean {
  return a.map(Number).join() === b.map(Number).join();
}

/** One number with an optional sign, currency or unit, such as "-$1,250.50" or "12,5 kg". */
const AMOUNT = /^([-−+]?)([\p{Sc}\p{L}]{0,4}) ?([-−]?)([\d.,'’ ]*\d) ?([\p{Sc}\p{L}%°²³]{0,6})$/u;
const GROUPED = /^(?:\d*|[1-9]\d{0,2}([.,'’ ])(?:\d{2,3}\1)*\d{3})$/;

/** @returns `readings` has what the number may mean: "1,250" is 1250 in English and 1.25 in German. */
function parseAmount(text: string) {
  const [, sign = '', before = '', innerSign = '', number, after = ''] = AMOUNT.exec(text) ?? [];
  // Letters before a number are a currency, such as "CHF 12" or "R$12", and not a code such as "A12" or "AB-12".
  const isCode = /\p{L}$/u.test(before) && !text.includes(`${before} `);
  if (number === undefined || isCode) return undefined;
  const [, whole = '', point = '', fraction = ''] = /^(.*)([.,])(\d+)$/.exec(number) ?? [];
  const isDecimal = point && GROUPED.test(whole) && !whole.includes(point);
  const readings = [
    ...(GROUPED.test(number) ? [digits(number)] : []),
    ...(isDecimal ? [`${digits(whole) || 0}.${fraction}`.replace(/\.?0*$/, '')] : []),
  ].map((reading) => (/[-−]/.test(sign + innerSign) ? `-${reading}` : reading));
  return readings.length > 0 ? { readings, point, unit: (before + after).toLowerCase() } : undefined;
}

/** "1250" as "$1,250.00", or "12,5" as "12.50 €". A field may add a unit or drop a symbol, but not change either. */
function sameAmount(value: string, given: string): boolean | undefined {
  const [shown, wanted] = [parseAmount(value), parseAmount(given)];
  // With a plus, it is a phone number.
  if (!shown || !wanted || `${value}${given}`.includes('+')) return undefined;
  const keepsUnit =
    shown.unit === wanted.unit ||
    (wanted.unit === '' && !/^[kmb]$/.test(shown.unit)) ||
    (shown.unit === '' && !/\p{L}/u.test(wanted.unit));
  // From the caller, "1.125" is a fraction, as in JSON, and "1,125" is a whole number.
  const meant = wanted.point === '.' ? wanted.readings.at(-1) : wanted.readings[0];
  // "1,125" is that fraction only in German, and a mask that drops the point gives the same.
  const isUnclear = shown.readings.length > 1 && meant?.includes('.') && shown.point !== wanted.point;
  return keepsUnit && !isUnclear && shown.readings.some((reading) => reading === meant);
}

const DIGIT_GROUPS = /^\+?[\d ()./-]+$/;
/** These only look like phone numbers: a negative or decimal number, an IP address, a version, and a range. */
const NO_PHONE = [
  /^-|^\d+\.\d+$/,
  /^(\d{1,3}\.){3}\d{1,3}$/,
  /^\d+(\.\d+)*\.\d(\.\d+)*$/,
  /^[1-9]\d*0 ?[/-] ?[1-9]\d*00$/,
  /^(19|20)\d\d ?[/-] ?(19|20)\d\d$/,
];
/** "555-1234" may be a phone number, but also a range, a ratio or an order number. Only the field can tell. */
const TWO_NUMBERS = /^[1-9]\d* ?[/-] ?\d+$/;
/** Fewer digits around a separator may be a range, a fraction or a house number, such as "4-5" or "1/2". */
const MIN_PHONE_DIGITS = 7;

/** A phone, card or account number in other groups: "5551234567" as "(555) 123-4567" or "+1 555 123 4567". */
function sameDigits(value: string, given: string, { digitsOnly }: Compared): boolean | undefined {
  if (!DIGIT_GROUPS.test(value) || !DIGIT_GROUPS.test(given)) return undefined;
  if (value.replace(/ ?([./-]) ?/g, '$1') === given.replace(/ ?([./-]) ?/g, '$1')) return true;
  if (TWO_NUMBERS.test(given) && !digitsOnly) return false;
  const [shown, wanted] = [digits(value), digits(given)];
  // A postcode such as "123 45" may lose its space.
  if (/^\d{3} \d\d$/.test(given) && value === wanted) return true;
  const isPhone = wanted.length >= MIN_PHONE_DIGITS && !NO_PHONE.some((other) => other.test(given));
  // In a short number, a mask may only put a separator between the halves, as in the expiry date "01/30".
  const isShortGrouped = wanted === given && /^\d{2,} ?[ /-] ?\d{2,}([ -]\d+)*$/.test(value);
  if (!(isPhone || isShortGrouped) || value.startsWith('-')) return false;
  if (given.startsWith('+')) return value.startsWith('+') && shown === wanted;
  // A mask may put its country code in front, in place of a leading zero.
  const national = isPhone && /^\+\d{1,3}[ (-](.*)/.exec(value)?.[1];
  return shown === wanted || (!!national && [wanted, wanted.replace(/^0/, '')].includes(digits(national)));
}

const CODE = /^(?=.*\d)[a-z\d -]+$/i;

/** A postcode, IBAN or licence key, grouped or in one case: "ab12 3cd" as "AB12 3CD". */
function sameCode(value: string, given: string): boolean | undefined {
  if (!CODE.test(value) || !CODE.test(given)) return undefined;
  const [shown, wanted] = [value.toUpperCase(), given.toUpperCase()];
  // In a token such as "aB3xK9", the case is part of the value.
  if (/[a-z]\d*[A-Z]/.test(given)) return false;
  const groups = (text: string) => text.split(/[ -]+/);
  if (groups(shown).join('') !== groups(wanted).join('')) return false;
  if (shown === wanted || groups(wanted).length === 1) return true;
  // Only a code in capitals may lose its separators. "user-1" and "Flat 4-5" may not.
  return given === wanted && (wanted.length >= 12 || !/\d[ -]+\d/.test(wanted));
}

/** A name or an email address in another case: "Ada Lovelace" as "ADA LOVELACE". */
function sameWords(value: string, given: string): boolean {
  return (
    /^[\p{L}\p{M} .,'’-]+$|^[^\s@/]+@[^\s@/]+$/u.test(given) && value.toUpperCase() === given.toUpperCase()
  );
}

function digits(text: string): string {
  return text.replace(/\D/g, '');
}
