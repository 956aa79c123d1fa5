import type { Readable } from 'node:stream';

/** The lines that hold text, trimmed. `readline` would also break at U+2028, which JSON allows in a string. */
export async function* linesOf(stream: Readable): AsyncGenerator<string> {
  let unfinished = '';
  for await (const chunk of stream.setEncoding('utf8')) {
    const lines = String(chunk).split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    yield* lines.map((line) => line.trim()).filter(Boolean);
  }
  if (unfinished.trim()) yield unfinished.trim();
}
