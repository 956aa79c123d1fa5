declare global {
  var nexusInputListener: ((event: Event) => void) | undefined;
}

/**
 * Reports key presses, mouse presses and text entry, but never which key or text. The function runs serialised in its
 * own isolated world, so it cannot refer to anything outside itself.
 */
export function reportInput(binding: string): void {
  globalThis.nexusInputListener ??= (event) => {
    // Autofill fires a trusted `keydown` that is not a `KeyboardEvent`.
    const isKey = event instanceof KeyboardEvent && !/^(Shift|Control|Alt|AltGraph|Meta)$/.test(event.key);
    const kind = isKey
      ? 'key'
      : event instanceof PointerEvent
        ? 'press'
        : event instanceof InputEvent && 'edit';
    if (event.isTrusted && kind) Reflect.get(globalThis, binding)?.(`${kind} ${Date.now()}`);
  };
  for (const type of ['keydown', 'pointerdown', 'beforeinput'])
    addEventListener(type, globalThis.nexusInputListener, { capture: true, passive: true });
}
