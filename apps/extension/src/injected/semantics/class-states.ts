const STATE_CLASS =
  /^(?:is-|has-|ui-state-|[\w-]+--)?(active|selected|checked|clicked|current|chosen|on|done|completed|starred|liked|disabled|error|invalid)$/;
const FAULT = /^(error|invalid)$/;
const DECLARED = '[aria-selected], [aria-checked], [aria-pressed], [aria-current], [aria-expanded]';

/** The states that a page without ARIA keeps in class names, on a control or on the list item around it. */
export function classStates(control: Element, isField: boolean): string[] {
  const parent = control.parentElement;
  const item = parent?.localName === 'li' && parent.firstElementChild === control ? parent.classList : [];
  const words = [...control.classList, ...item].flatMap((name) => STATE_CLASS.exec(name)?.[1] ?? []);
  if (words.length === 0 || (!isField && control.matches(DECLARED))) return [];
  // A field tells its own value, and is `active` merely by having the focus.
  return [...new Set(words)].filter((word) => FAULT.test(word) === isField);
}
