import { stringLiteral } from '../../locator/playwright-source.js';
import type { FieldUse, PointerUse, Use } from './observation.js';
import type { SPEC_FUNCTIONS } from './spec-functions.js';
import { NotExportable, type SpecValues } from './spec-values.js';

/** What the code of one step is written with. */
export interface Scope {
  /** The variable of the step's page. */
  page: string;
  values: SpecValues;
  /** Has one of the file's own functions declared, and returns its name. */
  use(name: keyof typeof SPEC_FUNCTIONS): string;
}

const YES = /^(true|yes|on|checked|1)$/i;

export function optionsSource(options: Record<string, string | false | undefined>): string {
  const entries = Object.entries(options).flatMap(([key, code]) => (code ? `${key}: ${code}` : []));
  return entries.length > 0 ? `{ ${entries.join(', ')} }` : '';
}

export function positionSource({ position }: PointerUse): string | undefined {
  return position && `{ x: ${position.x}, y: ${position.y} }`;
}

export function repeated(line: string, times: number): string {
  return times === 1 ? line : `for (let count = 0; count < ${times}; count++) ${line}`;
}

/** The clicks and keys of a step, as they happened. */
export function replayed(uses: Use[], { page, values }: Scope): string[] {
  return uses.flatMap((use) => {
    if (use.kind === 'keys')
      return repeated(`await ${page}.keyboard.press(${stringLiteral(use.key)});`, use.repeat);
    if (use.kind === 'text') return use.text ? `await ${page}.keyboard.type(${values.seen(use.text)});` : [];
    if (use.kind !== 'click' && use.kind !== 'hover') return [];
    const options = optionsSource({ position: positionSource(use) });
    return `await ${values.locator(use.locator, page)}.${use.kind}(${options});`;
  });
}

/**
 * Sets the fields of a step.
 * @param templates The step's values, which a field's `index` refers to.
 */
export function fillAll(uses: Use[], templates: unknown[], scope: Scope): string[] {
  const starts = uses.flatMap((use, index) => (use.kind === 'fill' ? index : []));
  return starts.flatMap((start, at) => {
    const [use, ...inner] = uses.slice(start, starts[at + 1]);
    if (!use || !('field' in use)) return [];
    const template = use.index === undefined ? use.part?.replaceAll('{{', '{{{{') : templates[use.index];
    if (template === undefined) throw new NotExportable('a part of its text went into a secret field');
    return fill(use, template, inner, scope);
  });
}

