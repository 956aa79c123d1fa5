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
  /** The first line or cell of an option that has several, such as a name above a description. */
  title: string;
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
    const lines =
      element instanceof HTMLElement
        ? element.innerText
            .split(/[\n\t]/)
            .map(tidy)
            .filter(Boolean)
        : [];
    // Around an input, `aria-selected` may mark no more than the option that Enter would take.
    const onlyHighlighted = element === highlighted && combobox !== field && !showsTag(field, text);
    return {
      id: cache.memory.ids.idOf(element),
      label: control?.name || control?.hint || lines.join(' '),
      text,
      title: lines[0] ?? '',
      value: element.getAttribute('value') ?? '',
      chosen: isChecked(element) || (element.ariaSelected === 'true' && !onlyHighlighted),
      independent:
        roleOf(element).endsWith('checkbox') ||
        [...selfAndAncestors(element)].some((outer) => outer.ariaMultiSelectable === 'true'),
    };
  });
}

/** A list without ARIA states keeps its check marks in a class. */
function isChecked(option: Element): boolean {
  return checkedState(option) === true || option.classList.contains('checked');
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
  const rows = withRoles(lists, new Set(['row']), cache).filter(
    (row) => !row.querySelector('th, [role=columnheader]'),
  );
  if (rows.length > 0) return rows;
  const plain =
    combobox.ariaExpanded === 'true' ? lists.flatMap((list) => plainOptions(field, list, cache)) : [];
  if (plain.length > 0) return plain;
  return allRoots()
    .flatMap((root) => [...root.querySelectorAll('[role=option]')])
    .filter((option) => isUsable(option, cache));
}

/** Options with no role, or that are links or buttons. Where the list is a hidden copy for screen readers, they are drawn beside it. */
function plainOptions(field: Element, list: Element, cache: ElementCache): Element[] {
  const popup = isVisible(list) ? list : list.parentElement;
  if (!popup || isWithin(field, popup)) return [];
  const isOption = (node: Node) =>
    node instanceof Element &&
    !!node.textContent?.trim() &&
    /^(clickable|link|button)$/.test(cache.control(node)?.role ?? '');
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
  /** Its field does not display it, so only the option in the list tells whether it is chosen. */
  inListOnly?: boolean;
  /** The text of its input, once the focus had left that. */
  asValue?: string;
}

/** "+2", "3 selected" or "and 2 more", in place of tags. A framework may split the number from its words. */
const COUNT = /\+\s*\d|^\d{1,2}$|^\d+\s+\p{L}|\d\s+(more|weitere)/u;

/** Notes how a combobox displays each of its choices, so that it can be checked later that it still does. */
export function keptChoices(field: Element, choices: KeptChoice[]): KeptChoice[] {
  return choices.map(({ id, label }) => {
    const asTag = showsTag(field, label);
    return { id, label, asTag, inListOnly: !asTag && !showsChoice(field, label) };
  });
}

/** The labels of the choices that a field has lost, and of those that it would not display if it had them. */
export function lostChoices(field: Element, kept: KeptChoice[], cache: ElementCache) {
  const widget = (field instanceof HTMLSelectElement && standInFor(field)) || field;
  const labels = (choices: KeptChoice[]) => choices.map(({ label }) => label);
  if (!comboboxOf(widget)) return { lost: labels(lostInGroup(widget, kept, cache)), unseen: [] };
  const isCount = (text: string) => COUNT.test(text) && !kept.some(({ label }) => label.includes(text));
  const showsCount = widgetTexts(widget).some(isCount);
  const missing = missingInCombobox(widget, kept);
  const unseen = missing.filter(({ inListOnly }) => showsCount || inListOnly);
  return { lost: labels(missing.filter((choice) => !unseen.includes(choice))), unseen: labels(unseen) };
}

function missingInCombobox(field: Element, kept: KeptChoice[]): KeptChoice[] {
  const value = shownValue(field, roleOf(field));
  return kept.filter(({ label, asTag, asValue }) => {
    if (asTag && showsTag(field, label)) return false;
    if (asValue && value) return value !== asValue;
    // A widget may replace its tag with text in the input.
    return (asTag && !value) || !showsChoice(field, label);
  });
}

/** The texts that a combobox displays in the same way as these choices, but that are none of them. */
export function otherChoices(field: Element, labels: string[]): string[] {
  // One text may list several choices.
  const pieces = (text: string) => text.split(', ').map(tidy).filter(Boolean);
  const wanted = labels.flatMap(pieces).map(nameKey);
  const isWanted = (piece: string) => wanted.includes(nameKey(piece));
  const look = ({ parentElement }: Text) => `${parentElement?.localName} ${parentElement?.className}`;
  const nodes = widgetNodes(field);
  const looks = new Set(nodes.filter(({ data }) => pieces(data).some(isWanted)).map(look));
  return nodes
    .filter((node) => looks.has(look(node)))
    .flatMap(({ data }) => pieces(data))
    .filter((piece) => !isWanted(piece) && !COUNT.test(piece));
}

/** A group may be drawn anew, so labels are compared. A hidden or disabled option is looked up by its id. */
function lostInGroup(group: Element, kept: KeptChoice[], cache: ElementCache): KeptChoice[] {
  const now = choicesOf(group, cache);
  return kept.filter(({ id, label }) => {
    if (now.some((choice) => choice.chosen && choice.label === label)) return false;
    const option = cache.memory.ids.lookUp(id);
    if (!(option instanceof Element)) return now.length > 0;
    return !isChecked(option) && option.ariaSelected !== 'true';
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
  // It may show the label among others, or only its start, as "Oslo" for "Oslo, Norway".
  if (value) return value.includes(key) || key.includes(value);
  const shown = widgetTexts(field).map(nameKey);
  return shown.join('').includes(key) || shown.some((text) => text.length > 1 && key.startsWith(text));
}

/** The texts in the widget that a combobox is part of, such as its tags, without its label and its list. */
export function widgetTexts(field: Element): string[] {
  return widgetNodes(field).map(({ data }) => tidy(data));
}

function widgetNodes(field: Element): Text[] {
  // A section that the page has folded away still holds its choices.
  const isShown = isVisible(field.parentElement ?? field)
    ? isVisible
    : (element: Element) => getComputedStyle(element).display !== 'none';
  const isOther = (other: HTMLElement) =>
    !isWithin(other, field) && other.tabIndex >= 0 && other.ariaHidden !== 'true' && isShown(other);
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
    isShown(element) &&
    (roleOf(element) !== 'listbox' || showsChosen(element));
  return [...descendants(widget, enter)].filter(
    (node): node is Text => node instanceof Text && /[\p{L}\p{N}]/u.test(node.data),
  );
}
