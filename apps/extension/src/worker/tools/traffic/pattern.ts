import { ToolError } from '@nexus/protocol';
import { matchesGlob } from '../../../shared/text.js';
import { HIDDEN } from '../../secrets/text-mask.js';

const MAX_LENGTH = 500;
const MAX_OPTIONS = 8;
const MAX_CASINGS = 64;
/** A word found in this text may match a method or a masked secret, so it need not occur in the URL. */
const NOT_IN_URL = `get head post put patch delete options propfind proppatch mkcol copy move unlock report search query ${HIDDEN}`;

export const PATTERN_SYNTAX = 'A pattern is text to contain, in any case; * is anything and | is or.';

/**
 * Returns a test for whether a text contains the pattern. `*` matches anything, `|` separates alternatives, and `^` and
 * `$` are anchors. `.*` and `\.` work as they do in a regular expression.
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

/** Like `matcher`, for requests. URLs have no spaces, so a space separates method, URL and outcome: `POST /api 500`. */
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
 * Returns `Fetch.enable` patterns that cover every request that `requestMatcher` accepts. They are case-sensitive, so
 * the end of each alternative's longest word is listed in every casing: `v2` gives `*v2*` and `*V2*`.
 */
export function urlPatterns(pattern: string): string[] {
  const options = pattern.toLowerCase().split('|');
  const words = options.map((option) => {
    const all = piecesOf(option.trim()).flatMap((piece) => piece.split(/[\s<>]/));
    return all.filter((word) => !NOT_IN_URL.includes(word)).sort((a, b) => b.length - a.length)[0];
  });
  if (words.length > MAX_OPTIONS || words.includes(undefined)) return ['*'];
  return words.flatMap((word = '') => casings(word).map((each) => `*${each.replace(/[?\\]/g, '\\$&')}*`));
}

function casings(word: string): string[] {
  let ends = [''];
  for (const character of [...word].reverse()) {
    const cases = [...new Set([character, character.toUpperCase()])];
    if (ends.length * cases.length > MAX_CASINGS) break;
    ends = cases.flatMap((each) => ends.map((end) => each + end));
  }
  return ends;
}

/** Splits an alternative at its wildcards. An unanchored end gives an empty piece: `^a*b` is `['a', 'b', '']`. */
function piecesOf(option: string): string[] {
  const open = `${option.startsWith('^') ? '' : '*'}${option.replace(/^\^|\$$/g, '')}${option.endsWith('$') ? '' : '*'}`;
  return open.split(/(?<!\\)\.\*(?!$)|\*/).map((piece) => piece.replace(/\\(\W)/g, '$1'));
}
