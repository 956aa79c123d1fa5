import { tidy } from '../../shared/text.js';
import { hasMoreChildren, parentOf } from '../dom/flat-tree.js';

const MAX_LABEL = 60;
const OTHER_CONTROL = 'input:not([type=hidden]), select, textarea, button';
const TOGGLE = '[type=checkbox], [type=radio], [role=checkbox], [role=radio], [role=switch]';

type Side = 'nextSibling' | 'previousSibling';

/** The text that a person takes for a field's label, though the markup does not tie it to the field. */
export function textBeside(field: Element): string {
  return leadingText(field) || captionAfter(field);
}

/** A caption or unit in a box that holds only it and the field. A `name` says more than a unit does. */
function captionAfter(field: Element): string {
  const box = field.parentElement;
  if (!box || field.hasAttribute('name') || hasMoreChildren(box, 2)) return '';
  const text = siblingText(field, 'nextSibling');
  return text && text === tidy(box.innerText) ? text : '';
}

function leadingText(field: Element): string {
  const toggle = field.matches(TOGGLE);
  let from: Element | null = field;
  for (let level = 0; from && from !== document.body && level < 5; level++, from = parentOf(from)) {
    const head = from.role === 'gridcell' && !toggle ? gridColumnHead(from) : '';
    if (head) return head;
    const above = from instanceof HTMLTableCellElement ? columnHead(from) : undefined;
    if (above?.localName === 'th') return tidy(above.innerText);
    for (const side of toggle ? toggleSides(from) : (['previousSibling'] as const)) {
      const text = siblingText(from, side);
      if (text) return text;
      // Text beyond another field is that field's.
      if (text === undefined && side === 'previousSibling') return tidy(above?.innerText ?? '');
    }
    if (above) return tidy(above.innerText);
  }
  return '';
}

/** A checkbox's text follows it, unless the line ends with a checkbox. */
function toggleSides(from: Element): Side[] {
  let last = from.parentNode?.lastChild;
  while (last && (last instanceof HTMLBRElement || (last instanceof Text && !last.data.trim())))
    last = last.previousSibling;
  const textLeads = last instanceof Element && last.matches(TOGGLE);
  return textLeads ? ['previousSibling', 'nextSibling'] : ['nextSibling', 'previousSibling'];
}

/** The cell at the top of this one's column, if it holds a label. */
function columnHead(cell: HTMLTableCellElement): HTMLTableCellElement | undefined {
  const row = cell.parentElement;
  const top = cell.closest('table')?.querySelector('tr');
  if (!top || top === row || top.childElementCount < 2 || top.childElementCount !== row?.childElementCount)
    return undefined;
  const head = top.cells[cell.cellIndex];
  const { length } = head?.textContent?.trim() ?? '';
  return length > 0 && length <= MAX_LABEL && !head?.querySelector(OTHER_CONTROL) ? head : undefined;
}

function gridColumnHead(cell: Element): string {
  const cells = [
    ...(cell.closest('[role=row]')?.querySelectorAll('[role=gridcell], [role=rowheader]') ?? []),
  ];
  const grid = cell.closest('[role$=grid]');
  const heads = grid ? columnHeads(grid) : [];
  return heads.length === cells.length ? tidy(heads[cells.indexOf(cell)]?.innerText ?? '') : '';
}

/** They come before the first cell. Searching the whole grid for each of its fields would be quadratic. */
function columnHeads(grid: Element): HTMLElement[] {
  const heads: HTMLElement[] = [];
  const walker = document.createTreeWalker(grid, NodeFilter.SHOW_ELEMENT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (!(node instanceof HTMLElement)) continue;
    if (node.role === 'gridcell') break;
    if (node.role === 'columnheader') heads.push(node);
  }
  return heads;
}

/** The nearest text on one side. Undefined when another control comes first. */
function siblingText(from: Element, side: Side): string | undefined {
  let steps = 0;
  for (let node = from[side]; node && steps < 8; node = node[side], steps++) {
    let text = node instanceof Text ? node.data : '';
    if (node instanceof HTMLElement && node.checkVisibility()) {
      if (node.matches(OTHER_CONTROL) || node.querySelector(OTHER_CONTROL)) return undefined;
      if (node instanceof HTMLLabelElement && node.control && !from.contains(node.control)) return undefined;
      if (side === 'nextSibling' && node.localName === 'br') return '';
      // Widgets keep live regions for screen readers in a box of one pixel.
      if (node.offsetWidth > 1 && (node.textContent?.length ?? 0) < 400) text = node.innerText;
    }
    text = tidy(text);
    if (/[\p{L}\p{N}]/u.test(text)) return text.length <= MAX_LABEL ? text : undefined;
  }
  return '';
}
