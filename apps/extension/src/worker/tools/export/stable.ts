import type { LocatorPart } from '../../../shared/locator-parts.js';
import { looksRandom } from '../../../shared/secret-values.js';

const TIME =
  /\b(ago|now|today|yesterday|tomorrow|morning|afternoon|evening|(mon|tues|wednes|thurs|fri|satur|sun)day)\b|\d:\d\d|\d[./-]\d+[./-]\d|\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.? \d|^(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?)$/i;
const PASSING = /(…|\.\.\.)$|^(loading|saving|sending|connecting|please wait)\b/i;
/** A shorter value turns up in other texts by chance. */
export const MIN_RECURRING = 3;

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

/** Matches any of the phrases as whole words, the longest first. */
export function wholeWords(phrases: string[]): RegExp {
  const choices = phrases.toSorted((a, b) => b.length - a.length).map(escapeRegExp);
  return new RegExp(String.raw`(?<![\p{L}\p{N}])(${choices.join('|') || '(?!)'})(?![\p{L}\p{N}])`, 'gu');
}

/** Whether a word is a number or an id. */
export function isGenerated(word: string): boolean {
  return /\p{N}/u.test(word) || (word.length >= 16 && looksRandom(word));
}

/** Tells what a page will say again in the next run from times, ids and counters. */
export class Stability {
  readonly #given: RegExp;
  readonly #typed: RegExp;

  /**
   * @param typed What the task has entered.
   * @param named What its targets have named. A number in either is the same in every run.
   */
  constructor(typed: string[], named: string[]) {
    const long = (phrases: string[]) => phrases.filter(({ length }) => length >= MIN_RECURRING);
    this.#typed = wholeWords(long(typed));
    this.#given = wholeWords(long([...typed, ...named]));
  }

  typedIn(text: string): string | undefined {
    return text.match(this.#typed)?.sort((a, b) => b.length - a.length)[0];
  }

  isGivenIn(text: string): boolean {
    return text.search(this.#given) >= 0;
  }

  isStable(text: string): boolean {
    const rest = text.replace(this.#given, ' ');
    return !TIME.test(rest) && !rest.split(/\s+/).some(isGenerated);
  }

  /** How to find a text in the next run: whole, by the typed value in it, or with wildcards for its numbers. */
  matcherFor(text: string): Extract<LocatorPart, { text: string }> | undefined {
    const typed = this.typedIn(text);
    if (!typed && (PASSING.test(text) || !/\p{L}{2}/u.test(text))) return undefined;
    if (this.isStable(text)) return { by: 'text', text, exact: true };
    if (typed) return { by: 'text', text: typed };
    const words = text.split(' ');
    const fixed = words.filter((word) => !isGenerated(word)).join('');
    // "1 item" becomes "2 items", so a text that is no more than a number and its unit says nothing.
    if (TIME.test(text) || !/\p{L}{3}/u.test(fixed) || (words.length < 3 && isGenerated(words[0] ?? '')))
      return undefined;
    const pattern = words.map((word) => (isGenerated(word) ? '\\S+' : escapeRegExp(word))).join('\\s+');
    return { by: 'pattern', text: pattern };
  }
}
