import { parseWorkflow, ToolError, type Workflow } from '@nexus/protocol';
import { fullToolName, stringArguments, toolNamed } from '@nexus/protocol/tools';
import * as z from 'zod';
import { isRecord } from '../../../shared/json.js';
import { isSecretParameter } from '../../../shared/secret-names.js';
import { refsIn } from '../../../shared/target-syntax.js';
import { type Input, namesIn, stringsIn, type WorkflowStep } from './placeholders.js';
import type { Values } from './substitution.js';

/** Parses a workflow file, and checks all that does not depend on a run's values. Throws `BAD_WORKFLOW`. */
export function readWorkflow(text: string): Workflow {
  const parsed = parseWorkflow(text);
  const workflow = {
    ...parsed,
    steps: parsed.steps.map((step) => ({ ...step, name: fullToolName(step.name) })),
  };
  const fault = (place: string, check: () => string | undefined) => {
    let cause: string | undefined;
    try {
      cause = check();
    } catch (thrown) {
      cause = ToolError.from(thrown).message;
    }
    if (cause) throw new ToolError('BAD_WORKFLOW', `${place}: ${cause.replace(/\.?$/, '.')}`);
  };
  fault('inputSchema', () => schemaFault(workflow));
  for (const [index, step] of workflow.steps.entries())
    fault(`Step ${index + 1}`, () => stepFault(step, workflow));
  return workflow;
}

/** Validates a run's input against the workflow's schema, and returns the values with their defaults. */
export function checkedInput(workflow: Workflow, input: Input): Values {
  const { data, error } = inputType(workflow).safeParse(input);
  if (isRecord(data)) return new Map(Object.entries(data).filter(([, value]) => value !== undefined));
  const faults = (error?.issues ?? []).slice(0, 5).map(({ path, message }) => {
    const isMissing = path.length === 1 && !Object.hasOwn(input, String(path[0]));
    return `${['input', ...path].join('.')}${isMissing ? ' is required' : `: ${message}`}`;
  });
  throw new ToolError(
    'INVALID_ARGUMENTS',
    `${faults.join('; ')}. The workflow takes (${signature(workflow)}). No step was run.`,
  );
}

/** Formats the parameters as one line, such as `email, copies?: integer = 1, password: secret`. */
export function signature({ inputSchema: { properties, required } }: Workflow): string {
  const describe = ([name, schema]: [string, Input]) => {
    const choices = Array.isArray(schema.enum) ? schema.enum.map((one) => JSON.stringify(one)).join('|') : '';
    const type = isSecretParameter(name, schema) ? 'secret' : choices || schema.type;
    return [
      required.includes(name) && !('default' in schema) ? name : `${name}?`,
      type && type !== 'string' ? `: ${type}` : '',
      'default' in schema && type !== 'secret' ? ` = ${JSON.stringify(schema.default)}` : '',
      typeof schema.description === 'string' ? ` ${JSON.stringify(schema.description)}` : '',
    ].join('');
  };
  return Object.entries(properties).map(describe).join(', ');
}

/** An unlisted name is treated as a typo, whatever the schema's `additionalProperties` says. */
function inputType({ inputSchema }: Workflow): z.ZodType {
  const schema = z
    .custom<z.core.JSONSchema.JSONSchema>()
    .parse({ ...inputSchema, additionalProperties: false });
  // Without a registry of its own, zod would keep every schema that has an id for ever.
  return z.fromJSONSchema(schema, { registry: z.registry() });
}

function schemaFault(workflow: Workflow): string | undefined {
  const { properties, required } = workflow.inputSchema;
  // A circular `$ref` would go unnoticed until a value is validated, and would then loop forever.
  if (JSON.stringify(workflow.inputSchema).includes('"$ref":'))
    return '$ref is not supported. Write the schema out in its place';
  inputType(workflow);
  const unknown = required.find((name) => !Object.hasOwn(properties, name));
  if (unknown !== undefined) return `${JSON.stringify(unknown)} is required, but not among the properties`;
  const [stored] =
    Object.entries(properties).find(
      ([name, schema]) =>
        mayHoldNoValue(name, schema) && ['default', 'const', 'enum'].some((key) => key in schema),
    ) ?? [];
  return stored && `${stored} is a secret, so its value belongs in the input of a run, not in the file`;
}

/** Files of format 1 may give a default to a parameter such as `api_key` or `pin`, and have to stay valid. */
function mayHoldNoValue(name: string, schema: Input): boolean {
  return isSecretParameter(/passw|kennwort|secret/i.test(name) ? name : '', schema);
}

function stepFault({ name, input, expect }: WorkflowStep, { inputSchema }: Workflow): string | undefined {
  const tool = toolNamed(name);
  if (!tool) return `there is no tool named ${JSON.stringify(name)}`;
  if (tool.runsSteps) return 'a workflow can hold neither a batch nor another workflow';
  const [inCode] = namesIn(stringsIn(name, input, 'code'));
  if (inCode) return `a value never becomes code. Write args.${inCode} in place of {{${inCode}}}`;
  const unknown = namesIn([input, expect]).find((used) => !Object.hasOwn(inputSchema.properties, used));
  if (unknown) return `{{${unknown}}} is not a parameter in inputSchema. For a literal {{, write {{{{`;
  if ('tabId' in input) return 'a tabId does not last. Leave it out, or give the step a "tab"';
  if (stringArguments(tool, input, 'cursor').length > 0)
    return 'a cursor does not last. Raise maxChars, or save the rows to a file';
  const [ref] = refsIn(stringsIn(name, input, 'target'));
  if (ref !== undefined) return `the ref e${ref} does not last. Give a role and name, such as button "Save"`;
  // An argument with a placeholder is validated later, once it has its value.
  const issue = tool.input.safeParse(input).error?.issues.find(({ path }) => {
    const value = path.reduce<unknown>((outer, key) => Reflect.get(Object(outer), key), input);
    return typeof value !== 'string' || namesIn(value).length === 0;
  });
  return issue && [name, ...issue.path, issue.message].join(': ');
}
