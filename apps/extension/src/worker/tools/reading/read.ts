import type { ToolArgs } from '@nexus/protocol/tools';
import { head, noteLines, quote } from '../../../shared/text.js';
import { locate } from '../../locator/locate.js';
import { placeAt } from '../../page/access.js';
import type { Call } from '../../page/call.js';
import type { Page, Source } from '../../page/page.js';
import { pageReport, type ToolReport } from '../../page/report.js';
import { retryOnNavigation } from '../../page/retry.js';
import { openMarkdown } from '../../read/markdown.js';
import { Outline } from '../../read/outline.js';
import { nextPart } from '../../read/parts.js';
import { rowsFile, rowsSource } from '../../read/row-formats.js';
import { chooseCollection, RowReading } from '../../read/rows.js';
import type { Tabs } from '../../tabs/tabs.js';
import type { Handler } from '../handler.js';

export const browser_read_page: Handler<'browser_read_page'> = (args, call, { tabs }) =>
  readPart(call, tabs, args, async (page) => {
    const { target, filter, urls, maxChars } = args;
    const root = target === undefined ? page.top : await locate(page, target);
    return Outline.open(page, root, { filter, urls }, maxChars);
  });

export const browser_get_page_text: Handler<'browser_get_page_text'> = (args, call, { tabs }) =>
  readPart(call, tabs, args, async (page) => {
    const { target, urls = false } = args;
    return openMarkdown(page, target === undefined ? undefined : await locate(page, target), urls);
  });

interface PartRequest {
  tabId?: number;
  cursor?: string;
  maxChars: number;
}

/** The result of a tool that reads in parts: the start of what `open` gives, or what follows the cursor. */
function readPart(
  call: Call,
  tabs: Tabs,
  { tabId, cursor, maxChars }: PartRequest,
  open: (page: Page) => Promise<Source>,
): Promise<ToolReport> {
  const position = cursor ? tabs.cursors.get(cursor) : undefined;
  return tabs.use(call, 'read', { tabId: position?.tabId ?? tabId, borrowed: !!position }, async (page) => {
    const report = ({ title }: Source, text: string) => pageReport(page, title, text || '# nothing to show');
    if (!position)
      return retryOnNavigation(page, async () => {
        const source = await open(page);
        return report(source, await nextPart(page, source, maxChars));
      });
    await call.gate.visit(placeAt(position.address, 'The page of that cursor'));
    page.check();
    position.given ??= await nextPart(page, position.source, maxChars);
    return report(position.source, position.given);
  });
}

const MAX_CHARS = 16_000;
const SAMPLE_ROWS = 3;

export const browser_extract: Handler<'browser_extract'> = (args, call, { tabs }) =>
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
