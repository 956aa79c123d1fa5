/** How page text is cleaned, compared and written. No DOM here: the worker uses it too. */

/** A page writes its own number for an element between these noncharacters; the worker swaps in the ref. */
export const REF_MARK = /\uFDD0(\d+)\uFDD1/g;

export function refMark(id: number): string {
  return `\uFDD0${id}\uFDD1`;
}

/** Control characters, ref marks, soft hyphens, zero-width spaces, direction overrides and tag characters. */
const UNSEEN =
  /[^\P{Cc}\t\n\r]|[\uFDD0\uFDD1\u00AD\u200B\u2060\uFEFF\u202A-\u202E\u2066-\u2069\u{E0000}-\u{E007F}]/gu;
/** Printable ASCII without a backslash, which needs none of the slower steps of `nameKey`. */
const PLAIN = /^[ -[\]-~]*$/;
const REF_LOOKALIKE = /\[(?=[\s\p{DI}\uFDD2\uFDD3]*e\p{DI}*\d[\d\s\p{DI}\uFDD2\uFDD3]*\])/giu;

/** One line, single spaces. Spaces at the ends stay. */
export function squeeze(text: string): string {
  return text.replace(UNSEEN, '').replace(/\s+/g, ' ');
}

export function tidy(text: string): string {
  return squeeze(text).trim();
}

/** Turns the spaces and tabs of code into noncharacters, which no trimming or squeezing touches. */
export function protectSpaces(code: string): string {
  return code.replace(/[ \u00A0]/g, '\uFDD2').replaceAll('\t', '\uFDD3');
}

export function restoreSpaces(text: string): string {
  return text.replaceAll('\uFDD2', ' ').replaceAll('\uFDD3', '\t');
}

export function isBlankText(text: string): boolean {
  return !/[^\s\uFDD2\uFDD3]/.test(text);
}

export function escapeRefs(text: string): string {
  return text.replace(REF_LOOKALIKE, '\\[');
}

/** Only the tool's own lines start with `#`. */
export function escapeLineStart(line: string): string {
  return line.replace(/^(\s*)(?=[\s\p{DI}]*#)/u, '$1\\');
}

export function quote(text: string): string {
  return JSON.stringify(escapeRefs(text.replace(UNSEEN, ''))).replace(/[\u2028\u2029]/g, '\\n');
}

/** At most `max` characters, without splitting a surrogate pair. */
export function head(text: string, max: number): string {
  return text.slice(0, /[\uD800-\uDBFF]/.test(text.charAt(max - 1)) ? max - 1 : max);
}

export function shorten(text: string, max: number): string {
  return text.length <= max ? text : `${head(text, max - 1)}…`;
}

/** The form in which two names are the same: case, spacing, icon glyphs and a trailing `*` or `:` aside. */
export function nameKey(name: string): string {
  const bare = PLAIN.test(name)
    ? name.replaceAll(' ', '').toLowerCase()
    : name
        .replace(UNSEEN, '')
        .replace(/[\s\p{Co}\p{DI}]+/gu, '')
        .replace(/(?<!\\)\\+(?=[[#])/g, '')
        .replace(/[‘’]/g, "'")
        .normalize('NFC')
        .toLowerCase();
  let end = bare.length;
  while (end > 0 && '*:'.includes(bare.charAt(end - 1))) end--;
  return bare.slice(0, end) || bare;
}

/** 0 to 1: the share of letter pairs that two names have in common. */
export function similarity(a: string, b: string): number {
  const [left, right] = [letterPairs(a), letterPairs(b)];
  let shared = 0;
  for (const pair of left) if (right.has(pair)) shared++;
  return shared === 0
    ? 0
    : (shared / Math.min(left.size, right.size) + (2 * shared) / (left.size + right.size)) / 2;
}

function letterPairs(text: string): Set<string> {
  const key = ` ${nameKey(text.slice(0, 200))} `;
  return new Set(Array.from({ length: key.length - 1 }, (_, index) => key.slice(index, index + 2)));
}

/** What ends an outline or a page's text from which hidden text was left out. */
export function unseenNotes(count: number): string[] {
  return count > 0 ? [`# left out: ${count} ${count === 1 ? 'text' : 'texts'} that a person cannot see`] : [];
}

/** Remarks of the tool's own, as lines of a result. */
export function noteLines(notes: string[] = []): string[] {
  return notes.map((note) => `# ${note}`);
}

/**
 * Whether a text consists of these pieces in order, with anything between them: `a*b*` is `['a', 'b', '']`.
 * Nothing backtracks, so no pattern can hang the worker.
 */
export function matchesGlob(text: string, [first = '', ...pieces]: string[]): boolean {
  const last = pieces.pop();
  if (last === undefined) return text === first;
  if (!text.startsWith(first)) return false;
  let from = first.length;
  for (const piece of pieces) {
    const at = text.indexOf(piece, from);
    if (at < 0) return false;
    from = at + piece.length;
  }
  return text.length - last.length >= from && text.endsWith(last);
}
