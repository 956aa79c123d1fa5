import { namesSecret } from './data-mask.js';
import { HIDDEN } from './text-mask.js';

/** What one call has learnt about where its texts go. */
export class TypedTexts {
  readonly #plain = new Map<string, boolean>();
  #latest: string | undefined;

  /** @param field Undefined if it is not there yet. The text then stays hidden, as an equal one may go elsewhere. */
  goesTo(field: { secret: boolean; multiline?: boolean } | undefined, value: unknown): void {
    const text = String(value);
    // What follows a tab, or Enter in a field of one line, may land in another field.
    const leaves = (field?.multiline ? /\t\s*\S/ : /[\t\r\n]\s*\S/).test(text);
    this.#latest = text;
    this.#plain.set(text, !!field && !field.secret && !leaves && this.#plain.get(text) !== false);
  }

  /** The keys of the latest text have reached a secret field, wherever they began. */
  reachedSecret(): void {
    if (this.#latest !== undefined) this.#plain.set(this.#latest, false);
  }

  isPlain(value: unknown): boolean {
    return this.#plain.get(String(value)) === true;
  }
}

/** A call's arguments for the person's eyes. A text is hidden until it is known to go to no secret field. */
export function withoutTypedText(
  tool: string,
  args: Record<string, unknown>,
  typed?: TypedTexts,
): Record<string, unknown> {
  // The `text` of a wait is looked for, and that of a click by coordinate holds modifiers.
  const types = !tool.endsWith('wait') && !String(args.action).endsWith('click');
  const shown = (name: string, value: unknown): unknown => {
    // Any value of a workflow may be its password.
    if (tool.endsWith('workflow') && (name === 'input' || name === 'parameters'))
      return Object.fromEntries(Object.keys(Object(value)).map((key) => [key, HIDDEN]));
    if (name === 'args' || name === 'headers' || (name === 'input' && tool.endsWith('page_tools')))
      return withoutNamedSecrets(value);
    if (name === 'key' || (name === 'text' && args.action === 'key')) return withoutCharacters(String(value));
    if (name === 'text') return types && !typed?.isPlain(value) ? HIDDEN : value;
    if (name === 'value') return typeof value === 'boolean' || typed?.isPlain(value) ? value : HIDDEN;
    if (Array.isArray(value)) return value.map((item) => shown('', item));
    if (typeof value !== 'object' || value === null) return value;
    return withoutTypedText(name === 'input' ? String(args.name) : tool, { ...value }, typed);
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

/** Data for a script, a mock or a page's tool goes to no field, so only its names tell what is secret. */
function withoutNamedSecrets(data: unknown): unknown {
  if (Array.isArray(data)) return data.map(withoutNamedSecrets);
  if (typeof data !== 'object' || data === null) return data;
  return Object.fromEntries(
    Object.entries(data).map(([name, value]) => [
      name,
      namesSecret(name) ? HIDDEN : withoutNamedSecrets(value),
    ]),
  );
}
