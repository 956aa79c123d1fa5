import * as z from 'zod';

const BLOCK = 100_000;
/** More refs than the calls that are open at one time can give out. */
const MARGIN = 20_000;

export const RefRange = z.object({ from: z.number(), to: z.number() });
export type RefRange = z.infer<typeof RefRange>;

/**
 * The numbers from which a profile takes its refs. No two profiles share one, so a ref that a client brings from another
 * profile names nothing. The first profile starts at 0, and keeps short refs.
 * @param nextRef The next number that the profile's extension will give out, if that is known.
 * @returns `own` itself while it has room.
 */
export function refRange(own: RefRange | undefined, others: RefRange[], nextRef = 0): RefRange {
  if (own && nextRef + MARGIN <= own.to) return own;
  const highest = Math.max(0, ...others.map(({ to }) => to));
  if (own && highest <= own.from) return { from: own.from, to: roundUp(nextRef + MARGIN) };
  // A new range lies above all others, because the refs of a range that was left are still around.
  const from = Math.max(highest, roundUp(nextRef));
  return { from, to: from + BLOCK };
}

function roundUp(ref: number): number {
  return Math.ceil(ref / BLOCK) * BLOCK;
}
