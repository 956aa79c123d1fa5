export interface Spanning<Value> {
  value: Value;
  columns: number;
  rows: number;
  /** From 0. The next free one when absent. */
  column?: number;
}

/** As in HTML. */
const MAX_COLUMNS = 1000;

/** The cells of a row group by position. One that spans stands in every place that it covers. */
export function placeCells<Value>(rows: Spanning<Value>[][]): (Value | undefined)[][] {
  const grid: (Value | undefined)[][] = rows.map(() => []);
  rows.forEach((cells, top) => {
    let left = 0;
    for (const cell of cells) {
      left = cell.column ?? left;
      while (cell.column === undefined && grid[top]?.[left] !== undefined) left++;
      const right = Math.min(left + cell.columns, MAX_COLUMNS);
      for (const row of grid.slice(top, top + cell.rows))
        for (let column = left; column < right; column++) row[column] = cell.value;
      left = right;
    }
  });
  return grid.map((row) => Array.from(row));
}

/** A row span of 0 reaches to the end of the row group. */
export function spanOf(cell: Element): { columns: number; rows: number } {
  const native = cell instanceof HTMLTableCellElement;
  const rows = native ? cell.rowSpan : Number(cell.ariaRowSpan ?? 1);
  return {
    columns: Math.max((native ? cell.colSpan : Number(cell.ariaColSpan)) || 1, 1),
    rows: rows === 0 ? Number.POSITIVE_INFINITY : Math.max(rows || 1, 1),
  };
}
