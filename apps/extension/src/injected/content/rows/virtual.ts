import { lineage } from '../../dom/flat-tree.js';
import { boxOf, paneAround } from '../panes.js';
import { isBlank, type Row } from './reader.js';

/** A list that keeps only some of its rows in the document. */
export interface VirtualList {
  pane: Element;
  /** The element that is as high as all rows together. */
  holder: Element;
}

/** What headers and padding may add to a list: in pixels, and in characters. */
const SLACK = 150;
const HEADER_TEXT = 400;

/** A virtualised list shows itself by the empty room that it keeps for the missing rows. */
export function virtualListOf(rows: Row[]): VirtualList | undefined {
  const elements = rows.map(({ element }) => element).filter((element) => !isBlank(element));
  const parent = elements[0]?.parentElement;
  const pane = parent && paneAround(parent, 'y');
  if (!parent || !pane) return undefined;
  let [top, bottom, length] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY, 0];
  for (const element of elements) {
    const box = rowBox(element);
    [top, bottom] = [Math.min(top, box.top), Math.max(bottom, box.bottom)];
    length += element.textContent?.length ?? 0;
  }
  for (const holder of lineage(parent)) {
    if ((holder.textContent?.length ?? 0) > length * 2 + HEADER_TEXT) break;
    const span = spanIn({ pane, holder });
    if (span.bottom - span.top > bottom - top + SLACK) return { pane, holder };
    if (holder === pane) break;
  }
  return undefined;
}

/** Where the list begins and ends, measured from the top of its pane's content. */
export function spanIn({ pane, holder }: VirtualList): { top: number; bottom: number } {
  if (holder === pane) return { top: 0, bottom: pane.scrollHeight };
  const { top, bottom } = holder.getBoundingClientRect();
  return { top: top + originOf(pane), bottom: bottom + originOf(pane) };
}

/** What turns a height in the viewport into one in the pane's content. */
export function originOf(pane: Element): number {
  return pane.scrollTop - boxOf(pane).top;
}

/** A row with `display: contents` has no box but those of its cells. */
export function rowBox(row: Element): DOMRect {
  let box = row.getBoundingClientRect();
  for (let inner = row.firstElementChild; inner && box.height === 0; inner = inner.firstElementChild)
    box = inner.getBoundingClientRect();
  return box;
}
