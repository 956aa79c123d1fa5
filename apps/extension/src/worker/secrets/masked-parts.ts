import { HIDDEN } from './text-mask.js';

const RUN = new RegExp(`${HIDDEN}(?:[^\\p{L}]{0,8}?${HIDDEN})*`, 'u');

/** The parts of a text that a mask has replaced: `hunter2` for `a hunter2 b` and `a <hidden> b`. */
export function maskedParts(text: string, masked: string): string[] {
  if (text === masked) return [];
  // What stands between two secrets, if it is as little as a space, could also be found inside the first.
  const [first = '', ...kept] = masked.split(RUN);
  const parts: string[] = [];
  let from = first.length;
  for (const [index, piece] of kept.entries()) {
    const at = index === kept.length - 1 ? text.length - piece.length : text.indexOf(piece, from + 1);
    // The mask has changed more than that, so all the rest may be secret.
    if (at < from) return [...parts, text.slice(from)];
    parts.push(text.slice(from, at));
    from = at + piece.length;
  }
  return parts.filter((part) => part.trim() !== '');
}
