import { escapeLineStart, head } from '../../shared/text.js';
import type { Page, Source } from '../page/page.js';

/** Past this, the bridge would have to cut a part to the clients' token limit, and the cursor would skip what it cut. */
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

/** A text that is known in full, read a part at a time. */
export function linesSource(title: string, lines: string[]): Source {
  return {
    title,
    take: async (_, maxChars) => ({ text: takeLines(lines, maxChars), more: lines.length > 0 }),
  };
}

/** The next part of a source. If more follows, its last line has the cursor for that. */
export async function nextPart(page: Page, source: Source, maxChars: number): Promise<string> {
  const { text, more } = await source.take(page, maxChars);
  if (!more) return text;
  return `${text}\n# cut here; for more, call again with cursor="${page.context.cursors.keep(page, source)}"`;
}

/** The last line of a result that shows the start of an outline, for a tool that takes no cursor itself. */
export function continueLine(page: Page, rest: Source): string {
  return `# cut here; for more, browser_read_page with cursor="${page.context.cursors.keep(page, rest)}"`;
}
