import { isPartOfFigure } from './figures.js';
import { encodings, fold, origins } from './folding.js';
import { HIDDEN, hideSpans, type Span } from './spans.js';

/** Such a form is hidden only as a word of its own. Inside other words and numbers it is there by chance. */
const SHORT = /^(?:.{1,4}|\d{5,7}|\p{L}\p{Ll}{4,6})$/u;
/** A shorter piece of base64 or hex is an ordinary word. */
const MIN_ENCODED = 4;
const LETTER = /[\p{L}\p{N}]/u;

/** Hides the values of stored secrets. Unlike a value that was seen in a field, none is too short or too common. */
export class StoredMask {
  readonly #forms: string[];
  readonly #folded: string[];

  constructor(readonly values: string[]) {
    this.#forms = values.flatMap((value) => [
      value,
      ...[...encodings(value), ...wholeEncodings(value)].filter((form) => form.length >= MIN_ENCODED),
    ]);
    // A form that is mostly spaces or quotes folds to so little that it would match ordinary text.
    this.#folded = this.#forms.flatMap((form) => (fold(form).length * 2 > form.length ? fold(form) : []));
  }

  hide(text: string): string {
    if (this.values.length === 0) return text;
    const spans = this.#forms.flatMap((form) => spansOf(text, form));
    const folded = fold(text);
    const inFolded = this.#folded.flatMap((form) => spansOf(folded, form));
    if (inFolded.length > 0) {
      const { starts, ends } = origins(text);
      for (const [start, end] of inFolded) spans.push([starts[start] ?? 0, ends[end - 1] ?? 0]);
    }
    const found = spans.filter((span) => isSecretAt(text, span));
    // Text may be masked twice, and the value may be part of the mask's own word.
    return found.length > 0 ? hideSpans(text, [...found, ...spansOf(text, HIDDEN)]) : text;
  }
}

function isSecretAt(text: string, [start, end]: Span): boolean {
  if (!SHORT.test(text.slice(start, end))) return true;
  const before = text.slice(Math.max(start - 12, 0), start);
  // The letter or digit that ends an escape, such as `\n` or `%3D`, belongs to no word.
  const followsWord = LETTER.test(before.slice(-1)) && !/(?:\\[nrt]|%(?:25)*[\da-f]{2})$/i.test(before);
  return !followsWord && !LETTER.test(text.charAt(end)) && !isPartOfFigure(text, [start, end]);
}

function spansOf(text: string, wanted: string): Span[] {
  const spans: Span[] = [];
  for (let at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + wanted.length))
    spans.push([at, at + wanted.length]);
  return spans;
}

/** These keep what folding and the pieces of base64 leave out at a value's ends. */
function wholeEncodings(value: string): string[] {
  const base64 = btoa(String.fromCharCode(...new TextEncoder().encode(value))).replace(/=+$/, '');
  const inForm = new URLSearchParams({ '': value }).toString().slice(1);
  return [base64, inForm, inForm.replaceAll('+', '%20'), JSON.stringify(value).slice(1, -1)];
}
