import { isBlankText, restoreSpaces, tidy } from '../../shared/text.js';
import { isNativeField } from '../dom/visibility.js';
import { Rendered, render } from '../rendering/rendered.js';
import { showsAt } from '../rendering/sight.js';
import { type Part, partsOf, TextReader } from '../rendering/text.js';
import { iconBetweenWords } from '../semantics/hints.js';
import { roleOf } from '../semantics/roles.js';
import type { SecretFields } from '../semantics/secrets.js';
import { shownValue } from '../semantics/states.js';

/**
 * The text that a person sees in an element, in one line. An image or icon counts as its label, and a field as its
 * value, unless that is secret. Reading stops after `enough` pieces of text.
 */
export function visibleText(
  root: Element,
  secrets: SecretFields,
  { reader = new TextReader(), enough = Number.POSITIVE_INFINITY } = {},
): string {
  let text = '';
  let words = 0;
  const add = (piece: string) => {
    text += piece;
    if (!isBlankText(piece)) words++;
  };
  // A stack in place of recursion, which a deeply nested page would overflow.
  const levels: { rendered: Rendered; parts: Part[]; wordsBefore: number }[] = [];
  const enter = (rendered: Rendered) => {
    if (!reader.enters(rendered)) return;
    if (standsAlone(rendered)) text += ' ';
    levels.push({ rendered, parts: partsOf(rendered).reverse(), wordsBefore: words });
    add(fieldText(rendered, secrets));
  };
  enter(render(root));
  for (let level = levels.at(-1); level && words < enough; level = levels.at(-1)) {
    const { rendered } = level;
    const part = level.parts.pop();
    if (part instanceof Element) enter(new Rendered(part, rendered));
    else if (part) add(reader.read(part, rendered));
    else {
      levels.pop();
      const label = words === level.wordsBefore && shownLabel(rendered);
      if (label) add(` ${label} `);
      if (standsAlone(rendered)) text += ' ';
    }
  }
  return words > 0 ? restoreSpaces(tidy(text)).trimEnd() : '';
}

/** Whether the element's text is no part of a word beside it, even where the two touch. */
export function standsAlone({ element, flows }: Rendered): boolean {
  return !flows || isNativeField(element) || /^(br|button|img|svg)$/.test(element.localName);
}

/** One level of an element's content, with its own text as it is read. Undefined if nothing in it can be seen. */
export function getRendered(
  element: Element,
  secrets: SecretFields,
  reader = new TextReader(),
): { content: (string | Element)[] } | undefined {
  const rendered = render(element);
  if (!reader.enters(rendered)) return undefined;
  if (isNativeField(element)) return { content: [fieldText(rendered, secrets)] };
  return {
    content: partsOf(rendered).flatMap((part): (string | Element)[] => {
      if (part instanceof Element) return [part];
      const text = restoreSpaces(reader.read(part, rendered));
      return text || part instanceof Text ? [text] : [];
    }),
  };
}

export function labelOf(element: Element): string {
  return element.getAttribute('aria-label') ?? (element instanceof HTMLImageElement ? element.alt : '');
}

/** What an image or icon that can be seen stands for. */
export function shownLabel(rendered: Rendered): string {
  const { element } = rendered;
  if (isNativeField(element)) return '';
  const label = labelOf(element) || (rendered.flows ? iconBetweenWords(element) : '');
  return label && showsAt(rendered) ? tidy(label) : '';
}

/** '' for an element that is no field. */
export function fieldText(rendered: Rendered, secrets: SecretFields): string {
  const { element: field } = rendered;
  if (!isNativeField(field)) return '';
  // A styled checkbox is drawn by its neighbour, while the field itself is transparent or tiny.
  if (field instanceof HTMLInputElement && (field.type === 'checkbox' || field.type === 'radio')) {
    const isShown = rendered.appearance !== 'invisible' && rendered.outer?.strength !== 0;
    return isShown ? (field.checked ? '[x]' : '[ ]') : '';
  }
  if (!showsAt(rendered)) return '';
  if (field instanceof HTMLInputElement && ['button', 'submit', 'reset'].includes(field.type))
    return field.value;
  const value = shownValue(field, roleOf(field));
  return value && secrets.has(field) ? '<hidden>' : value;
}
