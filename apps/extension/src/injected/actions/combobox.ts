import { nameKey, tidy } from '../../shared/text.js';
import { descendants, isWithin, referenced, selfAndAncestors } from '../dom/flat-tree.js';
import { isVisible } from '../dom/visibility.js';
import { roleOf } from '../semantics/roles.js';
import { shownValue } from '../semantics/states.js';

const FIELDS = 'input, textarea, select, [role=combobox]';

/**
 * The element that opens a field's list: the field itself or, as older ARIA has it, a box around its input. A search
 * box there stays a text field, since a click on its suggestion leaves the page.
 */
export function comboboxOf(field: Element): Element | undefined {
  if (roleOf(field) === 'combobox' || field.ariaHasPopup === 'listbox') return field;
  const box = field.matches('input:read-write') && field.closest('[role=combobox]');
  if (!box) return undefined;
  const searches = field.matches('[type=search], :is(search, [role=search]) *');
  return searches && !box.querySelector('select') ? undefined : box;
}

export function listsOf(field: Element): Element[] {
  const named = [field, comboboxOf(field) ?? field].flatMap((owner) => [
    ...referenced(owner, 'aria-controls'),
    ...referenced(owner, 'aria-owns'),
  ]);
  return [...new Set(named)];
}

export function showsTag(field: Element, label: string): boolean {
  return widgetTexts(field).some((text) => nameKey(text) === nameKey(label));
}

/** Whether a combobox displays a choice: as its value, or as text in the widget around its emptied input. */
export function showsChoice(field: Element, label: string): boolean {
  const key = nameKey(label);
  const value = nameKey(shownValue(field, roleOf(field)));
  if (value) return value.includes(key) || key.includes(value);
  const shown = widgetTexts(field).map(nameKey);
  return shown.join('').includes(key) || shown.some((text) => text.length > 1 && key.startsWith(text));
}

/** The texts in the widget that a combobox is part of, such as its tags, without its label and its list. */
export function widgetTexts(field: Element): string[] {
  const isOther = (other: HTMLElement) =>
    !isWithin(other, field) && other.tabIndex >= 0 && other.ariaHidden !== 'true' && isVisible(other);
  let widget = field;
  for (const outer of [...selfAndAncestors(field)].slice(1, 4)) {
    if (outer.matches('body, form') || [...outer.querySelectorAll<HTMLElement>(FIELDS)].some(isOther)) break;
    widget = outer;
  }
  const lists = listsOf(field);
  // A list before the input holds its tags, and one after it what it offers.
  const showsChosen = (list: Element) =>
    isWithin(list, field)
      ? field.ariaExpanded !== 'true'
      : list.parentElement === field.parentElement &&
        !!(field.compareDocumentPosition(list) & Node.DOCUMENT_POSITION_PRECEDING);
  const enter = (element: Element) =>
    !lists.includes(element) &&
    !element.matches('label, legend, select, [aria-live]') &&
    isVisible(element) &&
    (roleOf(element) !== 'listbox' || showsChosen(element));
  return [...descendants(widget, enter)]
    .map((node) => (node instanceof Text ? tidy(node.data) : ''))
    .filter((text) => /[\p{L}\p{N}]/u.test(text));
}
