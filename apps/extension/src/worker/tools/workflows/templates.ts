import type { Role } from '@nexus/protocol/tools';
import { type Input, isAddress, literal, mapInput, placeholder, rewriteTarget } from './placeholders.js';

/** A name for a value that steps were made with. */
export interface Parameter {
  name: string;
  value: unknown;
  secret: boolean;
}

interface Made {
  name: string;
  input: Input;
  /** What the step put into secret fields. */
  secrets: { value: string }[];
}

/** A shorter value, such as a quantity, turns up in other texts by chance. */
const MIN_RECURRING = 3;
/** The roles of arguments that a parameter's value may be as a whole. */
const ENTERED: (Role | undefined)[] = ['typed', 'data'];
const WORD = String.raw`[\p{L}\p{N}]`;

/** The steps' inputs as templates: a placeholder where a value was typed, and wherever it recurs after that. */
export function toTemplates(steps: Made[], parameters: Parameter[]): Input[] {
  const uses = parameters.map((parameter) => ({
    parameter,
    typedAt: steps.findIndex((step) => types(step, parameter)),
    lastTypedAt: steps.findLastIndex((step) => types(step, parameter)),
  }));
  return steps.map((step, index) => {
    const recurring = uses.flatMap(({ parameter, typedAt }) => {
      const isTelling = String(parameter.value).length >= MIN_RECURRING;
      if (parameter.secret) return isTelling ? parameter : [];
      return typedAt < 0 || (typedAt < index && isTelling) ? parameter : [];
    });
    // A password such as "password" is also a word of the page that asks for it.
    const inTargets = recurring.filter((one) =>
      uses.some(({ parameter, lastTypedAt }) => parameter === one && (!one.secret || lastTypedAt < index)),
    );
    return mapInput(step.name, step.input, (value, role) => {
      if (role === 'keyword') return value;
      const typed = ENTERED.includes(role) ? parameters.filter((one) => isTyped(step, one, value)) : [];
      const whole = typed.find(({ secret }) => secret) ?? typed[0];
      if (whole) return placeholder(whole.name);
      return typeof value === 'string'
        ? templateOf(value, role, role === 'target' ? inTargets : recurring)
        : undefined;
    });
  });
}

function types(step: Made, parameter: Parameter): boolean {
  let found = false;
  mapInput(step.name, step.input, (value, role) => {
    found ||= ENTERED.includes(role) && isTyped(step, parameter, value);
  });
  return found;
}

function isTyped(step: Made, { value, secret }: Parameter, typed: unknown): boolean {
  const text = (of: unknown) => (typeof of === 'object' ? JSON.stringify(of) : String(of));
  if (text(value) !== text(typed)) return false;
  // One digit of a code is not every such digit.
  return (
    !secret || text(value).length >= MIN_RECURRING || step.secrets.some((own) => own.value === text(value))
  );
}

function templateOf(text: string, role: Role | undefined, parameters: Parameter[]): string {
  const texts = parameters.filter(
    ({ value }) => typeof value === 'number' || (typeof value === 'string' && value),
  );
  if (role === 'code') return literal(text);
  if (isAddress(role)) return addressTemplate(text, texts);
  if (role !== 'target') return marked(text, texts);
  return rewriteTarget(text, (part, isSelector) =>
    marked(part, texts, isSelector ? { before: `(?<=["'=_-])` } : {}),
  );
}

function addressTemplate(address: string, parameters: Parameter[]): string {
  const start = parameters.find(
    ({ value }) => `${address}/`.startsWith(`${value}/`) && /[.:]/.test(`${value}`),
  );
  // A word that happens to be in the host's name must not send the run to another site.
  const host = start ? String(start.value) : (/^(?:\w+:\/\/)?[^/?#]*/.exec(address)?.[0] ?? '');
  const rest = marked(address.slice(host.length), parameters, {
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

/** Replaces the values where they stand as whole words, the longest first. */
function marked(text: string, parameters: Parameter[], search: Search = {}): string {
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
