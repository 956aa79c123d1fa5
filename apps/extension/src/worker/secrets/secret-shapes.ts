import { looksRandom } from '../../shared/secret-values.js';
import { HIDDEN } from './spans.js';

const WORD = /[\w.~+/=%|-]{12,}/g;
const LONG_NUMBER = /\d{16,}/;
/** A colour, a size, an address or a path. These mix letters, digits and signs as a password does. */
const FAMILIAR = /^(?:#[\da-f]{6,8}|\d+x\d+|[\w.+-]+@[\w-]+\.[a-z.]+|(?:https?:)?\/.*)$/i;
const NAME_AND_PASSWORD = /^[\w.@+-]+:(?=.*[a-z])(?=.*\d)[^\s:]{6,}$/i;
const RECOVERY_PHRASE = /^[a-z]{3,8}(?: [a-z]{3,8}){11}(?:(?: [a-z]{3,8}){3}){0,4}$/;

/** Hides each long random word, whatever its name. That includes harmless ids. */
export function hideRandomWords(text: string): string {
  return text.replace(WORD, (word) => (looksRandom(word) || LONG_NUMBER.test(word) ? HIDDEN : word));
}

/** Whether a whole value looks like a short token, a password, `name:password` or a wallet's recovery phrase. */
export function hasCredentialShape(value: string): boolean {
  if (RECOVERY_PHRASE.test(value)) return true;
  if (!/^[!-~]{6,64}$/.test(value) || FAMILIAR.test(value)) return false;
  const kinds = [/[a-z]/, /[A-Z]/, /\d/].filter((kind) => kind.test(value)).length;
  return kinds >= 2 && (/[!@#$^*]/.test(value) || NAME_AND_PASSWORD.test(value) || looksRandom(value));
}
