import { ToolError } from '@nexus/protocol';
import { quote } from '../../shared/text.js';
import { timeLeft } from '../base/deadline.js';
import type { Frame } from '../browser/frames.js';
import { locate } from '../locator/locate.js';
import { askVisible, frameIn, unresponsiveNotes } from '../page/frame-elements.js';
import { elementIdOf, frameOf, type Handle, type Page, wholePage } from '../page/page.js';
import { columnNames, type Rows } from './row-formats.js';

const MAX_OTHERS = 3;

interface Collection {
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

const MAX_ROWS = 100_000;
/** This is half of the file size limit, since quoting and UTF-8 add to the size. */
const MAX_CHARS = 16_000_000;
/** The time kept for reading the last slice and saving the file. */
const RESERVE_MS = 8000;

/** Reads the rows of one table or list. A long virtualised list may take several calls. */
export class RowReader {
  readonly #all: string[][] = [];
  #chars = 0;
  #done = false;

  private constructor(
    private readonly chosen: Collection,
    /** The injected script's id for this reader. */
    private readonly readerId: number,
    private readonly maxRows: number,
  ) {}

  static async start(page: Page, chosen: Collection, maxRows = MAX_ROWS): Promise<RowReader> {
    const readerId = await wholePage(page).ask(chosen.handle, 'startRows', chosen.handle.id);
    return new RowReader(chosen, readerId, maxRows);
  }

  get progress(): string {
    return `${this.chosen.title}: ${this.#all.length} rows read so far`;
  }

  /** Reads the remaining rows. Returns false if the call's time runs out first. */
  async advance(page: Page): Promise<boolean> {
    const until = Date.now() + timeLeft(page.call, RESERVE_MS);
    // Read one row more than was asked for, to find out whether any are left.
    while (!this.#done && this.#all.length <= this.maxRows && this.#chars < MAX_CHARS) {
      if (Date.now() >= until) return false;
      const wanted = this.maxRows + 1 - this.#all.length;
      const slice = await page.ask(this.chosen.handle, 'moreRows', this.readerId, wanted);
      for (const row of slice.rows) {
        this.#all.push(row.map((cell) => cell.replace(/\p{Cs}/gu, '\uFFFD')));
        this.#chars += row.join().length;
      }
      this.#done = slice.done;
      if (!slice.done) page.call.progress(`${this.#all.length} rows read`);
    }
    return true;
  }

  async finish(page: Page): Promise<Rows & { notes: string[] }> {
    const end = await page.ask(this.chosen.handle, 'finishRows', this.readerId);
    const rows = this.#all.slice(0, this.maxRows);
    const width = rows.reduce((most, row) => Math.max(most, row.length), end.columns.length);
    const names = columnNames(end.columns, width);
    // Drop the empty columns that a list's decorative elements produce.
    const kept = [...names.keys()].filter((index) => end.isTable || rows.some((row) => row[index]));

    const total = this.#done ? this.#all.length : Math.max(end.size ?? 0, end.declaredRows);
    const count = `${rows.length} ${rows.length === 1 ? 'row' : 'rows'}`;
    const first = `the first ${count}${total > rows.length ? ` of ${total}` : ''}`;
    const facts: string[] = [];
    if (this.#all.length > this.maxRows) facts.push(first, 'maxRows left out the rest');
    else if (!this.#done) facts.push(first, 'the rest is too large');
    else if (end.stalled) facts.push(count, 'the list has room for more, but stopped showing new ones');
    else if (end.declaredRows > rows.length)
      facts.push(count, `the page says that there are ${end.declaredRows}`);
    else facts.push(count);
    if (end.lostPlace) facts.push('the list changed while it was read, so rows may be missing or doubled');
    if (end.withUnseenText > 0)
      facts.push(`text that a person cannot see was left out of ${end.withUnseenText} of them`);
    if (end.declaredColumns > width)
      facts.push(`only ${width} of its ${end.declaredColumns} columns are in the page`);
    return {
      columns: kept.map((index) => names[index] ?? ''),
      rows: rows.map((row) => kept.map((index) => row[index] ?? '')),
      notes: [`${this.chosen.title}: ${facts.join('; ')}`, ...this.chosen.notes],
    };
  }
}
