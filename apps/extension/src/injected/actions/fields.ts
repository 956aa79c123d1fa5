import { nameKey, quote, shorten, tidy } from '../../shared/text.js';
import { closest, descendants, focusedElement, isWithin } from '../dom/flat-tree.js';
import { isNativeField } from '../dom/visibility.js';
import type { ElementCache } from '../element-cache.js';
import { PageError } from '../page-error.js';
import { FIELD_ROLES, isEditingHost, roleOf } from '../semantics/roles.js';
import { checkedState, isReadOnly, shownValue } from '../semantics/states.js';
import { comboboxOf } from './choices.js';
import { retarget, standInFor } from './retarget.js';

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
  /** Its name alone. */
  label: string;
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

export function describeField(element: Element, cache: ElementCache): Field {
  const kind = kindOf(element);
  const role = roleOf(element);
  const hasCaret = isEditingHost(element) || element.matches('input, textarea');
  const words = `${role} ${cache.names.of(element)} ${element.getAttribute('name')} ${element.id} ${element.className}`;
  const standIn = element instanceof HTMLSelectElement ? standInFor(element) : undefined;
  return {
    standIn: standIn && cache.memory.ids.idOf(standIn),
    id: cache.memory.ids.idOf(element),
    kind,
    role,
    title: cache.describe(element),
    label: shorten(cache.control(element)?.name ?? '', 80),
    value: shownValue(element, role),
    number: Number(element.ariaValueNow) || 0,
    checked: checkedState(element) === true,
    expanded: element.closest('[aria-expanded]')?.ariaExpanded === 'true',
    secret: cache.memory.secrets.has(element),
    typable:
      (kind === 'text' || kind === 'combobox') &&
      hasCaret &&
      !isReadOnly(element) &&
      element.getAttribute('inputmode') !== 'none',
    multiline: hasCaret && !(element instanceof HTMLInputElement),
    concealed: retarget(element, cache) !== element || getComputedStyle(element).opacity === '0',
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

const PICKER_FORMATS = new Map(
  Object.entries({
    date: '2030-01-31',
    time: '14:30',
    'datetime-local': '2030-01-31T14:30',
    month: '2030-01',
    week: '2030-W05',
    color: '#ff8800',
    range: '50',
  }),
);

export function selectOptions(select: HTMLSelectElement, wanted: string[]): string {
  if (!select.multiple && wanted.length !== 1)
    throw new PageError('INVALID_ARGUMENTS', 'takes exactly one option');
  const options = [...select.options];
  const chosen = wanted.map((text) => {
    const option =
      options.find(({ label }) => nameKey(label) === nameKey(text)) ??
      options.find(({ value }) => value === text);
    if (option?.matches(':disabled'))
      throw new PageError('NOT_ACTIONABLE', `has the option ${quote(text)} disabled`);
    if (option) return option;
    const listed = options
      .slice(0, 30)
      .map(({ label }) => quote(tidy(label)))
      .join(', ');
    const rest = options.length > 30 ? ` and ${options.length - 30} more` : '';
    throw new PageError('TARGET_NOT_FOUND', `has no option ${quote(text)}. It offers ${listed}${rest}`);
  });
  const label = options
    .filter((option) => chosen.includes(option))
    .map((option) => tidy(option.label))
    .join(', ');
  if (options.every((option) => option.selected === chosen.includes(option))) return label;
  for (const option of options) option.selected = chosen.includes(option);
  dispatchChange(select);
  return label;
}

/** Returns the value as the browser spells it. */
export function setPicker(input: HTMLInputElement, value: string): string {
  if (isReadOnly(input)) throw new PageError('NOT_ACTIONABLE', 'is read-only');
  // The browser silently replaces a malformed value, which would wipe what the field held.
  const probe = Object.assign(document.createElement('input'), { type: input.type, value });
  const malformed =
    input.type === 'range'
      ? Number.isNaN(Number(value || 'none'))
      : input.type === 'color'
        ? !/^#[0-9a-f]{6}$/i.test(value)
        : value && !probe.value;
  if (malformed) {
    throw new PageError(
      'INVALID_ARGUMENTS',
      `takes a value like ${PICKER_FORMATS.get(input.type)}, not ${quote(value)}`,
    );
  }
  input.value = value;
  dispatchChange(input);
  return input.type === 'range' ? String(Number(value)) : probe.value;
}

/** Our input cannot reach a picker or a file chooser, which the browser draws. These are the events they end with. */
export function dispatchChange(field: Element): void {
  field.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  field.dispatchEvent(new Event('change', { bubbles: true }));
}
