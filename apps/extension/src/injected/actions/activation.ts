import type { ControlWords } from '../../shared/control-words.js';
import { quote, shorten, tidy } from '../../shared/text.js';
import { closest, descendants, referenced, selfAndAncestors } from '../dom/flat-tree.js';
import { isVisible } from '../dom/visibility.js';
import type { Control, ElementCache } from '../element-cache.js';
import { holdsOthers, surroundings } from '../locator/context.js';
import { iconName } from '../semantics/hints.js';
import { FIELD_ROLES, isEditingHost, roleOf } from '../semantics/roles.js';
import { rowOf, textsOf } from '../semantics/rows.js';
import { defaultButton, formOf, isButton } from './forms.js';
import { dialogAround, pageTextAt, surroundingsOf } from './surroundings.js';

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
  const beside = described(buttonsBeside(focused, form)).map((button) => ({ ...button, beside: true }));
  if (!form || !(focused instanceof HTMLInputElement)) return [...own, ...beside];
  // With no submit button, Enter submits the form itself.
  const subject = `the form of ${fieldSubject(focused, cache)}`;
  const itself = activated({ element: focused, role: 'form', name: '', hint: '' }, cache);
  return [...own, ...beside, { ...itself, subject }];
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
  const dialog = dialogAround(element);
  const mayConfirm = role === 'button' || (!FIELD_ROLES.has(role) && name.length <= MAX_PLAIN);
  const row = rowOf(element);
  const container = row?.matches('tr, li, [role=row], [role=listitem]') ? row : (dialog ?? row);
  const place =
    container &&
    (holdsOthers(container, element)
      ? surroundings(element, cache.memory.secrets)
      : textsOf(container).find((other) => !element.textContent?.includes(other)));
  return {
    id: cache.memory.ids.idOf(element),
    role,
    name,
    hint,
    text,
    around: mayConfirm ? surroundingsOf(element, dialog, cache) : undefined,
    page: pageTextAt(element),
    subject: subjectText({ ...control, hint }) + (place ? ` in ${quote(shorten(tidy(place), 80))}` : ''),
  };
}

function subjectText({ role, name, hint }: Control): string {
  const words = name && hint && hint !== name ? `${name} (${hint})` : name || hint;
  return `${role} ${quote(shorten(words, 120))}`;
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
