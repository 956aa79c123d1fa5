import { head, quote, tidy } from '../../shared/text.js';
import { closest, parentOf } from '../dom/flat-tree.js';
import { isNativeField } from '../dom/visibility.js';
import { render } from '../rendering/rendered.js';
import { showsAt } from '../rendering/sight.js';
import { FIELD_ROLES, isEditingHost } from './roles.js';

const MAX_VALUE = 300;
const MAX_OPTIONS = 20;
/** Input types whose value has a form that the role does not give away. */
const NOTABLE_TYPES = new Set(['date', 'time', 'datetime-local', 'month', 'week', 'color', 'file']);

export interface StateOptions {
  secret: boolean;
  urls?: boolean;
  /** Long values and option lists are not cut. */
  whole?: boolean;
  /** The widget's own text, where that is its title and not a value. */
  title?: string;
}

/** What follows a control's ref in the outline. */
export function statesOf(element: Element, role: string, options: StateOptions): string[] {
  const states: string[] = [];
  if (element instanceof HTMLInputElement && NOTABLE_TYPES.has(element.type))
    states.push(`type=${element.type}`);
  const value = shownValue(element, role);
  if (value && value !== options.title)
    states.push(options.secret ? 'value=<hidden>' : `value=${bounded(value, options)}`);
  if (value && !showsAt(render(element))) states.push('unseen');
  if (element instanceof HTMLSelectElement) states.push(optionList(element, options));
  if (role === 'slider') states.push(...range(element));
  const sort = element.closest('[aria-sort$=scending]')?.ariaSort;
  if (sort && element.textContent?.trim()) states.push(`sorted=${sort}`);
  const checked = checkedState(element);
  if (checked) states.push(checked === 'mixed' ? 'mixed' : 'checked');
  if (element.hasAttributes() || role === 'button') states.push(...flags(element));
  if (element instanceof HTMLTextAreaElement || element.ariaMultiLine === 'true') states.push('multiline');
  if (role !== 'combobox' && /^(?!false$)./.test(element.ariaHasPopup ?? '')) states.push('haspopup');
  if (role !== 'heading' && Number(element.ariaLevel) > 0) states.push(`level=${Number(element.ariaLevel)}`);
  states.push(...canvasNote(element));
  const classes = classStates(element, FIELD_ROLES.has(role)).filter((word) => !states.includes(word));
  if (classes.length > 0) states.push(`class=${classes.join(',')}`);
  if (
    options.urls &&
    (element instanceof HTMLAnchorElement || element instanceof HTMLAreaElement) &&
    element.href
  ) {
    states.push(`url=${bounded(element.href, options)}`);
  }
  return states;
}

/** A smaller canvas is an icon or a swatch. */
const MIN_CANVAS = { width: 100, height: 40 };

/** What a canvas shows, such as a chart or a terminal, is in no text. */
export function canvasNote(element: Element): string[] {
  if (!(element instanceof HTMLCanvasElement)) return [];
  const holdsContent = element.offsetWidth >= MIN_CANVAS.width && element.offsetHeight >= MIN_CANVAS.height;
  return holdsContent ? ['(drawn; read it with browser_screenshot)'] : [];
}

export function checkedState(element: Element): boolean | 'mixed' {
  // A switch that cancels its input's click keeps its state in the attribute alone.
  if (element.role === 'switch' && element.ariaChecked) return element.ariaChecked === 'true';
  if (element instanceof HTMLInputElement && (element.type === 'checkbox' || element.type === 'radio')) {
    return element.indeterminate && element.type === 'checkbox' ? 'mixed' : element.checked;
  }
  return element.ariaChecked === 'mixed' ? 'mixed' : element.ariaChecked === 'true';
}

export function isDisabled(element: Element): boolean {
  return element.matches(':disabled') || element.closest('[aria-disabled=true]') !== null;
}

export function isInvalid(element: Element): boolean {
  return element.ariaInvalid === 'true' || element.matches(':user-invalid');
}

export function isReadOnly(element: Element): boolean {
  return (isNativeField(element) && element.hasAttribute('readonly')) || element.ariaReadOnly === 'true';
}

/** A field's value as a person sees it; '' for a control that has none. */
export function shownValue(element: Element, role: string): string {
  if (element instanceof HTMLSelectElement)
    return [...element.selectedOptions].map(({ label }) => tidy(label)).join(', ');
  if (element instanceof HTMLInputElement) {
    if (element.files) return [...element.files].map(({ name }) => name).join(', ');
    if (['button', 'checkbox', 'radio', 'switch'].includes(role)) return '';
    return element.value;
  }
  if (element instanceof HTMLTextAreaElement) return element.value;
  if (isEditingHost(element)) return editorText(element);
  if (role === 'slider' || role === 'spinbutton') return element.ariaValueText ?? element.ariaValueNow ?? '';
  const showsText = role === 'combobox' || role === 'textbox' || role === 'searchbox';
  return showsText && element instanceof HTMLElement ? drawnValue(element) : '';
}

