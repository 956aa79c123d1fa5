import type { PageText } from '../../../shared/control-words.js';
import type { Language } from './language.js';
import { english } from './languages/english.js';
import { LANGUAGES } from './languages/index.js';
import { normalize, wordsOf } from './normalize.js';
import { COMMON_WORDS } from './vocabulary.js';

/** A letter of a script that none of the languages uses. */
const OTHER_SCRIPT =
  /[^\P{L}\p{sc=Latin}\p{sc=Cyrillic}\p{scx=Arabic}\p{scx=Han}\p{scx=Kana}\p{scx=Hira}\p{sc=Hangul}]/u;
/** The shares of common words from which a text may be, and surely is, in a language. */
const LIKELY = 0.06;
const SURE = 0.2;
/** Plain letters in fewer words than these may well be English, even if none of the words is a common one. */
const FEW_WORDS = { declared: 12, undeclared: 6 };

/**
 * The language that a page is in, if it can be told and has words here. The text decides where it can, because `lang`
 * is often missing, or left at the "en" of a template.
 */
export function languageOf({ lang, sample }: PageText): Language | undefined {
  const tag = primaryTag(lang);
  const declared = LANGUAGES.find(({ tags }) => tags.includes(tag));
  const text = normalize(sample);
  const words = distinctWords(text);
  if (words.filter((word) => OTHER_SCRIPT.test(word)).length > words.length / 3) return undefined;

  let best = { language: english, count: 0 };
  for (const [language, common] of COMMON_WORDS) {
    const count = new Set(text.match(common)).size;
    if (count > best.count || (count === best.count && language === declared)) best = { language, count };
  }
  const share = best.count / Math.max(words.length, 1);
  if (best.count >= 4 && share >= SURE) return best.language;
  // Nobody declares another language than English by accident.
  if (tag && declared !== english) return declared;
  if (best.language === declared) return share >= LIKELY / 2 ? declared : undefined;
  // One word in a longer text is chance.
  return share >= (best.count > 1 ? LIKELY : 2 * LIKELY) ? best.language : undefined;
}

/** Whether a page seems to be in a language that has no words here, so that its labels cannot be judged. */
export function isInOtherLanguage(page: PageText): boolean {
  if (languageOf(page)) return false;
  const tag = primaryTag(page.lang);
  if (tag && tag !== 'en') return true;
  const words = distinctWords(normalize(page.sample));
  return words.length >= FEW_WORDS[tag ? 'declared' : 'undeclared'] || /[^a-z0-9]/.test(words.join(''));
}

function primaryTag(lang: string): string {
  return lang.toLowerCase().match(/[a-z]+/)?.[0] ?? '';
}

function distinctWords(text: string): string[] {
  const words = wordsOf(text).map((word) => word.replace(/[ ,]+$/, ''));
  return [...new Set(words)].filter((word) => /\p{L}/u.test(word));
}
