import { fullToolName, mapArguments, toolNamed } from '@nexus/protocol/tools';
import { isRecord } from '../../shared/json.js';
import { namesSecret } from '../../shared/secret-names.js';
import { HIDDEN } from './text-mask.js';

export interface Secret {
  /** The field or parameter that held it. */
  label: string;
  value: string;
}

/** What one call has learnt about where its texts go. */
export class TypedTexts {
  /** A key of the call has put a character into a secret field. */
  pressedSecret = false;
  readonly #plain = new Map<string, boolean>();
  #latest: string | undefined;

  /** @param secrets The texts that are known to be secret. Those that go into a secret field are added. */
  constructor(readonly secrets: Secret[] = []) {}

  /** The text is being entered into the field. */
  entered(field: { label: string; secret: boolean; multiline?: boolean }, value: unknown): void {
    if (typeof value !== 'string' || value === '') return;
    // After a tab the keys go to another field, which may be the password's.
    if (field.secret || (!field.multiline && /\t./.test(value)))
      this.secrets.push({ label: field.label, value });
  }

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
  return mapArguments(toolNamed(tool), args, (value, role) => {
    switch (role) {
      case 'typed':
        return typeof value === 'boolean' || typed?.isPlain(value) ? value : HIDDEN;
      case 'keys':
        return withoutCharacters(String(value));
      case 'data':
        return withoutNamedSecrets(value);
      case 'secret':
        return Object.fromEntries(Object.keys(Object(value)).map((key) => [key, HIDDEN]));
      case 'steps':
        return isRecord(value) ? shownStep(value, typed) : undefined;
      case undefined:
        // A step with a slip in it has not been checked yet, and may hold anything.
        return HIDDEN;
      default:
        return undefined;
    }
  });
}

function shownStep({ name, tab, input, ...slips }: Record<string, unknown>, typed?: TypedTexts) {
  const shownInput = isRecord(input)
    ? withoutTypedText(fullToolName(String(name)), input, typed)
    : input && HIDDEN;
  return { name, tab, input: shownInput, ...withoutTypedText('', slips) };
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
  if (!isRecord(data)) return data;
  return Object.fromEntries(
    Object.entries(data).map(([name, value]) => [
      name,
      namesSecret(name) ? HIDDEN : withoutNamedSecrets(value),
    ]),
  );
}
