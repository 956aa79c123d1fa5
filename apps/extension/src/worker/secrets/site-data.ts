import { secretKind } from '../../shared/secret-names.js';
import { looksRandom } from '../../shared/secret-values.js';
import { isSecretProperty } from './named-values.js';
import type { Secrets } from './secrets.js';
import { HIDDEN } from './spans.js';

/** A site keeps its session under any name, so here a random word is enough to be hidden. */
const WORD = /[\w.~+/=%|-]{12,}/g;
const LONG_NUMBER = /\d{16,}/;
/** Too short or too plain to be a credential, whatever its name. */
const TRIVIAL = /^(?:.{0,3}|true|false|null)$/i;

export interface StoredItem {
  name: string;
  value: string;
  /** A cookie that the site hides from its own scripts. */
  httpOnly?: boolean;
}

/** Masks the value of a cookie or a storage entry. Of a longer text, such as JSON, only the secret parts are hidden. */
export function maskStoredValue(
  { name, value, httpOnly }: StoredItem,
  secrets: Pick<Secrets, 'maskData' | 'noteMask'>,
): string {
  const masked = httpOnly ? HIDDEN : maskValue(name, value, (text) => secrets.maskData(text));
  if (masked !== value) secrets.noteMask();
  return masked;
}

function maskValue(name: string, value: string, maskData: (text: string) => string): string {
  const mask = (text: string) =>
    maskData(text).replace(WORD, (word) => (looksRandom(word) || LONG_NUMBER.test(word) ? HIDDEN : word));
  const kind = secretKind(name);
  if (/^\s*[{[]/.test(value)) return kind && kind !== 'key' && !value.includes(':') ? HIDDEN : mask(value);
  if (isSecretProperty(name, value) || (kind && !TRIVIAL.test(value))) return HIDDEN;
  // Cookies often hold JSON or a form in URL encoding, in which no name would be recognised.
  const decoded =
    new URLSearchParams(`=${value.replaceAll('&', '%26').replaceAll('+', '%2B')}`).get('') ?? value;
  if (decoded === value) return mask(value);
  return mask(decoded) === decoded ? value : HIDDEN;
}
