import { CANCELLED_TWIST } from '../../shared/cancelled-release.js';
import type { Point } from '../../shared/geometry.js';
import { elementAt } from '../dom/flat-tree.js';
import { opensPicker } from './actionability.js';

/**
 * - `landed`: the page got the input.
 * - `deflected`: something else had come under the pointer, so the page was kept from seeing the press.
 * - `slipped`: the element got the press, but moved away before the release, so it got no click.
 * - `lost`: the input never reached this document.
 */
export type Delivery = 'landed' | 'deflected' | 'slipped' | 'lost';

/** The element that a press is meant for. */
interface Intended {
  /** Whether a press on this element reaches it. */
  accepts(hit: Element | null, point: Point): boolean;
  /** Whether it needs a click, and is no longer at this point. */
  hasLeft(point: Point): boolean;
}

const EVENTS = {
  press: ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click', 'auxclick', 'dblclick', 'contextmenu'],
  drop: ['drop'],
  other: ['keydown', 'beforeinput', 'mousemove', 'wheel'],
};
/** If the worker never comes back, the person's own clicks must not stay blocked. */
const GUARD_MS = 3000;

/** Checks where our input lands. The page may move between the hit test and the press, often because of the hover. */
export class HitTargetInterceptor {
  /** How often a button has gone down or up since `expect`. */
  buttonEvents = 0;
  #delivery: Delivery = 'lost';
  #listening: AbortController | undefined;

  expect(kind: keyof typeof EVENTS, onInput: () => void, intended?: Intended): void {
    this.#listening?.abort();
    this.#listening = new AbortController();
    this.#delivery = 'lost';
    this.buttonEvents = 0;
    const guardUntil = performance.now() + GUARD_MS;
    const listener = (event: Event) => {
      if (!event.isTrusted) return;
      onInput();
      if (event.type === 'pointerdown' || event.type === 'pointerup') this.buttonEvents++;
      if (intended && event instanceof MouseEvent) this.#check(event, intended);
      else this.#delivery = 'landed';
      // After a slip, Chrome clicks what contains both ends of the press, such as the row around an icon.
      const isStray = this.#delivery === 'slipped' && (event.type === 'click' || event.type === 'dblclick');
      if ((this.#delivery === 'deflected' || isStray) && performance.now() < guardUntil) {
        event.preventDefault();
        event.stopImmediatePropagation();
      } else if (event.type === 'mousedown' && event instanceof MouseEvent && performance.now() < guardUntil)
        keepSelectClosed(event);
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

  #check({ type, button, clientX: x, clientY: y }: MouseEvent, { accepts, hasLeft }: Intended): void {
    if (this.#delivery === 'lost')
      this.#delivery = accepts(elementAt(x, y), { x, y }) ? 'landed' : 'deflected';
    const isFirstRelease = type === 'pointerup' && button === 0 && this.buttonEvents === 2;
    if (
      isFirstRelease &&
      this.#delivery === 'landed' &&
      !accepts(elementAt(x, y), { x, y }) &&
      hasLeft({ x, y })
    )
      this.#delivery = 'slipped';
  }

  /** What became of the expected input. Ends the watch. */
  delivery(): Delivery {
    this.#listening?.abort();
    return this.#delivery;
  }
}

/**
 * Lets a press focus a select without opening its menu. On macOS the system draws that menu, and no key from the
 * debugger closes it. The page still gets every mouse event, since some pages load the options on one of them.
 */
function keepSelectClosed(press: MouseEvent): void {
  const select = elementAt(press.clientX, press.clientY);
  if (press.button !== 0 || !(select instanceof HTMLSelectElement) || !opensPicker(select)) return;
  afterPageListeners(press, [select, ...press.composedPath()], () => {
    if (press.defaultPrevented) return;
    press.preventDefault();
    select.focus({ preventScroll: true });
  });
}

/** Call while `event` is captured at the window. Runs `last` once the page's listeners on `path` have had it. */
function afterPageListeners(event: Event, path: EventTarget[], last: () => void): void {
  const dispatching = new AbortController();
  setTimeout(() => dispatching.abort());
  // Added now, each of these runs after the page's own listeners on its node.
  const onEvent = (seen: Event) => {
    if (seen !== event || (seen.currentTarget !== window && !seen.cancelBubble)) return;
    dispatching.abort();
    last();
  };
  for (const node of path) node.addEventListener(event.type, onEvent, { signal: dispatching.signal });
}

/** Call before a drag, so that no click comes of it if the worker has to call it off. */
export function blockClickIfCancelled(): void {
  const onRelease = ({ isTrusted, pointerType, twist }: PointerEvent) => {
    if (!isTrusted) return;
    removeEventListener('pointerup', onRelease, true);
    if (pointerType !== 'mouse' || twist !== CANCELLED_TWIST) return;
    const block = (click: Event) => {
      click.preventDefault();
      click.stopImmediatePropagation();
    };
    const blocking = new AbortController();
    addEventListener('click', block, { capture: true, signal: blocking.signal });
    // Input may be handled before any timer, and the next press makes a real click.
    addEventListener('pointerdown', () => blocking.abort(), { capture: true, signal: blocking.signal });
    setTimeout(() => blocking.abort());
  };
  addEventListener('pointerup', onRelease, true);
}

const IS_MAC = navigator.userAgent.includes('Macintosh');

/**
 * Opens a link with `target="_blank"` behind the person's tab, where the browser would bring it to the front. The page
 * handles the click as usual. Only if it lets the browser follow the link is that done by a Control-click on a copy.
 */
function openLinksInBackground(signal: AbortSignal): void {
  const onClick = (click: MouseEvent) => {
    const isPlain = click.button === 0 && !(click.ctrlKey || click.metaKey || click.shiftKey || click.altKey);
    const path = click.composedPath();
    const link = path.find((node) => node instanceof HTMLAnchorElement || node instanceof HTMLAreaElement);
    // A field or button inside the link takes the click for itself.
    const inner = path.slice(0, link && path.indexOf(link));
    if (!link || !isPlain || !click.cancelable || inner.some(takesClick)) return;

    afterPageListeners(click, path, () => {
      if (click.defaultPrevented || !opensUnrelatedTab(link)) return;
      click.preventDefault();
      const copy = document.createElement('a');
      for (const name of ['href', 'rel', 'referrerpolicy', 'ping']) {
        const value = link.getAttribute(name);
        if (value !== null) copy.setAttribute(name, value);
      }
      copy.dispatchEvent(new MouseEvent('click', { ctrlKey: !IS_MAC, metaKey: IS_MAC }));
    });
  };
  // A sandbox's limits pass to a window that its page opens, and would not pass to this one.
  if (origin !== 'null' && !isSandboxed(window))
    addEventListener('click', onClick, { capture: true, signal });
}

function opensUnrelatedTab(link: HTMLAnchorElement | HTMLAreaElement): boolean {
  const target = link.target || document.querySelector('base[target]')?.getAttribute('target');
  return (
    target?.toLowerCase() === '_blank' &&
    /^(https?|blob):/.test(link.href) &&
    !link.hasAttribute('download') &&
    !link.relList.contains('opener') &&
    !link.isContentEditable
  );
}

function takesClick(node: EventTarget): boolean {
  return (
    node instanceof HTMLInputElement ||
    node instanceof HTMLLabelElement ||
    (node instanceof HTMLButtonElement && !!node.form)
  );
}

function isSandboxed(view: Window): boolean {
  const frame = view.frameElement;
  return !!frame && (frame.hasAttribute('sandbox') || isSandboxed(view.parent));
}
