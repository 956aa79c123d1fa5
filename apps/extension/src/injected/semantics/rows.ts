import { descendants, parentOf } from '../dom/flat-tree.js';

const DECLARED_ROW =
  'tr, li, [role=row], [role=listitem], [role=option], [role=treeitem], [role=article], article';
const MAX_TEXTS = 16;

export function isDeclaredRow(element: Element): boolean {
  return element.matches(DECLARED_ROW);
}

/** Whether two elements seem to come from the same template. */
export function areAlike(a: Element, b: Element | null): b is Element {
  if (!b || a.localName !== b.localName || a.classList[0] !== b.classList[0]) return false;
  if (isDeclaredRow(a)) return true;
  return (
    a.childElementCount === b.childElementCount &&
    a.firstElementChild?.localName === b.firstElementChild?.localName
  );
}

/** The row, item or card that holds the element: the nearest repeated ancestor that says more than the element does. */
export function rowOf(element: Element, texts = textsOf): Element | undefined {
  const ownLength = element.textContent?.trim().length ?? 0;
  let bare: Element | undefined;
  let row: Element | null = element;
  for (let level = 0; row && row !== document.body && level < 8; level++, row = parentOf(row)) {
    if (row.matches('td, th, [role=cell], [role=gridcell]')) continue;
    if (isDeclaredRow(row)) return row;
    if (neighbours(row).length === 0) continue;
    if (texts(row).join('').length > ownLength) return row;
    bare ??= row;
  }
  return bare;
}

export function neighbours(row: Element): Element[] {
  return [row.previousElementSibling, row.nextElementSibling].filter((other) => areAlike(row, other));
}

export function textsOf(element: Element): string[] {
  const texts: string[] = [];
  let visited = 0;
  for (const node of descendants(
    element,
    (inner) => !inner.matches('select, textarea, style, script, [contenteditable]'),
  )) {
    const text = node instanceof Text ? node.data.trim() : node instanceof HTMLImageElement && node.alt;
    if ((text && texts.push(text) >= MAX_TEXTS) || ++visited > MAX_TEXTS * 8) break;
  }
  return texts;
}
