import type { ToolArgs } from '@nexus/protocol/tools';
import type { Handler } from '../../calls/dispatcher.js';
import { head, quote } from '../../page/text.js';
import { chooseCollection } from '../../reading/collections.js';
import type { Source } from '../../reading/cursors.js';
import { noteLines } from '../../reading/notes.js';
import { readPart } from '../../reading/parts.js';
import { rowsFile, rowsSource } from '../../reading/row-output.js';
import { RowReading } from '../../reading/rows.js';
import type { Page } from '../../tabs/page.js';

const MAX_CHARS = 16_000;
const SAMPLE_ROWS = 3;

export const extract: Handler<'browser_extract'> = (args, call, { tabs }) =>
  readPart(call, tabs, { ...args, maxChars: MAX_CHARS }, async (opened) => {
    const title = await opened.ask(opened.top, 'title');
    const reading = await RowReading.start(opened, await chooseCollection(opened, args.target), args.maxRows);
    let output: Source | undefined;
    return {
      title,
      take: async (page, maxChars) => {
        if (!output && !(await reading.advance(page)))
          return { text: `# ${reading.progress}, in the time of one call; the cursor goes on`, more: true };
        output ??= await deliver(page, title, reading, args);
        return output.take(page, maxChars);
      },
    };
  });

async function deliver(
  page: Page,
  title: string,
  reading: RowReading,
  { format = 'json', save }: ToolArgs<'browser_extract'>,
): Promise<Source> {
  const { notes, ...read } = await reading.finish(page);
  const masked = (cells: string[]) => cells.map((cell) => page.call.secrets.maskText(cell));
  const [columns, rows] = [masked(read.columns), read.rows.map(masked)];
  if (!save) return rowsSource(title, { columns, rows }, format, noteLines(notes));
  const path = await page.call.files.save(
    `${head(page.call.secrets.maskText(title), 60) || 'rows'}.${format}`,
    rowsFile({ columns, rows }, format),
  );
  const sample = { columns, rows: rows.slice(0, SAMPLE_ROWS) };
  return rowsSource(title, sample, format, noteLines([...notes, `saved as ${quote(path)}, which begins:`]));
}