/** @param inner The clicks and keys that it took to set the field. */
function fill(use: FieldUse, template: unknown, inner: Use[], scope: Scope): string[] {
  const { page, values } = scope;
  const { field } = use;
  const target = () => values.locator(use.locator, page);
  const text = () => values.typed(template, field);
  const clicks = inner.filter((each): each is PointerUse => each.kind === 'click');
  // A tab closes what the field before has left open over this one, and a hover reveals it.
  const prepare = inner.filter(
    (each) => each.kind === 'hover' || (each.kind === 'keys' && each.key === 'Tab'),
  );
  const prepared = (...lines: string[]) => [...replayed(prepare, scope), ...lines];

  if (field.kind === 'toggle') {
    const [click, again] = clicks;
    if (again || (click && !click.isOwn)) return replayed(inner, scope);
    const box = click ? values.locator(click.locator, page) : target();
    const actual = values.actual(template);
    const options = optionsSource({ position: click && positionSource(click) });
    if (typeof actual === 'boolean' && actual !== template)
      return prepared(
        `await ${box}.setChecked(${[values.any(template), options].filter(Boolean).join(', ')});`,
      );
    return prepared(`await ${box}.${YES.test(String(actual).trim()) ? 'check' : 'uncheck'}(${options});`);
  }
  if (field.kind === 'select' && clicks.length === 0) {
    const isList = Array.isArray(values.actual(template));
    const labels = use.labels && `[${use.labels.map(values.seen).join(', ')}]`;
    const wanted = labels ?? (isList ? values.any(template) : text());
    return prepared(
      `await ${target()}.selectOption(${wanted}${field.hasStandIn ? ', { force: true }' : ''});`,
    );
  }
  if (field.kind === 'editor') {
    const enter =
      values.actual(template) === ''
        ? `await ${page}.keyboard.press('Backspace');`
        : `await ${scope.use('paste')}(${target()}, ${text()});`;
    return prepared(`await ${target()}.press('ControlOrMeta+a');`, enter);
  }
  if (field.kind === 'text' && field.box) return prepared(`await ${target()}.pressSequentially(${text()});`);
  // An input mask that has ignored the inserted text needs keys.
  if (field.kind === 'text' && inner.some(({ kind }) => kind === 'text'))
    return prepared(`await ${target()}.clear();`, `await ${target()}.pressSequentially(${text()});`);
  if (field.kind === 'text' || field.kind === 'picker') return prepared(`await ${target()}.fill(${text()});`);
  if (field.kind === 'slider') return [`await ${target()}.focus();`, ...replayed(inner, scope)];
  if (field.secret) throw new NotExportable('it would put a secret into the file');
  const [first, ...rest] = inner;
  if (first?.kind === 'text' && !field.hasValue)
    return [`await ${target()}.pressSequentially(${values.seen(first.text)});`, ...replayed(rest, scope)];
  return [...(field.typable ? [`await ${target()}.selectText();`] : []), ...replayed(inner, scope)];
}

interface Typing {
  text?: unknown;
  target?: unknown;
  clear?: boolean;
  paste?: boolean;
  submit?: boolean;
}

/** The code for `browser_type`. */
export function typeText(
  { text, target, clear, paste, submit }: Typing,
  uses: Use[],
  scope: Scope,
): string[] {
  const { page, values } = scope;
  const first = uses.findIndex((use) => 'field' in use);
  const use = uses[first];
  if (!use || !('field' in use)) throw new NotExportable('its field was not observed');
  const lines = replayed(uses.slice(0, first), scope);
  const enter = submit ? [`await ${page}.keyboard.press('Enter');`] : [];
  if (uses.some(({ kind }) => kind === 'fill')) return [...lines, ...fillAll(uses, [text], scope), ...enter];

  const { field } = use;
  const into = values.locator(use.locator, page);
  const typed = (template: unknown) => values.typed(template, field);
  const actual = String(values.actual(text));
  const keepsCaret = target === undefined || lines.length > 0;
  const isPlain = field.kind === 'text' && !field.concealed;
  // In an empty field, the key that clears would remove the tag before it.
  const clears = clear && (field.hasValue || field.concealed || field.kind === 'editor');
  if (use.kind === 'pasteBlock' || field.terminal) {
    if (!keepsCaret && paste) lines.push(`await ${into}.focus();`);
  } else if (clears && isPlain) lines.push(`await ${into}.clear();`);
  else if (clears) lines.push(`await ${into}.press('ControlOrMeta+a');`, `await ${into}.press('Backspace');`);
  else if (!keepsCaret && field.hasValue)
    lines.push(`await ${into}.press('${field.multiline ? 'ControlOrMeta+End' : 'End'}');`);
  else if (!keepsCaret && (paste || field.code)) lines.push(`await ${into}.focus();`);

  // An editor would indent typed lines by itself.
  const isIndented =
    field.multiline && !field.terminal && (field.code ? /\n\s*\S/ : /\n[ \t]+\S/).test(actual);
  if (paste || isIndented) lines.push(`await ${scope.use('paste')}(${into}, ${typed(text)});`);
  else if (field.multiline || !actual.includes('\t'))
    lines.push(`await ${into}.pressSequentially(${typed(text)});`);
  else throw new NotExportable('its text goes on after a tab, so use one step for each field');
  return [...lines, ...enter];
}
