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

/** The visible rows of a table or ARIA grid, without those of tables inside it. */
export function tableRows(table: Element): { head: TableRow[]; body: TableRow[] } {
  const groups = new Map<Element | null, RawRow[]>();
  const numbered = new Map<string, RawRow>();
  for (const element of partsOf(table, 'tr, [role=row]')) {
    const cells = partsOf(element, CELL);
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
  const firstOfBody = rows.findIndex((row) => !isHeadRow(row));
  const count = firstOfBody < 0 ? rows.length : firstOfBody;
  return { head: rows.slice(0, count), body: rows.slice(count) };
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
  return !!heads(cells.at(-1)) && cells.every((cell) => heads(cell) || !cell?.textContent?.trim());
}

function partsOf(whole: Element, selector: string): Element[] {
  const parts: Element[] = [];
  const enter = (element: Element) => !element.matches(selector) && !isTable(element);
  for (const node of descendants(whole, enter))
    if (node instanceof Element && node.matches(selector) && isDrawn(node)) parts.push(node);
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
