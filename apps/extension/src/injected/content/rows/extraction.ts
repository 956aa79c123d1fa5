import { nextFrame } from '../../dom/animation.js';
import { isLoadingText } from '../../semantics/states.js';
import { identityOf, isFiller, type ReadRows } from './progress.js';
import type { Row, RowReader } from './reader.js';
import {
  isEven,
  isPacked,
  type Placed,
  placeRows,
  positionOf,
  type RowPosition,
  rowsAfter,
  spanIn,
  type VirtualList,
  virtualListOf,
} from './virtual-list.js';

/** This is well within the time that one command to a frame may take. */
const SLICE_MS = 500;

/** Reads the rows of one collection, in slices of at most `SLICE_MS`. */
export class Extraction {
  readonly #reader: RowReader;
  readonly #scroller: ListScroller | undefined;
  readonly #rows: Row[];
  #next = 0;
  /** Only the rows that the list has added since the last page are read. */
  readonly #onlyAdded: boolean;

  /** @param paging Given if this is one page of several. */
  constructor(
    reader: RowReader,
    private readonly paging?: { read: ReadRows; control: Element | undefined },
  ) {
    this.#reader = reader;
    const rows = reader.rows();
    const list = virtualListOf(rows);
    this.#scroller = list && new ListScroller(reader, list);
    const data = rows.filter(({ element }) => !paging || !isFiller(element, paging.control));
    const kept = list ? undefined : paging?.read.keptAmong(data.map(({ element }) => element));
    this.#rows = data.filter(({ element }) => !kept?.has(element));
    this.#onlyAdded = !!kept?.size;
  }

  /** At least `wanted` more rows, unless the time or the collection ends first. */
  async more(wanted: number): Promise<{ rows: { cells: string[]; identity: string }[]; done: boolean }> {
    const until = performance.now() + SLICE_MS;
    const rows = [];
    while (rows.length < wanted && performance.now() < until) {
      const next = this.#scroller ? await this.#scroller.next() : this.#nextStatic();
      if (next.length === 0) return { rows, done: true };
      for (const cells of next) {
        if (!this.#reader.isTable && !cells.some(Boolean)) continue;
        const element = this.paging && this.#reader.elements.get(cells);
        if (element && this.#scroller && isFiller(element, this.paging?.control)) continue;
        if (element) this.paging?.read.add(element);
        rows.push({ cells, identity: element ? identityOf(element) : '' });
      }
    }
    return { rows, done: false };
  }

  async finish() {
    const { collection, columns, isTable } = this.#reader;
    await this.#scroller?.finish();
    const setSize = collection.querySelector(':scope > [aria-setsize]')?.ariaSetSize;
    return {
      columns,
      isTable,
      onlyAdded: this.#onlyAdded,
      /** The list was scrolled through, and then stopped drawing rows or was removed. */
      stalled: !!this.#scroller && (this.#scroller.stalled || !collection.isConnected),
      lostPlace: !!this.#scroller?.lostPlace,
      withUnseenText: this.#reader.withUnseenText.size,
      /** How many rows there are, where that is known without reading them all. */
      size: this.#scroller ? null : this.#rows.length,
      /** What the page says of itself. A grid's row count includes its header. */
      declaredRows: Number(collection.ariaRowCount ?? setSize) - Number(isTable && columns.length > 0) || 0,
      declaredColumns: Number(collection.ariaColCount) || 0,
    };
  }

  #nextStatic(): string[][] {
    const row = this.#rows[this.#next++];
    return row ? [row.read()] : [];
  }
}

/** How long a list may take to draw or load the rows that were scrolled to. */
const DRAW_TIMEOUT_MS = 2000;
/** How long a list may take to measure the rows that it has drawn. */
const LAYOUT_TIMEOUT_MS = 500;
/** Most lists draw within a few tasks of a scroll event, which is far sooner than the next frame. */
const QUICK_TRIES = 3;
const QUIET_FRAMES = 3;

/**
 * Scrolls through a virtualised list. Each step keeps the last row read in the document and goes on after it,
 * so rows are told apart by their place and never by their text.
 */
class ListScroller {
  /** The list has room for more rows, but drew none. */
  stalled = false;
  /** The last row read went missing, so rows around it may be lacking or doubled. */
  lostPlace = false;
  readonly #initialScrollTop: number;
  #last: RowPosition | undefined;
  /** Until a second step has found rows, the empty room may be only padding. */
  #steps = 0;
  /** Rows that stayed blank or "loading" for a whole wait are what the list has to show. */
  #waitsForContent = true;
  /** Likewise, rows that stayed unevenly spaced are meant to be. */
  #waitsForPacking = true;

