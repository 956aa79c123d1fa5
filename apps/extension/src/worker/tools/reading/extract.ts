import type { ToolArgs } from '@nexus/protocol/tools';
import { head, noteLines, quote } from '../../../shared/text.js';
import type { Page, Source } from '../../page/page.js';
import { rowsFile, rowsSource } from '../../read/row-formats.js';
import { chooseCollection, RowReader } from '../../read/rows.js';
import type { Handler } from '../handler.js';
import { readPart } from './read-part.js';

const MAX_CHARS = 16_000;
const SAMPLE_ROWS = 3;

export const browser_extract: Handler<'browser_extract'> = (args, call, { tabs }) =>
  readPart(call, tabs, { ...args, maxChars: MAX_CHARS }, async (opened) => {
    const title = await opened.ask(opened.top, 'title');
    const reading = await RowReader.start(opened, await chooseCollection(opened, args.target), args.maxRows);
    let output: Source | undefined;
    return {
      title,
      take: async (page, maxChars) => {
        if (!output && !(await reading.advance(page)))
          return { text: `# ${reading.progress}, in the time of one call; the cursor goes on`, more: true };
        output ??= await showOrSave(page, title, reading, args);
        return output.take(page, maxChars);
      },
    };
  });

async function showOrSave(
  page: Page,
  title: string,
  reading: RowReader,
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
