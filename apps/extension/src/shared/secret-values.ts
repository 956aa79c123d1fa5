import { labelsSecretField, type SecretKind, secretKind } from './secret-names.js';

const NO_VALUE =
  /^(?:|true|false|null|undefined|none|nil|yes|no|on|off|0|1|include|omit|same-origin|[~^]?\d\d?\.\d+\.\d+)$/i;
/** What stands for a secret in templates and manuals: `{{name}}`, `${name}`, `$NAME`, `<key>`, `YOUR_KEY`, `***`. */
const PLACEHOLDER =
  /^(?:[$#]?\{[^"]*\}|\$\{.*|\{\{.*|<[\w -]*>|\[[a-zA-Z _-]*\]|\$[A-Z_]+|%s|%[A-Z_]+%|(?:your|my|YOUR|MY|Your)[\w-]*(?:key|token|secret|here|Key|Token|KEY|TOKEN|SECRET|PASSWORD|HERE)|(?:[A-Z]+_)*(?:KEY|TOKEN|SECRET|PASSWORD)|[*•xX._…-]{3,})$/;
/** Words by which a message about a password, such as "is too short", differs from a passphrase. */
const MESSAGE = /\b(?:is|was|must|should|cannot|can't|not|too|required|invalid|incorrect|wrong|missing)\b/i;
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
/** The public address of a wallet or contract, which such sites call a token. */
const CHAIN_ADDRESS = /^0x[\da-f]{40}$/i;
const TOKEN_CHARACTERS = /^[\w.~+/=%|:!*$@#-]+$/;
const SCHEME = /^(?:[Bb]asic|[Bb]earer|Negotiate|NTLM|[Tt]oken(?= \S*\d)) (?=\S+$)/;
const MIN_RANDOM = 12;

/** Whether a value is secret, by its name and its shape together. */
export function isSecretValue(name: string, value: string): boolean {
  return fitsKind(secretKind(name), value);
}

/** Whether a field with this label holds a secret, or would if it were given this value. */
export function isSecretEntry(label: string, value: string): boolean {
  if (labelsSecretField(label)) return true;
  if (value.length < MIN_RANDOM) return false;
  if (isCardNumber(value)) return /\D/.test(value) || /card|kart|carte|tarjeta|cart[aã]/i.test(label);
  return isGeneratedSecret(label, value);
}

/** A stricter test than `isSecretValue`, for a page's own text, in which "Token" or "Key" may head anything. */
export function isGeneratedSecret(name: string, value: string): boolean {
  if (value.length < 16 || !fitsKind('token', value) || !looksRandom(value)) return false;
  const kind = secretKind(name);
  return kind === 'password' || kind === 'token';
}

export function fitsKind(kind: SecretKind | undefined, value: string): boolean {
  if (!kind || NO_VALUE.test(value) || isPlaceholder(value)) return false;
  switch (kind) {
    case 'password':
      // `PWD` is also the working directory.
      if (/^(?:\/[a-z][\w.-]*){2,}$/i.test(value) && !looksRandom(value)) return false;
      return !(value.includes(' ') && (MESSAGE.test(value) || labelsSecretField(value)));
    case 'number':
      return /^\d[\d -]{2,}$/.test(value) || /^(?=.*\d)(?=.*[a-z])[a-z\d-]{5,40}$/i.test(value);
    case 'card':
      return isCardNumber(value);
    case 'token':
      if (SCHEME.test(value)) return isAfterScheme(value.replace(SCHEME, ''));
      if (!TOKEN_CHARACTERS.test(value) || /^https?:/.test(value) || CHAIN_ADDRESS.test(value)) return false;
      // Such as the design token `color-background-primary`.
      if (/^[a-z]+(?:[-._][a-z]+)+$/.test(value) && !/secret|token|key/.test(value))
        return looksRandom(value);
      return value.length >= 16 || (value.length >= 6 && (hasDigitsAndLetters(value) || looksRandom(value)));
    case 'key':
      // Coupons, product codes and the keys of records are random too, but have these forms.
      if (/^[A-Z\d]{1,16}$|^[A-Z\d]+(?:[-_][A-Z\d]+)+$/.test(value) || UUID.test(value)) return false;
      if (/\.[a-z]{2,4}$/.test(value)) return false;
      return value.length >= MIN_RANDOM && TOKEN_CHARACTERS.test(value) && looksRandom(value);
  }
}

/** `{{secret:NAME}}` names a stored secret, and is none itself. */
export function isStoredReference(value: string): boolean {
  return /^\{\{ {0,9}secret {0,9}:[^{}]+\}\}$/i.test(value.trim());
}

/** Code such as `form.password`, `getToken()` or `!0`, which stands without quotes where a value could. */
export function isExpression(written: string): boolean {
  return /^[(`]|^!+(?:[01]|[a-z][a-zA-Z.]*)$|^[a-z_$][\w$]*[([]|^(?:[a-z_$]|[A-Z][a-z])[a-zA-Z_$]{0,20}(?:\??\.[a-zA-Z_$][a-z_$][\w$]*)+(?:$|[()[\]])/.test(
    written,
  );
}

export function isPlaceholder(value: string): boolean {
  return PLACEHOLDER.test(value);
}

function isAfterScheme(token: string): boolean {
  return (
    TOKEN_CHARACTERS.test(token) && !isPlaceholder(token) && !/^(?:token|auth|authentication)\W?$/.test(token)
  );
}

/** `ERC20` and `SAVE20` are a name and a number, and do not count. */
function hasDigitsAndLetters(value: string): boolean {
  return (
    /^\d{8,}$/.test(value) || (/\d[a-z]|[a-z]\d/i.test(value) && !/^[A-Z]{3,}\d{1,4}[A-Z]*$/.test(value))
  );
}

/** Whether at least half of a text reads as neither words nor numbers. */
export function looksRandom(text: string): boolean {
  let [all, random] = [0, 0];
  for (const part of text.match(/[a-z\d]+/gi) ?? []) {
    all += part.length;
    if (!isReadable(part)) random += part.length;
  }
  return random > 0 && random * 2 >= all;
}

/** Such as `report`, `2024`, `html5` or `getUserById`. */
function isReadable(part: string): boolean {
  if (part.length <= 3 || /^(?:\d+|[a-z]{4}|[A-Z]{4}|\d+T\d+Z?)$/.test(part)) return true;
  if (/^[\da-f]{8,}$/i.test(part) || (part.match(/\d+/g)?.length ?? 0) > 1) return false;
  const words = part.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? [];
  const letters = (some: string[]) => some.join('').length;
  return letters(words.filter(isPronounceable)) >= 0.8 * letters(words);
}

function isPronounceable(word: string): boolean {
  if (word.length < 3) return /^(?:by|id|to|of|in|on|is|at|up)$/i.test(word);
  return word.length <= 24 && /[aeiouy]/i.test(word) && !/[^aeiouyh]{5}|q[^ul]|[jxz][^aeiouyptc]/i.test(word);
}

/** A number, whole or in the groups that cards print, with an issuer's first digit and a correct check digit. */
function isCardNumber(value: string): boolean {
  if (!/^[2-6]\d{3}(?:(?:[ -]?\d{4}){3}|[ -]?\d{6}[ -]?\d{5})$/.test(value)) return false;
  const digits = [...value.replace(/\D/g, '')].reverse().map(Number);
  const weighted = digits.map((digit, index) => (index % 2 === 0 ? digit : digit * 2 - (digit > 4 ? 9 : 0)));
  return weighted.reduce((sum, digit) => sum + digit) % 10 === 0;
}
