import { isNativeField } from '../dom/appearance.js';
import { closest, descendants, focusedElement, isWithin } from '../dom/flat-tree.js';
import type { ElementCache } from '../look.js';
import { FIELD_ROLES, isEditingHost, roleOf } from '../semantics/roles.js';
import { checkedState, isReadOnly, shownValue } from '../semantics/states.js';
import { comboboxOf } from './combobox.js';
import { PICKER_FORMATS } from './pickers.js';
import { standInFor, surfaceOf } from './surface.js';

/**
 * How a field takes its value.
 * - `text`: from the keyboard.
 * - `picker`: a native date, time, colour or range input, whose own interface is not part of the page.
 * - `combobox`, `slider`, `choices`: ARIA widgets and radio groups, operated as a person would.
 */
export type FieldKind =
  'text' | 'select' | 'toggle' | 'picker' | 'combobox' | 'slider' | 'choices' | 'file' | 'none';

export interface Field {
  id: number;
  kind: FieldKind;
  role: string;
  title: string;
  value: string;
  /** An ARIA slider's position. */
  number: number;
  checked: boolean;
  expanded: boolean;
  secret: boolean;
  /** It has a caret and is not read-only. */
  typable: boolean;
  multiline: boolean;
  /** The page keeps it out of sight, so what is typed may be drawn elsewhere. */
  concealed: boolean;
  /** Typing into it tends to bring results after a pause. */
  searches: boolean;
  /** For a select that the page hides: the widget that it shows instead. */
  standIn?: number;
}

/** The field that an element stands for: itself, a label's control, the editor around it, or the only field in it. */
export function fieldFor(element: Element): Element {
  if (element instanceof HTMLLabelElement && element.control) return element.control;
  if (isNativeField(element)) return element;
  const editor = closest(element, isEditingHost);
  if (editor || kindOf(element) === 'choices') return editor ?? element;
  const inner: Element[] = [];
  for (const node of descendants(element)) {
    if (
      node instanceof Element &&
      FIELD_ROLES.has(roleOf(node)) &&
      node.checkVisibility() &&
      inner.push(node) > 1
    )
      break;
  }
  const [only] = inner;
  return only && inner.length === 1 && kindOf(element) === 'none' ? only : element;
}

export function describeField(element: Element, look: ElementCache): Field {
  const kind = kindOf(element);
  const role = roleOf(element);
  const hasCaret = isEditingHost(element) || element.matches('input, textarea');
  const words = `${role} ${look.names.of(element)} ${element.getAttribute('name')} ${element.id} ${element.className}`;
  const standIn = element instanceof HTMLSelectElement ? standInFor(element) : undefined;
  return {
    standIn: standIn && look.memory.ids.idOf(standIn),
    id: look.memory.ids.idOf(element),
    kind,
    role,
    title: look.describe(element),
    value: shownValue(element, role),
    number: Number(element.ariaValueNow) || 0,
    checked: checkedState(element) === true,
    expanded: element.closest('[aria-expanded]')?.ariaExpanded === 'true',
    secret: look.memory.secrets.has(element),
    typable:
      (kind === 'text' || kind === 'combobox') &&
      hasCaret &&
      !isReadOnly(element) &&
      element.getAttribute('inputmode') !== 'none',
    multiline: hasCaret && !(element instanceof HTMLInputElement),
    concealed: surfaceOf(element, look) !== element || getComputedStyle(element).opacity === '0',
    searches:
      element.hasAttribute('aria-autocomplete') ||
      /combobox|search|such|filter|query|autocomplete|typeahead/i.test(words),
  };
}

/** Whether an element takes text, and if so, one line of it or many. */
export function editability(element: Element): 'line' | 'lines' | undefined {
  if (!element.matches(':read-write')) return undefined;
  return element instanceof HTMLInputElement ? 'line' : 'lines';
}

function kindOf(element: Element): FieldKind {
  const role = roleOf(element);
  if (element instanceof HTMLSelectElement) return 'select';
  if (element instanceof HTMLInputElement && element.type === 'file') return 'file';
  if (element instanceof HTMLInputElement && PICKER_FORMATS.has(element.type)) return 'picker';
  if (/checkbox|radio$|switch/.test(role)) return 'toggle';
  if (comboboxOf(element) && !(element instanceof HTMLInputElement && element.list)) return 'combobox';
  if (role === 'slider' || (role === 'spinbutton' && !isNativeField(element) && !isEditingHost(element)))
    return 'slider';
  if (role === 'radiogroup' || role === 'listbox' || role === 'group') return 'choices';
  return FIELD_ROLES.has(role) ? 'text' : 'none';
}

export type Caret = 'select' | 'end' | 'keep';

/**
 * Gives an element the keyboard, with all its text selected or the caret after it. A selection that is there
 * already, as after Ctrl+A, is `kept` in place of going to the end.
 */
export function focusOn(element: Element, caret: Caret): 'moved' | 'kept' | 'refused' {
  if (caret === 'end' && focusedElement() === element && hasSelection(element)) return 'kept';
  const focusable = closest(
    element,
    (outer) => isEditingHost(outer) || (outer instanceof HTMLElement && outer.tabIndex >= 0),
  );
  const own = element.hasAttribute('tabindex') ? element : (focusable ?? element);
  if (own instanceof HTMLElement || own instanceof SVGElement) own.focus({ preventScroll: true });
  const focused = focusedElement();
  if (!focused || !isWithin(focused, own)) return 'refused';
  if (caret === 'keep') return 'kept';
  if (focused instanceof HTMLInputElement || focused instanceof HTMLTextAreaElement) focused.select();
  else getSelection()?.selectAllChildren(focused);
  // `setSelectionRange` throws on email and number inputs; moving the selection works on all.
  if (caret === 'end') getSelection()?.modify('move', 'forward', 'documentboundary');
  return 'moved';
}

function hasSelection(field: Element): boolean {
  const native = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
  if (native && field.selectionStart !== null) return field.selectionStart !== field.selectionEnd;
  return getSelection()?.type === 'Range';
}
