import type { ToolDescriptor } from '@nexus/mcp-core';
import { ResultData } from '@nexus/protocol';
import { RUN_TOOL } from '@nexus/protocol/tools';
import * as z from 'zod';

/** The part of JSON Schema that a type can express. */
interface Shape {
  type?: string | string[];
  enum?: unknown[];
  required?: string[];
  items?: Shape;
  anyOf?: Shape[];
  additionalProperties?: Shape;
  properties?: Record<string, Shape>;
}
const Shape: z.ZodType<Shape> = z.object({
  type: z.union([z.string(), z.array(z.string())]).optional(),
  enum: z.array(z.unknown()).optional(),
  required: z.array(z.string()).optional(),
  get items() {
    return Shape.optional().catch(undefined);
  },
  get anyOf() {
    return z.array(Shape).optional().catch(undefined);
  },
  get additionalProperties() {
    return Shape.optional().catch(undefined);
  },
  get properties() {
    return z.record(z.string(), Shape).optional().catch(undefined);
  },
});

/** The text of a `.d.ts` file with the globals of a script. */
export function declarations(tools: ToolDescriptor[]): string {
  const methods = tools
    .filter(({ name }) => name !== RUN_TOOL.name)
    .flatMap(({ name, description, inputSchema }) => {
      const input = Shape.parse(inputSchema);
      const parameter = `input${input.required?.length ? '' : '?'}: ${typeOf(input)}`;
      return [
        `  /** ${description.replaceAll('*/', '*\\/').replace(/\s+/g, ' ')} */`,
        `  ${keyOf(name.replace(/^browser_/, ''))}(${parameter}): Promise<StepResult>;`,
      ];
    });
  return [
    '// The globals of a script, from "nexus-bridge tools --types".',
    `type ResultData = ${typeOf(Shape.parse(z.toJSONSchema(ResultData)))};`,
    '/** If the text is JSON, `data` is that object. */',
    'interface StepResult { text: string; data: ResultData & Record<string, any> }',
    '/** What a step throws. `text` tells what it did before it failed. */',
    'interface StepError extends Error { code: string; text: string; data?: ResultData }',
    'declare const browser: {',
    ...methods,
    '};',
    'declare const args: Record<string, any>;',
    '/** Writes a new file into files/, and gives its path. */',
    'declare function save(name: string, text: string): Promise<string>;',
    'declare function read(name: string): Promise<string>;',
    "declare var console: Record<'log' | 'info' | 'warn' | 'error' | 'debug', (...values: unknown[]) => void>;",
  ].join('\n');
}

function typeOf(shape: Shape = {}): string {
  if (shape.enum) return shape.enum.map((value) => JSON.stringify(value)).join(' | ') || 'never';
  if (shape.anyOf && !shape.type) return shape.anyOf.map((option) => typeOf(option)).join(' | ');
  return [shape.type ?? 'unknown']
    .flat()
    .map((type) => {
      if (type === 'array') return `Array<${typeOf(shape.items)}>`;
      return type === 'object' ? objectType(shape) : type.replace('integer', 'number');
    })
    .join(' | ');
}

function objectType({ properties, required = [], additionalProperties }: Shape): string {
  if (!properties) return `Record<string, ${typeOf(additionalProperties)}>`;
  const fields = Object.entries(properties).map(
    ([key, field]) => `${keyOf(key)}${required.includes(key) ? '' : '?'}: ${typeOf(field)}`,
  );
  return `{ ${fields.join('; ')} }`;
}

function keyOf(name: string): string {
  return /^[a-z_]\w*$/i.test(name) && name !== 'new' ? name : JSON.stringify(name);
}
