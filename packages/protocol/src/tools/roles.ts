import * as z from 'zod';

/** What an argument is to its tool. Approvals, masking, the panel and workflows go by this, and not by names. */
export type Role =
  /** Names an element. */
  | 'target'
  | 'address'
  /** A part of an address, with wildcards. */
  | 'addressPattern'
  /** Words to search for. */
  | 'query'
  /** Goes into a field, which may be a password's. */
  | 'typed'
  /** Names of keys, which may spell a password. */
  | 'keys'
  /** The caller's own values. Those under a name such as `token` are secret. */
  | 'data'
  /** Values that may all be secret. */
  | 'secret'
  /** One of the tool's own words, which never becomes a workflow's parameter. */
  | 'keyword'
  | 'code'
  /** A list of calls of other tools, each with `name` and `input`. */
  | 'steps'
  /** These two mean nothing in a later run. */
  | 'cursor'
  | 'coordinates'
  /** Any other argument. */
  | 'plain';

type Args = Record<string, unknown>;

const ROLES = z.registry<{ role: (args: Args) => Role }>();

/** @param role A function if the role depends on the call's other arguments. */
export function withRole<Schema extends z.ZodType>(
  schema: Schema,
  role: Role | ((args: Args) => Role),
): Schema {
  ROLES.add(schema, { role: typeof role === 'string' ? () => role : role });
  return schema;
}

/**
 * A call's arguments with each value replaced, at any depth. A list or an object is offered whole before its parts.
 * @param replace Returns undefined to keep a value, or to go on inside it. The role is undefined for an argument that
 * the tool does not have.
 */
export function mapArguments(
  tool: { input: z.ZodType } | undefined,
  args: Args,
  replace: (value: unknown, role: Role | undefined) => unknown,
): Args {
  const visit = (value: unknown, schema: z.core.$ZodType | undefined, outer: Role | undefined): unknown => {
    const layers = unwrap(schema);
    const own = layers.map((layer) => ROLES.get(layer)?.role(args)).find(Boolean);
    const inherited = outer ?? own;
    const replaced = replace(value, inherited ?? (schema && 'plain'));
    if (replaced !== undefined) return replaced;
    if (Array.isArray(value)) return value.map((item) => visit(item, schema, inherited));
    return typeof value === 'object' && value !== null ? fields(value, layers.at(-1), inherited) : value;
  };
  const fields = (record: object, schema: z.core.$ZodType | undefined, outer?: Role) =>
    Object.fromEntries(
      Object.entries(record).map(([key, value]) => [key, visit(value, fieldOf(schema, key), outer)]),
    );
  return fields(args, tool?.input);
}

/** The strings among a call's arguments that have a role, or any. */
export function stringArguments(tool: { input: z.ZodType } | undefined, args: Args, wanted?: Role): string[] {
  const strings: string[] = [];
  mapArguments(tool, args, (value, role) => {
    if (typeof value === 'string' && role === (wanted ?? role)) strings.push(value);
  });
  return strings;
}

/** Whether an argument takes a string and nothing else. */
export function takesOnlyText(tool: { input: z.ZodType } | undefined, name: string): boolean {
  return (
    unwrap(fieldOf(tool?.input, name)).find((layer) => !(layer instanceof z.ZodOptional)) instanceof
    z.ZodString
  );
}

function fieldOf(schema: z.core.$ZodType | undefined, key: string): z.core.$ZodType | undefined {
  return schema instanceof z.ZodObject && Object.hasOwn(schema.shape, key) ? schema.shape[key] : undefined;
}

/** A schema, and those that it makes optional or a list. */
function unwrap(schema: z.core.$ZodType | undefined): z.core.$ZodType[] {
  if (!schema) return [];
  const wraps =
    schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodArray;
  return wraps ? [schema, ...unwrap(schema.unwrap())] : [schema];
}
