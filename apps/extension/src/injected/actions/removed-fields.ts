import { roleOf } from '../semantics/roles.js';
import { checkedState, shownValue } from '../semantics/states.js';

const MAX_KEPT = 500;

/** Keeps hold of the fields that the worker has looked at, so that one can still be judged once the page removes it. */
export class RemovedFields {
  /** `peers` had the same `name` while the field was there, so none of them replaces it. */
  readonly #known = new Map<number, { field: Element; peers: WeakSet<Element> }>();

  keep(id: number, field: Element): void {
    if (this.#known.has(id)) return;
    this.#known.set(id, { field, peers: new WeakSet(namesakes(field)) });
    const [oldest] = this.#known.keys();
    if (oldest !== undefined && this.#known.size > MAX_KEPT) this.#known.delete(oldest);
  }

  /** What the field held when it was removed. Null if it may have been replaced, by one of several new fields. */
  lastState(id: number) {
    const { field } = this.#known.get(id) ?? {};
    if (!field || this.#newcomers(id).length > 0) return null;
    const number = Number(field.ariaValueNow) || 0;
    return { value: shownValue(field, roleOf(field)), checked: checkedState(field), number };
  }

  /** The one new field that a form would send under the same name. */
  successor(id: number): Element | undefined {
    const newcomers = this.#newcomers(id);
    return newcomers.length === 1 ? newcomers[0] : undefined;
  }

  #newcomers(id: number): Element[] {
    const known = this.#known.get(id);
    return known ? namesakes(known.field).filter((other) => !known.peers.has(other)) : [];
  }
}

function namesakes(field: Element): Element[] {
  const isToggle = field.matches('[type=checkbox], [type=radio]');
  const shared = isToggle ? ['type', 'value'] : ['type'];
  return [...document.getElementsByName(field.getAttribute('name') ?? '')].filter((other) =>
    shared.every((name) => other.getAttribute(name) === field.getAttribute(name)),
  );
}
