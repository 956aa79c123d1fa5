import { ToolError } from '@nexus/protocol';
import { escapeLineStart, head } from '../../shared/text.js';
import { placeAt } from './access.js';
import type { Page } from './page.js';

export interface Part {
  text: string;
  more: boolean;
}

/** Something long that is read in parts. */
export interface Source {
  /** The page's title when the reading began. */
  title: string;
  take(page: Page, maxChars: number): Promise<Part>;
}

interface CursorPosition {
  tabId: number;
  /** Where it was read. The tab may have moved on, and another client may bring the cursor. */
  address: string;
  source: Source;
  /** What the cursor gave when it was used, so that a repeated call loses nothing. */
  given?: string;
}

const MAX_PLACES = 32;
/** Past this, the bridge would have to cut a part to the clients' token limit, and the cursor would skip what it cut. */
const MAX_WEIGHT = 50_000;

/** A Chinese or Japanese character costs as many tokens as several Latin letters. */
function weightOf(line: string): number {
  return line.length + 2 * (line.match(/[\u0800-\uFFFF]/g)?.length ?? 0);
}

/** The places at which long results were cut. */
export class Cursors {
  readonly #places = new Map<string, CursorPosition>();

  /** The source's next part. If more follows, its last line has the cursor for that. */
  async read(page: Page, source: Source, maxChars: number): Promise<string> {
    const { text, more } = await source.take(page, maxChars);
    return more ? `${text}\n# cut here; for more, call again with cursor="${this.keep(page, source)}"` : text;
  }

  keep(page: Page, source: Source): string {
    const cursor = crypto.randomUUID().slice(0, 6);
    this.#places.set(cursor, { tabId: page.tab.id, address: page.tab.frames.addressOf(page.top), source });
    for (const oldest of [...this.#places.keys()].slice(0, -MAX_PLACES)) this.#places.delete(oldest);
    return cursor;
  }

  tabOf(cursor: string): number {
    return this.#place(cursor).tabId;
  }

  async resume(page: Page, cursor: string, maxChars: number): Promise<{ title: string; text: string }> {
    const place = this.#place(cursor);
    await page.call.gate.visit(placeAt(place.address, 'The page of that cursor'));
    page.check();
    place.given ??= await this.read(page, place.source, maxChars);
    return { title: place.source.title, text: place.given };
  }

  #place(cursor: string): CursorPosition {
    const place = this.#places.get(cursor.trim());
    if (!place)
      throw new ToolError(
        'STALE_REF',
        'That cursor is unknown or has expired. Read the page again without it.',
      );
    return place;
  }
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
  const piece = head(
    first,
    weightOf(first) > MAX_WEIGHT ? Math.min(maxChars, MAX_WEIGHT / 4) : maxChars,
  ).replace(/\\$/, '');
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
