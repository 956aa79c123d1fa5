import { elementAt } from '../dom/flat-tree.js';

const RELEASES = ['pointerup', 'mouseup'];
const EVENTS = [
  'pointerdown',
  'mousedown',
  ...RELEASES,
  'click',
  'dblclick',
  'auxclick',
  'contextmenu',
  'keydown',
];

/**
 * Keeps from the page what Chrome's element picker lets through: a press before the pointer has moved, the second of a
 * double click, and Escape. It ends by itself unless it is renewed, because the worker cannot reach it after Stop.
 */
export class ClickGuard {
  #until = 0;
  #pressed: Element | null = null;

  /** Guards for `ms` from now, and returns the element that the person has pressed on since the last call. */
  renew(ms: number): Element | null {
    const pressed = performance.now() < this.#until ? this.#pressed : null;
    this.#pressed = null;
    this.#until = performance.now() + ms;
    for (const type of EVENTS) addEventListener(type, this.#intercept, true);
    return pressed;
  }

  readonly #intercept = (event: Event): void => {
    if (!event.isTrusted || (event instanceof KeyboardEvent && event.key !== 'Escape')) return;
    // The button that picked may be released after the end.
    if (performance.now() >= this.#until && !RELEASES.includes(event.type)) {
      for (const type of EVENTS) removeEventListener(type, this.#intercept, true);
      return;
    }
    event.preventDefault();
    event.stopImmediatePropagation();
    if (event instanceof PointerEvent && event.type === 'pointerdown')
      this.#pressed ??= elementAt(event.clientX, event.clientY);
  };
}
