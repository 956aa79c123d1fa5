import type { Role } from '@nexus/protocol/tools';
import { escapeWildcards } from '../../../shared/name-pattern.js';
import { isStoredReference } from '../../../shared/secret-values.js';
import { isCommonValue } from '../../secrets/common-values.js';
import {
  type Input,
  isAddress,
  literal,
  mapInput,
  placeholder,
  rewriteTarget,
  type WorkflowStep,
} from './placeholders.js';

/** A named value that the recorded steps used. */
export interface Parameter {
  name: string;
  value: unknown;
  secret: boolean;
}

interface RecordedStep {
  name: string;
  input: Input;
  /** The values that the step typed into secret fields. */
  secrets: { value: string }[];
}

export type StepTemplate = Pick<WorkflowStep, 'input' | 'expect'>;

/** A shorter value, such as a quantity, turns up in other texts by chance. */
const MIN_RECURRING = 3;
/** An argument with one of these roles may be replaced as a whole by a parameter. */
const VALUE_ROLES: (Role | undefined)[] = ['typed', 'data'];
/** A value is looked for inside these. Any other argument is an option of its tool, such as a `level` or a `key`. */
const TEXT_ROLES: (Role | undefined)[] = [...VALUE_ROLES, 'target', 'address', 'addressPattern', 'query'];
const WORD = String.raw`[\p{L}\p{N}]`;

/** Turns the steps' inputs into templates, with a placeholder where a value was typed and wherever it recurs later. */
export function toTemplates(steps: RecordedStep[], parameters: Parameter[]): Input[] {
  const uses = parameters.map((parameter) => ({
    parameter,
    typedAt: steps.findIndex((step) => typesValue(step, parameter)),
    lastTypedAt: steps.findLastIndex((step) => typesValue(step, parameter)),
  }));
  return steps.map((step, index) => {
    const recurring = uses.flatMap(({ parameter, typedAt }) => {
      if (parameter.secret) return isDistinctive(parameter) ? parameter : [];
      return typedAt < 0 || (typedAt < index && isDistinctive(parameter)) ? parameter : [];
    });
    // A password may also be a word in a label on the login page, so targets keep it until it is typed.
    const inTargets = recurring.filter((one) =>
      uses.some(({ parameter, lastTypedAt }) => parameter === one && (!one.secret || lastTypedAt < index)),
    );
    return mapInput(step.name, step.input, (value, role) => {
      if (role === 'keyword') return value;
      const typed = VALUE_ROLES.includes(role) ? parameters.filter((one) => isTyped(step, one, value)) : [];
      const whole = typed.find(({ secret }) => secret) ?? typed[0];
      if (whole) return placeholder(whole.name);
      if (typeof value !== 'string') return undefined;
      if (!TEXT_ROLES.includes(role) || isStoredReference(value)) return literal(value);
      return templateOf(value, role, role === 'target' ? inTargets : recurring);
    });
  });
}

/** Like `toTemplates`, with what each step expects. That text is treated as if a following step waited for it. */
export function toStepTemplates(
  steps: (RecordedStep & { expect?: string })[],
  parameters: Parameter[],
): StepTemplate[] {
  const withWaits = steps.flatMap((step) => [
    step,
    { name: 'browser_wait', input: { text: step.expect }, secrets: [] },
  ]);
  const templates = toTemplates(withWaits, parameters);
  return steps.map((_, index) => {
    const [input = {}, { text } = {}] = templates.slice(index * 2);
    return typeof text === 'string' ? { input, expect: text } : { input };
  });
}

/** Whether the value means this parameter wherever it turns up. The password "password" does not. */
export function isDistinctive({ value, secret }: Parameter): boolean {
  return String(value).length >= MIN_RECURRING && !(secret && isCommonValue(String(value)));
}

function typesValue(step: RecordedStep, parameter: Parameter): boolean {
  let found = false;
  mapInput(step.name, step.input, (value, role) => {
    found ||= VALUE_ROLES.includes(role) && isTyped(step, parameter, value);
  });
  return found;
}

function isTyped(step: RecordedStep, parameter: Parameter, typed: unknown): boolean {
  const { value, secret } = parameter;
  const text = (of: unknown) => (typeof of === 'object' ? JSON.stringify(of) : String(of));
  if (text(value) !== text(typed)) return false;
  // A short or common secret, such as one digit of a code, counts only in the step that typed it into a secret field.
  return !secret || isDistinctive(parameter) || step.secrets.some((own) => own.value === text(value));
}

function templateOf(text: string, role: Role | undefined, parameters: Parameter[]): string {
  const texts = parameters.filter(
    ({ value }) => typeof value === 'number' || (typeof value === 'string' && value),
  );
  if (isAddress(role)) return addressTemplate(text, texts);
  if (role !== 'target') return insertPlaceholders(text, texts);
  return rewriteTarget(text, (part, isSelector) =>
    insertPlaceholders(
      part,
      texts,
      isSelector ? { before: `(?<=["'=_-])` } : { spellings: (value) => [escapeWildcards(value), value] },
    ),
  );
}

function addressTemplate(address: string, parameters: Parameter[]): string {
  const start = parameters.find(
    ({ value }) => `${address}/`.startsWith(`${value}/`) && /[.:]/.test(`${value}`),
  );
  // Never parameterise a part of the host name, or a value could send the run to another site.
  const host = start ? String(start.value) : (/^(?:\w+:\/\/)?[^/?#]*/.exec(address)?.[0] ?? '');
  const rest = insertPlaceholders(address.slice(host.length), parameters, {
    spellings: (value) => {
      const encoded = encodeURIComponent(value.replace(/\p{Cs}/gu, ''));
      return [
        value,
        encoded,
        encoded.replaceAll('%20', '+'),
        new URLSearchParams({ '': value }).toString().slice(1),
      ];
    },
    before: String.raw`(?:(?<!${WORD}|%)|(?<=%[\da-f]{2}))`,
    after: `(?!${WORD}|=)`,
  });
  return (start ? placeholder(start.name) : literal(host)) + rest;
}

interface Search {
  spellings?(value: string): string[];
  before?: string;
  after?: string;
}

/** Replaces the values with placeholders where they occur as whole words, the longest value first. */
function insertPlaceholders(text: string, parameters: Parameter[], search: Search = {}): string {
  const { spellings = (value) => [value], before = `(?<!${WORD})`, after = `(?!${WORD})` } = search;
  const forms = parameters
    .flatMap(({ name, value }) => spellings(String(value)).map((form) => ({ name, form })))
    .filter(({ form }) => form !== '' && form.length <= text.length)
    .sort((a, b) => b.form.length - a.form.length);
  if (forms.length === 0) return literal(text);
  const groups = forms.map(({ form }) => `(${form.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')})`);
  let [template, from] = ['', 0];
  for (const match of text.matchAll(new RegExp(`${before}(?:${groups.join('|')})${after}`, 'giu'))) {
    const name = forms.find((_, index) => match[index + 1] !== undefined)?.name ?? '';
    template += literal(text.slice(from, match.index)) + placeholder(name);
    from = match.index + match[0].length;
  }
  return template + literal(text.slice(from));
}
