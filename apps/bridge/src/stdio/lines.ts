import type { Readable } from 'node:stream';

const END_KEPT = 1000;

/**
 * The lines that hold text, trimmed. `readline` would also break at U+2028, which JSON allows in a string.
 * @param limit A longer line loses its middle, so that it cannot fill the memory, and is still too long.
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
