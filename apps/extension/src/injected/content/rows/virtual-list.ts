import { selfAndAncestors } from '../../dom/flat-tree.js';
import { boxOf, paneAround } from '../../dom/panes.js';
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

/** A virtualised list is recognised by the empty room that it keeps for the missing rows. */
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
  for (const holder of selfAndAncestors(parent)) {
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
function originOf(pane: Element): number {
  return pane.scrollTop - boxOf(pane).top;
}

/** A row with `display: contents` has no box but those of its cells. */
function rowBox(row: Element): DOMRect {
  let box = row.getBoundingClientRect();
  for (let inner = row.firstElementChild; inner && box.height === 0; inner = inner.firstElementChild)
    box = inner.getBoundingClientRect();
  return box;
}

/** A row, and where it lies in its pane's content. */
export interface Placed extends Row {
  top: number;
  bottom: number;
  left: number;
}

/** What finds a row again after the list has drawn itself anew. */
export interface RowPosition extends Placed {
  text: string | null;
  number: string | null;
}

/** Returns the rows in the order shown. A list that recycles its elements may have them in any order in the DOM. */
export function placeRows(rows: Row[], pane: Element): Placed[] {
  const origin = originOf(pane);
  const placed = rows
    .filter(({ element }) => element.childElementCount > 0 || !isBlank(element))
    .map((row) => {
      const { top, bottom, left } = rowBox(row.element);
      return { ...row, top: top + origin, bottom: bottom + origin, left };
    })
    .filter(({ bottom }) => bottom > 0);
  const style = placed[0] && getComputedStyle(placed[0].element);
  if (style?.position !== 'absolute' && style?.transform === 'none') return placed;
  return placed.sort((a, b) => Math.round(a.top - b.top) || a.left - b.left);
}

export function positionOf(row: Placed): RowPosition {
  return { ...row, text: row.element.textContent, number: numberOf(row.element) };
}

/** The rows after the marked one, or undefined if it is not among them. */
export function rowsAfter(mark: RowPosition, rows: Placed[]): Placed[] | undefined {
  const distance = (row: Placed) => Math.abs(row.top - mark.top) + Math.abs(row.left - mark.left);
  const same = rows.filter(({ element }) =>
    mark.number === null ? element.textContent === mark.text : numberOf(element) === mark.number,
  );
  // A live list changes a row's text where it stands.
  const candidates = same.length > 0 ? same : rows.filter((row) => mark.number === null && distance(row) < 2);
  const [found] = candidates.sort((a, b) => distance(a) - distance(b));
  return found && rows.slice(rows.indexOf(found) + 1);
}

/** Whether the rows have one height and spacing, and do not overlap. The list will then not move them any more. */
export function isEven(rows: Placed[]): boolean {
  const lines = rows.filter((row, index) => row.top !== rows[index - 1]?.top);
  const [first, second] = lines;
  if (!first || !second) return true;
  const [height, pace] = [first.bottom - first.top, second.top - first.top];
  const keepsStep = ({ top, bottom }: Placed, index: number) =>
    Math.abs(bottom - top - height) < 1 && Math.abs(top - first.top - index * pace) < 1;
  return pace > height - 1.5 && lines.every(keepsStep);
}

/** Whether all gaps between the rows are equal. Rows placed by a guess at their height overlap or leave holes. */
export function isPacked(rows: Placed[]): boolean {
  const gaps: number[] = [];
  let bottom = Number.NEGATIVE_INFINITY;
  for (const [index, row] of rows.entries()) {
    const startsLine = index > 0 && row.top !== rows[index - 1]?.top;
    if (startsLine) gaps.push(row.top - bottom);
    bottom = startsLine ? row.bottom : Math.max(bottom, row.bottom);
  }
  return gaps.every((gap) => Math.abs(gap - (gaps[0] ?? 0)) < 2);
}

function numberOf(row: Element): string | null {
  return row.ariaRowIndex ?? row.ariaPosInSet ?? row.getAttribute('data-index');
}
