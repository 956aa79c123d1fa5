import { FRAME_TAGS, framesIn } from '../dom/embedded.js';

const PAGE_STRUCTURE = 'table, form, h1, h2, h3, h4, h5, h6, fieldset, pre, [role=row]';
/** Most rows have neither, which one query tells. */
const STRUCTURE_OR_FRAME = `${PAGE_STRUCTURE}, ${FRAME_TAGS}`;
const MAX_ROW_TEXT = 1500;

/** A row of values, which reads best as one line. Old pages also use rows to lay out whole sections. */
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

/** A grid that places its rows by style sorts them without moving them in the document. */
export function inRowOrder(nodes: Node[]): Node[] {
  if (!nodes.find((node) => node instanceof Element)?.ariaRowIndex) return nodes;
  const rows = nodes.filter((node) => node instanceof Element);
  if (!rows.every(({ ariaRowIndex, role }) => ariaRowIndex && role === 'row')) return nodes;
  return rows.sort((a, b) => Number(a.ariaRowIndex) - Number(b.ariaRowIndex));
}
