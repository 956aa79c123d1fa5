import { fullToolName, mapArguments, toolNamed } from '@nexus/protocol/tools';
import { isRecord } from '../../shared/json.js';
import { isSecretEntry, isStoredReference } from '../../shared/secret-values.js';
import { hideCredentials } from './credentials.js';
import { hideNamedValues, isSecretProperty } from './named-values.js';
import { HIDDEN } from './spans.js';

export interface Secret {
  /** The field or parameter that held it. */
  label: string;
  value: string;
}

interface Destination {
  label?: string;
  secret: boolean;
  multiline?: boolean;
}

/** A field such as "Token" becomes secret only with its value, which it does not hold yet. */
function isSecretIn({ label = '', secret, multiline }: Destination, text: string): boolean {
  return (
    secret || (!multiline && /^\S+$|^[\d ]+$/.test(text) && text.length >= 12 && isSecretEntry(label, text))
  );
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
  entered(field: Destination & { label: string }, value: unknown): void {
    if (typeof value !== 'string' || value === '' || isStoredReference(value)) return;
    // A tab character moves the focus, so the rest of the text may go into a password field.
    if (isSecretIn(field, value) || (!field.multiline && /\t./.test(value)))
      this.secrets.push({ label: field.label, value });
  }

  /** @param field Undefined if it does not exist yet. The text then stays hidden, even if a plain field gets it too. */
  noteDestination(field: Destination | undefined, value: unknown): void {
    const text = String(value);
    // Text after a tab, or after Enter in a single-line field, may land in another field.
    const leaves = (field?.multiline ? /\t\s*\S/ : /[\t\r\n]\s*\S/).test(text);
    this.#latest = text;
    this.#plain.set(text, !!field && !isSecretIn(field, text) && !leaves && this.#plain.get(text) !== false);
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
        return typeof value === 'boolean' || isStoredReference(String(value)) || typed?.isPlain(value)
          ? value
          : HIDDEN;
      case 'keys':
        return withoutCharacters(String(value));
      case 'data':
        return mapSecrets(value, (_, masked) => masked);
      case 'code':
        return withoutLiteralSecrets(String(value));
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

/** Masks a text that comes from the caller, such as a mock's body, by the names and shapes in it. */
function withoutSecrets(text: string): string {
  return hideNamedValues(hideCredentials(text));
}

/** Only a string of one word is hidden, so that the person still sees all that a script does. */
export function withoutLiteralSecrets(code: string): string {
  return code.replace(
    /([\w-]{1,60})(["']?\s{0,3}[:=,]\s{0,3}["'`])((?:Basic |Bearer )?[\w.~+/=@!#%*-]{1,4096})(?=["'`])/g,
    (whole, name: string, between: string, value: string) =>
      isSecretProperty(name, value) ? name + between + HIDDEN : whole,
  );
}

/**
 * Replaces the values that hold a secret in the data for a script, a mock or a page's tool.
 * @param label The name of the property that holds `data`.
 */
function mapSecrets(data: unknown, replace: (secret: Secret, masked: string) => string, label = ''): unknown {
  if (Array.isArray(data)) return data.map((item) => mapSecrets(item, replace, label));
  if (isRecord(data))
    return Object.fromEntries(
      Object.entries(data).map(([name, item]) => [name, mapSecrets(item, replace, name)]),
    );
  if (typeof data !== 'string' && typeof data !== 'number') return data;
  const value = String(data);
  const masked = isSecretProperty(label, value) ? HIDDEN : withoutSecrets(value);
  return masked === value ? data : replace({ label, value }, masked);
}

/** The secrets among a call's typed text and data that show by their name or shape, whichever field they go into. */
export function evidentSecrets(tool: string, args: Record<string, unknown>): Secret[] {
  const found: Secret[] = [];
  const note = (secret: Secret) => {
    found.push(secret);
    return HIDDEN;
  };
  mapArguments(toolNamed(tool), args, (value, role) => {
    if (role === 'data') return mapSecrets(value, note);
    // Typed text is often code or prose, in which only the shape tells.
    if (role === 'typed' && typeof value === 'string' && hideCredentials(value) !== value)
      note({ label: '', value });
    return undefined;
  });
  return found;
}
