import type { Rows } from './row-formats.js';

/** The rows of one page, as `RowReader` gives them. */
export interface Batch {
  columns: string[];
  rows: { cells: string[]; identity: string }[];
  /** The list still shows the rows of the batch before, and these are only the ones that it added. */
  onlyAdded: boolean;
}

interface Entry {
  /** By the columns of all pages. A column that came later is missing. */
  cells: string[];
  /** The record's id and links, if it has any. */
  identity: string;
  /** Equal for rows that cannot be told apart. */
  key: string;
}

export interface Merged extends Rows {
  /** Rows that were left out, because an earlier page had shown them. */
  repeats: number;
  /** Those of `repeats` that could also be a second row of the same content. */
  doubtful: number;
  /** Rows that were kept, although an earlier page had one of the same content. */
  twins: number;
}

/** This changes while a list is being read. */
const AGE = /\b(?:(?:\d+|an?) ?(?:s|m|h|sec|second|min|minute|hour)s? ago|(?:just )?now)\b/gi;

/** Joins the pages of a list, so that each row is there once and each value is in its column. */
export class RowMerge {
  readonly #columns = new Map<string, number>();
  readonly #pages: Entry[][] = [];
  readonly #known = new Set<string>();
  /** The rows that the list has in the page now. */
  #shown: Entry[] = [];
  /** Repeats included. */
  count = 0;

  /** Whether most rows in the page are alike, so that another page might look the same. */
  get isMonotonous(): boolean {
    return this.#shown.length > 1 && distinct(this.#shown) <= this.#shown.length / 2;
  }

  sharesColumn(columns: string[]): boolean {
    return columns.some((name) => this.#columns.has(name));
  }

  /** Returns `same` if the list has not moved on, and `earlier` if it has gone back to a page that was read. */
  add({ columns, rows, onlyAdded }: Batch): 'new' | 'same' | 'earlier' {
    for (const name of columns) if (!this.#columns.has(name)) this.#columns.set(name, this.#columns.size);
    const places = columns.map((name) => this.#columns.get(name) ?? 0);
    const entries = rows.map((row) => entryOf(row, places));
    const fresh = onlyAdded ? entries : beyond(this.#shown, entries);
    if (fresh.length === 0) return 'same';
    const content = fresh.map(({ key }) => key).join('\n');
    // A row that a feed adds twice is no sign that the feed has begun again.
    if (this.#known.has(content) && (distinct(fresh) > 1 || (!onlyAdded && fresh === entries)))
      return 'earlier';
    this.#known.add(content);
    this.#shown = onlyAdded ? this.#shown.concat(entries) : entries;
    this.#pages.push(fresh);
    this.count += fresh.length;
    return 'new';
  }

  merged(): Merged {
    const pages = this.#pages;
    const byIdentity = pages.length > 1 && identitiesAreUnique(pages);
    const hasTwins = pages.some((page) => distinct(page) < page.length);
    const overlaps = pages.map((page, index) => overlap(pages[index - 1] ?? [], page));
    const alwaysOverlaps = pages.length > 2 && overlaps.slice(1).every((length) => length > 0);
    const earlier = new Set<string>();
    const kept: Entry[] = [];
    let [doubtful, twins] = [0, 0];
    for (const [index, page] of pages.entries()) {
      let length = overlaps[index] ?? 0;
      // Different rows in the same order are an overlap. One row on both sides of the break may be two.
      if (!byIdentity && !alwaysOverlaps && distinct(page.slice(0, length)) === 1) {
        if (hasTwins) length = 0;
        else doubtful += length;
      }
      for (const entry of page.slice(length)) {
        if (earlier.has(entry.key) && byIdentity) continue;
        if (earlier.has(entry.key)) twins++;
        kept.push(entry);
      }
      for (const { key } of page) earlier.add(key);
    }
    const columns = [...this.#columns.keys()];
    const rows = kept.map(({ cells }) => columns.map((_, index) => cells[index] ?? ''));
    return { columns, rows, repeats: this.count - rows.length, doubtful, twins };
  }
}

function entryOf({ cells, identity }: Batch['rows'][number], places: number[]): Entry {
  const placed: string[] = [];
  for (const [index, cell] of cells.entries()) if (cell) placed[places[index] ?? index] = cell;
  const texts = Array.from(placed, (cell = '') => cell.replace(AGE, 'ago'));
  return { cells: placed, identity, key: JSON.stringify([identity, texts]) };
}

function distinct(entries: Entry[]): number {
  return new Set(entries.map(({ key }) => key)).size;
}

/** The rows of `now` that are not those of `before` drawn again, of which a few may have changed or moved. */
function beyond(before: Entry[], now: Entry[]): Entry[] {
  if (before.length === 0 || now.length < before.length) return now;
  const inPlace = before.filter((entry, index) => isSameRecord(entry, now[index]));
  if (inPlace.length === before.length || distinct(inPlace) > before.length * 0.75)
    return now.slice(before.length);
  if (now.length === before.length) return now;
  const left = new Map<string, number>();
  for (const { key } of before) left.set(key, (left.get(key) ?? 0) + 1);
  const added = now.filter(({ key }) => {
    const count = left.get(key) ?? 0;
    left.set(key, count - 1);
    return count <= 0;
  });
  return now.length - added.length > before.length * 0.75 ? added : now;
}

function isSameRecord(a: Entry, b: Entry | undefined): boolean {
  if (a.key === b?.key) return true;
  const equal = a.cells.filter((cell, index) => cell === b?.cells[index]);
  return a.identity !== '' && a.identity === b?.identity && equal.length > a.cells.length / 2;
}

/** How many rows at the start of a page are the last ones of the page before. */
function overlap(before: Entry[], page: Entry[]): number {
  for (let length = Math.min(before.length, page.length); length > 0; length--) {
    const start = before.length - length;
    if (page[0]?.key !== before[start]?.key) continue;
    if (page.slice(0, length).every(({ key }, index) => key === before[start + index]?.key)) return length;
  }
  return 0;
}

/** Whether every row has links or an id of its own. A link to a customer, which several orders share, is not that. */
function identitiesAreUnique(pages: Entry[][]): boolean {
  const keys = new Map<string, string>();
  return pages.every(
    (page) =>
      distinct(page) === page.length &&
      page.every(({ identity, key }) => {
        const known = keys.get(identity) ?? key;
        keys.set(identity, key);
        return identity !== '' && known === key;
      }),
  );
}
