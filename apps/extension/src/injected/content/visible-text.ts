import { tidy } from '../../shared/text.js';
import { childrenOf } from '../dom/flat-tree.js';
import { appearanceOf, drawsChildren, hidesChild, isFadedOut, isNativeField } from '../dom/visibility.js';
import { roleOf } from '../semantics/roles.js';
import type { SecretFields } from '../semantics/secrets.js';
import { shownValue } from '../semantics/states.js';

/** An element as the browser renders it. */
export interface Rendered {
  element: Element;
  style: CSSStyleDeclaration;
  /** False where only something inside it may be visible. */
  visible: boolean;
  /** Its rendered text, and the children to look at next. */
  content: (string | Element)[];
}

/** Returns undefined if the element and all its content are hidden. A field's content is its value, unless secret. */
export function getRendered(element: Element, secrets: SecretFields): Rendered | undefined {
  const style = getComputedStyle(element);
  const appearance = appearanceOf(element, style);
  if (appearance === 'gone' || isFadedOut(element, appearance)) return undefined;
  const visible = appearance !== 'invisible';
  if (isNativeField(element))
    return { element, style, visible, content: visible ? [fieldText(element, secrets)] : [] };
  const content: Rendered['content'] = [];
  if (drawsChildren(element, style)) {
    for (const child of childrenOf(element)) {
      if (hidesChild(element, child)) continue;
      if (child instanceof Element) content.push(child);
      else if (visible && child instanceof Text) content.push(child.data);
    }
  }
  return { element, style, visible, content };
}

/** Whether the element's text runs on with the text around it. */
export function isInline({ element, style: { display } }: Rendered): boolean {
  return (display === 'inline' || display === 'contents' || display === 'ruby') && element.localName !== 'br';
}

/** The visible text in one line. An image or icon counts as its label. */
export function visibleText(root: Element, secrets: SecretFields): string {
  const pieces: string[] = [];
  let words = 0;
  // A stack in place of recursion, which a deeply nested page would overflow. A function ends an element.
  const stack: (string | Element | (() => void))[] = [root];
  const enter = (rendered: Rendered) => {
    const { element, visible, content } = rendered;
    const gap = isInline(rendered) ? '' : ' ';
    const before = words;
    pieces.push(gap);
    stack.push(() => {
      const label = words === before && visible && !isNativeField(element) && labelOf(element);
      if (label && pieces.push(` ${label} `)) words++;
      pieces.push(gap);
    });
    for (const part of content.reverse()) stack.push(part);
  };
  for (let next = stack.pop(); next !== undefined; next = stack.pop()) {
    if (typeof next === 'string') {
      if (pieces.push(next) && /\S/.test(next)) words++;
    } else if (next instanceof Element) {
      const rendered = getRendered(next, secrets);
      if (rendered) enter(rendered);
    } else next();
  }
  return tidy(pieces.join(''));
}

export function labelOf(element: Element): string {
  return element.getAttribute('aria-label') ?? (element instanceof HTMLImageElement ? element.alt : '');
}

function fieldText(field: Element, secrets: SecretFields): string {
  if (field instanceof HTMLInputElement) {
    if (field.type === 'checkbox' || field.type === 'radio') return field.checked ? '[x]' : '[ ]';
    if (['button', 'submit', 'reset'].includes(field.type)) return field.value;
  }
  const value = shownValue(field, roleOf(field));
  return value && secrets.has(field) ? '<hidden>' : value;
}
