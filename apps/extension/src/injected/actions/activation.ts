import { quote, shorten, tidy } from '../../shared/text.js';
import { closest, descendants, referenced, selfAndAncestors } from '../dom/flat-tree.js';
import { isVisible } from '../dom/visibility.js';
import type { Control, ElementCache } from '../element-cache.js';
import { iconName } from '../semantics/hints.js';
import { FIELD_ROLES, isEditingHost, roleOf } from '../semantics/roles.js';
import { rowOf, textsOf } from '../semantics/rows.js';

/** The texts by which the worker judges whether a control is risky. */
export interface ControlWords {
  role: string;
  name: string;
  /** What it shows, which a label for screen readers may have replaced in its name. */
  text: string;
  hint: string;
  /** The text of the dialog that it is in. */
  question: string;
}

/** A control that some input would activate. */
export interface Activated extends ControlWords {
  id: number;
  /** How an approval request names it. */
  subject: string;
  /** It is no submit button, but stands beside the field that gets Enter, so a script may click it. */
  beside?: boolean;
}

const MAX_TEXT = 200;
/** Plain text that is longer than this is not taken for a button. */
const MAX_PLAIN = 40;
const MAX_BESIDE_LEVELS = 5;
const MAX_BESIDE_NODES = 300;

/** What a click on an element operates: the nearest thing that takes clicks, and the control that it bubbles to. */
export function activatedByClick(hit: Element, cache: ElementCache): Activated[] {
  const nearest = closest(hit, (element) => !!cache.control(element));
  const controls = [nearest && cache.control(nearest), cache.controlAround(hit)].flatMap(
    (found) => found ?? [],
  );
  if (controls.length > 0) return controls.map((control) => activated(control, cache));
  // Under a listener on the document, any word or icon may be a button.
  const name = tidy([...hit.childNodes].map((node) => (node instanceof Text ? node.data : '')).join(' '));
  const icon = hit.closest('svg') ?? (hit.childElementCount === 0 ? hit : null);
  const hint = !name && icon ? iconName(icon) : '';
  if (name.length > MAX_PLAIN || !(name || hint)) return [];
  return [{ ...activated({ element: hit, role: 'text', name, hint }, cache), text: name }];
}

/** What a key operates while an element has the focus. Any other key than Enter and Space is an access key. */
export function activatedByKey(focused: Element | undefined, key: string, cache: ElementCache): Activated[] {
  const described = (elements: Element[]) =>
    elements.flatMap((element) => cache.control(element) ?? []).map((control) => activated(control, cache));
  if (key !== 'Enter' && key !== ' ')
    return described([...document.querySelectorAll(`[accesskey="${CSS.escape(key)}" i]`)]);
  if (!focused) return [];
  const own = described([focused, ...referenced(focused, 'aria-activedescendant')]);
  if (key === ' ' || !(FIELD_ROLES.has(roleOf(focused)) || isEditingHost(focused))) return own;
  const form = formOf(focused);
  const submit = form && defaultButton(form);
  if (submit) return [...own, ...described([submit])];
  return [...own, ...described(buttonsBeside(focused, form)).map((button) => ({ ...button, beside: true }))];
}

/** How an approval request names a field. A code with one box for each character is named by its first box. */
export function fieldSubject(field: Element, cache: ElementCache): string {
  const boxes = field.matches('[maxlength="1"]')
    ? [...selfAndAncestors(field)].slice(1, 4).map((outer) => outer.querySelectorAll('input[maxlength="1"]'))
    : [];
  const control = cache.control(boxes.find(({ length }) => length > 1)?.[0] ?? field);
  return control ? subjectText(control) : field.localName;
}

function activated(control: Control, cache: ElementCache): Activated {
  const { element, role, name } = control;
  const text = element instanceof HTMLElement ? tidy(element.innerText.slice(0, MAX_TEXT)) : '';
  // A label may have named a button that shows nothing but an icon.
  const hint = control.hint || (/\p{L}/u.test(text) ? '' : iconName(element));
  const dialog = closest(element, (outer) => roleOf(outer).endsWith('dialog'));
  const row = rowOf(element);
  const texts = (container: Element | undefined) =>
    container ? textsOf(container).filter((other) => !element.textContent?.includes(other)) : [];
  const [place] = texts(row?.matches('tr, li, [role=row], [role=listitem]') ? row : (dialog ?? row));
  return {
    id: cache.memory.ids.idOf(element),
    role,
    name,
    hint,
    text,
    question: dialog ? dialogText(dialog, cache) : '',
    subject: subjectText({ ...control, hint }) + (place ? ` in ${quote(shorten(tidy(place), 80))}` : ''),
  };
}

function subjectText({ role, name, hint }: Control): string {
  const words = name && hint && hint !== name ? `${name} (${hint})` : name || hint;
  return `${role} ${quote(shorten(words, 120))}`;
}

/** What a dialog says, apart from the names of its own buttons. */
function dialogText(dialog: Element, cache: ElementCache): string {
  let text = '';
  for (const node of descendants(
    dialog,
    (inner) => !inner.matches('button, style, script') && cache.isVisible(inner),
  )) {
    if (node instanceof Text) text += ` ${node.data}`;
    if (text.length > 2000) break;
  }
  return tidy(text);
}

/** A component's inner field belongs to the form around the component. */
function formOf(field: Element): Element | undefined {
  const own = 'form' in field && field.form instanceof HTMLFormElement ? field.form : undefined;
  return own ?? closest(field, (outer) => outer instanceof HTMLFormElement);
}

/** The first submit button, which Enter clicks. `form.elements` would leave out image buttons. */
function defaultButton(form: Element): Element | undefined {
  const root = form.getRootNode();
  if (!(root instanceof Document || root instanceof ShadowRoot)) return undefined;
  const native = [...root.querySelectorAll<HTMLButtonElement | HTMLInputElement>('button, input')].find(
    (button) => button.form === form && (button.type === 'submit' || button.type === 'image'),
  );
  const component = native ? null : form.querySelector('[type=submit]');
  return native ?? (component ? [component, ...descendants(component)].find(isButton) : undefined);
}

function isButton(node: Node): node is Element {
  return node instanceof Element && roleOf(node) === 'button';
}

/** The buttons of a form that has no submit button, or of the box that holds this field and no other. */
function buttonsBeside(field: Element, form: Element | undefined): Element[] {
  let buttons: Element[] = [];
  for (const box of form ? [form] : [...selfAndAncestors(field)].slice(1, 1 + MAX_BESIDE_LEVELS)) {
    const inside: Element[] = [];
    for (const node of descendants(box, (inner) => inner !== field)) {
      if (node instanceof Element && inside.push(node) > MAX_BESIDE_NODES) break;
    }
    if (!form && inside.length > MAX_BESIDE_NODES) break;
    if (!form && inside.some((other) => other !== field && roleOf(other) === 'textbox' && isVisible(other)))
      break;
    buttons = inside.filter(isButton);
  }
  return buttons;
}
