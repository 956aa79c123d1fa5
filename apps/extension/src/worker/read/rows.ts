import { ToolError } from '@nexus/protocol';
import type { PageOfMany } from '../../injected/methods/rows.js';
import { quote } from '../../shared/text.js';
import type { Frame } from '../browser/frames.js';
import { locate } from '../locator/locate.js';
import { askVisible, frameIn, unresponsiveNotes } from '../page/frame-elements.js';
import { elementIdOf, frameOf, type Handle, type Page, wholePage } from '../page/page.js';
import { columnNames } from './row-formats.js';

const MAX_OTHERS = 3;

export interface Collection {
  handle: Handle;
  title: string;
  notes: string[];
}

/** Finds the table or list at a target, or by default the page's main one. A note lists the other candidates. */
export async function chooseCollection(page: Page, target: string | undefined): Promise<Collection> {
  const within = async (where: Frame | Handle) => {
    const found = await wholePage(page).ask(where, 'collections', elementIdOf(where));
    return found.map((collection) => ({ ...collection, handle: page.handle(frameOf(where), collection.id) }));
  };
  const root = target === undefined ? undefined : await locate(page, target);
  const { answers, silent } = root
    ? { answers: [await within((await frameIn(page, root.frame, root.id)) ?? root)], silent: 0 }
    : await askVisible(page, within);
  const [best, ...rest] = answers.flat().sort((a, b) => b.score - a.score);
  if (!best) {
    throw new ToolError(
      'TARGET_NOT_FOUND',
      `There is no table, grid or repeated list ${root ? 'at that target' : 'on this page'}. browser_get_page_text reads other content.`,
    );
  }
  const others = rest
    .filter(({ score }) => score > best.score / 50)
    .slice(0, MAX_OTHERS)
    .map(({ title, size, sample }) => `${title} (${size} rows, such as ${quote(sample)})`);
  return {
    ...best,
    notes: [
      ...(others.length > 0 ? [`other targets: ${others.join(', ')}`] : []),
      ...unresponsiveNotes(silent),
    ],
  };
}

export const MAX_ROWS = 100_000;
/** This is half of the file size limit, since quoting and UTF-8 add to the size. */
export const MAX_CHARS = 16_000_000;

/** What was read of a table or list on one page. */
export type PageOfRows = Awaited<ReturnType<RowReader['finish']>>;

/** Reads the rows of one table or list. A long virtualised list may take several calls. */
export class RowReader {
  readonly #all: { cells: string[]; identity: string }[] = [];
  #chars = 0;
  #done = false;

  private constructor(
    private readonly list: Handle,
    /** The injected script's id for this reader. */
    private readonly readerId: number,
    private readonly maxRows: number,
  ) {}

  static async start(page: Page, list: Handle, maxRows = MAX_ROWS, ofMany?: PageOfMany): Promise<RowReader> {
    const reader = wholePage(page);
    const readerId = await (ofMany
      ? reader.ask(list, 'startRows', list.id, ofMany)
      : reader.ask(list, 'startRows', list.id));
    return new RowReader(list, readerId, maxRows);
  }

  get count(): number {
    return this.#all.length;
  }

  /** Reads the remaining rows. Returns false if the time `until` comes first. */
  async advance(page: Page, until: number): Promise<boolean> {
    // Read one row more than was asked for, to find out whether any are left.
    while (!this.#done && this.#all.length <= this.maxRows && this.#chars < MAX_CHARS) {
      if (Date.now() >= until) return false;
      const wanted = this.maxRows + 1 - this.#all.length;
      const slice = await page.ask(this.list, 'moreRows', this.readerId, wanted);
      for (const { cells, identity } of slice.rows) {
        this.#all.push({ cells: cells.map((cell) => cell.replace(/\p{Cs}/gu, '\uFFFD')), identity });
        this.#chars += cells.join().length;
      }
      this.#done = slice.done;
      if (!slice.done) page.call.progress(`${this.#all.length} rows read`);
    }
    return true;
  }

  async finish(page: Page) {
    const end = await page.ask(this.list, 'finishRows', this.readerId);
    const width = this.#all.reduce((most, { cells }) => Math.max(most, cells.length), end.columns.length);
    return {
      ...end,
      columns: columnNames(end.columns, width),
      hasHeaders: end.isTable && end.columns.some(Boolean),
      rows: this.#all,
      chars: this.#chars,
      /** No limit ended the reading. */
      done: this.#done,
    };
  }
}