  constructor(
    private readonly reader: RowReader,
    private readonly list: VirtualList,
  ) {
    this.#initialScrollTop = list.pane.scrollTop;
  }

  /** The next rows; none at the end. */
  async next(): Promise<string[][]> {
    const { pane } = this.list;
    const last = this.#last;
    const height = Math.min(pane.clientHeight, innerHeight);
    if (last) this.#scrollTo(Math.max(last.top, last.bottom - height / 2) - height / 8);
    else await this.#rewind();

    const until = performance.now() + DRAW_TIMEOUT_MS;
    let packedBy: number | undefined;
    for (let tries = 0, layout = ''; ; tries++) {
      await (tries < QUICK_TRIES ? nextTask() : nextFrame());
      const late = performance.now() > until && tries >= QUICK_TRIES + QUIET_FRAMES;
      const rows = this.#placed();
      if (!isEven(rows) && !late) {
        // A list that measures its rows moves them in the frames after it has drawn them.
        const before = layout;
        layout = tries < QUICK_TRIES ? '' : rows.map(({ top }) => Math.round(top)).join();
        tries = Math.max(tries, QUICK_TRIES - 1);
        if (!layout || layout !== before) {
          packedBy = undefined;
          continue;
        }
        if (this.#waitsForPacking && !isPacked(rows)) {
          packedBy ??= performance.now() + LAYOUT_TIMEOUT_MS;
          if (performance.now() < packedBy) continue;
          this.#waitsForPacking = false;
        }
      }
      let fresh = last ? rowsAfter(last, rows) : rows;
      if (!fresh && !late) continue;
      this.lostPlace ||= !fresh;
      fresh ??= rows.filter(({ top }) => top > (last?.top ?? 0) + 1);
      const values = fresh.map((row) => row.read());
      const pending = this.#waitsForContent ? values.findIndex(isPlaceholder) : -1;
      if (pending === 0 && late) this.#waitsForContent = false;
      const count = pending < 0 ? values.length : pending;
      const end = fresh[count - 1];
      if (end) {
        this.#last = positionOf(end);
        this.#steps++;
        return values.slice(0, count);
      }
      if (pending === 0) continue;
      const room = last ? spanIn(this.list).bottom - last.bottom : 0;
      const full = !last || room < (this.#steps > 1 ? last.bottom - last.top : height);
      if (late || (full && tries >= QUICK_TRIES + QUIET_FRAMES)) {
        this.stalled = room > height;
        return [];
      }
    }
  }

  /** Puts the list back where it was. */
  async finish(): Promise<void> {
    this.#scrollTo(this.#initialScrollTop);
    await nextFrame();
  }

  async #rewind(): Promise<void> {
    const { pane } = this.list;
    const { top } = spanIn(this.list);
    const from = pane.scrollTop;
    const firstTop = () => this.#placed()[0]?.top ?? Number.POSITIVE_INFINITY;
    const before = firstTop();
    this.#scrollTo(top);
    if (pane.scrollTop >= from) return;
    const until = performance.now() + DRAW_TIMEOUT_MS;
    do await nextFrame();
    while (before > top + 1 && firstTop() >= before && performance.now() < until);
  }

  #scrollTo(top: number): void {
    const { pane } = this.list;
    pane.scrollTo({ top, behavior: 'instant' });
    // The browser's own event waits for the next frame, which would take 17 ms for each screen of rows.
    if (pane === document.scrollingElement) document.dispatchEvent(new Event('scroll', { bubbles: true }));
    else pane.dispatchEvent(new Event('scroll'));
  }

  #placed(): Placed[] {
    return placeRows(this.reader.rows(), this.list.pane);
  }
}

function isPlaceholder(values: string[]): boolean {
  return values.filter(Boolean).every(isLoadingText);
}

/** Timers are slowed to 4 ms once they nest; messages are not. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
