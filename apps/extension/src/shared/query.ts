/** A target as the tools take it, parsed. No DOM here: the worker does the parsing. */

export type Subject =
  | { kind: 'css'; selector: string }
  | { kind: 'name'; name: string; role?: string }
  | { kind: 'role'; role: string };

export interface Query {
  subject: Subject;
  /** A whole text of the row, item, dialog or section. Like a name, it is read as a `NamePattern`. */
  within?: string;
}

/** Which of several equally named things a tool means: "Search" is the field to one, the button to another. */
export type Preference = 'field' | 'button' | 'file';

export interface Match {
  id: number;
  /** Lower is better. Only the best matches, across all frames, count. */
  rank: number;
}

export interface Matches {
  best: Match[];
  total: number;
}

/** Added to the rank of a match that an open modal covers. */
export const BEHIND_MODAL_RANK = 30;

/** A match of this rank or worse cannot be seen. */
export const HIDDEN_RANK = 100;

/** No DOM here: the worker ranks the hits of all frames. */

export const MAX_HITS = 20;

export interface Hit {
  line: string;
  score: number;
  /** Every word of the query is accounted for. */
  whole: boolean;
  /** For a program. */
  match?: { ref: string; role: string; name: string; url?: string };
}

export function byMerit(a: Omit<Hit, 'line'>, b: Omit<Hit, 'line'>): number {
  return Number(b.whole) - Number(a.whole) || b.score - a.score;
}
