import { fullToolName, mapArguments, toolNamed } from '@nexus/protocol/tools';
import { isRecord } from '../../shared/json.js';
import { namesSecret } from '../../shared/secret-names.js';
import { HIDDEN } from './text-mask.js';

export interface Secret {
  /** The field or parameter that held it. */
  label: string;
  value: string;
}

/** Records whether each text that one call types goes into a secret field. */
export class TypedTexts {
  /** A key press of this call has typed a character into a secret field. */
  pressedSecret = false;
  readonly #plain = new Map<string, boolean>();
  #latest: string | undefined;

  /** @param secrets The texts that are known to be secret. Those that go into a secret field are added. */
  constructor(readonly secrets: Secret[] = []) {}

  /** Call when a text is entered into a field. */
  entered(field: { label: string; secret: boolean; multiline?: boolean }, value: unknown): void {
    if (typeof value !== 'string' || value === '') return;
    // A tab character moves the focus, so the rest of the text may go into a password field.
    if (field.secret || (!field.multiline && /\t./.test(value)))
      this.secrets.push({ label: field.label, value });
  }

  /** @param field Undefined if it does not exist yet. The text then stays hidden, even if a plain field gets it too. */
  noteDestination(field: { secret: boolean; multiline?: boolean } | undefined, value: unknown): void {
    const text = String(value);
    // Text after a tab, or after Enter in a single-line field, may land in another field.
    const leaves = (field?.multiline ? /\t\s*\S/ : /[\t\r\n]\s*\S/).test(text);
    this.#latest = text;
    this.#plain.set(text, !!field && !field.secret && !leaves && this.#plain.get(text) !== false);
  }

  /** Call when typing the latest text has moved the focus into a secret field. */
  reachedSecret(): void {
    if (this.#latest !== undefined) this.#plain.set(this.#latest, false);
  }

  isPlain(value: unknown): boolean {
    return this.#plain.get(String(value)) === true;
  }
}

/** Masks a call's arguments for display. Typed text is hidden until its field is known not to be secret. */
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
        // An unknown argument, such as a typo in a step that is not yet validated, may hold anything.
        return HIDDEN;
      default:
        return undefined;
    }
  });
}

function shownStep(
  { name, tab, input, expect, ...unknownKeys }: Record<string, unknown>,
  typed?: TypedTexts,
) {
  const shownInput = isRecord(input)
    ? withoutTypedText(fullToolName(String(name)), input, typed)
    : input && HIDDEN;
  return { name, tab, input: shownInput, expect, ...withoutTypedText('', unknownKeys) };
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

/** Data for a script, a mock or a page's tool goes into no field, so only its keys show what is secret. */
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
