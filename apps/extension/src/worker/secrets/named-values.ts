import {
  CREDENTIAL_HEADER,
  labelsSecretField,
  type SecretKind,
  secretKind,
} from '../../shared/secret-names.js';
import { fitsKind, isExpression, isSecretValue } from '../../shared/secret-values.js';
import { HIDDEN } from './spans.js';

/** Matches `name=`, `name: ` or `"name":`, also in JSON nested in a string, but not `auth.js:12` or `key == 1`. */
const NAME =
  /(?<![\w.%[\]-])([\w.%[\]-]{1,100})(?:(\\{0,7}["'])\s{0,20}:|:(?=[\s"'{[])| ?=(?![=>]))[ \t]{0,20}/g;
const OPENING = /\s{0,200}(\\{0,7}["']|[{[])/y;
const BARE = /(?:(?:Basic|Bearer) )?(?:<hidden>|[^\s,;&"<>}\\]){0,8192}/y;
const LINE = /[^\r\n"]{0,8192}/y;
const STRING = /"((?:[^"\\]|\\.){0,8192})"(\s{0,20}:)?/g;
const STATE =
  /^(?:required|missing|invalid|incorrect|wrong|empty|expired|changed|updated|ok|valid|string)\W?$/i;

const FIELD_TAG = /<(?:input|meta)\s[^<>]{1,5000}>/gi;
/** Multipart fields, XML elements and JSON name/value pairs. Group 1 is all before the value; group 2 is the name. */
const OTHER_FORMS = [
  /(; name="([^"\r\n]{1,100})"\r?\n(?:[^\r\n]{1,200}\r?\n){0,3}\r?\n)[\s\S]*?(?=\r?\n--|$)/g,
  /(<([\w:.-]{1,100})(?:\s[^<>]{0,200})?>)[^<]+(?=<\/)/g,
  /("(?:name|key)": ?"([^"]{1,100})",\s{0,40}"value": ?")(?:[^"\\]|\\.){1,10000}/g,
];

/** Whether a value is known to be secret, although its name and shape do not say so. */
type IsKnown = (name: string, value: string) => boolean;

/** Whether a header, or a property of some data, holds a secret. */
export function isSecretProperty(name: string, value: string): boolean {
  return CREDENTIAL_HEADER.test(name) ? isCredentialHeader(value) : isSecretValue(name, value);
}

/** A log line may start with the header's name too, as in "authorization: failed". */
function isCredentialHeader(value: string): boolean {
  return /^(?:[\w-]+ )?[\w.-]+=[^\s$<{=]/.test(value) || fitsKind('token', value.split(/\s+/, 2).join(' '));
}

/**
 * Hides values that are secret by their name and shape, in JSON, forms, multipart, XML, HTML fields, header lines and
 * code. It scans instead of parsing, because the text may be truncated, malformed or a mix of these formats.
 */
export function hideNamedValues(original: string, isKnown: IsKnown = () => false): string {
  let text = original.replace(FIELD_TAG, hideInTag);
  for (const form of OTHER_FORMS)
    text = text.replace(form, (whole, start: string, name: string) => {
      const value = whole.slice(start.length).trim();
      return isSecretProperty(name, value) || isKnown(name, value) ? start + HIDDEN : whole;
    });
  return hidePairs(text, isKnown);
}

function hideInTag(tag: string): string {
  const names = [...tag.matchAll(/\s(?:name|id|type)=\\?["']?([^\s"'\\>]+)/gi)];
  return tag.replace(
    /(\s(?:value|content)=)(?:(\\?["'])(.*?)\2|([^\s>]+))/gis,
    (whole, start: string, quote = '', quoted?: string, bare?: string) =>
      names.some(([, name = '']) => isSecretValue(name, quoted ?? bare ?? ''))
        ? start + quote + HIDDEN + quote
        : whole,
  );
}

function hidePairs(text: string, isKnown: IsKnown): string {
  const kinds = new Map<string, SecretKind | undefined>();
  let [masked, from, scanned] = ['', 0, 0];
  for (const { 0: start, 1: name = '', 2: nameQuote = '', index } of text.matchAll(NAME)) {
    if (index < from) continue;
    const at = index + start.length;
    if (!kinds.has(name)) kinds.set(name, secretKind(name));
    const kind = kinds.get(name);
    // A known value that is hidden only here ends within a few characters, so only those are scanned.
    const value = valueAt(text, at, kind ? MAX_VALUE : 32, CREDENTIAL_HEADER.test(name) && !nameQuote);
    let shown: string | undefined;
    if (value.form === 'brackets') {
      // Scanning brackets again inside others would take quadratic time.
      if (at < scanned || !kind || kind === 'key') continue;
      value.end = endOfBrackets(text, value.start + 1);
      scanned = value.end;
      const written = text.slice(value.start, value.end);
      const inner = hideInBrackets(written, kind);
      if (inner !== written) shown = hidePairs(inner, isKnown);
    } else {
      const written = text.slice(value.start, value.end);
      const isBare = value.form === 'bare';
      const isSecret =
        kind &&
        (CREDENTIAL_HEADER.test(name) ? isCredentialHeader(written) : fitsKind(kind, written)) &&
        !(isBare && isCodeOrProse(start, written, text.slice(value.end, value.end + 2)));
      if (isSecret || isKnown(name, written)) shown = isBare ? nameQuote + HIDDEN + nameQuote : HIDDEN;
    }
    if (shown === undefined) continue;
    masked += text.slice(from, value.start) + shown;
    from = value.end;
  }
  return masked + text.slice(from);
}

/** A list holds values of its name's kind. An object holds others too, such as a token's type and its owner. */
function hideInBrackets(written: string, kind: SecretKind): string {
  const inner = written.startsWith('[') && !written.includes('{') ? kind : 'key';
  return written.replace(STRING, (whole, value: string, colon?: string) =>
    !colon && fitsKind(inner, value) ? `"${HIDDEN}"` : whole,
  );
}

/** Tells `password = input.value;` and `password: too short` from `password=swordfish&`. */
function isCodeOrProse(start: string, value: string, following: string): boolean {
  // In a form's body, `name=value` has no spaces, and a password may have any shape.
  const isTight = /^[^.]*[^ ]=$/.test(start);
  if (isExpression(value) && (!isTight || /^[,;}]/.test(following))) return true;
  if (!/^[a-z_$]+[).:]*$/i.test(value)) return false;
  if (STATE.test(value)) return true;
  if (isTight) return /^[,;}]/.test(following) && (value.length <= 2 || labelsSecretField(value));
  return (
    /^[,;}]|^ \S/.test(following) ||
    /[).]$/.test(value) ||
    / =/.test(start) ||
    /[a-z](?:Key|Token|Secret|Password)$/.test(value)
  );
}

const MAX_VALUE = 100_000;

function valueAt(text: string, at: number, limit: number, wholeLine: boolean) {
  const [lead, opening] = matchAt(OPENING, text, at) ?? [];
  const span = (form: 'bare' | 'string' | 'brackets', start: number, end: number) => ({ form, start, end });
  if (lead === undefined || opening === undefined) {
    const value = matchAt(wholeLine ? LINE : BARE, text.slice(at, at + limit), 0);
    return span('bare', at, at + (value?.[0].length ?? 0));
  }
  const inside = at + lead.length;
  if ('{['.includes(opening)) return span('brackets', inside - 1, inside);
  return span('string', inside, inside + endOfString(text.slice(inside, inside + limit), 0, opening));
}

function matchAt(sticky: RegExp, text: string, at: number): RegExpExecArray | null {
  sticky.lastIndex = at;
  return sticky.exec(text);
}

/** @param opening The opening quote, with the backslashes that escape it if the string is nested in others. */
function endOfString(text: string, from: number, opening: string): number {
  const depth = opening.length - 1;
  let backslashes = 0;
  for (let at = from; at < text.length; at++) {
    if (text[at] === opening.at(-1) && backslashes % (2 * depth + 2) === depth) return at - depth;
    backslashes = text[at] === '\\' ? backslashes + 1 : 0;
  }
  return text.length;
}

function endOfBrackets(text: string, from: number): number {
  let depth = 1;
  for (let at = from; at < text.length; at++) {
    const character = text.charAt(at);
    if (character === '\\') at++;
    else if (character === '"') at = endOfString(text, at + 1, '"');
    else if ('{['.includes(character)) depth++;
    else if ('}]'.includes(character) && --depth === 0) return at + 1;
  }
  return text.length;
}
