/**
 * Converts a script's return value to JSON. CDP's `returnByValue` gives `{}` for elements, maps and errors, and fails
 * on a cycle. The function runs serialised in the page, so it cannot refer to anything outside itself.
 */
export async function plainValue(returned: unknown): Promise<unknown> {
  const LEFT_OUT = '[left out: too deep or too large]';
  let budget = 200_000;
  const path = new Set<unknown>();
  const plain = (value: unknown): unknown => {
    budget--;
    if (typeof value === 'bigint' || typeof value === 'symbol') return value.toString();
    if (typeof value === 'number' && !Number.isFinite(value)) return String(value);
    if (typeof value === 'function') return `[function ${value.name}]`;
    if (typeof value !== 'object' || value === null) return value;
    if (path.has(value)) return '[circular]';
    if (path.size >= 30 || budget < 0) return LEFT_OUT;
    // Use duck typing, because `instanceof` fails for objects from another frame.
    if ('window' in value && value.window === value) return '[window]';
    if ('nodeType' in value && 'cloneNode' in value && 'nodeName' in value && 'nodeValue' in value) {
      // The fields of a form, and the named images of a document, shadow its properties but not its prototype's.
      const read = (key: string): unknown => Reflect.get(Object.getPrototypeOf(value) ?? value, key, value);
      const html = read('outerHTML');
      if (typeof html !== 'string') return read('nodeValue') ?? `[${read('nodeName')}]`;
      return html.length > 500 ? `${html.slice(0, 500)}…` : html;
    }
    if (value instanceof Error || value instanceof RegExp) return String(value);
    path.add(value);
    try {
      if ('toJSON' in value && typeof value.toJSON === 'function') return plain(value.toJSON());
      return Symbol.iterator in value ? items(Object(value)) : fields(value);
    } finally {
      path.delete(value);
    }
  };
  const items = (iterable: Iterable<unknown>) => {
    const list = [];
    for (const item of iterable) {
      if (budget < 0) return [...list, LEFT_OUT];
      list.push(plain(item));
    }
    return list;
  };
  const fields = (object: object) => {
    const entries = [];
    // The browser's own objects keep their data in getters on the prototype.
    for (const key in object) {
      const field: unknown = Reflect.get(object, key);
      if (typeof field !== 'function' || Object.hasOwn(object, key)) entries.push([key, plain(field)]);
    }
    return Object.fromEntries(entries);
  };
  return plain(await returned);
}
