const FORM = HTMLFormElement.prototype;
/** This runs on many property accesses, and takes a third of the time of `instanceof`. */
const isForm = Object.prototype.isPrototypeOf.bind(FORM);

/**
 * The value itself or, for a form, a view of it without the properties that its fields add. The build puts this call
 * around every access that a field could shadow (`plugins/unshadow-forms.js`), so other code never has to.
 */
export function unshadowed(value: object): object {
  return isForm(value) ? viewOf(value) : value;
}

/** Fields are properties of the form itself, so a lookup that starts at its prototype never meets them. */
function viewOf(form: object): object {
  return new Proxy(FORM, {
    get(prototype, key) {
      const member: unknown = Reflect.get(prototype, key, form);
      return typeof member === 'function' ? member.bind(form) : member;
    },
    set: (prototype, key, value) => Reflect.set(prototype, key, value, form),
  });
}
