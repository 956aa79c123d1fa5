import { descendants, isWithin, parentOf } from '../dom/flat-tree.js';

const DECLARED_ROW =
  'tr, li, [role=row], [role=listitem], [role=option], [role=treeitem], [role=article], article';
const MAX_TEXTS = 16;

/** What a row said when one of its controls got a ref. */
export interface RowIdentity {
  row: Element;
  texts: string[];
  /** The control's own texts. */
  own: string[];
}

export function isDeclaredRow(element: Element): boolean {
  return element.matches(DECLARED_ROW);
}

/** Two elements that one template made. */
export function areAlike(a: Element, b: Element | null): b is Element {
  if (!b || a.localName !== b.localName || a.classList[0] !== b.classList[0]) return false;
  if (isDeclaredRow(a)) return true;
  return (
    a.childElementCount === b.childElementCount &&
    a.firstElementChild?.localName === b.firstElementChild?.localName
  );
}

/** The row, item or card that holds the element: the nearest repeated ancestor that says more than the element does. */
export function rowOf(element: Element): Element | undefined {
  const ownLength = element.textContent?.trim().length ?? 0;
  let bare: Element | undefined;
  let row: Element | null = element;
  for (let level = 0; row && row !== document.body && level < 8; level++, row = parentOf(row)) {
    if (row.matches('td, th, [role=cell], [role=gridcell]')) continue;
    if (isDeclaredRow(row)) return row;
    if (neighbours(row).length === 0) continue;
    if (textsOf(row).join('').length > ownLength) return row;
    bare ??= row;
  }
  return bare;
}

export function identify(control: Element): RowIdentity | undefined {
  const row = rowOf(control);
  return row && { row, texts: textsOf(row), own: ownTexts(control) };
}

/**
 * Virtualised and index-keyed lists put another row's data into the same nodes. A status or a counter that
 * changes is no such reuse: what counts is the first text that sets the row apart from its neighbours.
 */
export function isReused(control: Element, { row, texts, own }: RowIdentity): boolean {
  if (!isWithin(control, row)) return false;
  const now = textsOf(row);
  const ownNow = ownTexts(control);
  const ownKept = own.every((text) => ownNow.includes(text));
  if (ownKept && texts.every((text) => now.includes(text))) return false;

  const others = neighbours(row).map(textsOf);
  const distinct = (text: string) => others.length === 0 || others.some((other) => !other.includes(text));
  // Blocks that merely look alike, each with a differently named button, are not rows of one list.
  if (!isDeclaredRow(row) && others.length > 0 && ownKept && own.length > 0) {
    if (others.every((other) => !other.includes(own[0] ?? ''))) return false;
  }
  const telling = now.filter((text) => !ownNow.includes(text) && distinct(text));
  // A leading number may be the row's id or only its position, so the first words count as well.
  const keys = [telling[0], telling.find((text) => /\p{L}/u.test(text))].flatMap((key) => key ?? []);
  if (keys.some((key) => !texts.includes(key))) return true;
  if (ownKept || keys.some((key) => /\p{L}/u.test(key))) return false;
  // The control is all that the row says. "Play" becoming "Pause" is no reuse; "Delete 7" becoming "Delete 8" is.
  if (!control.matches('button, [role=button]')) return true;
  const firstWord = ownNow[0]?.split(/\s/)[0] ?? '';
  return (
    others.some((other) => other.some((text) => text.startsWith(firstWord))) ||
    others.flat().includes(own[0] ?? '')
  );
}

function neighbours(row: Element): Element[] {
  return [row.previousElementSibling, row.nextElementSibling].filter((other) => areAlike(row, other));
}

function ownTexts(control: Element): string[] {
  const texts = control.matches('select, textarea, [contenteditable]') ? [] : textsOf(control);
  return control.ariaLabel ? [...texts, control.ariaLabel] : texts;
}

function textsOf(element: Element): string[] {
  const texts: string[] = [];
  let visited = 0;
  for (const node of descendants(
    element,
    (inner) => !inner.matches('select, textarea, style, script, [contenteditable]'),
  )) {
    const text = node instanceof Text && node.data.trim();
    if ((text && texts.push(text) >= MAX_TEXTS) || ++visited > MAX_TEXTS * 8) break;
  }
  return texts;
}
