/** When a text on the page is the one that a target names. No DOM here: the worker escapes values with it. */

import { matchesGlob, tidy } from './text.js';

/** How well a text fits a pattern. Lower is better. */
export const Fit = {
  Exact: 0,
  /** It differs in case, or in a trailing `*` or `:`. */
  Loose: 1,
  /** It fits only through a wildcard. */
  Partial: 2,
} as const;
export type Fit = (typeof Fit)[keyof typeof Fit];

const WILDCARD = /(?<!\\)\*/;
/** No result shortens a name to less than this, so a short "Save…" is never taken for the start of "Save all". */
const MIN_SHORTENED = 39;
/** The page's text may be this much longer than the name, since indentation in the markup does not count. */
const MAX_PADDING = 400;

/** The pattern that matches only this very text. */
export function escapeWildcards(text: string): string {
  return text.replaceAll('*', '\\*');
}

/** A text's letters and digits, in one case. Texts that fit each other have the same ones. */
export function lettersOf(text: string): string {
  return /^[\s -~]*$/.test(text)
    ? text.replace(/[\W_]+/g, '').toLowerCase()
    : text
        .normalize('NFC')
        .replace(/[^\p{L}\p{N}]+/gu, '')
        .toUpperCase()
        .toLowerCase()
        .replaceAll('ς', 'σ');
}

/** A name or scope as a target gives it. `*` stands for any text, and `\*` for an asterisk. */
export class NamePattern {
  /** The pattern read as plain text. */
  readonly text: string;
  /** Whether it has a wildcard, or the ellipsis of a name that a result has shortened. */
  readonly isPartial: boolean;
  readonly isShortened: boolean;
  /** Whether its only wildcard may as well be the mark of a required field, as in "Name *". */
  readonly endsInMark: boolean;
  /** The letters of each part between its wildcards. */
  readonly parts: string[];
  readonly #exact: string;
  readonly #loose: string | undefined;
  readonly #glob: string[];

  constructor(source: string) {
    const plain = (part: string) => part.replaceAll('\\*', '*');
    const trimmed = source.trim();
    const isLong = trimmed.length >= MIN_SHORTENED;
    this.isShortened = isLong && /^…|…$/.test(trimmed);
    const pieces = this.isShortened ? trimmed.split(/^…|…$/) : trimmed.split(WILDCARD);
    this.text = plain(trimmed);
    this.isPartial = pieces.length > 1;
    this.endsInMark = pieces.length === 2 && /\s\*:?$/.test(trimmed);
    this.parts = pieces.map(lettersOf);
    this.#exact = withoutSpacing(this.text);
    // "prod*" asks for everything that starts so, and must not quietly settle for "prod".
    this.#loose = this.isPartial && !this.endsInMark ? undefined : loosen(this.#exact);
    // The brackets keep the space beside a wildcard, so that "Bob *" does not match "Bobby".
    this.#glob = pieces.map((piece) =>
      normalise(`(${plain(piece)})`)
        .slice(1, -1)
        .toLowerCase(),
    );
  }

  fit(text: string | null | undefined): Fit | undefined {
    if (text === null || text === undefined) return undefined;
    if (!this.isPartial && text.length > this.text.length * 4 + MAX_PADDING) return undefined;
    if (!this.isPartial && startDifferently(text.trimStart(), this.#exact)) return undefined;
    const exact = withoutSpacing(text);
    if (exact === this.#exact) return Fit.Exact;
    if (loosen(exact) === this.#loose) return Fit.Loose;
    if (!this.isPartial || exact === '') return undefined;
    return matchesGlob(normalise(text).toLowerCase(), this.#glob) ? Fit.Partial : undefined;
  }

  /** The best fit of any of the texts. */
  bestFit(texts: (string | null | undefined)[]): Fit | undefined {
    return texts
      .map((text) => this.fit(text))
      .sort()
      .at(0);
  }
}

/** Settles most comparisons without the slower steps, which counts on a page with many thousand texts. */
function startDifferently(a: string, b: string): boolean {
  const [left, right] = [a.charAt(0).toLowerCase(), b.charAt(0).toLowerCase()];
  return left !== right && /^[a-z\d]{2}$/.test(left + right);
}

/** Leaves out icon glyphs and the escapes that results add, and makes typographic marks plain. */
function normalise(text: string): string {
  if (/^[\s -[\]-~]*$/.test(text)) return tidy(text);
  return tidy(
    text
      .replace(/[\p{Co}\p{DI}]+/gu, '')
      .replace(/(?<!\\)\\+(?=[[#])/g, '')
      .replace(/[‘’]/g, "'")
      .replace(/[“”„]/g, '"')
      .replaceAll('…', '...')
      .normalize('NFC'),
  );
}

/** A space counts only between two letters or two digits: "Ann A" is not "Anna", but "Inbox (3)" is "Inbox(3)". */
function withoutSpacing(text: string): string {
  return normalise(text).replace(/(?!(?<=\p{L}) \p{L}|(?<=\p{N}) \p{N}) /gu, '');
}

function loosen(text: string): string {
  let end = text.length;
  while (end > 0 && '*:'.includes(text.charAt(end - 1))) end--;
  return (text.slice(0, end) || text).toLowerCase();
}
