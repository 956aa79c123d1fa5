declare global {
  var nexusInputListener: ((event: Event) => void) | undefined;
}

/**
 * Reports that a key or a mouse button went down or that text was entered, but never which key or text. It is sent
 * into a world of its own, so it can use nothing outside itself.
 */
export function reportInput(binding: string): void {
  globalThis.nexusInputListener ??= (event) => {
    // Autofill fires a trusted `keydown` that is no keyboard event.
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
