import type { Workflow } from '@nexus/protocol';
import { mapArguments, type Role, stringArguments, toolNamed } from '@nexus/protocol/tools';
import { formatTarget, parseTarget } from '../../../shared/target-syntax.js';

export const PARAMETER_NAME = String.raw`[\p{L}_][\p{L}\p{N}_-]*`;
/** `{{name}}`, or `{{{{`, which stands for a literal `{{`. */
const TOKEN = new RegExp(String.raw`\{\{\{\{|\{\{ *(${PARAMETER_NAME}) *\}\}`, 'gu');
const SOLE = new RegExp(String.raw`^\{\{ *(${PARAMETER_NAME}) *\}\}$`, 'u');

export type Input = Record<string, unknown>;
export type WorkflowStep = Workflow['steps'][number];

export function placeholder(name: string): string {
  return `{{${name}}}`;
}

/** Escapes a text so that it expands to itself. `{{secret:NAME}}` is no parameter, and needs no escape. */
export function literal(text: string): string {
  return text.replace(/\{\{(?!secret:[^{}]+\}\})/g, '{{{{');
}

/** Replaces the placeholders in one pass, so a value that contains `{{name}}` is not expanded again. */
export function expand(template: string, write: (name: string) => string): string {
  return template.replace(TOKEN, (_, name?: string) => (name === undefined ? '{{' : write(name)));
}

export function namesIn(template: unknown): string[] {
  if (typeof template === 'string') return [...template.matchAll(TOKEN)].flatMap(([, name]) => name ?? []);
  return typeof template === 'object' && template !== null ? Object.values(template).flatMap(namesIn) : [];
}

/** The parameter's name, if the template is one placeholder and nothing else. */
export function soleName(template: unknown): string | undefined {
  return typeof template === 'string' ? SOLE.exec(template)?.[1] : undefined;
}

/** Like `mapArguments`, but takes the tool by name. */
export function mapInput(
  tool: string,
  input: Input,
  replace: (value: unknown, role: Role | undefined) => unknown,
): Input {
  return mapArguments(toolNamed(tool), input, replace);
}

export function stringsIn(tool: string, input: Input, role?: Role): string[] {
  return stringArguments(toolNamed(tool), input, role);
}

const PLACEHOLDER = String.raw`\{\{ *${PARAMETER_NAME} *\}\}`;
/** Matches an unquoted placeholder in a hand-written target, as in `button {{name}}` or `… in {{row}}`. */
const UNQUOTED = new RegExp(`(?<=^[a-z]+ )${PLACEHOLDER}(?=$| in )|(?<= in )${PLACEHOLDER}$`, 'gu');

export function quotePlaceholders(template: string): string {
  return template.trim().replace(UNQUOTED, '"$&"');
}

/**
 * Rewrites the names or the selector in a target. They are parsed and quoted again, so no value can alter the syntax.
 */
export function rewriteTarget(
  target: string,
  rewrite: (text: string, isSelector: boolean) => string,
): string {
  const parsed = parseTarget(target);
  if ('ref' in parsed) return target;
  const { readings } = parsed;
  // Without double quotes, a target has a second parse only if it is a bare role or looks like `button 'Save'`.
  const preferred = target.includes('"')
    ? readings.find(({ subject }) => subject.kind === 'role')
    : readings[1];
  const query = preferred ?? readings[0];
  let { subject } = query;
  if (subject.kind === 'css') subject = { ...subject, selector: rewrite(subject.selector, true) };
  if (subject.kind === 'name') subject = { ...subject, name: rewrite(subject.name, false) };
  const rewritten = formatTarget({ subject, within: query.within && rewrite(query.within, false) });
  return rewritten === formatTarget(query) ? target : rewritten;
}

export function isAddress(role: Role | undefined): boolean {
  return role === 'address' || role === 'addressPattern';
}
