import { secretKind, wordsOf } from '../../shared/secret-names.js';
import { isSecretProperty } from './named-values.js';
import { hasCredentialShape, hideRandomWords } from './secret-shapes.js';
import type { Secrets } from './secrets.js';
import { HIDDEN } from './spans.js';

/** Too short or too plain to be a credential, whatever its name. */
const TRIVIAL =
  /^(?:.{0,3}|true|false|null|undefined|\d{4}-\d\d-\d\d(?:T[\d:.]{5,12}(?:Z|[+-][\d:]{5})?)?)$/i;
/** What sites call the place of a login. In a URL or a body, these names are too common to count. */
const LOGIN =
  /(?:^| )(?:o?auth|authentication|session|sid|creds?|login|remember(?: ?me)?|mnemonic|(?:seed|recovery) (?:phrase|words|codes?))$/;
const WRAPPER = / (?:data|info|state|store|storage|cache)$/;
/** The properties of a login that describe it, and give no access. */
const DESCRIPTIVE =
  /(?:^| )(?:type|name|username|user|email|roles?|scopes?|permissions|status|provider|locale|version|id|exp|iat|expires|expiry|expiration|at|in|time|timestamp)$/;
/** A string, perhaps cut off or followed by a colon; a list of bytes; a number; or a bracket. */
const JSON_PART =
  /"((?:[^"\\]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*)(?:"(\s*:)?|\\.{0,4}$|$)|\[\d{1,3}(?:, ?\d{1,3}){15,}\]|-?\d[\d.]*|[{}[\]]/g;
const KEY_BYTES = [16, 24, 32, 48, 64];
const MAX_NESTING = 8;

export interface StoredItem {
  name: string;
  value: string;
  /** A cookie that the site hides from its own scripts. */
  httpOnly?: boolean;
}

/** Where a value is kept. */
interface Place {
  name: string;
  /** Something around it has the name of a credential, as in `"token": {"value": …}`. */
  inCredential: boolean;
  /** How many times it has been encoded as a string. */
  nesting: number;
}

/** Masks the value of a cookie or a storage entry. Of a longer text, such as JSON, only the secret parts are hidden. */
export function maskStoredValue(
  { name, value, httpOnly }: StoredItem,
  secrets: Pick<Secrets, 'maskData' | 'noteMask'>,
): string {
  const masked = httpOnly ? HIDDEN : maskItem(name, value, (text) => secrets.maskData(text));
  if (masked !== value) secrets.noteMask();
  return masked;
}

function maskItem(name: string, value: string, maskData: (text: string) => string): string {
  const mask = (text: string) => {
    // Inside JSON, `key` and `code` are too common to count. As the name of a whole item they do.
    const isStructure = /^\s*[{[]/.test(text) && isJson(text);
    if (!isStructure && secretKind(name) && !TRIVIAL.test(text)) return HIDDEN;
    return hideRandomWords(maskValue(maskData(text), { name, inCredential: false, nesting: 0 }));
  };
  // Cookies often hold JSON or a form in URL encoding, in which no name would be recognised.
  const decoded = isJson(value)
    ? value
    : (new URLSearchParams(`=${value.replaceAll('&', '%26').replaceAll('+', '%2B')}`).get('') ?? value);
  if (decoded === value) return mask(value);
  return mask(decoded) === decoded ? value : HIDDEN;
}

/** Whether `maskJson` would see all that the text holds. It may be cut off in a word such as `true`. */
function isJson(text: string): boolean {
  if (!/^\s*["{[]/.test(text)) return false;
  return /^(?:[\s,e+]|true|false|null)*(?:tr?u?|fa?l?s?|nu?l?)?$/.test(text.replace(JSON_PART, ''));
}

function namesCredential(name: string): boolean {
  const words = wordsOf(name.slice(-200)).replace(WRAPPER, '');
  const kind = secretKind(words);
  return LOGIN.test(words) || kind === 'password' || kind === 'number' || kind === 'token';
}

function maskValue(value: string, place: Place): string {
  if (isJson(value)) return place.nesting < MAX_NESTING ? maskJson(value, place) : HIDDEN;
  const { name, inCredential } = place;
  if (isSecretProperty(name, value)) return HIDDEN;
  if (TRIVIAL.test(value)) return value;
  const isNamed = namesCredential(name) || (inCredential && !DESCRIPTIVE.test(wordsOf(name)));
  return isNamed || hasCredentialShape(value) ? HIDDEN : value;
}

/** Masks each value by its own name and by the names around it. It does not parse, because the text may be cut off. */
function maskJson(json: string, start: Place): string {
  const around: Place[] = [];
  let place = { ...start, nesting: start.nesting + 1 };
  return json.replace(JSON_PART, (part, text: string | undefined, colon: string | undefined) => {
    if (part === '{' || part === '[') {
      around.push(place);
      place = { ...place, inCredential: place.inCredential || namesCredential(place.name) };
    } else if (part === '}' || part === ']') place = around.pop() ?? place;
    else if (colon) place = { ...place, name: text ?? '' };
    else if (part.startsWith('[')) return isKey(part, place) ? `"${HIDDEN}"` : part;
    else {
      const value = text === undefined ? part : unescaped(text);
      const masked = maskValue(value, place);
      return masked === value ? part : JSON.stringify(masked);
    }
    return part;
  });
}

/** The text has only valid escapes, but may have raw control characters. */
function unescaped(text: string): string {
  return text.replace(/\\(?:u.{4}|.)/g, (written) => String(JSON.parse(`"${written}"`)));
}

/** Whether a list of small numbers has the name of a key, or the length and the spread of one. */
function isKey(list: string, { name, inCredential }: Place): boolean {
  const bytes = list.slice(1, -1).split(',').map(Number);
  const high = bytes.filter((byte) => byte > 127).length;
  const isSpread = high > 0 && high < bytes.length && bytes.every((byte) => byte < 256);
  return inCredential || namesCredential(name) || (KEY_BYTES.includes(bytes.length) && isSpread);
}
