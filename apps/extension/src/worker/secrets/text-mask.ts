import { ToolError } from '@nexus/protocol';
import type { SecretValue } from '../../injected/semantics/secrets.js';
import { isSecretName } from '../../shared/secret-names.js';

export const HIDDEN = '<hidden>';

/** The minimum length at which a value is masked in a URL parameter, as a whole word, and inside words. */
const MIN_LENGTH = { parameter: 3, word: 6, anywhere: 8 };

const PARAMETER = /([?&#;][\w.%[\]-]{1,100}=)((?:<hidden>|[^\s&#"<>…])+)/g;
const INNER_NAME = /[?&#;]([\w.[\]-]{1,100})=|[{,]([\w-]{1,100}):/g;
const USER_INFO = /(\/\/[^\s/:@"]{0,200}:)[^\s/@"]{1,1000}@/g;
const ADDRESS = /(?:https?:\/\/|\?[\w.%[\]-]{1,100}=)[^\s"…]*(…|" \(\+\d)?/g;
const LETTER = /[\p{L}\p{N}]/u;

/** Masks the values of secret fields in text, and URL parameters whose names suggest a secret. */
export class TextMask {
  readonly #values: (SecretValue & { folded: string })[];
  readonly #long: (SecretValue & { folded: string })[];

  constructor(values: SecretValue[]) {
    this.#values = values.map((known) => ({ ...known, folded: fold(known.value) }));
    this.#long = this.#values.filter(({ value }) => value.length >= MIN_LENGTH.word);
  }

  text(text: string): string {
    const whole = this.#values.length > 0 ? text.replace(ADDRESS, withoutTruncatedEnd) : text;
    return this.#hideValues(whole)
      .replace(USER_INFO, `$1${HIDDEN}@`)
      .replace(PARAMETER, (parameter, start: string, rest: string) => {
        // Trailing punctuation probably belongs to the sentence or Markdown link around the URL.
        let end = rest.length;
        while (end > 0 && '.,:;)]\\'.includes(rest.charAt(end - 1))) end--;
        const name = fold(start.slice(1, -1));
        if (this.#hides(name, fold(rest.slice(0, end)))) return start + HIDDEN + rest.slice(end);
        return this.#hides(name, fold(rest)) ? start + HIDDEN : parameter;
      });
  }

  /** Masks every string in a result, except images. */
  json(value: unknown): unknown {
    if (typeof value === 'string') return this.text(value);
    if (Array.isArray(value)) return value.map((item) => this.json(item));
    return typeof value === 'object' && value !== null ? this.record(value) : value;
  }

  record(record: object): Record<string, unknown> {
    const isImage = (key: string, item: unknown) =>
      key === 'image' && typeof item === 'string' && /^data:image\/\w+;base64,/.test(item);
    return Object.fromEntries(
      Object.entries(record).map(([key, item]) => [
        this.text(key),
        isImage(key, item) ? item : this.json(item),
      ]),
    );
  }

  #hides(name: string, value: string): boolean {
    if (value === '') return false;
    // A URL or JSON text nested in the parameter may contain secret names too.
    const inner = [...value.matchAll(INNER_NAME)].map((match) => match[1] ?? match[2] ?? '');
    if ([name, ...inner].some(isSecretName)) return true;
    const parts = new Set([value, ...(inner.length > 0 ? value.split(/[?&#;=:,{}[\]]/) : [])]);
    return this.#values.some(({ folded, name: field }) => {
      if (folded.length >= MIN_LENGTH.word) return value.includes(folded);
      return parts.has(folded) && (folded.length >= MIN_LENGTH.parameter || name === field);
    });
  }

  #hideValues(original: string): string {
    if (this.#long.length === 0) return original;
    const folded = fold(original);
    const present = this.#long.filter((known) => folded.includes(known.folded));
    if (present.length === 0) return original;
    const { starts, ends } = origins(original);
    const hidden = new Uint8Array(original.length);
    for (const { value, folded: wanted } of present) {
      const hide = (start = 0, end = 0) => {
        const inWord = LETTER.test(original.charAt(start - 1)) || LETTER.test(original.charAt(end));
        if (value.length >= MIN_LENGTH.anywhere || !inWord) hidden.fill(1, start, end);
      };
      for (const at of indexesOf(original, value)) hide(at, at + value.length);
      // A value that is mostly spaces or quotes folds to so little that it would match ordinary text.
      if (wanted.length >= MIN_LENGTH.word)
        for (const at of indexesOf(folded, wanted)) hide(starts[at], ends[at + wanted.length - 1]);
    }
    let [masked, from] = ['', 0];
    for (let start = hidden.indexOf(1); start >= 0; start = hidden.indexOf(1, from)) {
      masked += original.slice(from, start) + HIDDEN;
      from = hidden.indexOf(0, start);
      if (from < 0) return masked;
    }
    return masked + original.slice(from);
  }
}

/** Throws for an address that was copied from a masked result, because it differs from the real one. */
export function refuseMasked(address: string): void {
  if (!/<hidden>|%3Chidden%3E/i.test(address)) return;
  throw new ToolError(
    'INVALID_ARGUMENTS',
    `That address has ${HIDDEN} in place of a secret, so it is not the real one. Click the link that leads there, or navigate with back or reload.`,
  );
}

function* indexesOf(text: string, wanted: string): Generator<number> {
  for (let at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + wanted.length)) yield at;
}

/**
 * A truncated URL may end in part of a secret, so its last piece is always removed. Removing it only when it matches
 * the start of a real secret would let a caller guess that secret letter by letter.
 */
function withoutTruncatedEnd(address: string, cut: string | undefined): string {
  if (!cut) return address;
  const query = address.search(/[?#]/);
  const parameter = Math.max(query, address.lastIndexOf('&'));
  const last = query < 0 ? address.lastIndexOf('/') : Math.max(parameter, address.indexOf('=', parameter));
  return address.slice(0, last + 1) + cut;
}

/** A percent sign, URL-encoded any number of times: `%`, `%25`, `%2525`. */
const PERCENT = '%(?:25)*';
const ESCAPE = new RegExp(
  [
    `(?:\\\\|${PERCENT}5c)+(?:u[\\da-f]{4})?`,
    `${PERCENT}[c-f][\\da-f](?:${PERCENT}[89ab][\\da-f]){1,3}`,
    `${PERCENT}[\\da-f]{2}`,
    '[+"]|[^\\S\\n]',
  ].join('|'),
  'gi',
);
/** Characters that encodings add, double or substitute for each other. Folding drops them. */
const IGNORED = /[\\+"]|[^\S\n]/;
const UTF8 = new TextDecoder();

/**
 * Normalises text for comparison. It undoes any layers of URL, form, JSON, CSV or Markdown encoding, and drops
 * spaces, as in card numbers. For example, `a%20b`, `a+b` and `a b` all become `ab`.
 */
function fold(text: string): string {
  return text.replace(ESCAPE, decodeEscape);
}

/** For each character of `fold(text)`, where it starts and ends in the text. */
function origins(text: string): { starts: Uint32Array; ends: Uint32Array } {
  const [starts, ends] = [new Uint32Array(text.length), new Uint32Array(text.length)];
  let [read, written] = [0, 0];
  const note = (start: number, end: number) => {
    starts[written] = start;
    ends[written++] = end;
  };
  for (const { 0: escaped, index } of text.matchAll(ESCAPE)) {
    for (; read < index; read++) note(read, read + 1);
    read += escaped.length;
    for (let count = decodeEscape(escaped).length; count > 0; count--) note(index, read);
  }
  for (; read < text.length; read++) note(read, read + 1);
  return { starts, ends };
}

function decodeEscape(written: string): string {
  const unit = /u([\da-f]{4})$/i.exec(written)?.[1];
  const characters = unit
    ? String.fromCharCode(Number.parseInt(unit, 16))
    : /^%(?!(?:25)*5c)/i.test(written)
      ? decodeBytes(written.replace(/%(?:25)+(?=[\da-f]{2})/gi, '%'))
      : '';
  return IGNORED.test(characters) ? '' : characters;
}

function decodeBytes(escaped: string): string {
  const bytes = escaped
    .split('%')
    .slice(1)
    .map((hex) => Number.parseInt(hex, 16));
  const text = bytes.length > 1 ? UTF8.decode(Uint8Array.from(bytes)) : '\uFFFD';
  // A page that is not in UTF-8 sends its forms in Latin-1.
  return text.includes('\uFFFD') ? String.fromCharCode(...bytes) : text;
}
