import { replaceAmounts } from '../../../shared/money.js';

const MAX_LENGTH = 2000;

/** Letters that are written in several ways. Persian and Arabic keyboards have different codes for the same letter. */
const VARIANTS: Record<string, string> = {
  ß: 'ss',
  ё: 'е',
  ي: 'ی',
  ى: 'ی',
  ئ: 'ی',
  ك: 'ک',
  أ: 'ا',
  إ: 'ا',
  آ: 'ا',
};
const VARIANT = new RegExp(`[${Object.keys(VARIANTS).join('')}]`, 'g');
/** The dot that "İ" keeps in lower case, and Arabic's optional vowels and stretching. */
const OPTIONAL_MARKS = /\u0307|\u0640|[\u064B-\u0652]/g;

export function unifyLetters(text: string): string {
  return text.replace(OPTIONAL_MARKS, '').replace(VARIANT, (letter) => VARIANTS[letter] ?? letter);
}

/** Lower-case words between single spaces. A sum of money becomes the word `¤`, and punctuation the word `,`. */
export function normalize(text: string): string {
  const plain = text
    .slice(0, MAX_LENGTH)
    .replace(/\p{DI}/gu, '')
    .normalize('NFKC');
  const words = replaceAmounts(plain, ' ¤ ')
    .replace(/(?<=\p{Ll})(?!Pal\b)(?=\p{Lu})/gu, ' ')
    .toLowerCase()
    .replaceAll('🗑', ' delete ');
  return unifyLetters(words)
    .replace(/[^\p{L}\p{M}\p{N}¤]+/gu, (gap) => (/[,;:.!?،。、]/.test(gap) ? ' , ' : ' '))
    .replace(/^[ ,]+|[ ,]+$/g, '');
}

const UNSPACED = String.raw`\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}`;
const WORD = new RegExp(`[${UNSPACED}]{1,2} ?|[^ ${UNSPACED}]+ ?(?:, )?`, 'gu');

/** The words of a normalized text, each with the space after it. In Chinese and Japanese, two characters count as one. */
export function wordsOf(text: string): string[] {
  return text.match(WORD) ?? [];
}
