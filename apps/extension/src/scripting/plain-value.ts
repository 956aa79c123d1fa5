/**
 * Turns what a script returned into JSON. Chrome's own copy gives `{}` for elements, maps and errors, and fails
 * on a cycle. This runs in the page from its source text, so it can use nothing from outside itself.
 */
export async function plainValue(returned: unknown): Promise<unknown> {
  let room = 200_000;
  const path = new Set<unknown>();
  const plain = (value: unknown): unknown => {
    if (typeof value === 'bigint' || typeof value === 'symbol') return value.toString();
    if (typeof value === 'number' && !Number.isFinite(value)) return String(value);
    if (typeof value === 'function') return `[function ${value.name}]`;
    if (typeof value !== 'object' || value === null) return value;
    if (path.has(value)) return '[circular]';
    if (path.size >= 30 || --room < 0) return '[left out: too deep or too large]';
    if (value instanceof Window) return '[window]';
    if (value instanceof Element)
      return value.outerHTML.length > 500 ? `${value.outerHTML.slice(0, 500)}…` : value.outerHTML;
    if (value instanceof Node) return value.nodeValue ?? `[${value.nodeName}]`;
    if (value instanceof Error || value instanceof RegExp) return String(value);
    path.add(value);
    try {
      if ('toJSON' in value && typeof value.toJSON === 'function') return plain(value.toJSON());
      if (Symbol.iterator in value) return Array.from(Object(value), (item) => plain(item));
      return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, plain(item)]));
    } finally {
      path.delete(value);
    }
  };
  return plain(await returned);
}
