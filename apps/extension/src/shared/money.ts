const CODES =
  'USD|EUR|GBP|CHF|JPY|CNY|RMB|INR|KRW|RUB|UAH|BRL|MXN|CAD|AUD|NZD|SEK|NOK|DKK|PLN|CZK|HUF|RON|TRY|ILS|AED|SAR|ZAR|SGD|HKD|TWD|THB|VND|IDR|MYR|PHP|BTC|ETH';
const UNIT = String.raw`\p{Sc}|(?<!\p{L})(?:${CODES})(?!\p{L})`;
const UNIT_BEFORE = String.raw`(?<!\p{L})(?:R\$|Rp\.?|Rs\.?|Fr\.|kr\.?)|${UNIT}`;
const UNIT_AFTER = String.raw`${UNIT}|[円元원]|(?:[Ee]uros?|dollars?|zł|Kč|Ft|lei|kr|TL|руб|грн|đ|تومان|ریال|ريال)(?!\p{L})`;
const NUMBER = String.raw`\p{Nd}{1,12}(?:[.,'’\s]\p{Nd}{3}){0,5}(?:[.,]\p{Nd}{1,8})?(?:\^\{\d\d\})?`;
const AMOUNT = new RegExp(
  String.raw`(?:${UNIT_BEFORE})\s?${NUMBER}|(?<![\p{Nd}.,])${NUMBER}\s?(?:${UNIT_AFTER})`,
  'gu',
);

/** The sums of money in a text, as they are written there: "$1,299.00", "9 EUR" or "500円". */
export function amountsIn(text: string): string[] {
  return text.match(AMOUNT) ?? [];
}

/** Where each sum of money starts and ends. */
export function amountSpans(text: string): [start: number, end: number][] {
  return [...text.matchAll(AMOUNT)].map(({ 0: amount, index }) => [index, index + amount.length]);
}

export function replaceAmounts(text: string, replacement: string): string {
  return text.replace(AMOUNT, replacement);
}
