import { tidy } from '../../shared/text.js';
import { isVisible } from '../dom/appearance.js';
import { allRoots, closest, descendants, isWithin, lineage, referenced } from '../dom/flat-tree.js';
import type { ElementCache } from '../look.js';
import { roleOf } from '../semantics/roles.js';
import { checkedState, isDisabled } from '../semantics/states.js';
import { comboboxOf, listsOf, showsTag } from './combobox.js';
import { surfaceOf } from './surface.js';

export interface Choice {
  id: number;
  label: string;
  /** The label without what CSS and images add, such as "Press to select". */
  text: string;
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
export function choicesOf(field: Element, look: ElementCache): Choice[] {
  const combobox = comboboxOf(field);
  const choices = combobox ? popupOptions(field, combobox, look) : withRoles([field], CHOICE_ROLES, look);
  const [highlighted] = combobox ? referenced(combobox, 'aria-activedescendant') : [];
  return choices.slice(0, MAX_CHOICES).map((element) => {
    const control = look.control(element);
    const text = tidy(element.textContent ?? '');
    // Around an input, `aria-selected` may mark no more than the option that Enter would take.
    const onlyHighlighted = element === highlighted && combobox !== field && !showsTag(field, text);
    return {
      id: look.memory.ids.idOf(element),
      label: control?.name || control?.hint || '',
      text,
      value: element.getAttribute('value') ?? '',
      chosen: checkedState(element) === true || (element.ariaSelected === 'true' && !onlyHighlighted),
      independent:
        roleOf(element).endsWith('checkbox') ||
        [...lineage(element)].some((outer) => outer.ariaMultiSelectable === 'true'),
    };
  });
}

/** Scrolls a combobox's list to its top, or down by what it shows. Returns false where it goes no further. */
export function scrollChoices(field: Element, look: ElementCache, way: 'top' | 'down'): boolean {
  const last = popupOptions(field, comboboxOf(field) ?? field, look).at(-1);
  // A list that draws its own scrollbar hides its overflow.
  const overflows = (box: Element) =>
    box.scrollHeight > box.clientHeight + 1 && getComputedStyle(box).overflowY !== 'visible';
  const pane = last?.parentElement && closest(last.parentElement, overflows);
  if (!pane || isWithin(field, pane)) return false;
  const from = pane.scrollTop;
  pane.scrollTo({ top: way === 'top' ? 0 : from + pane.clientHeight, behavior: 'instant' });
  return way === 'top' || pane.scrollTop > from;
}

function popupOptions(field: Element, combobox: Element, look: ElementCache): Element[] {
  const lists = listsOf(field);
  const declared = withRoles(lists.length > 0 || combobox === field ? lists : [combobox], POPUP_ROLES, look);
  if (declared.length > 0) return declared;
  const plain =
    combobox.ariaExpanded === 'true' ? lists.flatMap((list) => plainOptions(field, list, look)) : [];
  if (plain.length > 0) return plain;
  return allRoots()
    .flatMap((root) => [...root.querySelectorAll('[role=option]')])
    .filter((option) => isUsable(option, look));
}

/** Options with no role. Where the list is a hidden copy for screen readers, they are drawn beside it. */
function plainOptions(field: Element, list: Element, look: ElementCache): Element[] {
  const popup = isVisible(list) ? list : list.parentElement;
  if (!popup || isWithin(field, popup)) return [];
  const isOption = (node: Node) =>
    node instanceof Element && !!node.textContent?.trim() && look.control(node)?.role === 'clickable';
  return [...descendants(popup, (inner) => !isOption(inner))].filter(
    (node): node is Element => node instanceof Element && isOption(node) && isUsable(node, look),
  );
}

function withRoles(containers: Element[], roles: Set<string>, look: ElementCache): Element[] {
  return containers
    .flatMap((container) => [...descendants(container)])
    .filter(
      (node): node is Element => node instanceof Element && roles.has(roleOf(node)) && isUsable(node, look),
    );
}

function isUsable(choice: Element, look: ElementCache): boolean {
  return !isDisabled(choice) && isVisible(surfaceOf(choice, look));
}
