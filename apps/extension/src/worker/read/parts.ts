import { escapeLineStart, head } from '../../shared/text.js';
import type { Page, Source } from '../page/page.js';

/** The bridge would truncate a heavier part to the client's token limit, and the cursor would skip the lost text. */
const MAX_WEIGHT = 50_000;

/** A Chinese or Japanese character costs as many tokens as several Latin letters. */
function weightOf(line: string): number {
  return line.length + 2 * (line.match(/[\u0800-\uFFFF]/g)?.length ?? 0);
}

/** Removes and joins as many whole lines as fit. A first line that alone is too long is split. */
export function takeLines(lines: string[], maxChars: number): string {
  let count = 0;
  let [size, weight] = [0, 0];
  for (const line of lines) {
    size += line.length + 1;
    weight += weightOf(line) + 1;
    if (size > maxChars || weight > MAX_WEIGHT) break;
    count++;
  }
  const [first] = lines;
  if (count > 0 || first === undefined) return lines.splice(0, count).join('\n');
  const limit = weightOf(first) > MAX_WEIGHT ? Math.min(maxChars, MAX_WEIGHT / 4) : maxChars;
  const piece = head(first, limit).replace(/\\$/, '');
  const space = piece.lastIndexOf(' ');
  const end = space > maxChars / 2 ? space : piece.length;
  lines[0] = escapeLineStart(first.slice(end).trimStart());
  return first.slice(0, end);
}

export function linesSource(title: string, lines: string[]): Source {
  return {
    title,
    take: async (_, maxChars) => ({ text: takeLines(lines, maxChars), more: lines.length > 0 }),
  };
}

export interface Part {
  text: string;
  cursor?: string;
}

/** Returns the next part of a source. If more follows, the last line gives the cursor for it. */
export async function nextPart(page: Page, source: Source, maxChars: number): Promise<Part> {
  const { text, more } = await source.take(page, maxChars);
  if (!more) return { text };
  const cursor = page.context.cursors.keep(page, source);
  return { text: `${text}\n# cut here; for more, call again with cursor="${cursor}"`, cursor };
}

/** Returns the line that points to `browser_read_page` for the rest, for tools that take no cursor themselves. */
export function continueLine(page: Page, rest: Source): string {
  return `# cut here; for more, browser_read_page with cursor="${page.context.cursors.keep(page, rest)}"`;
}
