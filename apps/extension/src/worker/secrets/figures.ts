import { amountSpans } from '../../shared/money.js';
import type { Span } from './spans.js';

/** How much text on each side can belong to a figure. */
const REACH = 40;

/**
 * Whether these digits belong to a sum of money, or to a dotted number such as `127.0.0.1`. A short code is there by
 * chance, and a mask would keep the amount from the person who approves it, and give the code away.
 */
export function isPartOfFigure(text: string, [start, end]: Span): boolean {
  if (!/^\d+$/.test(text.slice(start, end))) return false;
  const from = Math.max(start - REACH, 0);
  if (/\d\.$/.test(text.slice(from, start)) || /^\.\d/.test(text.slice(end, end + 2))) return true;
  return amountSpans(text.slice(from, end + REACH)).some(
    ([first, last]) => from + first <= start && end <= from + last,
  );
}
