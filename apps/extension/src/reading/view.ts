import type { Frame } from '../tabs/frames.js';
import type { Handle, Page } from '../tabs/page.js';
import { linesSource, takeLines } from './cursors.js';
import { Outline } from './outline.js';

const MAX_VIEW_CHARS = 30_000;
const MAX_SHOWN_CHARS = 4000;
const MAX_BRIEF_CHARS = 300;

export interface View {
  title: string;
  lines: string[];
}

/** The outline of what is in view. */
export async function readView(page: Page, root: Frame | Handle): Promise<View> {
  const { outline, text, more } = await Outline.begin(page, root, MAX_VIEW_CHARS, { filter: 'viewport' });
  const rest = more ? ['# and more; browser_read_page with filter "viewport" has all'] : [];
  return { title: outline.title, lines: [...(text ? text.split('\n') : []), ...rest] };
}

/** What a view has that the one before had not. Only its ends are trimmed: in between, a repeated line is a new row's. */
export function newInView(page: Page, before: View, { title, lines }: View): string[] {
  const known = new Set(before.lines);
  const isNew = (line: string) => !known.has(line);
  const fresh = lines.slice(Math.max(lines.findIndex(isNew), 0), lines.findLastIndex(isNew) + 1);
  if (fresh.length === 0) return [];
  const text = takeLines(fresh, page.call.brief ? MAX_BRIEF_CHARS : MAX_SHOWN_CHARS);
  if (fresh.length === 0) return [text];
  const cursor = page.call.cursors.keep(page, linesSource(title, fresh));
  return [text, `# cut here; for more, browser_read_page with cursor="${cursor}"`];
}