/** A widget's own text, without its open list. If it holds a field to type in, that field shows the value. */
function drawnValue(widget: HTMLElement): string {
  const list = widget.querySelector<HTMLElement>('[role=listbox], [role=menu]');
  const inputs = [...widget.querySelectorAll('input')];
  if (inputs.some((input) => input.checkVisibility() && !list?.contains(input))) return '';
  return tidy(list?.checkVisibility() ? widget.innerText.replace(list.innerText, '') : widget.innerText);
}

/** Editors keep a block for each line, which `innerText` spaces out, and a `<br>` in an empty one. */
function editorText(editor: HTMLElement): string {
  const blocks = [...editor.childNodes];
  const lines = blocks.flatMap((block) =>
    block instanceof HTMLElement && getComputedStyle(block).display === 'block' ? lineText(block) : [],
  );
  return (lines.length === blocks.length ? lines.join('\n') : lineText(editor)).replaceAll('\u00A0', ' ');
}

function lineText(block: HTMLElement): string {
  const placeholder = block.querySelector(
    '[contenteditable=false][aria-hidden=true], [data-slate-placeholder]',
  );
  const text = block.innerText.replace(/\n$/, '').replace(/[\u200B\uFEFF]/g, '');
  return placeholder?.textContent === text ? '' : text;
}

function bounded(value: string, { whole }: StateOptions): string {
  if (whole || value.length <= MAX_VALUE) return quote(value);
  return `${quote(head(value, MAX_VALUE))} (+${value.length - MAX_VALUE} characters; read this ref for all)`;
}

function optionList(select: HTMLSelectElement, { whole }: StateOptions): string {
  const offered = [...select.options].filter(
    (option) => !option.disabled && !option.hidden && option.label.trim(),
  );
  const listed = whole ? offered : offered.slice(0, MAX_OPTIONS);
  const rest = offered.length - listed.length;
  const more = rest > 0 ? ` (+${rest} more; read this ref for all)` : '';
  return `options=[${listed.map(({ label }) => quote(tidy(label))).join(',')}]${more}`;
}

function range(slider: Element): string[] {
  const native = slider instanceof HTMLInputElement;
  const min = native ? slider.min : slider.ariaValueMin;
  const max = native ? slider.max : slider.ariaValueMax;
  return [`min=${Number(min || 0)}`, `max=${Number(max || 100)}`];
}

function flags(element: Element): string[] {
  const details = element.localName === 'summary' ? parentOf(element) : null;
  const expanded = details instanceof HTMLDetailsElement ? String(details.open) : element.ariaExpanded;
  const present = {
    expanded: expanded === 'true',
    collapsed: expanded === 'false',
    selected: element.ariaSelected === 'true',
    pressed: element.ariaPressed === 'true',
    current: (element.ariaCurrent ?? 'false') !== 'false',
    draggable: element.getAttribute('draggable') === 'true',
    required: element.hasAttribute('required') || element.ariaRequired === 'true',
    readonly: isReadOnly(element),
    invalid: isInvalid(element),
    disabled: isDisabled(element),
  };
  return Object.entries(present).flatMap(([flag, on]) => (on ? flag : []));
}

export function isInert(element: Element): boolean {
  return closest(element, (ancestor) => ancestor.hasAttribute('inert')) !== undefined;
}

const STATE_CLASS =
  /^(?:is-|has-|ui-state-|[\w-]+--)?(active|selected|checked|clicked|current|chosen|on|done|completed|starred|liked|disabled|error|invalid)$/;
const FAULT = /^(error|invalid)$/;
const DECLARED = '[aria-selected], [aria-checked], [aria-pressed], [aria-current], [aria-expanded]';

/** The states that a page without ARIA keeps in class names, on a control or on the list item around it. */
function classStates(control: Element, isField: boolean): string[] {
  const parent = control.parentElement;
  const item = parent?.localName === 'li' && parent.firstElementChild === control ? parent.classList : [];
  const words = [...control.classList, ...item].flatMap((name) => STATE_CLASS.exec(name)?.[1] ?? []);
  if (words.length === 0 || (!isField && control.matches(DECLARED))) return [];
  // For a field only errors count: its value is shown anyway, and it is `active` whenever it has the focus.
  return [...new Set(words)].filter((word) => FAULT.test(word) === isField);
}

const LOADING = [
  /^(?:loading|lädt|wird geladen|please wait|bitte warten)(?:$|[^.]{0,30}(?:…|\.\.\.))/iu,
  // "Saving…", "Searching for flights..."
  /^\p{Lu}\p{L}+ing\b[^.]{0,24}(?:…|\.\.\.)$/u,
];

/** Whether a text is a page's way of saying that it is not done yet. */
export function isLoadingText(text: string): boolean {
  return LOADING.some((pattern) => pattern.test(text));
}
