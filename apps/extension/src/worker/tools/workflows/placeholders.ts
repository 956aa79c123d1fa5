import { parseTarget, spell } from '../../../shared/target-syntax.js';

export const PARAMETER_NAME = String.raw`[\p{L}_][\p{L}\p{N}_-]*`;
/** `{{name}}`, or `{{{{`, which stands for a literal `{{`. */
const MARK = new RegExp(String.raw`\{\{\{\{|\{\{ *(${PARAMETER_NAME}) *\}\}`, 'gu');
const SOLE = new RegExp(String.raw`^\{\{ *(${PARAMETER_NAME}) *\}\}$`, 'u');

export type Input = Record<string, unknown>;

/** What a string in a step is to its tool. That decides how a value is written into it. */
export type Slot = 'target' | 'address' | 'code' | 'typed' | 'other';

export function placeholder(name: string): string {
  return `{{${name}}}`;
}

/** The template that gives exactly this text. */
export function literal(text: string): string {
  return text.replaceAll('{{', '{{{{');
}

/** One pass, so what a value holds is never taken for a placeholder. */
export function expand(template: string, write: (name: string) => string): string {
  return template.replace(MARK, (_, name?: string) => (name === undefined ? '{{' : write(name)));
}

export function namesIn(template: unknown): string[] {
  if (typeof template === 'string') return [...template.matchAll(MARK)].flatMap(([, name]) => name ?? []);
  return typeof template === 'object' && template !== null ? Object.values(template).flatMap(namesIn) : [];
}

/** The parameter's name, if the template is one placeholder and nothing else. */
export function soleName(template: unknown): string | undefined {
  return typeof template === 'string' ? SOLE.exec(template)?.[1] : undefined;
}

export function isRecord(value: unknown): value is Input {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/**
 * A step's input with each value replaced, at any depth. A field's value is offered whole first, even if it is a list.
 * @param replace Gives undefined to keep a value, or to go on inside it.
 */
export function mapInput(
  tool: string,
  input: Input,
  replace: (value: unknown, slot: Slot) => unknown,
): Input {
  const visit = (value: unknown, path: string): unknown => {
    const replaced = replace(value, slotAt(tool, path));
    if (replaced !== undefined) return replaced;
    if (Array.isArray(value)) return value.map((item) => visit(item, path));
    return isRecord(value) ? fields(value, `${path}.`) : value;
  };
  const fields = (record: Input, prefix: string) =>
    Object.fromEntries(Object.entries(record).map(([key, value]) => [key, visit(value, prefix + key)]));
  return fields(input, '');
}

/** The strings of a step's input that are in one kind of slot, or in any. */
export function stringsIn(tool: string, input: Input, wanted?: Slot): string[] {
  const strings: string[] = [];
  mapInput(tool, input, (value, slot) => {
    if (typeof value === 'string' && slot === (wanted ?? slot)) strings.push(value);
  });
  return strings;
}

function slotAt(tool: string, path: string): Slot {
  if (['target', 'from', 'to', 'fields.target'].includes(path)) return 'target';
  if (path === 'submit') return tool === 'browser_fill_form' ? 'target' : 'other';
  if (path === 'url') return 'address';
  if (path === 'code') return 'code';
  if (path === 'text') return tool === 'browser_wait' ? 'other' : 'typed';
  return /^(?:fields\.value|paths)$|^(?:args|input)\./.test(path) ? 'typed' : 'other';
}

const PLACEHOLDER = String.raw`\{\{ *${PARAMETER_NAME} *\}\}`;
/** `button {{name}}` and `… in {{row}}`, as people write them. */
const UNQUOTED = new RegExp(`(?<=^[a-z]+ )${PLACEHOLDER}(?=$| in )|(?<= in )${PLACEHOLDER}$`, 'gu');

export function quotePlaceholders(template: string): string {
  return template.trim().replace(UNQUOTED, '"$&"');
}

/** Rewrites the names or the selector in a target. They are taken out and quoted anew, so no text can change its form. */
export function rewriteTarget(
  target: string,
  rewrite: (text: string, isSelector: boolean) => string,
): string {
  const parsed = parseTarget(target);
  if ('ref' in parsed) return target;
  const { readings } = parsed;
  // Without double quotes, there is a second reading only for a bare role and for `button 'Save'`.
  const meant = target.includes('"') ? readings.find(({ subject }) => subject.kind === 'role') : readings[1];
  const query = meant ?? readings[0];
  let { subject } = query;
  if (subject.kind === 'css') subject = { ...subject, selector: rewrite(subject.selector, true) };
  if (subject.kind === 'name') subject = { ...subject, name: rewrite(subject.name, false) };
  const rewritten = spell({ subject, within: query.within && rewrite(query.within, false) });
  return rewritten === spell(query) ? target : rewritten;
}
