import { Fit, lettersOf, type NamePattern } from '../../shared/name-pattern.js';
import { quote, tidy } from '../../shared/text.js';
import { visibleText } from '../content/visible-text.js';
import { allRoots, closest, isWithin, type Root, selfAndAncestors } from '../dom/flat-tree.js';
import type { ElementCache } from '../element-cache.js';
import { headedRows, TABLES } from '../semantics/table-headers.js';
import { isTable, type TableRow } from '../semantics/tables.js';

const MAX_HEADER = 80;
/** A generated selector is not worth reading a larger table for. */
const MAX_ADDRESSED_ROWS = 500;

/** A table with the texts that name its columns. */
interface Sheet {
  /** By column: the text of each header above it, and all of them as `browser_extract` joins them. */
  columns: string[][];
  rows: TableRow[];
}

/**
 * The cells that a name gives by their headers: "B2" or "Price Tea" for a column and a row, or only a column,
 * whose row is then the one that holds an anchor.
 */
export function cellsAt(cache: ElementCache, roots: Root[], name: NamePattern, anchors?: Node[]): Element[] {
  const anchored = new Set(anchors?.flatMap((anchor) => [...selfAndAncestors(anchor)]));
  const letters = lettersOf(name.text);
  const found = new Map<Element, Fit>();
  for (const table of tablesIn(cache, roots)) {
    const { columns, rows } = sheetOf(cache, table);
    const isInScope =
      !anchors ||
      anchors.some(
        (anchor) =>
          anchor === table || (anchor.parentElement?.localName === 'caption' && isWithin(anchor, table)),
      );
    columns.forEach((headers, column) => {
      const alone = anchors && name.bestFit(headers);
      const isPart = isInScope && headers.some((header) => letters.includes(lettersOf(header)));
      if (alone === undefined && !isPart) return;
      for (const row of rows) {
        const cell = row.cells[column];
        if (!cell) continue;
        const hasAnchor = anchored.has(row.element) || row.cells.some((one) => one && anchored.has(one));
        const label = isPart && column > 0 ? headerText(cache, row.cells[0]) : '';
        const addresses = label
          ? headers.flatMap((header) => [`${header} ${label}`, `${label} ${header}`])
          : [];
        const fit = alone !== undefined && hasAnchor ? alone : name.bestFit(addresses);
        if (fit !== undefined) found.set(cell, fit);
      }
    });
  }
  const best = Math.min(Fit.Partial, ...new Set(found.values()));
  return [...found.keys()].filter((cell) => found.get(cell) === best);
}

/** The address of a spreadsheet's cell, such as "B2". */
export function addressOf(cache: ElementCache, cell: Element): string | undefined {
  const table = cell.matches('td, [role=cell], [role=gridcell]') && closest(cell, isTable);
  if (!table || (cell.parentElement?.parentElement?.childElementCount ?? 0) > MAX_ADDRESSED_ROWS)
    return undefined;
  const { columns, rows } = sheetOf(cache, table);
  const cells = rows.find((row) => row.cells.includes(cell))?.cells ?? [];
  const address = `${columns[cells.indexOf(cell)]?.[0]}${headerText(cache, cells[0])}`;
  return /^[A-Z]{1,3}\d+$/.test(address) ? address : undefined;
}

/** A target for one cell of the page, to show how the others are named. */
export function cellExample(cache: ElementCache): string | undefined {
  for (const table of tablesIn(cache, allRoots())) {
    const { columns, rows } = sheetOf(cache, table);
    const [column] = columns.slice(1).find((headers) => headers.length > 0) ?? [];
    const row = headerText(cache, rows[0]?.cells[0]);
    if (!column || !row) continue;
    return /^[A-Z]+\d+$/.test(column + row)
      ? `cell ${quote(column + row)}`
      : `cell ${quote(column)} in ${quote(row)}`;
  }
  return undefined;
}

function tablesIn(cache: ElementCache, roots: Root[]): Element[] {
  return roots
    .flatMap((root) => [...root.querySelectorAll(TABLES)])
    .filter((table) => table.role !== 'presentation' && cache.isVisible(table));
}

function sheetOf(cache: ElementCache, table: Element): Sheet {
  const { head, body } = headedRows(table);
  // Many tables have plain cells for headers.
  const top = head.length > 0 ? head : body.slice(0, 1);
  const length = top.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const columns = Array.from({ length }, (_, column) => {
    const texts = [...new Set(top.map(({ cells }) => headerText(cache, cells[column])))].filter(Boolean);
    return texts.length > 1 ? [texts.join(' / '), ...texts] : texts;
  });
  return { columns, rows: head.length > 0 ? body : body.slice(1) };
}

/** A spreadsheet hides its headers, and shows copies of them that stay in place while it scrolls. */
function headerText(cache: ElementCache, cell: Element | undefined): string {
  if (!cell) return '';
  const text = cache.isVisible(cell) ? visibleText(cell, cache.memory.secrets) : tidy(cell.textContent ?? '');
  return text.length <= MAX_HEADER ? text : '';
}
