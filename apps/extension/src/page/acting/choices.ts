import { isVisible } from '../dom/appearance.js';
import { allRoots, descendants, lineage, referenced } from '../dom/flat-tree.js';
import type { Look } from '../look.js';
import { roleOf } from '../semantics/roles.js';
import { checkedState, isDisabled, shownValue } from '../semantics/states.js';
import { nameKey } from '../text.js';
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
  const enter = (element: Element) =>
    !/listbox|option/.test(roleOf(element)) && !element.ariaLive && isVisible(element);
  for (const widget of [...lineage(field)].slice(0, 4)) {
    if (widget.matches('body, form')) break;
    const texts = [...descendants(widget, enter)].map((node) => (node instanceof Text ? node.data : ''));
    const shown = texts.map(nameKey).filter(Boolean);
    if (shown.join('').includes(key) || shown.some((text) => text.length > 1 && key.startsWith(text)))
      return true;
  }
  return false;
}
