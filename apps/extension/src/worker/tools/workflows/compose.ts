import { ToolError, type Workflow } from '@nexus/protocol';
import type { ToolArgs } from '@nexus/protocol/tools';
import { isRecord } from '../../../shared/json.js';
import { isSecretParameter } from '../../../shared/secret-names.js';
import { isSecretEntry, isSecretValue, isStoredReference } from '../../../shared/secret-values.js';
import { HIDDEN } from '../../secrets/text-mask.js';
import { evidentSecrets, withoutLiteralSecrets } from '../../secrets/typed-text.js';
import {
  expand,
  type Input,
  mapInput,
  namesIn,
  PARAMETER_NAME,
  soleName,
  stringsIn,
  type WorkflowStep,
} from './placeholders.js';
import { type Entry, isLook } from './step-log.js';
import { numberTabs } from './tab-numbers.js';
import { isDistinctive, type Parameter, toStepTemplates } from './templates.js';
import { readWorkflow } from './validate.js';

type WorkflowArgs = Pick<ToolArgs<'browser_workflow'>, 'description' | 'steps' | 'parameters'> & {
  name: string;
};

/** Builds a workflow from steps in the history, given by number, and from steps that the caller has written out. */
export function compose(wanted: WorkflowArgs, history: Entry[], isMasked: (text: string) => boolean) {
  const { name, description = '', steps: chosen = defaultSteps(history) } = wanted;
  if (chosen.length === 0) throw refusal('There are no steps to save. Do the task first');
  const entries = chosen.flatMap((step) => (typeof step === 'number' ? entryOf(step, history) : []));
  const given = parametersFor(entries, wanted.parameters ?? {}, isMasked);
  const templates = toStepTemplates(entries, distinct(given, namesIn(chosen)));
  const recorded = numberTabs(entries, templates);
  const steps = chosen.map((step) => (typeof step === 'number' ? recorded.shift() : step));

  const used = namesIn(steps);
  const parameters = given.filter((parameter) => used.includes(parameter.name));
  const unused = Object.keys(wanted.parameters ?? {}).find((parameter) => !used.includes(parameter));
  if (unused)
    throw refusal(
      `No kept step has the value of ${unused}. Give each parameter the value as you typed it. A script takes values as args, not in its code`,
    );
  const inputSchema = {
    type: 'object',
    properties: Object.fromEntries(parameters.map((parameter) => [parameter.name, schemaOf(parameter)])),
    required: parameters.map((parameter) => parameter.name),
  };
  const text = `${JSON.stringify({ version: 1, name, description, inputSchema, steps }, null, 2)}\n`;
  const workflow = parseOrRefuse(text);
  const secrets = given.flatMap((one) => (one.secret && isDistinctive(one) ? String(one.value) : []));
  const holdsSecret = (part: string) =>
    isMasked(part) || secrets.some((one) => one.length > 3 && part.includes(one));
  if (holdsSecret(description)) throw refusal('The description holds a secret');
  const lastTyping = chosen.findLastIndex((step) =>
    entries.some((one) => one.number === step && one.secrets.length > 0),
  );
  for (const [index, step] of workflow.steps.entries()) {
    // Until the secret has been typed, a target that contains it is a coincidence.
    const names =
      typeof chosen[index] === 'number' && index <= lastTyping
        ? stringsIn(step.name, step.input, 'target')
        : [];
    const parts = [...stringsIn(step.name, step.input), step.expect ?? ''].map((part) =>
      names.includes(part) ? secrets.reduce((rest, one) => rest.replaceAll(one, ''), part) : part,
    );
    const isWritten = typeof chosen[index] !== 'number';
    const place = `Step ${index + 1} of the workflow`;
    if (
      stringsIn(step.name, step.input, 'code').some(
        (code) => holdsSecret(code) || withoutLiteralSecrets(code) !== code,
      )
    )
      throw refusal(
        `${place} holds a password, token or key in its code. Run the script with that value in args, which makes it a parameter`,
      );
    if (parts.some((part) => holdsSecret(withoutValues(part))) || (isWritten && entersSecret(step)))
      throw refusal(`${place} holds a password, token or key. Make that value a parameter`);
    if (isWritten && stringsIn(step.name, step.input).some((part) => part.includes(HIDDEN)))
      throw refusal(`${place} has ${HIDDEN} in place of a secret. Make that value a parameter`);
  }
  return { workflow, text, notes: notesOn(workflow, entries, parameters) };
}

/** A read is kept only as the last step, where it gives the run its result. */
export function defaultSteps(history: Entry[]): number[] {
  return history
    .filter((entry) => !isLook(entry) || (entry === history.at(-1) && !entry.flaw))
    .map(({ number }) => number);
}

function entryOf(number: number, history: Entry[]): Entry {
  const entry = history.find((candidate) => candidate.number === number);
  if (!entry) throw refusal(`There is no step ${number}. The action steps shows those that can be kept`);
  if (!entry.flaw) return entry;
  throw refusal(
    `Step ${number} cannot be repeated: ${entry.flaw}. Leave it out, or put a step in its place as {name, input}`,
  );
}

/**
 * Returns the parameters to search the steps for. Two with equal values are refused, unless a written step uses one.
 */
