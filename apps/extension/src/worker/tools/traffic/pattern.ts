import { ToolError } from '@nexus/protocol';
import { matchesGlob } from '../../../shared/text.js';
import { HIDDEN } from '../../secrets/text-mask.js';

const MAX_LENGTH = 500;
const MAX_OPTIONS = 8;
const MAX_SPELLINGS = 64;
/** A word that is part of this may match a method or a masked secret, and then need not be in the address. */
const NOT_IN_URL = `get head post put patch delete options propfind proppatch mkcol copy move unlock report search query ${HIDDEN}`;

export const PATTERN_SYNTAX = 'A pattern is text to contain, in any case; * is anything and | is or.';

/**
 * A test for texts that contain the pattern. `*` is anything, `|` is or, and `^` and `$` are the ends. `.*` and `\.`
 * mean what a writer of regular expressions intends.
 */
export function matcher(pattern = ''): (text: string) => boolean {
  if (pattern.length > MAX_LENGTH)
    throw new ToolError('INVALID_ARGUMENTS', `pattern is longer than ${MAX_LENGTH} characters.`);
  const options = pattern
    .toLowerCase()
    .split('|')
    .map((option) => option.trim())
    .filter(Boolean)
    .map(piecesOf);
  return (text) => {
    const lower = text.toLowerCase();
    return options.length === 0 || options.some((pieces) => matchesGlob(lower, pieces));
  };
}

/** For requests. An address holds no space, so one in the pattern stands between a method, an address and an outcome. */
export function requestMatcher(pattern = ''): (method: string, url: string, outcome?: string) => boolean {
  const matches = matcher(
    pattern
      .split('|')
      .map((option) => option.trim().replace(/\s+/g, ' *'))
      .join('|'),
  );
  return (method, url, outcome) =>
    matches(url) || matches(`${method} ${url}`) || (!!outcome && matches(`${method} ${url} ${outcome}`));
}

/**
 * Chrome's own URL patterns for at least the requests that `requestMatcher` accepts. They heed case, so each option
 * gives the end of its longest word in every spelling: `v2` gives `*v2*` and `*V2*`.
 */
export function urlPatterns(pattern: string): string[] {
  const options = pattern.toLowerCase().split('|');
  const words = options.map((option) => {
    const all = piecesOf(option.trim()).flatMap((piece) => piece.split(/[\s<>]/));
    return all.filter((word) => !NOT_IN_URL.includes(word)).sort((a, b) => b.length - a.length)[0];
  });
  if (words.length > MAX_OPTIONS || words.includes(undefined)) return ['*'];
  return words.flatMap((word = '') => spellings(word).map((each) => `*${each.replace(/[?\\]/g, '\\$&')}*`));
}

function spellings(word: string): string[] {
  let ends = [''];
  for (const character of [...word].reverse()) {
    const cases = [...new Set([character, character.toUpperCase()])];
    if (ends.length * cases.length > MAX_SPELLINGS) break;
    ends = cases.flatMap((each) => ends.map((end) => each + end));
  }
  return ends;
}

/** The texts between an option's wildcards. The first or last is empty where the option is open at that end. */
function piecesOf(option: string): string[] {
  const open = `${option.startsWith('^') ? '' : '*'}${option.replace(/^\^|\$$/g, '')}${option.endsWith('$') ? '' : '*'}`;
  return open.split(/(?<!\\)\.\*(?!$)|\*/).map((piece) => piece.replace(/\\(\W)/g, '$1'));
}
