import { ERROR_CODES } from '../src/index.js';
import { RUN_TOOL, TOOLS, type ToolSchemaFile, toSchemaFile } from '../src/tools/index.js';

interface Schema {
  type?: string | string[];
  enum?: unknown[];
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  description?: string;
  default?: unknown;
  minimum?: number;
  maximum?: number;
}

/** docs/tools.md */
export function toolReference(): string {
  return `${[
    '# Tools',
    'Generated from the definitions by `pnpm -C packages/protocol generate`. [Pages](pages.md) explains targets and results. Arguments in bold are required.',
    ...[...TOOLS, RUN_TOOL].map((tool) => section(toSchemaFile(tool))),
    '## Error codes',
    'The text of a failed call starts with its code.',
    table(
      ['Code', 'Meaning'],
      Object.entries(ERROR_CODES).map(([code, meaning]) => [`\`${code}\``, meaning]),
    ),
  ].join('\n\n')}\n`;
}

function section({
  name,
  description,
  inputSchema,
  annotations,
  requires_confirmation,
}: ToolSchemaFile): string {
  const { properties = {}, required = [] }: Schema = inputSchema;
  const rows = Object.entries(properties).map(([key, schema]) => [
    required.includes(key) ? `**\`${key}\`**` : `\`${key}\``,
    [typeOf(schema), schema.default !== undefined && `default ${schema.default}`, schema.description]
      .filter(Boolean)
      .join('; '),
  ]);
  const marks = [
    annotations?.readOnlyHint && 'Only reads.',
    annotations?.destructiveHint === false && 'Only reads, and can save a file.',
    requires_confirmation && 'Requires confirmation.',
  ];
  return [
    `## ${name}`,
    [description, ...marks].filter(Boolean).join(' '),
    table(['Argument', 'Value'], rows),
  ].join('\n\n');
}

function typeOf(schema: Schema): string {
  if (schema.enum) return schema.enum.map((value) => `\`${value}\``).join(', ');
  if (schema.anyOf) return schema.anyOf.map(typeOf).join(' or ');
  if (schema.items) return `list of ${typeOf(schema.items)}`;
  if (schema.properties) {
    const fields = Object.entries(schema.properties).map(([key, field]) => `\`${key}\`: ${typeOf(field)}`);
    return `{${fields.join(', ')}}`;
  }
  const bounds = [
    schema.minimum !== undefined && `from ${schema.minimum}`,
    schema.maximum !== undefined && `to ${schema.maximum}`,
  ];
  return [[schema.type ?? 'any'].flat().join(' or '), ...bounds].filter(Boolean).join(' ');
}

function table(header: string[], rows: string[][]): string {
  return [header, header.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n');
}
