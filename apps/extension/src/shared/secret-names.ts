import { SECRET_WORDS, type SecretWords } from './secret-words.js';

/** What a name says about its value. `secret-values.ts` has the shape that a value of each kind must have. */
export type SecretKind =
  /** Such as `password` or `client_secret`. */
  | 'password'
  /** Such as `card_number`, `cvc` or `otp`. */
  | 'number'
  /** Such as `card` or `number`, which are secret only with a card's number. */
  | 'card'
  /** Usually secret, but `token=ETH` and `secret=santa` are not. */
  | 'token'
  /** Usually not secret, such as `key`, `code` or `auth`. */
  | 'key';

export const CREDENTIAL_HEADER = /^(?:(?:set-)?cookies?|(?:proxy-)?authorization)$/i;

const MAX_NAME = 200;
/** Words at the end of a name that do not change what it names, as in `password_confirmation` or `tokenValue`. */
const FILLER =
  /(?: (?:\d+|v|value|confirm|confirmation|again|repeat|new|old|hash|plain|field|input|hidden))+$/;
const SHORT_PASSWORD =
  /^(?:(?:user|db|admin|login|new|old|smtp) ?)?pw$|^(?:user|db|admin|login|new|old|smtp) ?pass$/;
const CARD = /(?:^| )(?:card|cc|pan)$|^number$/;
const TOKEN =
  /(?:token|secret|credential|session ?id|sessid|[cx]srf|(?:^| )(?:pass|jwt|bearer|authorization|cookie)|(?:auth|license|licence|encryption|signing|master|session|subscription) ?key|code verifier|(?:auth|authorization) code|saml response)s?$/;
const KEY = /(?:^| )(?:keys?|auth|sig|signature|hmac|session|sid)$|^(?:oob |device )?code$|^ticket$/;
/** These keys and tokens identify or order things, and give access to nothing. */
const PUBLIC =
  /(?:^| )(?:sort|order|group|partition|primary|foreign|row|cache|object|file|storage|idempotency|issue|project|item|product|translation|public|publishable|site|page|next|prev|continuation|pagination|sync|cursor|max|design) ?(?:key|token)s?$/;

/** "Pin" as a verb, or as the pin on a map, a board or a chip. */
const OTHER_PIN =
  /\bpin (?:(?:to|on) (?:the |my )?(?:top|board|sidebar|profile|home|dashboard|map)|this|location|colou?r|position|count|until)\b/;

/** Spaces and punctuation. Unicode's own classes would take longer to compile than a page takes to read. */
const SEPARATORS = /[^a-z\d\u00c0-\u05ff\u0620-\u1fff\u3040-\uffff]+/g;

function withoutAccents(text: string): string {
  return text.normalize('NFKD').replace(/[\u0300-\u036f]/g, '');
}

/** Lower-case words without accents, one space apart: `user[API-Schlüssel2]` becomes `user api schlussel 2`. */
export function wordsOf(name: string): string {
  const split = name
    .replace(/%5[bd]/gi, ' ')
    .replace(/(?<=[a-z])(?=[A-Z\d])|(?<=[A-Z])(?=[A-Z][a-z]{2})/g, ' ');
  return withoutAccents(split.toLowerCase()).replace(SEPARATORS, ' ').trim();
}

/** The entries of some lists in all languages. They are prepared on first use, as every document loads this file. */
class Vocabulary {
  #prepared: { entries: string[]; any: RegExp } | undefined;

  constructor(private readonly lists: (keyof SecretWords)[]) {}

  /** The words before the first entry and those after it, or undefined if there is none. The longest entry wins. */
  split(words: string): [before: string, after: string] | undefined {
    const [first] = this.#find(words).sort((a, b) => a.start - b.start || b.end - a.end);
    return first && [words.slice(0, first.start).trim(), words.slice(first.end).trim()];
  }

  isIn(words: string): boolean {
    return this.#find(words).length > 0;
  }

