import { nextFrame } from '../../dom/animation.js';
import { isLoadingText } from '../../semantics/loading.js';
import { after, isEven, isPacked, type Mark, markOf, type Placed, placeRows } from './places.js';
import type { RowReader } from './reader.js';
import { spanIn, type VirtualList } from './virtual.js';

/** How long a list may take to draw or load the rows that were scrolled to. */
const PATIENCE_MS = 2000;
/** How long a list may take to measure the rows that it has drawn. */
const MEASURING_MS = 500;
/** Most lists draw within a few tasks of a scroll event, which is far sooner than the next frame. */
const QUICK_TRIES = 3;
const QUIET_FRAMES = 3;

/**
 * Scrolls through a virtualised list. Each step keeps the last row read in the document and goes on after it,
 * so rows are told apart by their place and never by their text.
 */
export class Sweep {
  /** The list has room for more rows, but drew none. */
  stalled = false;
  /** The last row read went missing, so rows around it may be lacking or doubled. */
  lostPlace = false;
  readonly #home: number;
  #last: Mark | undefined;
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
    this.#home = list.pane.scrollTop;
  }

  /** The next rows; none at the end. */
  async next(): Promise<string[][]> {
    const { pane } = this.list;
    const last = this.#last;
    const height = Math.min(pane.clientHeight, innerHeight);
    if (last) this.#scrollTo(Math.max(last.top, last.bottom - height / 2) - height / 8);
    else await this.#rewind();

    const until = performance.now() + PATIENCE_MS;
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
          packedBy ??= performance.now() + MEASURING_MS;
          if (performance.now() < packedBy) continue;
          this.#waitsForPacking = false;
        }
      }
      let fresh = last ? after(last, rows) : rows;
      if (!fresh && !late) continue;
      this.lostPlace ||= !fresh;
      fresh ??= rows.filter(({ top }) => top > (last?.top ?? 0) + 1);
      const values = fresh.map((row) => row.read());
      const pending = this.#waitsForContent ? values.findIndex(isPlaceholder) : -1;
      if (pending === 0 && late) this.#waitsForContent = false;
      const count = pending < 0 ? values.length : pending;
      const end = fresh[count - 1];
      if (end) {
        this.#last = markOf(end);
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
    this.#scrollTo(this.#home);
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
    const until = performance.now() + PATIENCE_MS;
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
