import { nameKey, quote, shorten, tidy } from '../../shared/text.js';
import { closest, descendants, focusedElement, isWithin, selfAndAncestors } from '../dom/flat-tree.js';
import { isNativeField } from '../dom/visibility.js';
import type { ElementCache } from '../element-cache.js';
import { PageError } from '../page-error.js';
import { MONOSPACE } from '../rendering/text.js';
import { CELL_ROLES, FIELD_ROLES, isEditingHost, roleOf } from '../semantics/roles.js';
import { checkedState, isReadOnly, shownValue } from '../semantics/states.js';
import { comboboxOf } from './choices.js';
import { retarget, standInFor } from './retarget.js';

/**
 * How a field takes its value.
 * - `text`: from the keyboard.
 * - `editor`: as a paste. The page's own code keeps the text, and draws it.
 * - `picker`: a native date, time, colour or range input, whose own interface is not part of the page.
 * - `combobox`, `slider`, `choices`: ARIA widgets and radio groups, operated as a person would.
 */
export type FieldKind =
  'text' | 'editor' | 'select' | 'toggle' | 'picker' | 'combobox' | 'slider' | 'choices' | 'file' | 'none';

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
  checked: boolean | 'mixed';
  /** A click may take it to a third state. */
  threeState: boolean;
  expanded: boolean;
  secret: boolean;
  /** It is a password, which no change of format leaves the same. */
  exact: boolean;
  /** It asks for a phone, card or account number or a postcode, whose separators mean nothing. */
  digitsOnly: boolean;
  /** It is one of a row of small inputs, such as those for a one-time code. */
  box: boolean;
  /** It is a cell of a table or grid, or lies in one. */
  cell: boolean;
  /** Its `maxlength`, or -1. */
  maxLength: number;
  focused: boolean;
  /** It has the focus, and a selection. */
  selected: boolean;
  /** It is an editor for source code. */
  code: boolean;
  /** It passes keys on to a shell, editing shortcuts included. */
  terminal: boolean;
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
  // A code editor keeps a read-only text area for input methods beside the element that takes the keys.
  const beside =
    element.matches('textarea[readonly]') &&
    [...(element.parentElement?.children ?? [])].find(hasEditContext);
  if (isNativeField(element)) return beside || element;
  const editor = closest(element, isEditor);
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

const NUMBER_PURPOSE =
  /\b((tele|cell)?phone|telefon|(tel|fax|mobile?|handy|zip|plz)(\b|_|n[ur]|code)|post(al|code|leit)|cc-number|(card|account).?(number|no\b))/i;

export function describeField(element: Element, cache: ElementCache): Field {
  const concealed = isConcealed(element, cache);
  const kind = concealed && element instanceof HTMLTextAreaElement ? 'editor' : kindOf(element);
  const role = roleOf(element);
  const hasCaret = isEditor(element) || element.matches('input, textarea');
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
    checked: checkedState(element),
    threeState:
      checkedState(element) === 'mixed' || (kind === 'toggle' && element.hasAttribute('aria-checked')),
    expanded: element.closest('[aria-expanded]')?.ariaExpanded === 'true',
    secret: cache.memory.secrets.has(element),
    exact: isPassword(element, cache) && !isBox(element),
    digitsOnly: NUMBER_PURPOSE.test(
      `${words} ${element.getAttribute('type')} ${element.getAttribute('autocomplete')}`,
    ),
    box: isBox(element),
    focused: focusedElement() === element,
    cell: !!element.closest('td, [role$=cell]'),
    maxLength: element instanceof HTMLInputElement ? element.maxLength : -1,
    selected: focusedElement() === element && hasSelection(element),
    code: kind === 'editor' && (concealed || MONOSPACE.test(getComputedStyle(element).fontFamily)),
    terminal:
      hasCaret &&
      /terminal|xterm|\b(shell|console|tty)\b/i.test(words) &&
      (concealed || element instanceof HTMLTextAreaElement) &&
      !shownValue(element, role).trim(),
    typable:
      (kind === 'text' || kind === 'editor' || kind === 'combobox') &&
      hasCaret &&
      !isReadOnly(element) &&
      element.getAttribute('inputmode') !== 'none',
    multiline: hasCaret && !(element instanceof HTMLInputElement),
    concealed,
    searches:
      element.hasAttribute('aria-autocomplete') ||
      /combobox|search|such|filter|query|autocomplete|typeahead/i.test(words),
  };
}

