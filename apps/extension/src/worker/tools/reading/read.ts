import { ToolError } from '@nexus/protocol';
import type { ToolArgs } from '@nexus/protocol/tools';
import { byMerit, type Hit, MAX_HITS } from '../../../shared/query.js';
import { head, noteLines, quote } from '../../../shared/text.js';
import { locate } from '../../locator/locate.js';
import { approvalTargetAt } from '../../page/access.js';
import type { Call } from '../../page/call.js';
import { askVisible, unresponsiveNotes } from '../../page/frame-elements.js';
import { markListeners } from '../../page/mouse-listeners.js';
import { type Page, type Source, wholePage } from '../../page/page.js';
import { pageReport, type ToolReport } from '../../page/report.js';
import { retryOnNavigation } from '../../page/retry.js';
import { openMarkdown } from '../../read/markdown.js';
import { Outline } from '../../read/outline.js';
import { nextPart } from '../../read/parts.js';
import { rowsFile, rowsSource } from '../../read/row-formats.js';
import { chooseCollection, RowReader } from '../../read/rows.js';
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

/** Returns the first part of the source that `open` creates or, given a cursor, the part that follows it. */
function readPart(
  call: Call,
  tabs: Tabs,
  { cursor, maxChars }: { cursor?: string; maxChars: number },
  open: (page: Page) => Promise<Source>,
): Promise<ToolReport> {
  const position = cursor ? tabs.cursors.get(cursor) : undefined;
  return tabs.use(call, { use: 'read', tabId: position?.tabId, borrowed: !!position }, async (page) => {
    const report = ({ title }: Source, text: string) => pageReport(page, title, text || '# nothing to show');
    if (!position)
      return retryOnNavigation(page, async () => {
        const source = await open(page);
        return report(source, await nextPart(page, source, maxChars));
      });
    await call.gate.requestSite(approvalTargetAt(position.address, 'The page of that cursor'));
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

/** If some results match every word, only this many partial matches are listed. */
const MAX_PARTIAL = 3;
const MIN_SHARE_OF_BEST = 0.5;

export const browser_find: Handler<'browser_find'> = async ({ query }, call, { tabs }) => {
  if (!/[\p{L}\p{N}]/u.test(query))
    throw new ToolError('INVALID_ARGUMENTS', 'The query has no words. Give some, such as: search field.');
  return tabs.read(call, async (page) => {
    const { answers, silent } = await askVisible(page, async (frame) => {
      await markListeners(page, frame);
      return wholePage(page).ask(frame, 'search', query);
    });
    const wholes = answers.reduce((sum, answer) => sum + answer.wholes, 0);
    const lines = listHits(answers.flatMap(({ hits }) => hits).sort(byMerit), wholes);
    const report = pageReport(page, await page.ask(page.top, 'title'), lines.join('\n'));
    return { ...report, events: unresponsiveNotes(silent) };
  });
};

function listHits(ranked: Hit[], wholes: number): string[] {
  const [best] = ranked;
  if (!best)
    return ['# nothing visible matches; a long list may hold only its rows in view, so scroll or extract it'];
  const whole = ranked.filter((hit) => hit.whole).slice(0, MAX_HITS);
  const partial = ranked
    .filter((hit) => !hit.whole && hit.score >= best.score * MIN_SHARE_OF_BEST)
    .slice(0, Math.min(MAX_HITS - whole.length, wholes > 0 ? MAX_PARTIAL : MAX_HITS));
  return [
    ...whole.map(({ line }) => line),
    ...(wholes > whole.length ? [`# and ${wholes - whole.length} more; add words to narrow it`] : []),
    ...(partial.length > 0 ? ['# with only some of the words:'] : []),
    ...partial.map(({ line }) => line),
  ];
}
