import type { Language } from './language.js';
import { LANGUAGES } from './languages/index.js';
import { unifyLetters } from './normalize.js';

type List = Exclude<keyof Language, 'tags' | 'unspaced' | 'exactAccents'>;

const SHORT_FORMS: Record<string, string> = {
  '(': '(?:',
  '*': '[^ ]*',
  _: '[^ ]+',
  '~': '(?: [^ ]+){0,3} ',
  '#': '[0-9]+',
};
const WITHOUT_KEY: Record<string, string> = { ä: 'ae?', ö: 'oe?', ü: 'ue?', ı: 'i', ł: 'l' };

/** One list of a language as the source of a regular expression for normalized text. */
function source(language: Language, list: List): string {
  const phrases = unifyLetters(language[list]?.trim() ?? '(?!)')
    .replace(/\n */g, '|')
    .replace(/\((?!\?)|[*_~#]/g, (form) => SHORT_FORMS[form] ?? form);
  if (language.exactAccents) return `(?:${phrases})`;
  const lenient = phrases.replace(
    /[à-ž]/g,
    (letter) => `(?:${letter}|${WITHOUT_KEY[letter] ?? letter.normalize('NFD').charAt(0)})`,
  );
  return `(?:${lenient})`;
}

/** Matches what `pattern` gives for any of the languages, as whole words where a language has spaces. */
function anyOf(languages: Language[], pattern: (language: Language) => string, flags = ''): RegExp {
  const join = (some: Language[]) => some.map(pattern).join('|') || '(?!)';
  const spaced = join(languages.filter(({ unspaced }) => !unspaced));
  const unspaced = join(languages.filter(({ unspaced }) => unspaced));
  return new RegExp(`(?<![^ ])(?:${spaced})(?![^ ])|${unspaced}`, flags);
}

const inAnyLanguage = (...lists: List[]) =>
  anyOf(LANGUAGES, (language) => lists.map((list) => source(language, list)).join('|'));

export const SENDS = inAnyLanguage('sends');
export const PAYS = inAnyLanguage('pays');
export const DESTROYS = inAnyLanguage('removes', 'destroys');
export const WARNS = inAnyLanguage('warns');
export const IRREVERSIBLE = inAnyLanguage('irreversible');
export const CARD = inAnyLanguage('card');
export const CONFIRMS = anyOf(LANGUAGES, (language) => `^${source(language, 'confirms')}`);
export const PROCEEDS = anyOf(LANGUAGES, (language) => `^${source(language, 'proceeds')}$`);
export const DECLINES = anyOf(LANGUAGES, (language) => `^${source(language, 'declines')}`);

const HARMLESS = anyOf(LANGUAGES, (language) => source(language, 'harmless'), 'g');

/** "Remove all filters" and "Filter entfernen: Rot", but not "Delete filter and account". */
const REMOVES_TRIFLE = anyOf(LANGUAGES, (language) => {
  const [verb, trifle] = [source(language, 'removes'), source(language, 'trifles')];
  const [space, word] = language.unspaced ? ['[ をの]?', '[^ ]{0,4}'] : [' ', '(?:[^ ]+ )?'];
  return `^(?:${verb}${space}${word}${trifle}|${word}${trifle}${space}${verb})(?: , [^,]+)?$`;
});

const FALSE_FRIENDS = new Map(
  LANGUAGES.map((language) => [language, anyOf([language], () => source(language, 'falseFriends'), 'g')]),
);

export const COMMON_WORDS = new Map(
  LANGUAGES.map((language) => [language, anyOf([language], () => source(language, 'common'), 'g')]),
);

/** A normalized text without the phrases in which a risky word is harmless. */
export function withoutHarmless(text: string): string {
  return REMOVES_TRIFLE.test(text) ? '' : text.replace(HARMLESS, '-');
}

/** A normalized text without the words that are risky only in other languages than this one. */
export function withoutFalseFriends(text: string, language: Language | undefined): string {
  const friends = language && FALSE_FRIENDS.get(language);
  return friends ? text.replace(friends, '-') : text;
}
