import { nameKey, tidy } from '../../shared/text.js';
import { allRoots, closest, descendants, isWithin, referenced, selfAndAncestors } from '../dom/flat-tree.js';
import { overflows } from '../dom/panes.js';
import { isVisible } from '../dom/visibility.js';
import type { ElementCache } from '../element-cache.js';
import { roleOf } from '../semantics/roles.js';
import { checkedState, isDisabled, shownValue } from '../semantics/states.js';
import { retarget, standInFor } from './retarget.js';

export interface Choice {
  id: number;
  label: string;
  /** The label without what CSS and images add, such as "Press to select". */
  text: string;
  /** A radio's or checkbox's `value` attribute. */
  value: string;
  chosen: boolean;
  /** It stays chosen when another is chosen, as a checkbox does. */
  independent: boolean;
}

const CHOICE_ROLES = new Set(['option', 'radio', 'checkbox', 'menuitemradio', 'menuitemcheckbox']);
const POPUP_ROLES = new Set([...CHOICE_ROLES, 'menuitem', 'treeitem']);
const MAX_CHOICES = 1000;

/** What a radio group or listbox offers, or the open popup of a combobox. */
export function choicesOf(field: Element, cache: ElementCache): Choice[] {
  const combobox = comboboxOf(field);
  const choices = combobox ? popupOptions(field, combobox, cache) : withRoles([field], CHOICE_ROLES, cache);
  const [highlighted] = combobox ? referenced(combobox, 'aria-activedescendant') : [];
  return choices.slice(0, MAX_CHOICES).map((element) => {
    const control = cache.control(element);
    const text = tidy(element.textContent ?? '');
    // Around an input, `aria-selected` may mark no more than the option that Enter would take.
    const onlyHighlighted = element === highlighted && combobox !== field && !showsTag(field, text);
    return {
      id: cache.memory.ids.idOf(element),
      label: control?.name || control?.hint || '',
      text,
      value: element.getAttribute('value') ?? '',
      chosen: checkedState(element) === true || (element.ariaSelected === 'true' && !onlyHighlighted),
      independent:
        roleOf(element).endsWith('checkbox') ||
        [...selfAndAncestors(element)].some((outer) => outer.ariaMultiSelectable === 'true'),
    };
  });
}

/** Scrolls a combobox's list to its top, or down by what it shows. Returns false where it goes no further. */
export function scrollChoices(field: Element, cache: ElementCache, way: 'top' | 'down'): boolean {
  const last = popupOptions(field, comboboxOf(field) ?? field, cache).at(-1);
  // A list that draws its own scrollbar hides its overflow.
  const isPane = (box: Element) => overflows(box, 'y') && getComputedStyle(box).overflowY !== 'visible';
  const pane = last?.parentElement && closest(last.parentElement, isPane);
  if (!pane || isWithin(field, pane)) return false;
  const from = pane.scrollTop;
  pane.scrollTo({ top: way === 'top' ? 0 : from + pane.clientHeight, behavior: 'instant' });
  return way === 'top' || pane.scrollTop > from;
}

function popupOptions(field: Element, combobox: Element, cache: ElementCache): Element[] {
  const lists = listsOf(field);
  const declared = withRoles(lists.length > 0 || combobox === field ? lists : [combobox], POPUP_ROLES, cache);
  if (declared.length > 0) return declared;
  const plain =
    combobox.ariaExpanded === 'true' ? lists.flatMap((list) => plainOptions(field, list, cache)) : [];
  if (plain.length > 0) return plain;
  return allRoots()
    .flatMap((root) => [...root.querySelectorAll('[role=option]')])
    .filter((option) => isUsable(option, cache));
}

/** Options with no role. Where the list is a hidden copy for screen readers, they are drawn beside it. */
function plainOptions(field: Element, list: Element, cache: ElementCache): Element[] {
  const popup = isVisible(list) ? list : list.parentElement;
  if (!popup || isWithin(field, popup)) return [];
  const isOption = (node: Node) =>
    node instanceof Element && !!node.textContent?.trim() && cache.control(node)?.role === 'clickable';
  return [...descendants(popup, (inner) => !isOption(inner))].filter(
    (node): node is Element => node instanceof Element && isOption(node) && isUsable(node, cache),
  );
}

function withRoles(containers: Element[], roles: Set<string>, cache: ElementCache): Element[] {
  return containers
    .flatMap((container) => [...descendants(container)])
    .filter(
      (node): node is Element => node instanceof Element && roles.has(roleOf(node)) && isUsable(node, cache),
    );
}

function isUsable(choice: Element, cache: ElementCache): boolean {
  return !isDisabled(choice) && isVisible(retarget(choice, cache));
}

/** A choice, and how its field displayed it. */
export interface KeptChoice extends Pick<Choice, 'id' | 'label'> {
  asTag?: boolean;
  /** The text of its input, once the focus had left that. */
  asValue?: string;
}

/** "+2", "3 selected" or "and 2 more", in place of tags. A framework may split the number from its words. */
const COUNT = /\+\s*\d|^\d{1,2}$|^\d+\s+\p{L}|\d\s+(more|weitere)/u;

/** The choices that a combobox displays. Only for these can it be checked later that it still has them. */
export function keptChoices(field: Element, choices: KeptChoice[]): KeptChoice[] {
  return choices
    .map(({ id, label }) => ({ id, label, asTag: showsTag(field, label) }))
    .filter(({ label, asTag }) => asTag || showsChoice(field, label));
}

/** The labels of the choices that a field has lost. The list is empty where the page does not show this. */
export function lostChoices(field: Element, kept: KeptChoice[], cache: ElementCache): string[] {
  const widget = (field instanceof HTMLSelectElement && standInFor(field)) || field;
  const lost = comboboxOf(widget) ? lostInCombobox(widget, kept) : lostInGroup(widget, kept, cache);
  return lost.map(({ label }) => label);
}

function lostInCombobox(field: Element, kept: KeptChoice[]): KeptChoice[] {
  if (!isVisible(field)) return [];
  const isCount = (text: string) => COUNT.test(text) && !kept.some(({ label }) => label.includes(text));
  if (kept.length > 1 && widgetTexts(field).some(isCount)) return [];
  const value = shownValue(field, roleOf(field));
  return kept.filter(({ label, asTag, asValue }) => {
    if (asTag && showsTag(field, label)) return false;
    if (asValue && value) return value !== asValue;
    // A widget may replace its tag with text in the input.
    return (asTag && !value) || !showsChoice(field, label);
  });
}

/** A group may be drawn anew, so labels are compared. A hidden or disabled option is looked up by its id. */
function lostInGroup(group: Element, kept: KeptChoice[], cache: ElementCache): KeptChoice[] {
  const now = choicesOf(group, cache);
  return kept.filter(({ id, label }) => {
    if (now.some((choice) => choice.chosen && choice.label === label)) return false;
    const option = cache.memory.ids.lookUp(id);
    if (!(option instanceof Element)) return now.length > 0;
    return checkedState(option) !== true && option.ariaSelected !== 'true';
  });
}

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

function listsOf(field: Element): Element[] {
  const named = [field, comboboxOf(field) ?? field].flatMap((owner) => [
    ...referenced(owner, 'aria-controls'),
    ...referenced(owner, 'aria-owns'),
  ]);
  return [...new Set(named)];
}

function showsTag(field: Element, label: string): boolean {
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
