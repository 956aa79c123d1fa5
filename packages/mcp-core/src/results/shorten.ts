import { costOf, type Json, slotCost, TOKEN, unitCost } from './tokens.js';

/** Room for the note that says what was left out, with its brackets or quotes. */
const NOTE = 20 * TOKEN;
/** Below this, a shortened value would say little but that it was shortened. */
const SMALLEST_SHARE = 60 * TOKEN;
/** The end of a text often says how to go on, as an outline's cursor does. */
const TAIL_SHARE = 0.1;

interface Child {
  key: string | number;
  value: Json;
  cost: number;
}

/**
 * A value of the same shape that costs at most `budget`, with a note wherever something was left out.
 *
 * Siblings share the budget evenly, and small ones stay whole. So every step of a batch keeps its
 * outcome, and only long texts and lists give way.
 */
export function shorten(value: Json, budget: number): Json {
  if (costOf(value, budget) <= budget) return value;
  if (typeof value === 'string') return shortenText(value, budget - NOTE);
  if (typeof value !== 'object' || value === null) return value;

  const entries = Array.isArray(value) ? value.entries() : Object.entries(value);
  const total = Array.isArray(value) ? value.length : Object.keys(value).length;
  const kept = shareOut(entries, budget - NOTE);
  const missing = total - kept.length;
  if (Array.isArray(value)) {
    return [
      ...kept.map((child) => child.value),
      ...(missing > 0 ? [`[${missing} more items left out]`] : []),
    ];
  }
  const fields = Object.fromEntries(kept.map((child) => [child.key, child.value]));
  return missing > 0 ? { ...fields, '…': `[${missing} more fields left out]` } : fields;
}

function shareOut(entries: Iterable<[string | number, Json]>, budget: number): Child[] {
  const children: Child[] = [];
  let slots = 0;
  let smallestShares = 0;
  for (const [key, value] of entries) {
    const cost = costOf(value, budget);
    children.push({ key, value, cost });
    slots += slotCost(key);
    smallestShares += Math.min(cost, SMALLEST_SHARE);
    if (slots + smallestShares > budget) return keepLeading(children, budget);
  }

  let left = budget - slots;
  for (const [index, child] of children.toSorted((a, b) => a.cost - b.cost).entries()) {
    const share = Math.min(child.cost, Math.floor(left / (children.length - index)));
    if (share < child.cost) child.value = shorten(child.value, share);
    left -= share;
  }
  return children;
}

/** When there are too many to give each a share, whole rows are worth more than many stumps. */
function keepLeading(children: readonly Child[], budget: number): Child[] {
  const kept: Child[] = [];
  let left = budget;
  for (const child of children) {
    left -= slotCost(child.key);
    if (child.cost > left) {
      if (left >= SMALLEST_SHARE) kept.push({ ...child, value: shorten(child.value, left) });
      break;
    }
    kept.push(child);
    left -= child.cost;
  }
  return kept;
}

function shortenText(text: string, budget: number): string {
  let start = 0;
  let end = text.length;
  let left = budget;
  while (left - unitCost(text.charCodeAt(start)) >= budget * TAIL_SHARE)
    left -= unitCost(text.charCodeAt(start++));
  while (left >= unitCost(text.charCodeAt(end - 1))) left -= unitCost(text.charCodeAt(--end));
  // Neither cut may fall inside a surrogate pair.
  if (!text.slice(0, start).isWellFormed()) start--;
  if (!text.slice(end).isWellFormed()) end++;
  return `${text.slice(0, start)}[… ${end - start} characters left out …]${text.slice(end)}`;
}
