import type { SecretValue } from '../../injected/semantics/secrets.js';
import { secretKind } from '../../shared/secret-names.js';
import { fitsKind, isGeneratedSecret, isPlaceholder } from '../../shared/secret-values.js';
import { hideCredentials } from './credentials.js';
import { fold } from './folding.js';
import { KnownValues } from './known-values.js';
import { HIDDEN } from './spans.js';
import { StoredMask } from './stored-mask.js';

export { HIDDEN };

const PARAMETER = /([?&#;][\w.%[\]-]{1,100}=)((?:<hidden>|[^\s&#"<>…;]|;(?![\w.%[\]-]{1,100}=))+)/g;
const INNER_PAIR = /(?:[?&#;]([\w.[\]-]{1,100})=|[{,]([\w-]{1,100}):)(?=([^?&#;,}]{0,200}))/g;
const USER_INFO = /(\/\/([^\s/:@"]{0,200}):)([^\s/@"]{1,1000})@/g;
const EXAMPLE_LOGIN = /^(?:user|username):(?:pass|password)$/i;
const ADDRESS = /(?:https?:\/\/|\?[\w.%[\]-]{1,100}=)[^\s"…]*(…|" \(\+\d)?/g;
const OAUTH_REPLY = /[?&#](?:state=(?![a-z]{2}\b)|(?:session_state|iss|scope|grant_type)=)|callback|oauth/i;

/** Masks any text: the values of secret fields, whatever has a credential's shape, and the secrets in addresses. */
export class TextMask {
  readonly #known: KnownValues;
  readonly #stored: StoredMask;

  /** @param stored The stored secrets that have been entered. */
  constructor(values: SecretValue[], stored: string[] = []) {
    this.#stored = new StoredMask(stored);
    this.#known = new KnownValues(values);
  }

  text(text: string): string {
    const whole = this.#known.isEmpty ? text : text.replace(ADDRESS, withoutTruncatedEnd);
    return hideCredentials(this.#hideInAddresses(this.#known.hide(this.#stored.hide(whole))));
  }

  /** Masks every string in a result, except images. */
  json(value: unknown): unknown {
    if (typeof value === 'string') return this.text(value);
    if (typeof value === 'number' && this.#stored.values.includes(String(value))) return HIDDEN;
    if (Array.isArray(value)) return value.map((item) => this.json(item));
    return typeof value === 'object' && value !== null ? this.record(value) : value;
  }

  record(record: object): Record<string, unknown> {
    const masked = (key: string, item: unknown) => {
      if (typeof item !== 'string') return this.json(item);
      if (key === 'image' && /^data:image\/\w+;base64,/.test(item)) return item;
      return isGeneratedSecret(key, item) || this.#known.isValueOf(key, item) ? HIDDEN : this.text(item);
    };
    return Object.fromEntries(
      Object.entries(record).map(([key, item]) => [this.text(key), masked(key, item)]),
    );
  }

  #hideInAddresses(text: string): string {
    const shown = text.replace(USER_INFO, (whole, start: string, user: string, password: string) =>
      isPlaceholder(password) || EXAMPLE_LOGIN.test(`${user}:${password}`) ? whole : `${start}${HIDDEN}@`,
    );
    return shown.replace(PARAMETER, (parameter, start: string, rest: string, at: number) => {
      // Trailing punctuation probably belongs to the sentence, Markdown link or code around the URL.
      let end = rest.length;
      while (end > 0 && ".,:;)]\\'`".includes(rest.charAt(end - 1))) end--;
      const [name, value] = [fold(start.slice(1, -1)), fold(rest.slice(0, end))];
      if (value === '' || value === HIDDEN) return parameter;
      const around = () => shown.slice(Math.max(at - 100, 0), at + parameter.length + 100);
      const isCode = /^['`=]/.test(rest) || (start.startsWith(';') && !/\d/.test(value));
      if ((!isCode && isSecretInAddress(name, value, around)) || this.#known.isInParameter(name, value))
        return start + HIDDEN + rest.slice(end);
      return end < rest.length && this.#known.isInParameter(name, fold(rest)) ? start + HIDDEN : parameter;
    });
  }
}

/** @param around Returns the text around the parameter. */
function isSecretInAddress(name: string, value: string, around: () => string): boolean {
  const kind = secretKind(name);
  if (fitsKind(kind, value)) return true;
  // In an address, a UUID under `key` is an API key. In a reply from a login, a `code` of any form is its secret.
  const isLikely =
    kind === 'key' && (/^[\da-f-]{36}$/.test(value) || (name === 'code' && OAUTH_REPLY.test(around())));
  if (isLikely && fitsKind('token', value)) return true;
  // A URL or JSON text that is nested in the parameter may hold secrets too.
  return [...value.matchAll(INNER_PAIR)].some(([, inAddress, inJson, inner = '']) =>
    fitsKind(secretKind(inAddress ?? inJson ?? ''), inner),
  );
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
