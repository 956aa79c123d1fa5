import type { Rows } from '../../../read/row-formats.js';
import { RowMerge } from '../../../read/row-merge.js';
import { MAX_ROWS, type PageOfRows } from '../../../read/rows.js';

/** Why no further page was read. */
export interface Ending {
  /** None if only one page was asked for, or if a limit on rows was reached. */
  reason?: string;
  /** The list is known to end there. */
  complete: boolean;
  /** Only scrolling was tried at the end. */
  scrolled?: boolean;
}

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Puts a list's "tag 2" after its "tag", although it may first appear many rows later, and `url` last. */
function groupByName(indexes: number[], columns: string[]): void {
  const bases = columns.map((name) => name.replace(/ \d+$/, ''));
  const rank = (index: number) =>
    columns[index] === 'url' ? columns.length : bases.indexOf(bases[index] ?? '');
  indexes.sort((a, b) => rank(a) - rank(b));
}

/** The rows that one extraction has read, and what must be said of them. */
export class Harvest {
  readonly merge = new RowMerge();
  /** Stays 0 unless pages are followed. */
  pages = 0;
  chars = 0;
  #last: PageOfRows | undefined;
  #stalled = false;
  #lostPlace = false;
  #withUnseenText = 0;

  constructor(readonly maxRows = MAX_ROWS) {}

  get progress(): string {
    return `${counted(this.merge.count, 'row')} of ${counted(this.pages, 'page')} read`;
  }

  get isFull(): boolean {
    return this.merge.count > this.maxRows && this.merge.merged().rows.length > this.maxRows;
  }

  add(page: PageOfRows): ReturnType<RowMerge['add']> {
    const before = this.merge.count;
    const outcome = this.merge.add(page);
    if (outcome !== 'new' && this.#last) return outcome;
    const added = this.merge.count - before;
    this.#last = page;
    this.chars += (page.chars * added) / (page.rows.length || 1);
    this.#stalled ||= page.stalled;
    this.#lostPlace ||= page.lostPlace;
    this.#withUnseenText += Math.min(page.withUnseenText, added);
    return outcome;
  }

  /** `facts` begins with the number of rows. */
  result(ending: Ending): Rows & { facts: string[]; complete: boolean } {
    const { columns, rows: all, repeats, doubtful, twins } = this.merge.merged();
    const {
      isTable = false,
      done = true,
      size = 0,
      declaredRows = 0,
      declaredColumns = 0,
    } = this.#last ?? {};
    const rows = all.slice(0, this.maxRows);
    // Drop the empty columns that a list's decorative elements produce.
    const kept = [...columns.keys()].filter((index) => isTable || rows.some((row) => row[index]));
    if (!isTable && this.pages > 0) groupByName(kept, columns);

    const isCut = all.length > rows.length;
    const isTooLarge = !isCut && (!done || (!ending.complete && !ending.reason));
    const total = this.pages > 0 ? declaredRows : done ? all.length : Math.max(size ?? 0, declaredRows);
    const count = counted(rows.length, 'row');
    const amount =
      isCut || isTooLarge ? `the first ${count}${total > rows.length ? ` of ${total}` : ''}` : count;
    const gaps = [
      (isCut && 'maxRows left out the rest') ||
        (isTooLarge && 'the rest is too large') ||
        (this.#stalled && 'the list has room for more, but stopped showing new ones') ||
        (declaredRows > rows.length && `the page says that there are ${declaredRows}`),
      this.#lostPlace && 'the list changed while it was read, so rows may be missing or doubled',
      declaredColumns > columns.length &&
        `only ${columns.length} of its ${declaredColumns} columns are in the page`,
      doubtful > 0 &&
        `${counted(doubtful, 'row')} ended one page and began the next, and may really be there twice`,
    ];
    const facts = [
      this.pages > 0 ? `${amount} from ${counted(this.pages, 'page')}` : amount,
      ...gaps,
      repeats > 0 && `left out ${counted(repeats, 'repeat')} of rows from earlier pages`,
      twins > 0 && `kept ${counted(twins, 'row')} with the same content as one on an earlier page`,
      this.#withUnseenText > 0 &&
        `text that a person cannot see was left out of ${this.#withUnseenText} of them`,
    ];
    return {
      columns: kept.map((index) => columns[index] ?? ''),
      rows: rows.map((row) => kept.map((index) => row[index] ?? '')),
      facts: facts.filter((fact) => fact !== false),
      complete: ending.complete && !gaps.some(Boolean),
    };
  }
}
