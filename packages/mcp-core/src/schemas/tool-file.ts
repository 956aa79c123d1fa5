import { dereference, type Schema } from '@cfworker/json-schema';
import * as z from 'zod';
import type { ToolDescriptor } from '../tool-host.js';
import { argumentCheck } from './argument-check.js';

const hint = z.boolean().optional();

/** As strict as MCP clients are, since one tool that they reject costs the whole list. */
const ToolFile = z.object({
  name: z.string().regex(/^[\w-]{1,64}$/, 'expected 1 to 64 letters, digits, "_" or "-"'),
  title: z.string().optional(),
  description: z.string(),
  inputSchema: z.looseObject({
    type: z.literal('object'),
    properties: z.record(z.string(), z.looseObject({})).optional(),
    required: z.array(z.string()).optional(),
  }),
  annotations: z
    .looseObject({
      title: z.string().optional(),
      readOnlyHint: hint,
      destructiveHint: hint,
      idempotentHint: hint,
      openWorldHint: hint,
    })
    .optional(),
  requires_confirmation: hint,
});

export interface FolderTool {
  descriptor: ToolDescriptor;
  /** The file has `requires_confirmation`. */
  confirm: boolean;
  /** The file has `annotations.readOnlyHint`. */
  readOnly: boolean;
  /** Throws `INVALID_ARGUMENTS`, naming the field, unless the arguments fit. */
  checkArguments(args: Record<string, unknown>): void;
}

/** Reads the text of a tool's file. Throws an error that names the cause if it is no usable tool. */
export function parseToolFile(text: string): { tool: FolderTool; warnings: string[] } {
  const parsed = ToolFile.safeParse(
    JSON.parse(text, (_key, value) => (typeof value === 'string' ? value.toWellFormed() : value)),
  );
  if (!parsed.success) {
    const causes = parsed.error.issues.map(
      ({ path, message }) => `${path.join('.') || 'the file'}: ${message}`,
    );
    throw new Error(causes.join('; '));
  }
  const { requires_confirmation: confirm = false, ...descriptor } = parsed.data;
  if (confirm) descriptor.annotations = { ...descriptor.annotations, destructiveHint: true };

  const schema: Schema = descriptor.inputSchema;
  const warnings = inspect(schema);
  return {
    tool: {
      descriptor,
      confirm,
      readOnly: descriptor.annotations?.readOnlyHint === true,
      checkArguments: argumentCheck(descriptor.name, schema),
    },
    warnings,
  };
}

/** Throws on what would make every check fail. Returns what is valid, but is rejected by some clients. */
function inspect(root: Schema): string[] {
  const disliked = new Set<string>();
  if (root.anyOf || root.oneOf) disliked.add('a top-level anyOf or oneOf');
  if (root.$schema) disliked.add('$schema');
  const lookup = dereference(root);
  for (const schema of Object.values(lookup)) {
    if (typeof schema === 'boolean') continue;
    if (typeof schema.pattern === 'string') new RegExp(schema.pattern, 'u');
    if (schema.type === 'array' && schema.items === undefined) disliked.add('an array without items');
    if (typeof schema.$ref !== 'string') continue;
    disliked.add('$ref');
    if (lookup[schema.__absolute_ref__ ?? schema.$ref] === undefined) {
      throw new Error(`inputSchema: $ref "${schema.$ref}" points at nothing`);
    }
  }
  return [...disliked].map((what) => `inputSchema has ${what}, which some clients reject`);
}
