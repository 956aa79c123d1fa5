import { parentOf } from './flat-tree.js';

/**
 * A value that each element derives from its parent's, such as whether it is rendered. Each is computed once, and
 * without recursion, which a deeply nested page would overflow. One instance serves one look at the page.
 */
export class Inherited<Value extends NonNullable<unknown>> {
  readonly #values = new Map<Element, Value>();

  /** @param initial What the root element inherits. */
  constructor(
    private readonly initial: () => Value,
    private readonly derive: (element: Element, inherited: Value, parent: Element | null) => Value,
  ) {}

  of(element: Element | null): Value {
    const unknown: Element[] = [];
    let parent = element;
    for (; parent && !this.#values.has(parent); parent = parentOf(parent)) unknown.push(parent);
    let value = (parent && this.#values.get(parent)) ?? this.initial();
    for (let child = unknown.pop(); child; parent = child, child = unknown.pop()) {
      value = this.derive(child, value, parent);
      this.#values.set(child, value);
    }
    return value;
  }
}

/** Whether an element or one around it passes the test: `closest`, for many elements at the price of one pass. */
export function anyAround(test: (element: Element) => boolean): Inherited<boolean> {
  return new Inherited<boolean>(
    () => false,
    (element, above) => above || test(element),
  );
}
