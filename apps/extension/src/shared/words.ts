import { stemmer } from 'stemmer';

/** Scripts without spaces are matched character by character. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{N}])+/gu;
/** Written as one word or as two. */
const PHRASES = /\b(log|sign|check|drop|e)[ -](in|on|out|up|box|down|mail)\b/g;
const FILLERS = new Set(
  'a an the to of for in on at with and or that this my is are was when what where how row section'.split(
    ' ',
  ),
);
const FIELDS = ['textbox', 'searchbox', 'combobox', 'spinbutton'];
const ROLES_BY_WORD = new Map(
  Object.entries({
    button: ['button', 'clickable'],
    icon: ['button', 'clickable', 'img'],
    field: FIELDS,
    input: FIELDS,
    box: [...FIELDS, 'checkbox'],
    bar: FIELDS,
    textarea: ['textbox'],
    search: ['searchbox'],
    dropdown: ['combobox', 'listbox'],
    select: ['combobox', 'listbox'],
    toggle: ['switch', 'checkbox'],
    image: ['img'],
    picture: ['img'],
    title: ['heading'],
    table: ['grid', 'treegrid'],
    menu: ['menuitem', 'navigation'],
  }).map(([word, roles]) => [stemmer(word), roles]),
);
const SYNONYMS = [
  'login signin logon',
  'logout signout',
  'signup register',
  'delete remove trash',
  'close dismiss',
  'cart basket bag',
  'settings preferences',
].map((group) => group.split(' ').map(stemmer));

/** One word of a query. */
export interface Term {
  stem: string;
  synonyms: string[];
  roles: string[];
}

/** Splits texts into stems, without case and accents. It caches the stems for one search. */
export class Words {
  readonly #stems = new Map<string, string>();

  of(text: string): string[] {
    return split(text).map((word) => this.stem(word));
  }

  stem(word: string): string {
    let stem = this.#stems.get(word);
    if (stem === undefined) {
      stem = stemmer(word);
      this.#stems.set(word, stem);
    }
    return stem;
  }
}

export function termsOf(query: string): Term[] {
  const all = split(query);
  const distinctive = all.filter((word) => !FILLERS.has(word));
  return [...new Set((distinctive.length > 0 ? distinctive : all).map(stemmer))].map((stem) => ({
    stem,
    synonyms: SYNONYMS.find((group) => group.includes(stem)) ?? [],
    roles: ROLES_BY_WORD.get(stem) ?? [],
  }));
}

/** 0 to 1: how well a word of the page answers a term. Numbers match only whole. */
export function matchScore({ stem, synonyms }: Term, word: string): number {
  if (word === stem) return 1;
  if (synonyms.includes(word)) return 0.8;
  if (stem.length < 3 || /\d/.test(stem)) return 0;
  return word.startsWith(stem) || (stem.length > 4 && word.includes(stem)) ? 0.6 : 0;
}

function split(text: string): string[] {
  const lower = text.toLowerCase();
  // Most text is ASCII, for which the Unicode classes only cost time.
  if (/^[ -~]*$/.test(lower)) return lower.replace(PHRASES, '$1$2').match(/[a-z\d]+/g) ?? [];
  return lower.normalize('NFKD').replace(/\p{M}/gu, '').replace(PHRASES, '$1$2').match(WORD) ?? [];
}
