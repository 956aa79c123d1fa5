import { HIDDEN } from './masking.js';

/**
 * A call's arguments for the person's eyes. Which field is secret shows only once the call reaches it, so all that
 * would be typed is hidden, in the steps of a batch too.
 */
export function withoutTypedText(tool: string, args: Record<string, unknown>): Record<string, unknown> {
  // The `text` of a wait is looked for, and that of a click by coordinate holds modifiers.
  const types = !tool.endsWith('wait') && !String(args.action).endsWith('click');
  const shown = (name: string, value: unknown): unknown => {
    // Any value of a workflow may be its password.
    if (tool.endsWith('workflow') && (name === 'input' || name === 'parameters'))
      return Object.fromEntries(Object.keys(Object(value)).map((key) => [key, HIDDEN]));
    if (name === 'key' || (name === 'text' && args.action === 'key')) return withoutCharacters(String(value));
    if (name === 'text') return types ? HIDDEN : value;
    if (name === 'value') return typeof value === 'boolean' ? value : HIDDEN;
    if (Array.isArray(value)) return value.map((item) => shown('', item));
    if (typeof value !== 'object' || value === null) return value;
    return withoutTypedText(name === 'input' ? String(args.name) : tool, { ...value });
  };
  return Object.fromEntries(Object.entries(args).map(([name, value]) => [name, shown(name, value)]));
}

const TYPES_NOTHING =
  /^(?:(?:c(?:on)?tro?l|strg|meta|cmd|command|mod|alt)\+\S+|(?:shift\+)?(?:enter|return|tab|esc(?:ape)?|backspace|delete|insert|home|end|space|page_?(?:up|down)|(?:arrow)?(?:up|down|left|right)|f\d\d?))$/i;

function withoutCharacters(keys: string): string {
  return keys
    .trim()
    .split(/\s+/)
    .map((key) => (TYPES_NOTHING.test(key) ? key : HIDDEN))
    .join(' ');
}
