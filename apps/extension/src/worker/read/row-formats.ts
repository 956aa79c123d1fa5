import Papa from 'papaparse';
import { escapeRefs, head } from '../../shared/text.js';
import type { Source } from '../page/page.js';
import { takeLines } from './parts.js';

export interface Rows {
  columns: string[];
  /** Each row has one cell for each column. */
  rows: string[][];
}

export type Format = 'json' | 'csv';

const MAX_SHOWN_CELL = 2000;

/** Formats all rows for a file, without shortening any cell. */
export function rowsFile({ columns, rows }: Rows, format: Format): string {
  if (format === 'json') return `${jsonArray(rows.map((row) => jsonLine(columns, row)).join('\n'))}\n`;
  const csv = `${[columns, ...rows].map(csvLine).join('\r\n')}\r\n`;
  // Without a byte order mark, Excel reads a file in the system's old code page, which only ASCII survives.
  return /\P{ASCII}/u.test(csv) ? `\uFEFF${csv}` : csv;
}

/** Formats the rows for the agent. Each part is valid CSV or JSON by itself, and says which rows it holds. */
export function rowsSource(title: string, { columns, rows }: Rows, format: Format, notes: string[]): Source {
  const names = columns.map(shownCell);
  const lines = rows.map((row) =>
    format === 'csv' ? csvLine(row.map(shownCell)) : jsonLine(names, row.map(shownCell)),
  );
  let opening = notes;
  return {
    title,
    take: async (_, maxChars) => {
      const first = rows.length - lines.length + 1;
      // A row is never split, whatever its length.
      const body = (lines[0]?.length ?? 0) >= maxChars ? (lines.shift() ?? '') : takeLines(lines, maxChars);
      const last = rows.length - lines.length;
      const range = first > 1 || last < rows.length ? [`# rows ${first} to ${last} of ${rows.length}`] : [];
      const data = format === 'csv' ? [csvLine(names), body].filter(Boolean) : [jsonArray(body)];
      const text = [...opening, ...range, ...data].join('\n');
      opening = [];
      return { text, more: lines.length > 0 };
    },
  };
}

function jsonArray(lines: string): string {
  return `[${lines.replaceAll('\n', ',\n')}]`;
}

function shownCell(cell: string): string {
  const rest = cell.length - MAX_SHOWN_CELL;
  return escapeRefs(rest > 0 ? `${head(cell, MAX_SHOWN_CELL)}… (+${rest} characters; save has all)` : cell);
}

/** Matches what a spreadsheet would run as a formula, full-width signs included. A number such as -5 is left alone. */
const FORMULA = /^(?![+-]\d[\d.,]*%?$)(?:\s*[=+\-@＝＋－＠]|[\t\r])/;

/** One CSV record. A cell that would be a formula gets a leading `'`. */
export function csvLine(cells: string[]): string {
  return Papa.unparse([cells], {
    escapeFormulae: FORMULA,
    // A line must not be blank, or start with `#` as our own notes do.
    quotes: (cell: string) => /^#|[;\t]/.test(cell) || (cell === '' && cells.length === 1),
  });
}

/** Builds the JSON by hand, since an object would move numeric keys such as "2024" to the front. */
export function jsonLine(columns: string[], cells: string[]): string {
  const pairs = columns.map((name, index) => `${JSON.stringify(name)}:${JSON.stringify(cells[index] ?? '')}`);
  return `{${pairs.join(',')}}`;
}

/** Gives each column a unique name, such as "Price", "Price 2" or "column 3". */
export function columnNames(headers: string[], width: number): string[] {
  const names = new Set<string>();
  for (let index = 0; index < width; index++) {
    const base = headers[index] || `column ${index + 1}`;
    let name = base;
    for (let count = 2; names.has(name); count++) name = `${base} ${count}`;
    names.add(name);
  }
  return [...names];
}
