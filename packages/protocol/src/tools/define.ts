import * as z from 'zod';

export interface ToolDefinition<Name extends string = string, Input extends z.ZodType = z.ZodType> {
  name: Name;
  /** What a model reads to decide on the tool. Every word is paid for in each conversation. */
  description: string;
  input: Input;
  /** The tool only reads. */
  readOnly?: boolean;
  /** It can add a file to `files/`. A read-only bridge allows that, but a client must not be told that it only reads. */
  savesFiles?: boolean;
  /** The person is asked before the tool runs. */
  confirm?: boolean;
  /** For a tool that is not `readOnly`: whether this call changes nothing, so that a read-only bridge allows it. */
  isHarmless?(args: Record<string, unknown>): boolean;
  /** It takes a `tabId`, and yet may do its work without that tab's page. A confirmation then comes before it starts. */
  mayWorkWithoutPage?: boolean;
  /** It runs other tools as its steps, and cannot be a step itself. */
  runsSteps?: boolean;
  /** What this call does to the client's set of tabs. Workflows need it to count tabs. */
  tabAction?(args: Record<string, unknown>): string | undefined;
}

/** The content of one file in the bridge's schema folder. */
export interface ToolSchemaFile {
  name: string;
  description: string;
  inputSchema: Record<string, unknown>;
  requires_confirmation?: true;
  annotations?: { readOnlyHint?: true; destructiveHint?: false };
}

export function defineTool<const Name extends string, Input extends z.ZodType>(
  definition: ToolDefinition<Name, Input>,
): ToolDefinition<Name, Input> {
  return definition;
}

export function toSchemaFile(tool: ToolDefinition): ToolSchemaFile {
  // Some clients refuse `$schema`.
  const { $schema: _dialect, ...inputSchema } = z.toJSONSchema(tool.input, {
    io: 'input',
    override: ({ jsonSchema }) => dropIdleKeywords(jsonSchema),
  });
  return {
    name: tool.name,
    description: tool.description,
    inputSchema,
    ...(tool.confirm && { requires_confirmation: true }),
    ...(tool.readOnly && {
      annotations: tool.savesFiles ? { destructiveHint: false } : { readOnlyHint: true },
    }),
  };
}

/** Keywords that zod writes, which cost tokens and rule nothing out. */
function dropIdleKeywords(schema: z.core.JSONSchema.BaseSchema): void {
  if (schema.minimum === Number.MIN_SAFE_INTEGER) delete schema.minimum;
  if (schema.maximum === Number.MAX_SAFE_INTEGER) delete schema.maximum;
  delete schema.propertyNames;
  const extra = schema.additionalProperties;
  if (typeof extra === 'object' && Object.keys(extra).length === 0) delete schema.additionalProperties;
}
