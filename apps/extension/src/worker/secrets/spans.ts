export const HIDDEN = '<hidden>';

/** Where a secret starts and ends in a text. */
export type Span = readonly [start: number, end: number];

/** Replaces each span with `HIDDEN`. Spans that overlap or touch become one. */
export function hideSpans(text: string, spans: Iterable<Span>): string {
  let [masked, from] = ['', 0];
  for (const [start, end] of [...spans].sort(([a], [b]) => a - b)) {
    if (start > from || masked === '') masked += text.slice(from, start) + HIDDEN;
    from = Math.max(from, end);
  }
  return masked + text.slice(from);
}
