export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

/** Costs are in hundredths of a token, so that they stay whole numbers. */
export const TOKEN = 100;
/** Outlines and JSON run at about 2.8 characters a token. Prose is cheaper. */
const ASCII = 36;
/** Accented Latin, Greek, Cyrillic, Hebrew, Arabic. */
const ALPHABETIC = 40;

/** The estimated cost of one UTF-16 unit inside a JSON string. */
export function unitCost(unit: number): number {
  if (unit === 0x22 || unit === 0x5c || unit === 0x0a || unit === 0x09 || unit === 0x0d) return 2 * ASCII;
  if (unit < 0x20) return 6 * ASCII;
  if (unit < 0x80) return ASCII;
  return unit < 0x800 ? ALPHABETIC : TOKEN;
}

/** The estimated cost of a value as compact JSON. Counting stops once it is past `limit`. */
export function costOf(value: Json, limit = Number.POSITIVE_INFINITY): number {
  if (typeof value === 'string') {
    let cost = 2 * ASCII;
    for (let index = 0; index < value.length && cost <= limit; index++)
      cost += unitCost(value.charCodeAt(index));
    return cost;
  }
  if (typeof value !== 'object' || value === null) return String(value).length * ASCII;

  let cost = 2 * ASCII;
  for (const [key, child] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    cost += slotCost(key);
    cost += costOf(child, limit - cost);
    if (cost > limit) break;
  }
  return cost;
}

/** What a child costs beside its value: a comma, and in an object its key. */
export function slotCost(key: string | number): number {
  return typeof key === 'string' ? costOf(key) + 2 * ASCII : ASCII;
}
