import { FRAME_TAGS, framesIn } from '../dom/embedded.js';
import { descendants, parentOf } from '../dom/flat-tree.js';
import { isDrawn } from '../dom/visibility.js';
import { roleOf } from './roles.js';

const PAGE_STRUCTURE = 'table, form, h1, h2, h3, h4, h5, h6, fieldset, pre, [role=row]';
/** Most rows have neither, and one query is enough to find that out. */
const STRUCTURE_OR_FRAME = `${PAGE_STRUCTURE}, ${FRAME_TAGS}`;
const MAX_ROW_TEXT = 1500;

/** Whether a row holds values, which read best as one line. Old pages also use rows to lay out whole sections. */
export function isDataRow(row: Element): boolean {
  if (
    row.querySelector(STRUCTURE_OR_FRAME) &&
    (row.querySelector(PAGE_STRUCTURE) || framesIn(row).length > 0)
  )
    return false;
  return (row.textContent?.length ?? 0) < MAX_ROW_TEXT;
}

export function isLayoutTable(element: Element): boolean {
  if (
    !(element instanceof HTMLTableElement) ||
    element.caption ||
    element.tHead ||
    element.hasAttribute('role')
  )
    return false;
  const first = element.querySelector('tr');
  if (first?.querySelector(':scope > th')) return false;
  return !first?.nextElementSibling || !isDataRow(first) || element.querySelector('table') !== null;
}

/** The limit that HTML sets for `colspan`. */
const MAX_COLUMNS = 1000;
const TABLE_ROLES = new Set(['table', 'grid', 'treegrid']);
const CELL = 'td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]';

export interface TableRow {
  element: Element;
  /** By column. */
  cells: (Element | undefined)[];
}

export function isTable(element: Element): boolean {
  return TABLE_ROLES.has(roleOf(element)) && !isLayoutTable(element);
}

/**
 * The visible rows of a table or ARIA grid, without those of tables inside it.
 * @param headerRow The row that shows which columns there are, if it is in another table.
 */
export function tableRows(table: Element, headerRow?: Element): { head: TableRow[]; body: TableRow[] } {
  const groups = new Map<Element | null, RawRow[]>();
  const numbered = new Map<string, RawRow>();
  let topCells = headerRow && partsOf(headerRow, CELL);
  for (const element of partsOf(table, 'tr, [role=row]').filter(isShownRow)) {
    const all = partsOf(element, CELL);
    if (!topCells && all.length > 1) topCells = all;
    const cells = cellsWithPlace(all, topCells ?? all);
    if (cells.length === 0) continue;
    // A grid with pinned columns draws each row in several pieces.
    const piece = numbered.get(element.ariaRowIndex ?? '');
    if (piece && cells[0]?.ariaColIndex) {
      for (const cell of cells) piece.cells.push(cell);
      continue;
    }
    const row = { element, cells };
    if (element.ariaRowIndex) numbered.set(element.ariaRowIndex, row);
    const group = element.localName === 'tr' ? parentOf(element) : table;
    if (!groups.get(group)?.push(row)) groups.set(group, [row]);
  }
  const rows = [...groups]
    .sort(([a], [b]) => groupOrder(a) - groupOrder(b))
    .flatMap(([, group]) => placeCells(group));
  const count = countHeadRows(rows);
  return { head: rows.slice(0, count), body: rows.slice(count) };
}

/** Whether one cell takes up the row, as the title of a table or of a group of its rows does. */
export function isTitleRow({ cells }: TableRow): boolean {
  return cells.length > 1 && cells.every((cell) => cell === cells[0]);
}

function countHeadRows(rows: TableRow[]): number {
  const firstOfBody = rows.findIndex((row) => !isHeadRow(row));
  let count = firstOfBody < 0 ? rows.length : firstOfBody;
  const inHead = ({ element }: TableRow) => element.parentElement?.localName === 'thead';
  if (rows.some(inHead)) {
    const head = rows.slice(0, count).filter(inHead);
    return head.findLastIndex((row) => !isTitleRow(row)) + 1 || head.length;
  }
  // The title of the first group of rows is made of header cells too, but names no column.
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const namesColumns = ({ cells }: TableRow, index: number) =>
    new Set(index === 0 ? cells : cells.filter((cell) => cell?.textContent?.trim())).size > 1;
  if (width > 1) count = rows.slice(0, count).findLastIndex(namesColumns) + 1;
  return count;
}