  ends(words: string): boolean {
    return this.#find(words).some(({ end }) => end === words.length);
  }

  #prepare() {
    const entries = withoutAccents(
      Object.values(SECRET_WORDS)
        .flatMap((language) => this.lists.map((list) => language[list]))
        .join(),
    )
      .replace(/[ ']/g, '')
      .split(',')
      .filter(Boolean);
    return { entries, any: new RegExp(entries.join('|')) };
  }

  #find(words: string): { start: number; end: number }[] {
    this.#prepared ??= this.#prepare();
    const joined = words.replaceAll(' ', '');
    if (!this.#prepared.any.test(joined)) return [];
    const present = this.#prepared.entries.filter((entry) => joined.includes(entry));
    const places = [...words.matchAll(/[^ ]/g)].map(({ index }) => index);
    const isLatin = (at: number) => /[a-z]/.test(words.charAt(at));
    return present.flatMap((entry) => {
      const found = [];
      for (let at = joined.indexOf(entry); at >= 0; at = joined.indexOf(entry, at + 1)) {
        const [start = 0, last = 0] = [places[at], places[at + entry.length - 1]];
        // A long word may end a compound, as in "Benutzerpasswort". Other scripts inflect, or write no spaces.
        const mayEndCompound = entry.length >= 8 && last - start < entry.length;
        const startsInWord = isLatin(start) && isLatin(start - 1) && !mayEndCompound;
        if (!startsInWord && !(isLatin(last) && isLatin(last + 1))) found.push({ start, end: last + 1 });
      }
      return found;
    });
  }
}

const PASSWORDS = new Vocabulary(['password']);
const SECRETS = new Vocabulary(['password', 'number']);
const ABOUT = new Vocabulary(['about']);
const CONTACTS = new Vocabulary(['contact']);
const LINKS = new Vocabulary(['links']);

/** Classifies a parameter, header or property by how its name ends. `token_type` and `password_hint` have no kind. */
export function secretKind(name: string): SecretKind | undefined {
  const words = wordsOf(name.slice(-MAX_NAME)).replace(FILLER, '');
  if (SHORT_PASSWORD.test(words)) return 'password';
  if (SECRETS.ends(words)) return PASSWORDS.ends(words) ? 'password' : 'number';
  if (CARD.test(words)) return 'card';
  if (PUBLIC.test(words)) return undefined;
  if (TOKEN.test(words)) return 'token';
  return KEY.test(words) ? 'key' : undefined;
}

/** Whether a field's label asks for a password, a key, a card's number or a one-time code. */
export function labelsSecretField(label: string): boolean {
  const text = label.slice(0, MAX_NAME);
  // A remark in brackets, such as "(minimum length 8)", does not say what the field is for.
  const main = text.replace(/[(（].*/s, '');
  const split = (some: string) => SECRETS.split(wordsOf(some).replace(OTHER_PIN, ''));
  const parts = split(main) ?? (main === text ? undefined : split(text));
  if (!parts) return false;
  const [before, rest] = parts;
  // What follows a link only describes the secret: "Password for the reset", "Code sent to your phone".
  const after = LINKS.split(rest)?.[0] ?? rest;
  // The rest may name a secret again, as "Password reset code" does.
  if (ABOUT.isIn(before) || (ABOUT.isIn(after) && !SECRETS.ends(after))) return false;
  // "2FA phone number" and "Email for the one-time code" ask for a contact. "Email password" does not.
  return !CONTACTS.ends(after) && !CONTACTS.isIn(LINKS.split(before)?.[0] ?? '');
}

/** Whether a workflow's parameter is secret, whatever its value. */
export function isSecretParameter(name: string, schema: Record<string, unknown> = {}): boolean {
  if (schema.writeOnly === true || schema.format === 'password') return true;
  const kind = secretKind(name);
  return kind === 'password' || kind === 'number' || (kind === 'token' && /secret/i.test(name));
}
