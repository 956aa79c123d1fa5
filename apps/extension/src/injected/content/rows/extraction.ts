import type { SecretFields } from '../../semantics/secrets.js';
import { type Row, RowReader } from './reader.js';
import { Sweep } from './sweep.js';
import { virtualListOf } from './virtual.js';

/** Well within the time that one command to a frame may take. */
const SLICE_MS = 500;

/** The reading of one collection's rows, a slice of time at a time. */
export class Extraction {
  readonly #reader: RowReader;
  readonly #sweep: Sweep | undefined;
  readonly #rows: Row[];
  #next = 0;

  constructor(collection: Element, secrets: SecretFields) {
    this.#reader = new RowReader(collection, secrets);
    this.#rows = this.#reader.rows();
    const list = virtualListOf(this.#rows);
    this.#sweep = list && new Sweep(this.#reader, list);
  }

  /** At least `wanted` more rows, unless the time or the collection ends first. */
  async more(wanted: number): Promise<{ rows: string[][]; done: boolean }> {
    const until = performance.now() + SLICE_MS;
    const rows: string[][] = [];
    while (rows.length < wanted && performance.now() < until) {
      const next = this.#sweep ? await this.#sweep.next() : this.#nextStill();
      if (next.length === 0) return { rows, done: true };
      for (const row of next) if (this.#reader.isTable || row.some(Boolean)) rows.push(row);
    }
    return { rows, done: false };
  }

  async finish() {
    const { collection, columns, isTable } = this.#reader;
    await this.#sweep?.finish();
    const setSize = collection.querySelector(':scope > [aria-setsize]')?.ariaSetSize;
    return {
      columns,
      isTable,
      /** The list was scrolled through, and then stopped drawing rows or was removed. */
      stalled: !!this.#sweep && (this.#sweep.stalled || !collection.isConnected),
      lostPlace: !!this.#sweep?.lostPlace,
      /** How many rows there are, where that is known without reading them all. */
      size: this.#sweep ? null : this.#rows.length,
      /** What the page says of itself. A grid's row count includes its header. */
      declaredRows: Number(collection.ariaRowCount ?? setSize) - Number(isTable && columns.length > 0) || 0,
      declaredColumns: Number(collection.ariaColCount) || 0,
    };
  }

  #nextStill(): string[][] {
    const row = this.#rows[this.#next++];
    return row ? [row.read()] : [];
  }
}
