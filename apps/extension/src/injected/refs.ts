import { isFrame } from './dom/embedded.js';
import { type RowIdentity, RowWatch } from './semantics/reuse.js';

/** Numbers this document's elements. A number is never given to another element, nor to a reused one. */
export class ElementIds {
  readonly #entries = new WeakMap<Element, { id: number; identity: RowIdentity | undefined }>();
  readonly #elements = new Map<number, WeakRef<Element>>();
  readonly #collected = new FinalizationRegistry<number>((id) => this.#elements.delete(id));
  readonly #rows = new RowWatch();
  #last = 0;

  idOf(element: Element): number {
    const known = this.#entries.get(element);
    if (known && !(known.identity && this.#rows.isReused(element, known.identity))) return known.id;
    const id = ++this.#last;
    // The worker keeps a frame's number for as long as the frame lives.
    this.#entries.set(element, { id, identity: isFrame(element) ? undefined : this.#rows.identify(element) });
    this.#elements.set(id, new WeakRef(element));
    this.#collected.register(element, id);
    return id;
  }

  lookUp(id: number): Element | 'gone' | 'reused' {
    const element = this.#elements.get(id)?.deref();
    if (!element?.isConnected) return 'gone';
    return this.idOf(element) === id ? element : 'reused';
  }
}
