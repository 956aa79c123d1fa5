import { dereference, type Schema } from '@cfworker/json-schema';
import { jsonExcess } from '@nexus/protocol';
import * as z from 'zod';
import type { ToolDescriptor } from '../tool-host.js';
import { argumentCheck } from './argument-check.js';
import { checkReferences, Keywords } from './schema-check.js';

const hint = z.boolean().optional();

/** This is as strict as MCP clients are, because a client that rejects one tool rejects the whole list. */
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
  const excess = jsonExcess(text);
  if (excess) throw new Error(`the file ${excess}`);
  const parsed = ToolFile.safeParse(JSON.parse(text, wellFormed));
  if (!parsed.success) throw toError(parsed.error, []);
  const { error } = Keywords.safeParse(parsed.data.inputSchema);
  if (error) throw toError(error, ['inputSchema']);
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

function wellFormed(key: string, value: unknown): unknown {
  if (!key.isWellFormed()) throw new Error(`the key ${JSON.stringify(key)} has half a surrogate pair`);
  return typeof value === 'string' ? value.toWellFormed() : value;
}

function toError({ issues }: z.ZodError, place: string[]): Error {
  const causes = issues
    .slice(0, 3)
    .map(({ path, message }) => `${[...place, ...path].join('.') || 'the file'}: ${message}`);
  return new Error(causes.join('; '));
}

/**
 * Throws if the schema would make every call fail. Returns warnings about valid features that some clients
 * reject.
 */
function inspect(root: Schema): string[] {
  const unportable = new Set<string>();
  if (root.anyOf || root.oneOf) unportable.add('a top-level anyOf or oneOf');
  if (root.$schema) unportable.add('$schema');
  const lookup = dereference(root);
  checkReferences(lookup);
  for (const schema of Object.values(lookup)) {
    if (typeof schema === 'boolean') continue;
    if (schema.type === 'array' && schema.items === undefined) unportable.add('an array without items');
    if (schema.$ref !== undefined) unportable.add('$ref');
  }
  return [...unportable].map((what) => `inputSchema has ${what}, which some clients reject`);
}
