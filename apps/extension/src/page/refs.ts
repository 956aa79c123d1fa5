import { identify, isReused, type RowIdentity } from './semantics/rows.js';

/** Numbers this document's elements. A number is never given to another element, nor to a reused one. */
export class ElementIds {
  readonly #entries = new WeakMap<Element, { id: number; identity: RowIdentity | undefined }>();
  readonly #elements = new Map<number, WeakRef<Element>>();
  readonly #collected = new FinalizationRegistry<number>((id) => this.#elements.delete(id));
  #last = 0;

  idOf(element: Element): number {
    const known = this.#entries.get(element);
    if (known && !(known.identity && isReused(element, known.identity))) return known.id;
    const id = ++this.#last;
    this.#entries.set(element, { id, identity: identify(element) });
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
