import type { Readable } from 'node:stream';

const END_KEPT = 1000;

/**
 * Yields the trimmed, non-empty lines of a stream. `readline` is not used, because it also breaks lines at
 * U+2028, which JSON allows in a string.
 * @param limit A longer line has its middle removed to bound memory, but stays longer than the limit so that
 * the caller can reject it.
 */
export async function* linesOf(stream: Readable, limit = Number.POSITIVE_INFINITY): AsyncGenerator<string> {
  let start = '';
  let end = '';
  const take = () => {
    // Trimming must not bring a line that has lost a part back under the limit.
    const line = start.length > limit ? start + end : start.trim();
    start = end = '';
    return line;
  };
  for await (const chunk of stream.setEncoding('utf8')) {
    for (const [index, piece] of String(chunk).split('\n').entries()) {
      const line = index > 0 && take();
      if (line) yield line;
      if (start.length > limit) end = (end + piece).slice(-END_KEPT);
      else start += piece;
    }
  }
  const last = take();
  if (last) yield last;
}
