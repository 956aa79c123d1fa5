import Papa from 'papaparse';

/** What a spreadsheet would run, full-width signs included. A plain signed number is data, and stays one. */
const FORMULA = /^(?![+-]\d[\d.,]*%?$)(?:\s*[=+\-@＝＋－＠]|[\t\r])/;

/** One CSV record. A cell that would be a formula gets a leading `'`. */
export function csvLine(cells: string[]): string {
  return Papa.unparse([cells], {
    escapeFormulae: FORMULA,
    // A line must not be blank, nor start with `#` as the tool's own do.
    quotes: (cell: string) => /^#|[;\t]/.test(cell) || (cell === '' && cells.length === 1),
  });
}

/** Written by hand, since an object would move columns named by a number to the front. */
export function jsonLine(columns: string[], cells: string[]): string {
  const pairs = columns.map((name, index) => `${JSON.stringify(name)}:${JSON.stringify(cells[index] ?? '')}`);
  return `{${pairs.join(',')}}`;
}

/** A distinct name for each column. */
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
