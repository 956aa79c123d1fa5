import { selfAndAncestors } from '../dom/flat-tree.js';
import { isTable, type TableRow, tableRows } from './tables.js';

export const TABLES = 'table, [role=table], [role=grid], [role=treegrid]';
const DATA_CELL = 'td:not(thead *, tr:first-child > :empty), [role=cell], [role=gridcell]';
const MAX_LEVELS = 5;
/** Borders may set the two tables this many pixels apart. */
const MAX_SHIFT = 12;

/** Whether the element is a table of data. One with its headers elsewhere looks like a layout by itself. */
export function isDataTable(element: Element): boolean {
  return isTable(element) || (element.localName === 'table' && !element.role && !!headerTableOf(element));
}

/** A table's rows. To keep its headers in view while it scrolls, a page may draw them in a table of their own. */
export function headedRows(table: Element): { head: TableRow[]; body: TableRow[] } {
  const own = tableRows(table);
  // The scrolling table may keep a collapsed copy of them, for the widths of its columns.
  const hasOwn = own.head.some(
    ({ element }) => element.localName !== 'tr' || element.getBoundingClientRect().height > 3,
  );
  const other = hasOwn ? undefined : headerTableOf(table);
  const borrowed = other ? Object.values(tableRows(other)).flat() : [];
  if (borrowed.length === 0) return own;
  const { body } = tableRows(table, borrowed.at(-1)?.element);
  const width = body.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  // One more header stands over the scroll bar.
  if (!borrowed.every(({ cells }) => [width, width + 1].includes(cells.length))) return own;
  return { head: borrowed.map((row) => ({ ...row, cells: row.cells.slice(0, width) })), body };
}

/** The table right above this one, if it has only headers. */
function headerTableOf(table: Element): Element | undefined {
  const other = tableBeside(table, 'previousElementSibling');
  return other && hasOnlyHeaders(other) ? other : undefined;
}

/** The table that holds the rows for one that has only headers. */
export function bodyTableOf(table: Element): Element | undefined {
  const other = hasOnlyHeaders(table) ? tableBeside(table, 'nextElementSibling') : undefined;
  return other && headedRows(other).head.some(({ element }) => table.contains(element)) ? other : undefined;
}

function hasOnlyHeaders(table: Element): boolean {
  const cell = table.querySelector(DATA_CELL);
  if (!cell) return !!table.querySelector('thead, th, [role=columnheader]');
  // Older pages use plain cells, and only their look or class shows what they are.
  if (!(table instanceof HTMLTableElement) || table.rows.length > 1 || table.querySelector('th'))
    return false;
  const isBold = Number(getComputedStyle(cell.firstElementChild ?? cell).fontWeight) >= 600;
  return (
    isBold ||
    [cell, cell.parentElement, table, table.parentElement].some((one) => one?.matches('[class*=head i]'))
  );
}

/** The next table in one direction, if the two are aligned and no text stands between them. */
function tableBeside(
  table: Element,
  side: 'previousElementSibling' | 'nextElementSibling',
): Element | undefined {
  let level = 0;
  for (const outer of selfAndAncestors(table)) {
    if (++level > MAX_LEVELS) break;
    let beside = outer[side];
    for (let steps = 0; beside && steps < MAX_LEVELS && !beside.textContent?.trim(); steps++)
      beside = beside[side];
    if (!beside) continue;
    const other = beside.matches(TABLES) ? beside : beside.querySelector(TABLES);
    const shift = other && other.getBoundingClientRect().left - table.getBoundingClientRect().left;
    return other && Math.abs(shift ?? 0) <= MAX_SHIFT ? other : undefined;
  }
  return undefined;
}
