/** An element came into view between two looks at the page. The times are those of `performance.now()`. */
export interface Appearance {
  after: number;
  by: number;
  /** It was in the page before, but hidden. */
  wasHidden: boolean;
}

const LOOK_MS = 100;
/** After a look, the page is left alone for this many times as long as that took. */
const REST = 10;
const SHOWN = { opacityProperty: true, visibilityProperty: true };

/** Knows when each element appeared. It has to keep looking, since no event tells what a style such as `:hover` shows. */
export class Appearances {
  readonly #states = new WeakMap<Element, Appearance | 'hidden'>();
  #lookedAt = 0;
  #restsUntil = 0;
  #timer: ReturnType<typeof setInterval> | undefined;

  /** Undefined if the element was not shown at the latest look. */
  of(element: Element): Appearance | undefined {
    const state = this.#states.get(element);
    return state === 'hidden' ? undefined : state;
  }

  /** Returns the time of this look. */
  look(): number {
    const [after, by] = [this.#lookedAt, performance.now()];
    // Asking each element for a closed shadow root would take longer than all the rest.
    const roots: ParentNode[] = [document];
    for (const root of roots)
      for (const element of root.querySelectorAll('*')) {
        if (element.shadowRoot) roots.push(element.shadowRoot);
        const state = this.#states.get(element);
        if (!element.checkVisibility(SHOWN)) this.#states.set(element, 'hidden');
        else if (typeof state !== 'object') this.#states.set(element, { after, by, wasHidden: !!state });
      }
    this.#lookedAt = by;
    this.#restsUntil = by + (performance.now() - by) * REST;
    return by;
  }

  /** Looks, unless that would slow a large page down. */
  glance(): void {
    if (!document.hidden && performance.now() >= this.#restsUntil) this.look();
  }

  start(): void {
    if (this.#timer !== undefined) return;
    this.#timer = setInterval(() => this.glance(), LOOK_MS);
    this.glance();
  }

  stop(): void {
    clearInterval(this.#timer);
  }
}
