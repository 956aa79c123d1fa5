/** No DOM here: the worker ranks the hits of all frames. */

export const MAX_HITS = 20;

export interface Hit {
  line: string;
  score: number;
  /** Every word of the query is accounted for. */
  whole: boolean;
}

export function byMerit(a: Omit<Hit, 'line'>, b: Omit<Hit, 'line'>): number {
  return Number(b.whole) - Number(a.whole) || b.score - a.score;
}
