import type { ToolDefinition } from './define.js';
import { mapArguments } from './roles.js';

type Args = Record<string, unknown>;

/** Gemini CLI adds this to every tool for its own use, and then passes it on. */
const ADDED_BY_CLIENTS = ['wait_for_previous'];

/**
 * A call's arguments as the model meant them. Models fill an option that they do not use with `null` or `""`, and
 * write a flag as `"false"`. What is required stays as it is.
 * @param schema The tool's JSON Schema.
 * @param tool Tells where an empty text is content. Without it, every text option may be empty.
 */
export function tidyArguments(args: Args, schema: object, tool?: Pick<ToolDefinition, 'input'>): Args {
  const isContent = (key: string) =>
    !tool ||
    mapArguments(tool, { ...args, [key]: '' }, (_, role) => role === 'typed' || role === 'data')[key] ===
      true;
  const own = Object.entries(args).filter(([key]) => !ADDED_BY_CLIENTS.includes(key) || fieldOf(schema, key));
  return tidyFields(Object.fromEntries(own), schema, isContent);
}

function tidyFields(record: object, schema: unknown, isContent: (key: string) => boolean): Args {
  const required = [read(schema, 'required')].flat();
  const entries = Object.entries(record).flatMap(([key, value]): [string, unknown][] => {
    const field = fieldOf(schema, key);
    const types = [read(field, 'type')].flat();
    if (field && !required.includes(key)) {
      const isText = types.length === 1 && types[0] === 'string' && !read(field, 'enum');
      const takesAnything = types[0] === undefined;
      if (value === null && !types.includes('null') && !takesAnything) return [];
      if (value === '' && !takesAnything && !(isText && isContent(key))) return [];
      const flag =
        typeof value === 'string' && types.includes('boolean') && /^(?:true|false)$/i.test(value.trim());
      if (flag) return [[key, /true/i.test(value)]];
    }
    return [[key, tidyValue(value, field, () => isContent(key))]];
  });
  return Object.fromEntries(entries);
}

function tidyValue(value: unknown, schema: unknown, isContent: () => boolean): unknown {
  if (!schema || typeof value !== 'object' || !value) return value;
  if (Array.isArray(value)) return value.map((item) => tidyValue(item, read(schema, 'items'), isContent));
  return read(schema, 'properties') ? tidyFields(value, schema, isContent) : value;
}

function fieldOf(schema: unknown, key: string): unknown {
  return read(read(schema, 'properties'), key);
}

function read(record: unknown, key: string): unknown {
  return typeof record === 'object' && record && Object.hasOwn(record, key)
    ? Reflect.get(record, key)
    : undefined;
}