/** A spreadsheet hides its header row, and shows a copy of it that stays in place while it scrolls. */
function isShownRow(row: Element): boolean {
  return isDrawn(row) || (row.parentElement?.localName === 'thead' && row.checkVisibility());
}

/**
 * The cells that take a column. An invisible cell does. One that is not displayed does only if its column is, so
 * that the values after it stay under their headers.
 */
function cellsWithPlace(cells: Element[], topCells: Element[]): Element[] {
  const hasBox = (cell: Element | undefined) => !!cell && (cell.checkVisibility() || isDrawn(cell));
  const boxed = cells.filter(hasBox);
  if (boxed.length === cells.length || boxed.length === 0 || cells.length !== topCells.length) return boxed;
  const isPlain = boxed.every((cell) => spanOf(cell).columns === 1);
  return isPlain && boxed.length < topCells.filter(hasBox).length
    ? cells.filter((cell, column) => hasBox(cell) || hasBox(topCells[column]))
    : boxed;
}

/** A row with its cells as the document has them, before spans are resolved. */
interface RawRow {
  element: Element;
  cells: Element[];
}

/** Puts the cells of a row group in their columns. A cell that spans stands in every place that it covers. */
function placeCells(rows: RawRow[]): TableRow[] {
  if (rows.every(({ element }) => element.ariaRowIndex))
    rows.sort((a, b) => Number(a.element.ariaRowIndex) - Number(b.element.ariaRowIndex));
  const grid: TableRow['cells'][] = rows.map(() => []);
  rows.forEach(({ cells }, top) => {
    let left = 0;
    for (const cell of cells) {
      const declared = Number(cell.ariaColIndex);
      // A spreadsheet keeps the cells that a merged one covers, and does not display them.
      if (grid[top]?.[declared >= 1 ? declared - 1 : left] && !cell.checkVisibility()) {
        left++;
        continue;
      }
      if (declared >= 1) left = declared - 1;
      else while (grid[top]?.[left] !== undefined) left++;
      const span = spanOf(cell);
      const right = Math.min(left + span.columns, MAX_COLUMNS);
      for (const row of grid.slice(top, top + span.rows))
        for (let column = left; column < right; column++) row[column] = cell;
      left = right;
    }
  });
  return rows.map(({ element }, index) => ({ element, cells: Array.from(grid[index] ?? []) }));
}

function groupOrder(group: Element | null): number {
  return Number(group?.localName === 'tfoot') - Number(group?.localName === 'thead');
}

function isHeadRow({ element, cells }: TableRow): boolean {
  if (element.parentElement?.localName === 'thead') return true;
  const heads = (cell?: Element) =>
    cell?.matches('th:not([scope=row], [role=rowheader]), [role=columnheader]');
  // The corner above the row headers is often an empty data cell.
  return (
    !!heads(cells.findLast((cell, column) => column === 1 || cell?.textContent?.trim()) ?? cells[0]) &&
    cells.every((cell) => heads(cell) || !cell?.textContent?.trim())
  );
}

function partsOf(whole: Element, selector: string): Element[] {
  const parts: Element[] = [];
  const enter = (element: Element) => !element.matches(selector) && !isTable(element);
  for (const node of descendants(whole, enter))
    if (node instanceof Element && node.matches(selector)) parts.push(node);
  return parts;
}

/** A row span of 0 reaches to the end of the row group. */
function spanOf(cell: Element): { columns: number; rows: number } {
  const native = cell instanceof HTMLTableCellElement;
  const rows = native ? cell.rowSpan : Number(cell.ariaRowSpan ?? 1);
  return {
    columns: Math.max((native ? cell.colSpan : Number(cell.ariaColSpan)) || 1, 1),
    rows: rows === 0 ? Number.POSITIVE_INFINITY : Math.max(rows || 1, 1),
  };
}