/** A page may show a password in a plain input. A secret without letters is a card's number, which a mask may group. */
function isPassword(element: Element, cache: ElementCache): boolean {
  if (element.matches('[type=password], [autocomplete$=password]:not([role=combobox])')) return true;
  return cache.memory.secrets.has(element) && /\p{L}/u.test(shownValue(element, roleOf(element)));
}

function hasEditContext(element: Element): boolean {
  return 'editContext' in element && !!element.editContext;
}

function isEditor(element: Element): boolean {
  return isEditingHost(element) || hasEditContext(element);
}

export function isConcealed(element: Element, cache: ElementCache): boolean {
  if (hasEditContext(element) || (element === focusedElement() && !cache.isVisible(element))) return true;
  return retarget(element, cache) !== element || getComputedStyle(element).opacity === '0';
}

const MAX_BOX_LENGTH = 5;
const MAX_BOX_WIDTH = 70;

function isBox(element: Element): boolean {
  const isSmall = (input: Element) =>
    input instanceof HTMLInputElement &&
    input.matches(':read-write') &&
    (input.maxLength > 0
      ? input.maxLength < MAX_BOX_LENGTH
      : input.offsetWidth > 0 && input.offsetWidth < MAX_BOX_WIDTH);
  if (!isSmall(element)) return false;
  const row = [...selfAndAncestors(element)]
    .slice(1, 4)
    .find((outer) => outer.querySelectorAll('input').length > 1);
  return !!row && [...row.querySelectorAll('input')].some((other) => other !== element && isSmall(other));
}

/** The fields of a table from a cell on, row by row. Null unless each cell has one. @param widths One for each row. */
export function fieldsInBlock(start: Element, widths: number[]): Element[] | null {
  const cell = closest(start, (outer) => CELL_ROLES.has(roleOf(outer)));
  let row: Element | null = cell?.parentElement ?? null;
  const column = cell && row ? [...row.children].indexOf(cell) : -1;
  const fields: Element[] = [];
  for (const width of widths) {
    const found = [...(row?.children ?? [])].slice(column, column + width).map(fieldFor);
    if (found.length < width || found.some((field) => kindOf(field) === 'none')) return null;
    fields.push(...found);
    row = row?.nextElementSibling ?? null;
  }
  return fields;
}

/** Whether an element takes text, and if so, one line of it or many. */
export function editability(element: Element): 'line' | 'lines' | undefined {
  if (!element.matches(':read-write') && !hasEditContext(element)) return undefined;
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
  if (isEditor(element)) return 'editor';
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
    (outer) => isEditor(outer) || (outer instanceof HTMLElement && outer.tabIndex >= 0),
  );
  const own = element.hasAttribute('tabindex') ? element : (focusable ?? element);
  if (own instanceof HTMLElement || own instanceof SVGElement) own.focus({ preventScroll: true });
  const focused = focusedElement();
  if (!focused || !isWithin(focused, own)) return 'refused';
  if (caret === 'keep') return 'kept';
  // Such a field's own selection says nothing of the text that the page draws.
  if (hasEditContext(focused)) return 'moved';
  const isNative = focused instanceof HTMLInputElement || focused instanceof HTMLTextAreaElement;
  if (isNative) focused.select();
  else getSelection()?.selectAllChildren(focused);
  // `setSelectionRange` throws on email and number inputs; moving the selection works on all.
  // An editor gets its select-all shortcut next, which in a block editor would widen a whole selection to all blocks.
  if (caret === 'end' || !isNative) getSelection()?.modify('move', 'forward', 'documentboundary');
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
      options.find(({ label }) => tidy(label) === tidy(text)) ??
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
