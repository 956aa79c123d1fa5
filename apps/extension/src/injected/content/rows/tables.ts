import { isDrawn } from '../../dom/appearance.js';
import { descendants, parentOf } from '../../dom/flat-tree.js';
import { isLayoutTable } from '../../outline/tables.js';
import { roleOf } from '../../semantics/roles.js';
import { placeCells, spanOf } from '../spans.js';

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
  const groups = new Map<Element | null, Line[]>();
  const numbered = new Map<string, Line>();
  for (const element of partsOf(table, 'tr, [role=row]')) {
    const cells = partsOf(element, CELL);
    if (cells.length === 0) continue;
    // A grid with pinned columns draws each row in several pieces.
    const piece = numbered.get(element.ariaRowIndex ?? '');
    if (piece && cells[0]?.ariaColIndex) {
      for (const cell of cells) piece.cells.push(cell);
      continue;
    }
    const line = { element, cells };
    if (element.ariaRowIndex) numbered.set(element.ariaRowIndex, line);
    const group = element.localName === 'tr' ? parentOf(element) : table;
    if (!groups.get(group)?.push(line)) groups.set(group, [line]);
  }
  const rows = [...groups]
    .sort(([a], [b]) => groupOrder(a) - groupOrder(b))
    .flatMap(([, lines]) => place(lines));
  const firstOfBody = rows.findIndex((row) => !isHeadRow(row));
  const count = firstOfBody < 0 ? rows.length : firstOfBody;
  return { head: rows.slice(0, count), body: rows.slice(count) };
}

interface Line {
  element: Element;
  cells: Element[];
}

function place(lines: Line[]): TableRow[] {
  if (lines.every(({ element }) => element.ariaRowIndex))
    lines.sort((a, b) => Number(a.element.ariaRowIndex) - Number(b.element.ariaRowIndex));
  const grid = placeCells(
    lines.map(({ cells }) =>
      cells.map((cell) => {
        const index = Number(cell.ariaColIndex);
        return { value: cell, ...spanOf(cell), column: index >= 1 ? index - 1 : undefined };
      }),
    ),
  );
  return lines.map(({ element }, index) => ({ element, cells: grid[index] ?? [] }));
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