function distinct(parameters: Parameter[], written: string[]): Parameter[] {
  const duplicateIn = (list: Parameter[], one: Parameter) =>
    list.find((other) => other !== one && JSON.stringify(other.value) === JSON.stringify(one.value));
  const sought = parameters.filter((one) => !written.includes(one.name) || !duplicateIn(parameters, one));
  for (const one of sought) {
    const duplicate = duplicateIn(sought, one);
    if (duplicate)
      throw refusal(
        `${one.name} and ${duplicate.name} have the same value. Write a step out as {name, input}, with {{${duplicate.name}}} where it belongs`,
      );
  }
  return sought;
}

function parseOrRefuse(text: string): Workflow {
  try {
    return readWorkflow(text);
  } catch (thrown) {
    throw refusal(ToolError.from(thrown).message.replace(/\.$/, ''));
  }
}

/** Leaves a neutral placeholder, so that `?token={{a}}&b=1` and `Bearer {{a}}` hold no secret. */
function withoutValues(template: string): string {
  return expand(template, () => '{}');
}

/** A hand-written step has never run, so only its target and the names in its data can show that it enters a secret. */
function entersSecret({ name, input }: WorkflowStep): boolean {
  const fixed = mapInput(name, input, (value) =>
    typeof value === 'string' ? withoutValues(value) : undefined,
  );
  if (evidentSecrets(name, fixed).length > 0) return true;
  return [input, input.fields].flat().some((entry) => {
    if (!isRecord(entry) || typeof entry.target !== 'string') return false;
    const typed = entry.text ?? entry.value;
    if (!typed || typed === true || namesIn(typed).length > 0 || isStoredReference(String(typed)))
      return false;
    return isSecretEntry(entry.target, String(typed));
  });
}

function notesOn({ steps }: Workflow, entries: Entry[], parameters: Parameter[]): string[] {
  const scripts = steps.flatMap(({ name, input }) => stringsIn(name, input, 'code'));
  const inCode = parameters.filter(({ value }) => scripts.some((code) => code.includes(String(value))));
  return [
    ...(steps[0] && stringsIn(steps[0].name, steps[0].input, 'address').length > 0
      ? []
      : ['it starts on whatever page is current']),
    ...(entries.some(({ byPosition }) => byPosition)
      ? ['a css= target by position breaks when the layout changes']
      : []),
    ...inCode.map(
      ({ name }) => `a script's code keeps the old value of ${name}; it can read the new one as args.${name}`,
    ),
  ];
}

function refusal(cause: string): ToolError {
  return new ToolError('INVALID_ARGUMENTS', `${cause}. Nothing was saved.`);
}

const NAME = new RegExp(`^${PARAMETER_NAME}$`, 'u');
const MAX_PARAMETERS = 50;

/** One parameter for each secret that the steps typed, named after its field. */
export function secretParameters(entries: Entry[], taken: string[] = []): Parameter[] {
  const parameters: Parameter[] = [];
  for (const { label, value } of entries.flatMap(({ secrets }) => secrets)) {
    if (parameters.some((known) => known.value === value)) continue;
    const isTaken = (name: string) => taken.includes(name) || parameters.some((known) => known.name === name);
    const name = parameterNameFor({ label, value }, isTaken);
    parameters.push({ name, value, secret: true });
  }
  return parameters;
}

/** Names a parameter after the field that held its value. */
export function parameterNameFor(
  { label, value }: Entry['secrets'][number],
  isTaken: (name: string) => boolean,
): string {
  const words = label
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .toLowerCase()
    .match(/\p{L}+/gu)
    ?.slice(0, 3)
    .join('_');
  // A name that contains the secret itself would be masked wherever it is shown.
  const stem = words && !words.split('_').includes(value) ? words : 'secret';
  let name = stem;
  for (let copy = 2; isTaken(name); copy++) name = `${stem}_${copy}`;
  return name;
}

export function isParameterName(name: string): boolean {
  return NAME.test(name) && !(name in Object.prototype);
}

/** The parameters that the caller names, and one for every secret that it does not. */
function parametersFor(entries: Entry[], given: Input, isMasked: (text: string) => boolean): Parameter[] {
  const names = Object.keys(given);
  const invalid = names.find((name) => !isParameterName(name));
  if (invalid !== undefined || names.length > MAX_PARAMETERS)
    throw new ToolError(
      'INVALID_ARGUMENTS',
      `parameters takes up to ${MAX_PARAMETERS} names of letters, digits and _${invalid === undefined ? '' : `, not ${JSON.stringify(invalid)}`}.`,
    );
  const secrets = secretParameters(entries);
  const named = Object.entries(given).map(([name, shown]): Parameter => {
    // The `steps` action shows a secret only as a placeholder, so the caller may refer to it by that.
    const secretName = shown === HIDDEN ? name : soleName(shown);
    const known = secrets.find((secret) => secret.name === secretName || secret.value === String(shown));
    return {
      name,
      value: known?.value ?? shown,
      secret:
        !!known || isSecretParameter(name) || isSecretValue(name, String(shown)) || isMasked(String(shown)),
    };
  });
  const unnamed = entries.map((entry) => ({
    ...entry,
    secrets: entry.secrets.filter(({ value }) => !named.some((one) => one.value === value)),
  }));
  return [...named, ...secretParameters(unnamed, names)];
}

/** The schema never includes the value, not even as an example. */
function schemaOf({ value, secret }: Parameter): Input {
  if (secret) return { type: 'string', writeOnly: true };
  if (Array.isArray(value)) return { type: 'array', items: {} };
  return value === null ? {} : { type: typeof value };
}
