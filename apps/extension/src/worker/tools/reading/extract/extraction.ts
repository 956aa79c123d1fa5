import { type ResultData, ToolError } from '@nexus/protocol';
import type { ToolArgs } from '@nexus/protocol/tools';
import { head, noteLines, quote } from '../../../../shared/text.js';
import { timeLeft } from '../../../base/deadline.js';
import { ignoreCodes, ignoreGone } from '../../../browser/errors.js';
import type { Call } from '../../../page/call.js';
import { type Page, type Source, wholePage } from '../../../page/page.js';
import { columnNames, type Rows, rowsFile, rowsSource } from '../../../read/row-formats.js';
import { type Collection, chooseCollection, RowReader } from '../../../read/rows.js';
import { type Ending, Harvest } from './harvest.js';
import { Paging } from './paging.js';

type Args = ToolArgs<'browser_extract'>;

const SAMPLE_ROWS = 3;
/** The time kept for reading the last slice and saving the file. */
const RESERVE_MS = 8000;
/** Rows and cells together. A message to the bridge may hold a million values. */
const MAX_DATA_VALUES = 950_000;

interface Outcome extends Rows {
  text: Source;
  complete: boolean;
  path?: string;
}

/** One use of `browser_extract`, which may last for several calls: first the reading, then the parts of its text. */
export class Extraction implements Source {
  /** Why a later page could not be read. The rows before it are kept. */
  failure: ToolError | undefined;
  /** Says that rows may be missing. A script's result repeats it. */
  warning: string | undefined;
  #outcome: Outcome | undefined;
  #pausedAt: string | undefined;
  #advancedBy: Call | undefined;

  private constructor(
    readonly title: string,
    /** The address of the first page. */
    readonly url: string,
    private readonly args: Args,
    private readonly chosen: Collection,
    private readonly harvest: Harvest,
    private readonly reading: RowReader | Paging,
  ) {}

  static async start(page: Page, args: Args): Promise<Extraction> {
    const { target, next, maxPages, maxRows } = args;
    const title = await page.ask(page.top, 'title');
    const chosen = await chooseCollection(page, target);
    const harvest = new Harvest(maxRows);
    const reading = await (next === undefined && maxPages === undefined
      ? RowReader.start(page, chosen.handle, maxRows)
      : Paging.start(page, chosen.handle, harvest, next, maxPages));
    return new Extraction(title, page.tab.url, args, chosen, harvest, reading);
  }

  get isFinished(): boolean {
    return !!this.#outcome;
  }

  get turnsPages(): boolean {
    return this.reading instanceof Paging;
  }

  get willClick(): boolean {
    return this.args.next !== undefined && !this.#outcome;
  }

  /** Reads on, until the rows end or the call's time does. */
  async advance(page: Page): Promise<void> {
    if (this.#outcome) return;
    this.#advancedBy = page.call;
    const { reading } = this;
    const until = Date.now() + timeLeft(page.call, RESERVE_MS);
    if (reading instanceof Paging) {
      const ending = await this.#follow(page, reading, until);
      if (ending) await this.#finish(page, ending);
    } else if (await reading.advance(page, until)) {
      this.harvest.add(await reading.finish(page));
      await this.#finish(page, { complete: true, scrolled: true });
    }
  }

  async take(page: Page, maxChars: number) {
    if (this.#outcome) return this.#outcome.text.take(page, maxChars);
    // The other readers accept any cursor, but must not click.
    if (page.call !== this.#advancedBy)
      throw new ToolError('INVALID_ARGUMENTS', 'Only browser_extract can go on with that cursor.');
    const { reading } = this;
    const progress = reading instanceof Paging ? this.harvest.progress : `${reading.count} rows read`;
    return {
      text: `# ${this.chosen.title}: ${progress} so far, in the time of one call; the cursor goes on`,
      more: true,
    };
  }

  /** What a program gets beside the text. */
  data(): Pick<ResultData, 'rows' | 'columns' | 'pages' | 'complete' | 'path'> {
    if (!this.#outcome) return {};
    const { columns, rows, complete, path } = this.#outcome;
    if (rows.length * (columns.length + 1) > MAX_DATA_VALUES)
      throw new ToolError(
        'TOO_LARGE',
        `${rows.length} rows of ${columns.length} columns are too many for data.rows, which holds ${MAX_DATA_VALUES} rows and cells together. ${path ? `They are saved as ${quote(path)}.` : 'Pass maxRows, or save them to a file in a call of its own.'}`,
      );
    const records = rows.map((row) =>
      Object.fromEntries(columns.map((name, index) => [name, row[index] ?? ''])),
    );
    return { rows: records, columns, pages: Math.max(this.harvest.pages, 1), complete, path };
  }

  async #follow(page: Page, paging: Paging, until: number): Promise<Ending | undefined> {
    const { tab, call } = page;
    try {
      if (this.#pausedAt !== undefined && this.#pausedAt !== tab.url)
        throw new ToolError('INTERRUPTED', 'The tab has left the list since the last call.');
      const ending = await paging.advance(page, until);
      this.#pausedAt = paging.isTurning ? undefined : tab.url;
      return ending;
    } catch (thrown) {
      const error = ToolError.from(thrown);
      const isOutOfTime = call.signal.aborted && error.code === 'TIMEOUT';
      if (this.harvest.pages === 0 || (call.signal.aborted && !isOutOfTime)) throw thrown;
      this.#pausedAt = undefined;
      if (isOutOfTime) return undefined;
      this.failure = error;
      return { reason: `page ${this.harvest.pages + 1} could not be read`, complete: false };
    }
  }

  async #finish(page: Page, ending: Ending): Promise<void> {
    const { title, chosen, args } = this;
    const { format = 'json' } = args;
    const { secrets, files } = page.call;
    const { facts, ...read } = this.harvest.result(ending);
    const masked = (cells: string[]) => cells.map((cell) => secrets.maskText(cell));
    const table = {
      columns: columnNames(masked(read.columns), read.columns.length),
      rows: read.rows.map(masked),
    };

    const control =
      read.complete && ending.scrolled && args.next === undefined && (await this.#likelyNext(page));
    const complete = read.complete && !control;
    if (ending.reason) facts.push(`${complete ? 'that is all' : 'stopped'}: ${ending.reason}`);
    if (control) facts.push(`more may follow: pass ${control} as next`);
    if (!complete && page.call.step) this.warning = 'browser_extract may not have all rows of the list';
    const notes = [`${chosen.title}: ${facts.join('; ')}`, ...chosen.notes];

    const name = `${head(secrets.maskText(title), 60) || 'rows'}.${format}`;
    const path = args.save ? await files.save(name, rowsFile(table, format)) : undefined;
    if (path) notes.push(`saved as ${quote(path)}, which begins:`);
    const shown = path ? { ...table, rows: table.rows.slice(0, SAMPLE_ROWS) } : table;
    this.#outcome = { ...table, complete, path, text: rowsSource(title, shown, format, noteLines(notes)) };
  }

  #likelyNext(page: Page): Promise<string | null | undefined> {
    const { handle } = this.chosen;
    return wholePage(page)
      .ask(handle, 'likelyNext', handle.id)
      .catch(ignoreCodes('STALE_REF'))
      .catch(ignoreGone);
  }
}
