import type { SecretValue } from '../../injected/semantics/secrets.js';
import { labelsSecretField, secretKind } from '../../shared/secret-names.js';
import { isCommonValue } from './common-values.js';
import { fold, origins } from './folding.js';
import { hideSpans, type Span } from './spans.js';

/** The minimum length at which a value is masked in a parameter or after its label, as a whole word, and inside words. */
const MIN_LENGTH = { parameter: 3, word: 6, anywhere: 8 };
/** A shorter number, or a plain word, is part of other numbers and words by chance. */
const WORD_OR_NUMBER = /^(?:[\d ]{1,11}|\p{Lu}?\p{Ll}{1,12})$/u;
const LETTER = /[\p{L}\p{N}]/u;
/** The end of a text that introduces a value, such as "Password: " or "your PIN is ". Group 1 is the label. */
const INTRODUCTION = /([^\n.?!:="]+?)"?(?: ?[:=：]| is| was| ist| lautet| est| es) ?["'“]?$/;

interface Known extends SecretValue {
  folded: string;
  common: boolean;
}

/** Finds the values of secret fields in text. The more a value looks like ordinary text, the fewer places count. */
export class KnownValues {
  readonly #values: Known[];
  readonly #inText: Known[];

  constructor(values: SecretValue[]) {
    this.#values = values.map((known) => ({
      ...known,
      folded: fold(known.value),
      common: isCommonValue(known.value),
    }));
    this.#inText = this.#values.filter(({ value }) => value.length >= MIN_LENGTH.parameter);
  }

  get isEmpty(): boolean {
    return this.#values.length === 0;
  }

  hide(text: string): string {
    if (this.#inText.length === 0) return text;
    const folded = fold(text);
    const present = this.#inText.filter((known) => folded.includes(known.folded));
    if (present.length === 0) return text;
    const { starts, ends } = origins(text);
    const spans = present.flatMap((known) => {
      const found = [...indexesOf(text, known.value)].map((at): Span => [at, at + known.value.length]);
      // A value that is mostly spaces or quotes folds to so little that it would match ordinary text.
      if (known.folded.length >= MIN_LENGTH.word)
        for (const at of indexesOf(folded, known.folded))
          found.push([starts[at] ?? 0, ends[at + known.folded.length - 1] ?? 0]);
      return found.filter((span) => isSecretAt(text, span, known));
    });
    return hideSpans(text, spans);
  }

  /** Whether a parameter of an address holds a known value. Both arguments are folded. */
  isInParameter(name: string, value: string): boolean {
    if (this.isEmpty) return false;
    const isNested = /[?&#;][\w.[\]-]+=|[{,][\w-]+:/.test(value.slice(0, 4096));
    const parts = new Set([value, ...(isNested ? value.split(/[?&#;=:,{}[\]]/) : [])]);
    return this.#values.some((known) => {
      const { folded } = known;
      if (known.common || folded.length < MIN_LENGTH.parameter)
        return folded === value && isNameOf(known, name);
      const isDistinctive = folded.length >= MIN_LENGTH.word && !WORD_OR_NUMBER.test(folded);
      return isDistinctive ? value.includes(folded) : parts.has(folded);
    });
  }

  /** Whether a value in a body or a message is, as a whole, one of those that `hide` passes over. */
  isWholeValue(name: string, value: string): boolean {
    return this.#values.some(
      (known) =>
        known.value === value &&
        (known.common ? isNameOf(known, name) : value.length >= MIN_LENGTH.parameter),
    );
  }

  /** Whether a property holds a known value under the name of its field, or of a secret. */
  isValueOf(name: string, value: string): boolean {
    return this.#values.some((known) => known.value === value && isNameOf(known, name));
  }
}

function isNameOf(known: Known, name: string): boolean {
  if (name === known.name) return name !== '';
  const kind = secretKind(name);
  return kind === 'password' || kind === 'number';
}

function isSecretAt(text: string, [start, end]: Span, { value, common }: Known): boolean {
  if (value.length >= MIN_LENGTH.anywhere && !WORD_OR_NUMBER.test(value)) return true;
  const before = text.slice(Math.max(start - 40, 0), start);
  // The letter or digit that ends an escape, such as `\n` or `%3D`, belongs to no word.
  const followsWord = LETTER.test(before.slice(-1)) && !/(?:\\[nrt]|%(?:25)*[\da-f]{2})$/i.test(before);
  if (followsWord || LETTER.test(text.charAt(end))) return false;
  if (common || value.length < MIN_LENGTH.word)
    return labelsSecretField(INTRODUCTION.exec(before)?.[1] ?? '');
  // Digits that match across a space are some groups of a longer number, such as an IBAN.
  const isSplit = end - start > value.length && /^\d+$/.test(value);
  return !(isSplit && (/\d $/.test(before) || /^ \d/.test(text.slice(end, end + 2))));
}

function* indexesOf(text: string, wanted: string): Generator<number> {
  for (let at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + wanted.length)) yield at;
}
