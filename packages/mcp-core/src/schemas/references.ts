import type { Schema } from '@cfworker/json-schema';

/** Every subschema of one schema, by its address. */
export type Lookup = Record<string, Schema | boolean>;

const MAX_CHAIN = 64;
const MAX_APPLIED = 1000;

/**
 * Throws unless checking one value ends, and soon. A schema may refer to itself for a part of the value,
 * as a tree's does, but not for the value itself.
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
