import { ToolError } from '@nexus/protocol';
import { takesOnlyText, toolNamed } from '@nexus/protocol/tools';
import { completeAddress } from '../../../shared/addresses.js';
import { isRecord } from '../../../shared/json.js';
import { escapeWildcards } from '../../../shared/name-pattern.js';
import { nameKey } from '../../../shared/text.js';
import {
  expand,
  type Input,
  isAddress,
  mapInput,
  namesIn,
  quotePlaceholders,
  rewriteTarget,
  soleName,
  stringsIn,
} from './placeholders.js';

export type Values = ReadonlyMap<string, unknown>;

/** Replaces the placeholders in a step's input. Values are escaped, so none can change a target's or URL's syntax. */
export function substitute(tool: string, template: Input, values: Values): Input {
  const input = mapInput(tool, withoutAbsent(tool, template, values), (value, role) => {
    if (typeof value !== 'string') return undefined;
    if (namesIn(value).length === 0) return expand(value, String);
    if (role === 'code') throw new ToolError('BAD_WORKFLOW', 'A value reaches a script only as args.NAME.');
    if (role === 'target') return intoTarget(value, values);
    if (isAddress(role)) return intoAddress(value, values, { isPattern: role === 'addressPattern' });
    const sole = soleName(value);
    return sole ? valueFor(sole, values) : expand(value, (name) => textFor(name, values));
  });
  // Convert a value such as a number to a string where the tool accepts only strings.
  for (const key of Object.keys(input))
    if (soleName(template[key]) && takesOnlyText(toolNamed(tool), key)) input[key] = asText(input[key]);
  return input;
}

/** Replaces the placeholders in what a step expects. If that is only an absent optional parameter, it expects nothing. */
export function substituteExpected(template: string | undefined, values: Values): string | undefined {
  const sole = soleName(template);
  if (template === undefined || (sole !== undefined && !values.has(sole))) return undefined;
  return expand(template, (name) => textFor(name, values));
}

/** Removes each argument or form field whose value is an optional parameter that was not given. */
export function withoutAbsent(tool: string, template: Input, values: Values): Input {
  const isAbsent = (value: unknown) => {
    const name = soleName(value);
    return name !== undefined && !values.has(name);
  };
  // Without its target or address, a step would act on something else.
  const isNeeded = (key: string, value: unknown) =>
    (['target', 'address', 'addressPattern'] as const).some(
      (role) => stringsIn(tool, { [key]: value }, role).length > 0,
    );
  const kept = Object.fromEntries(
    Object.entries(template).filter(([key, value]) => !isAbsent(value) || isNeeded(key, value)),
  );
  if (!Array.isArray(kept.fields)) return kept;
  return { ...kept, fields: kept.fields.filter((field) => !isRecord(field) || !isAbsent(field.value)) };
}

function intoTarget(template: string, values: Values): string {
  return rewriteTarget(quotePlaceholders(template), (part, isSelector) =>
    expand(part, (name) => {
      const text = textFor(name, values);
      // A blank name or scope would match everything.
      if (nameKey(text) === '') throw invalidInput(name, 'is blank, and a target needs it');
      return isSelector
        ? text.replace(/[^\w-]/gu, (one) => `\\${one.codePointAt(0)?.toString(16)} `)
        : escapeWildcards(text);
    }),
  );
}

function intoAddress(template: string, values: Values, { isPattern }: { isPattern: boolean }): string {
  const [, first, rest = ''] = /^(\{\{[^{}]*\}\})($|\/.*)/s.exec(template.trim()) ?? [];
  const base = soleName(first);
  if (base === undefined) return encoded(template, values);
  if (isPattern) return textFor(base, values) + encoded(rest, values);
  // Parse the value as a URL, so that "back" or "reload" cannot act as a command.
  const url = completeAddress(textFor(base, values));
  if (rest === '') return url.href;
  if (/[?#]/.test(url.href)) throw invalidInput(base, 'is the start of an address, so it can have no ? or #');
  return url.href.replace(/\/$/, '') + encoded(rest, values);
}

function encoded(template: string, values: Values): string {
  const write = (name: string) => encodeURIComponent(textFor(name, values).replace(/\p{Cs}/gu, '\uFFFD'));
  // Browsers read `..` as the parent path even when it is percent-encoded.
  for (const segment of template.replace(/[?#].*/s, '').split('/')) {
    const [name] = namesIn(segment);
    if (name && /^\.{1,2}$/.test(expand(segment, write)))
      throw invalidInput(name, 'would lead to another path');
  }
  return expand(template, write);
}

function valueFor(name: string, values: Values): unknown {
  if (!values.has(name)) throw invalidInput(name, 'is needed here, and has no value');
  return values.get(name);
}

function textFor(name: string, values: Values): string {
  return asText(valueFor(name, values));
}

function asText(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

function invalidInput(name: string, fault: string): ToolError {
  return new ToolError('INVALID_ARGUMENTS', `input.${name} ${fault}.`);
}
