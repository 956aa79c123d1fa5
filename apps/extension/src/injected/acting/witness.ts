import { elementAt } from '../dom/flat-tree.js';
import { openLinksInBackground } from './background-links.js';

/**
 * - `landed`: the page got the input.
 * - `deflected`: something else had come under the pointer, so the page was kept from seeing the press.
 * - `lost`: the input never reached this document.
 */
export type Delivery = 'landed' | 'deflected' | 'lost';

const EVENTS = {
  press: ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click', 'auxclick', 'dblclick', 'contextmenu'],
  drop: ['drop'],
  other: ['keydown', 'beforeinput', 'mousemove', 'wheel'],
};
/** If the worker never comes back, the person's own clicks must not stay guarded. */
const GUARD_MS = 3000;

/** Sees our input arrive. Between the hit test and the press, the page may have moved, not least because of the hover. */
export class HitTargetInterceptor {
  /** How often a button has gone down or up since `expect`. */
  buttonEvents = 0;
  #delivery: Delivery = 'lost';
  #listening: AbortController | undefined;

  /** @param accepts For a press: whether the element under the pointer is the intended one. */
  expect(
    kind: keyof typeof EVENTS,
    onInput: () => void,
    accepts: (hit: Element | null) => boolean = () => true,
  ): void {
    this.#listening?.abort();
    this.#listening = new AbortController();
    this.#delivery = 'lost';
    this.buttonEvents = 0;
    const guardUntil = performance.now() + GUARD_MS;
    const listener = (event: Event) => {
      if (!event.isTrusted) return;
      onInput();
      if (event.type === 'pointerdown' || event.type === 'pointerup') this.buttonEvents++;
      if (this.#delivery === 'lost') {
        const missed = event instanceof MouseEvent && !accepts(elementAt(event.clientX, event.clientY));
        this.#delivery = missed ? 'deflected' : 'landed';
      }
      if (this.#delivery === 'deflected' && performance.now() < guardUntil) {
        event.preventDefault();
        event.stopImmediatePropagation();
      }
    };
    for (const type of EVENTS[kind]) {
      addEventListener(type, listener, {
        capture: true,
        passive: kind !== 'press',
        signal: this.#listening.signal,
      });
    }
    openLinksInBackground(AbortSignal.any([this.#listening.signal, AbortSignal.timeout(GUARD_MS)]));
  }

  /** What became of the expected input. Ends the watch. */
  verdict(): Delivery {
    this.#listening?.abort();
    return this.#delivery;
  }
}
