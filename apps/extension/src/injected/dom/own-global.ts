/**
 * A global of this world, if it has been set. Without that check the name gives the page's element or frame that is
 * called so, such as `<div id=chrome>`.
 */
export function ownGlobal<Name extends keyof typeof globalThis>(
  name: Name,
): (typeof globalThis)[Name] | undefined {
  return Object.hasOwn(globalThis, name) ? globalThis[name] : undefined;
}
