/**
 * Whether a text consists of these pieces in order, with anything between them: `a*b*` is `['a', 'b', '']`.
 * Nothing backtracks, so no pattern can hang the worker.
 */
export function matchesGlob(text: string, [first = '', ...pieces]: string[]): boolean {
  const last = pieces.pop();
  if (last === undefined) return text === first;
  if (!text.startsWith(first)) return false;
  let from = first.length;
  for (const piece of pieces) {
    const at = text.indexOf(piece, from);
    if (at < 0) return false;
    from = at + piece.length;
  }
  return text.length - last.length >= from && text.endsWith(last);
}
