export interface JsonLimits {
  /** Levels of arrays and objects. */
  depth: number;
  /** Values of any kind, at all levels together. */
  values: number;
}

/**
 * The limits for JSON that is checked against a schema. Validators recurse, and keep an error for each wrong
 * value, so large input could exhaust the stack or the memory.
 */
export const JSON_LIMITS: JsonLimits = { depth: 64, values: 25_000 };

/**
 * Says which limit a JSON text exceeds, as in "is nested more than 64 levels deep", or returns undefined. It
 * scans the text without parsing it, so millions of brackets are rejected before any array is built.
 */
export function jsonExcess(json: string, limits: JsonLimits = JSON_LIMITS): string | undefined {
  let depth = 0;
  let values = 1;
  let justOpened = false;
  for (let index = 0; index < json.length; index++) {
    if (json.charCodeAt(index) <= 0x20) continue;
    const char = json[index];
    const closes = char === ']' || char === '}';
    if (char === ',' || (justOpened && !closes)) values++;
    justOpened = char === '[' || char === '{';
    if (justOpened) depth++;
    else if (closes) depth--;
    else if (char === '"') index = closingQuote(json, index);
    if (depth > limits.depth) return `is nested more than ${limits.depth} levels deep`;
    if (values > limits.values) return `holds more than ${limits.values} values`;
  }
  return undefined;
}

function closingQuote(json: string, opening: number): number {
  for (let quote = json.indexOf('"', opening + 1); quote !== -1; quote = json.indexOf('"', quote + 1)) {
    let before = quote - 1;
    while (json[before] === '\\') before--;
    if ((quote - before) % 2 === 1) return quote;
  }
  return json.length;
}

const EDGE_CHARS = 1000;
const STRING = String.raw`"(?:[^"\\]|\\.)*"`;
const PLAIN_FIELD = String.raw`\s*${STRING}\s*:\s*(?:${STRING}|[\w.+-]+)\s*`;
const FIRST_FIELDS = new RegExp(String.raw`^\s*\{((?:${PLAIN_FIELD},)+)`);
const LAST_FIELDS = new RegExp(String.raw`((?:,${PLAIN_FIELD})+)\}\s*$`);

/**
 * Reads the primitive fields at the start and end of a JSON object that is too large to parse. A message has
 * its type and id there, which are needed to answer it with an error.
 */
export function outerFields(json: string): Record<string, unknown> {
  const first = FIRST_FIELDS.exec(json.slice(0, EDGE_CHARS))?.[1]?.slice(0, -1);
  const last = LAST_FIELDS.exec(json.slice(-EDGE_CHARS))?.[1]?.slice(1);
  try {
    return JSON.parse(`{${[first, last].filter(Boolean).join(',')}}`);
  } catch {
    return {};
  }
}
