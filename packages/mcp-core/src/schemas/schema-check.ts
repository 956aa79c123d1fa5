import type { Schema } from '@cfworker/json-schema';
import * as z from 'zod';

const TYPES = ['string', 'number', 'integer', 'boolean', 'object', 'array', 'null'] as const;

const type = z.enum(TYPES);
const names = z.array(z.string());
const pattern = z.string().superRefine((source, context) => {
  try {
    new RegExp(source, 'u');
  } catch (thrown) {
    context.addIssue(String(thrown instanceof Error ? thrown.message : thrown));
  }
});

/** `true` and `false` are schemas too. A union would not say where inside a schema the fault is. */
const inner: z.ZodType = z.preprocess(
  (value) => (typeof value === 'boolean' ? {} : value),
  z.lazy(() => Keywords),
);

function each(keywords: string, value: z.ZodType): Record<string, z.ZodType> {
  return Object.fromEntries(keywords.split(' ').map((keyword) => [keyword, value.optional()]));
}

/**
 * The keywords that the validator acts on. It does not check them, so a malformed one would make every call
 * fail.
 */
export const Keywords = z.object({
  ...each('type', z.union([type, z.array(type)], `expected ${TYPES.join(', ')}, or a list of those`)),
  ...each('enum', z.array(z.unknown())),
  ...each('required', names),
  ...each('dependentRequired', z.record(z.string(), names)),
  ...each('pattern', pattern),
  ...each('$ref $id format', z.string()),
  ...each('minimum maximum exclusiveMinimum exclusiveMaximum multipleOf', z.number()),
  ...each('minLength maxLength minItems maxItems minProperties maxProperties', z.number()),
  ...each('not if then else contains propertyNames additionalProperties', inner),
  ...each('additionalItems unevaluatedItems unevaluatedProperties', inner),
  ...each('allOf anyOf oneOf prefixItems', z.array(inner)),
  // Earlier drafts describe a tuple by a list here.
  ...each(
    'items',
    z.preprocess((value) => (Array.isArray(value) ? { prefixItems: value } : value), inner),
  ),
  ...each('properties dependentSchemas $defs definitions', z.record(z.string(), inner)),
  ...each('patternProperties', z.record(pattern, inner)),
});

/** Every subschema of one schema, by its address. */
export type Lookup = Record<string, Schema | boolean>;

const MAX_CHAIN = 64;
const MAX_APPLIED = 1000;

/**
 * Throws if references would make validation endless or very slow. A schema may refer to itself for a part of
 * the value, as the schema of a tree does, but not for the same value.
 */
export function checkReferences(lookup: Lookup): void {
  const counts = new Map<Schema, number>();
  const applied = (schema: Schema | boolean | undefined, chain: number): number => {
    if (typeof schema !== 'object' || schema === null) return 0;
    if (chain > MAX_CHAIN)
      throw new Error(`inputSchema: a $ref leads back to itself, or through more than ${MAX_CHAIN} schemas`);
    const count =
      counts.get(schema) ??
      forSameValue(schema, lookup).reduce((sum, inner) => sum + applied(inner, chain + 1), 1);
    if (count > MAX_APPLIED)
      throw new Error(`inputSchema: more than ${MAX_APPLIED} schemas apply to one value`);
    counts.set(schema, count);
    return count;
  };
  for (const schema of Object.values(lookup)) applied(schema, 0);
}

function forSameValue(schema: Schema, lookup: Lookup): (Schema | boolean | undefined)[] {
  const { $ref, allOf, anyOf, oneOf, dependentSchemas } = schema;
  const target = typeof $ref === 'string' ? lookup[schema.__absolute_ref__ ?? $ref] : true;
  if (target === undefined) throw new Error(`inputSchema: $ref "${$ref}" points at nothing`);
  const lists = [allOf, anyOf, oneOf, Object.values(dependentSchemas ?? {})];
  return [target, schema.not, schema.if, schema.then, schema.else, ...lists.flat()];
}
