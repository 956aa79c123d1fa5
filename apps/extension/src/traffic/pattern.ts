import { ToolError } from '@nexus/protocol';

const MAX_LENGTH = 500;

export const PATTERN_SYNTAX = 'A pattern is text to contain, in any case; * is anything and | is or.';

/**
 * A test for texts that contain the pattern. `*` is anything, `|` is or, and `^` and `$` are the ends. `.*` and `\.`
 * mean what a writer of regular expressions intends. Nothing backtracks, so no pattern can hang the worker.
 */
export function matcher(pattern = ''): (text: string) => boolean {
  if (pattern.length > MAX_LENGTH)
    throw new ToolError('INVALID_ARGUMENTS', `pattern is longer than ${MAX_LENGTH} characters.`);
  const options = pattern
    .toLowerCase()
    .split('|')
    .map((option) => option.trim())
    .filter(Boolean)
    .map(optionMatcher);
  return (text) => {
    const lower = text.toLowerCase();
    return options.length === 0 || options.some((matches) => matches(lower));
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

function optionMatcher(option: string): (text: string) => boolean {
  const open = `${option.startsWith('^') ? '' : '*'}${option.replace(/^\^|\$$/g, '')}${option.endsWith('$') ? '' : '*'}`;
  const [first = '', ...pieces] = open
    .split(/(?<!\\)\.\*(?!$)|\*/)
    .map((piece) => piece.replace(/\\(\W)/g, '$1'));
  const last = pieces.pop();
  if (last === undefined) return (text) => text === first;
  return (text) => {
    if (!text.startsWith(first)) return false;
    let from = first.length;
    for (const piece of pieces) {
      const at = text.indexOf(piece, from);
      if (at < 0) return false;
      from = at + piece.length;
    }
    return text.length - last.length >= from && text.endsWith(last);
  };
}
