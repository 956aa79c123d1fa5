import type { SecretValue } from '../../injected/semantics/secrets.js';
import { CREDENTIAL_HEADER, namesSecret } from '../../shared/secret-names.js';
import { HIDDEN, TextMask } from './text-mask.js';

/** Masks bodies, headers and log messages. It is stricter than `TextMask`, which is meant for page text. */
export class DataMask {
  readonly #mask: TextMask;
  readonly #short: Set<string>;

  constructor(values: SecretValue[]) {
    const encoded = values.flatMap(({ name, value }) =>
      encodings(value).map((form) => ({ name, value: form })),
    );
    this.#mask = new TextMask([...values, ...encoded]);
    this.#short = new Set(values.map(({ value }) => value).filter(({ length }) => length >= 3 && length < 6));
  }

  text(text: string): string {
    // Mask known values first. Masking by name stops at a space or comma, and would leave half of such a value.
    return hideNamedValues(this.#mask.text(text), this.#short);
  }
}

/** The forms of a value that `fold` does not undo: HTML, hex and base64. */
function encodings(value: string): string[] {
  if (value.length < 6) return [];
  const bytes = new TextEncoder().encode(value);
  const binary = String.fromCharCode(...bytes);
  const hex = [...bytes].map((byte) => byte.toString(16).padStart(2, '0')).join('');
  // Within longer base64, the value has one of three alignments, and its edge characters depend on its neighbours.
  const base64 = [0, 1, 2].map((offset) =>
    btoa(' '.repeat(offset) + binary).slice(
      Math.ceil((offset * 4) / 3),
      Math.floor(((offset + binary.length) * 4) / 3),
    ),
  );
  const inText = value.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  const forms = new Set([
    hex,
    hex.toUpperCase(),
    ...base64.flatMap((form) => [form, form.replaceAll('+', '-').replaceAll('/', '_')]),
    inText,
    ...["'", '&#39;', '&#039;', '&#x27;', '&apos;'].map((apostrophe) =>
      inText.replaceAll('"', '&quot;').replaceAll("'", apostrophe),
    ),
  ]);
  forms.delete(value);
  return [...forms];
}

/** Matches `name=`, `name: ` or `"name":`, also in JSON nested in a string, but not `auth.js:12` or `key == 1`. */
const NAME =
  /(?<![\w.%[\]-])([\w.%[\]-]{1,100})(?:(\\{0,7}["'])\s{0,20}:|:(?=[\s"'{[])| ?=(?![=>]))[ \t]{0,20}/g;
const OPENING = /\s{0,200}(\\{0,7}["']|[{[])/y;
const BARE = /(?:<hidden>|[^\s,;&"<>}\\])*/y;
const LINE = /[^\r\n"]*/y;
const NO_VALUE = /^(?:|true|false|null|undefined)$/;

const FIELD_TAG = /<(?:input|meta)\s[^<>]{1,5000}>/gi;
/** Multipart fields, XML elements and JSON name/value pairs. Group 1 is all before the value; group 2 is the name. */
const OTHER_FORMS = [
  /(; name="([^"\r\n]{1,100})"\r?\n(?:[^\r\n]{1,200}\r?\n){0,3}\r?\n)[\s\S]*?(?=\r?\n--|$)/g,
  /(<([\w:.-]{1,100})(?:\s[^<>]{0,200})?>)[^<]+(?=<\/)/g,
  /("(?:name|key)": ?"([^"]{1,100})",\s{0,40}"value": ?")(?:[^"\\]|\\.){1,10000}/g,
];
const BEARER_OR_JWT = /(?<=\bBearer )[\w.~+/=-]{16,}|(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g;

/**
 * Hides values whose names suggest a secret, in JSON, forms, multipart, XML, HTML fields and header lines.
 * It scans instead of parsing, because the text may be truncated, malformed or a mix of these formats.
 * @param short Known secrets that are so short that they are hidden only where they are a whole value.
 */
function hideNamedValues(original: string, short: ReadonlySet<string>): string {
  let text = original.replace(FIELD_TAG, hideInTag);
  for (const form of OTHER_FORMS)
    text = text.replace(form, (whole, start: string, name: string) =>
      namesSecret(name) || short.has(whole.slice(start.length)) ? start + HIDDEN : whole,
    );
  return hidePairs(text, short).replace(BEARER_OR_JWT, HIDDEN);
}

function hideInTag(tag: string): string {
  const names = [...tag.matchAll(/\s(?:name|id|type)=\\?["']?([^\s"'\\>]+)/gi)];
  if (!names.some(([, name = '']) => namesSecret(name))) return tag;
  return tag.replace(/(\s(?:value|content)=)(?:(\\?["']).*?\2|[^\s>]+)/gis, `$1$2${HIDDEN}$2`);
}

function hidePairs(text: string, short: ReadonlySet<string>): string {
  let [masked, from] = ['', 0];
  for (const { 0: start, 1: name = '', 2: nameQuote = '', index } of text.matchAll(NAME)) {
    if (index < from) continue;
    const at = index + start.length;
    const secret = namesSecret(name);
    if (!secret && short.size === 0) continue;
    // A short secret ends within a few characters, so only those are scanned.
    const value = secret
      ? valueAt(text, at, CREDENTIAL_HEADER.test(name) && !nameQuote)
      : valueAt(text.slice(at, at + 24), 0, false, at);
    const written = text.slice(value.start, value.end);
    if (secret ? written === '' || (!value.quoted && NO_VALUE.test(written)) : !short.has(written)) continue;
    const around = value.quoted ? '' : nameQuote;
    masked += text.slice(from, value.start) + around + HIDDEN + around;
    from = value.end;
  }
  return masked + text.slice(from);
}

function valueAt(text: string, at: number, wholeLine: boolean, offset = 0) {
  const [lead, opening] = matchAt(OPENING, text, at) ?? [];
  const span = (start: number, end: number, quoted = false) => ({
    start: start + offset,
    end: end + offset,
    quoted,
  });
  if (lead === undefined || opening === undefined)
    return span(at, at + (matchAt(wholeLine ? LINE : BARE, text, at)?.[0].length ?? 0));
  const inside = at + lead.length;
  return '{['.includes(opening)
    ? span(inside - 1, endOfBrackets(text, inside))
    : span(inside, endOfString(text, inside, opening), true);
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
