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

/** The keywords that the validator acts on. It trusts their form, and a wrong one would fail each call. */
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
