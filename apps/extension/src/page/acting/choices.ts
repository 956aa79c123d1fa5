import { isVisible } from '../dom/appearance.js';
import { allRoots, descendants, isWithin, lineage, referenced } from '../dom/flat-tree.js';
import type { Look } from '../look.js';
import { roleOf } from '../semantics/roles.js';
import { checkedState, isDisabled, shownValue } from '../semantics/states.js';
import { nameKey, tidy } from '../text.js';
import { surfaceOf } from './surface.js';

export interface Choice {
  id: number;
  label: string;
  /** A radio's or checkbox's `value` attribute. */
  value: string;
  chosen: boolean;
  /** Choosing another does not undo it. */
  independent: boolean;
}

const CHOICE_ROLES = new Set(['option', 'radio', 'checkbox', 'menuitemradio', 'menuitemcheckbox']);
const POPUP_ROLES = new Set([...CHOICE_ROLES, 'menuitem', 'treeitem']);
const MAX_CHOICES = 1000;
const FIELDS = 'input, textarea, select, [role=combobox]';

/** What a radio group or listbox offers, or the open popup of a combobox. */
export function choicesOf(field: Element, look: Look): Choice[] {
  const usable = (element: Element) => !isDisabled(element) && isVisible(surfaceOf(element, look));
  const within = (containers: Element[], roles: Set<string>) =>
    containers
      .flatMap((container) => [...descendants(container)])
      .filter((node): node is Element => node instanceof Element && roles.has(roleOf(node)) && usable(node));

  const isPopup = roleOf(field) === 'combobox' || field.ariaHasPopup === 'listbox';
  let choices = isPopup
    ? within([...referenced(field, 'aria-controls'), ...referenced(field, 'aria-owns')], POPUP_ROLES)
    : within([field], CHOICE_ROLES);
  if (isPopup && choices.length === 0) {
    choices = allRoots()
      .flatMap((root) => [...root.querySelectorAll('[role=option]')])
      .filter(usable);
  }
  return choices.slice(0, MAX_CHOICES).map((element) => {
    const control = look.control(element);
    return {
      id: look.memory.ids.idOf(element),
      label: control?.name || control?.hint || '',
      value: element.getAttribute('value') ?? '',
      chosen: checkedState(element) === true || element.ariaSelected === 'true',
      independent:
        roleOf(element).endsWith('checkbox') ||
        [...lineage(element)].some((outer) => outer.ariaMultiSelectable === 'true'),
    };
  });
}

/** Whether a combobox displays a choice: as its value, or as text in the widget around its emptied input. */
export function showsChoice(field: Element, label: string): boolean {
  const key = nameKey(label);
  const value = nameKey(shownValue(field, roleOf(field)));
  if (value) return value.includes(key) || key.includes(value);
  const shown = widgetTexts(field).map(nameKey);
  return shown.join('').includes(key) || shown.some((text) => text.length > 1 && key.startsWith(text));
}

/** The choices that a combobox does not display. None where that cannot be told: it is hidden, or counts them as "+2". */
export function missingChoices(field: Element, labels: string[]): string[] {
  if (!isVisible(field)) return [];
  const missing = labels.filter((label) => !showsChoice(field, label));
  const isCount = (text: string) =>
    /\d/.test(text) && !labels.some((label) => nameKey(label).includes(nameKey(text)));
  return missing.length > 0 && labels.length > 1 && widgetTexts(field).some(isCount) ? [] : missing;
}

/** The texts in the widget that a combobox is part of, such as its tags, without its label and its list. */
export function widgetTexts(field: Element): string[] {
  const isOther = (other: HTMLElement) =>
    !isWithin(other, field) && other.tabIndex >= 0 && other.ariaHidden !== 'true' && isVisible(other);
  let widget = field;
  for (const outer of [...lineage(field)].slice(1, 4)) {
    if (outer.matches('body, form') || [...outer.querySelectorAll<HTMLElement>(FIELDS)].some(isOther)) break;
    widget = outer;
  }
  const lists = [...referenced(field, 'aria-controls'), ...referenced(field, 'aria-owns')];
  const enter = (element: Element) =>
    !lists.includes(element) &&
    !element.matches('label, legend, select, [aria-live]') &&
    isVisible(element) &&
    (roleOf(element) !== 'listbox' || (isWithin(element, field) && field.ariaExpanded !== 'true'));
  return [...descendants(widget, enter)]
    .map((node) => (node instanceof Text ? tidy(node.data) : ''))
    .filter((text) => /[\p{L}\p{N}]/u.test(text));
}
