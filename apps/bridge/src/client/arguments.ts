import * as z from 'zod';
import { messageOf } from '../errors.js';

/** The part of JSON Schema that says how to read a value typed on a command line. */
const ValueSchema = z.object({
  type: z.union([z.string(), z.array(z.string())]).optional(),
  enum: z.array(z.unknown()).optional(),
  get items() {
    return ValueSchema.optional().catch(undefined);
  },
  get anyOf() {
    return z.array(ValueSchema).optional();
  },
});
type ValueSchema = z.infer<typeof ValueSchema>;

export const InputSchema = z.object({ properties: z.record(z.string(), ValueSchema.catch({})).optional() });
export type InputSchema = z.infer<typeof InputSchema>;

/**
 * Parses a tool's arguments from `key=value` words or one JSON object. A value that does not fit its type is
 * left as a string, so that the bridge rejects it with the message that any client would get.
 * @param unlisted The schema of a key that is not among the properties.
 */
export function parseArguments(
  words: string[],
  { properties = {} }: InputSchema,
  unlisted: ValueSchema = {},
): Record<string, unknown> {
  if (words[0]?.trimStart().startsWith('{')) return parseObject(words);

  const args = new Map<string, unknown>();
  for (const word of words) {
    const [, key, text] = /^([^=]+)=(.*)$/s.exec(word) ?? [];
    if (key === undefined || text === undefined) {
      throw new Error(`${JSON.stringify(word)} is not key=value. Put a value that has spaces in quotes.`);
    }
    if (args.has(key)) throw new Error(`${key} is given twice. Write a list as ${key}=a,b or as JSON.`);
    args.set(key, parseValue(key, text, properties[key] ?? unlisted));
  }
  return Object.fromEntries(args);
}

function parseObject([json = '', ...rest]: string[]): Record<string, unknown> {
  if (rest.length > 0)
    throw new Error('Give the JSON object in quotes, as the only argument after the tool.');
  return z.record(z.string(), z.unknown()).parse(parseJson('The argument', json));
}

function parseValue(key: string, text: string, schema: ValueSchema): unknown {
  const options = [schema, ...(schema.anyOf ?? [])];
  const types = options.flatMap((option) => option.type ?? option.enum?.map((value) => typeof value) ?? []);
  const allows = (type: string) => types.length === 0 || types.includes(type);
  const word = text.trim();

  if (allows('boolean') && /^(true|false)$/i.test(word)) return word.toLowerCase() === 'true';
  if ((allows('number') || allows('integer')) && /^-?\d+(\.\d+)?(e[+-]?\d+)?$/i.test(word))
    return Number(word);
  if (allows('null') && word === 'null') return null;
  if ((allows('array') || allows('object')) && /^[[{]/.test(word)) {
    try {
      return parseJson(key, word);
    } catch (error) {
      if (!allows('string')) throw error;
    }
  }
  if (allows('array') && !allows('string')) {
    const items = options.find((option) => option.items)?.items ?? {};
    return word === '' ? [] : word.split(',').map((item) => parseValue(key, item.trim(), items));
  }
  return text;
}

function parseJson(what: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`${what} is not valid JSON: ${messageOf(error)}`);
  }
}
