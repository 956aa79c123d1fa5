import { parentOf } from '../dom/flat-tree.js';

/** What marks raised and lowered text: `$19^{99}` and `H_{2}O`. */
export type Shift = '^' | '_';

/** Longer text that is merely moved or aligned, such as a badge, is no exponent or index. */
const MAX_MOVED = 6;
const MAX_SHIFTED = 60;

export function isStruck(style: CSSStyleDeclaration): boolean {
  return style.textDecorationLine.includes('line-through');
}

/** Whether an element in a line of text is raised or lowered, by its tag or by any style. */
export function shiftOf(element: Element, style: CSSStyleDeclaration, display: string): Shift | undefined {
  const { verticalAlign } = style;
  const declared = verticalAlign === 'super' ? '^' : verticalAlign === 'sub' ? '_' : undefined;
  let rise = verticalAlign.endsWith('top') ? 2 : Number.parseFloat(verticalAlign) || 0;
  if (style.position === 'relative') rise -= Number.parseFloat(style.top) || 0;
  if (display !== 'inline' && style.transform !== 'none') rise -= new DOMMatrix(style.transform).f;
  if ((!declared && Math.abs(rise) < 2) || element.childElementCount > MAX_MOVED) return undefined;
  const text = element.textContent?.trim() ?? '';
  // A footnote's `[1]` and a sign such as ® cannot be taken for a part of the word before them.
  if (text.length > MAX_SHIFTED || /^[[(]/.test(text) || !/[\p{L}\p{N}]/u.test(text)) return undefined;
  if (declared) return declared;
  if (text.length > MAX_MOVED && !element.matches('sup, sub')) return undefined;
  const size = Number.parseFloat(style.fontSize);
  const isSmaller = size < Number.parseFloat(getComputedStyle(parentOf(element) ?? element).fontSize) * 0.9;
  if (!isSmaller && (Math.abs(rise) < size / 4 || Math.abs(rise) > size)) return undefined;
  return rise > 0 ? '^' : '_';
}

/** Puts the marks around each line of a text, inside the spaces at its ends. */
export function withMarks(text: string, struck: boolean, shift: Shift | undefined, inserted = false): string {
  if (!struck && !shift && !inserted) return text;
  return text.replace(/[^\s\uFDD2\uFDD3](?:.*[^\s\uFDD2\uFDD3])?/g, (words) => {
    const shifted = shift ? `${shift}{${words}}` : words;
    return struck ? `~~${shifted}~~` : inserted ? `{+${shifted}+}` : shifted;
  });
}

/** The text as a person would type it, for searching: `H2O`. Digits stay apart, so `$19^{99}` is never `$1999`. */
export function withoutMarks(text: string): string {
  if (!text.includes('{') && !text.includes('~~')) return text;
  return text
    .replace(/[\^_]\{([^{}]*)\}/g, '~~$1~~')
    .replace(/\{\+(.*?)\+\}/g, '~~$1~~')
    .replace(/(?<=\d)(?:~~)+(?=\d)/g, ' ')
    .replaceAll('~~', '');
}

/** Pixels of margin and padding from which two texts read as two words. */
const MIN_GAP = 3;

/** Adds a space on each side where the style sets the text apart from its neighbours. */
export function withGaps(text: string, style: CSSStyleDeclaration): string {
  const gap = (margin: string, padding: string) =>
    Number.parseFloat(margin) + Number.parseFloat(padding) >= MIN_GAP ? ' ' : '';
  return gap(style.marginLeft, style.paddingLeft) + text + gap(style.marginRight, style.paddingRight);
}
