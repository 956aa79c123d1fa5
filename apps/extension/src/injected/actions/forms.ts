import { closest, descendants } from '../dom/flat-tree.js';
import { roleOf } from '../semantics/roles.js';

const SEARCH_FIELD = /^(?:q|s|k|kw|query|keywords?|terms?)$|search/i;

/** A component's inner field belongs to the form around the component. */
export function formOf(field: Element): Element | undefined {
  const own = 'form' in field && field.form instanceof HTMLFormElement ? field.form : undefined;
  return own ?? closest(field, (outer) => outer instanceof HTMLFormElement);
}

/** The first submit button, which Enter clicks. `form.elements` would leave out image buttons. */
export function defaultButton(form: Element): Element | undefined {
  const root = form.getRootNode();
  if (!(root instanceof Document || root instanceof ShadowRoot)) return undefined;
  const native = [...root.querySelectorAll('button, input')].find(
    (button) => isSubmitButton(button) && button.form === form,
  );
  const component = native ? null : form.querySelector('[type=submit]');
  return native ?? (component ? [component, ...descendants(component)].find(isButton) : undefined);
}

export function isButton(node: Node): node is Element {
  return node instanceof Element && roleOf(node) === 'button';
}

/** Whether activating this submits the form. Where there is no submit button, a field does, or a button by script. */
export function submitsForm(control: Element, form: Element): boolean {
  if (control.matches('[onclick*="submit" i]') || (isSubmitButton(control) && control.form)) return true;
  if (roleOf(control) !== 'button' && control.localName !== 'input') return false;
  const submit = defaultButton(form);
  return !submit || submit === control;
}

/** A form that names neither a method nor an address is sent by a script. */
export function writesOnSubmit(form: Element, submitter: Element): boolean {
  const method = (submitter.getAttribute('formmethod') ?? form.getAttribute('method'))?.toLowerCase();
  if (method === 'post' || form.hasAttribute('onsubmit') || submitter.hasAttribute('onclick')) return true;
  return method !== 'get' && /^(?:#|javascript:|$)/.test(form.getAttribute('action') ?? '');
}

/** Whether a control belongs to a search, given the text fields around it. */
export function isSearch(control: Element, [field, other]: Element[]): boolean {
  if (closest(control, (outer) => outer.matches('search, [role=search]'))) return true;
  if (!field || other) return false;
  return ['type', 'role', 'name', 'id', 'enterkeyhint'].some((name) =>
    SEARCH_FIELD.test(field.getAttribute(name) ?? ''),
  );
}

function isSubmitButton(element: Element): element is HTMLButtonElement | HTMLInputElement {
  const isNative = element instanceof HTMLButtonElement || element instanceof HTMLInputElement;
  return isNative && (element.type === 'submit' || element.type === 'image');
}
