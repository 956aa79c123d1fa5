import ranked from '@zxcvbn-ts/language-common/src/passwords.json';
import { labelsSecretField } from '../../shared/secret-names.js';

/** `plugins/worker-libraries.js` leaves the rest of the list out of the bundle. */
const MOST_USED = new Set(ranked.slice(0, 1000));
const DEFAULTS = /^(?:administrator|default|guest|root|user|demo|example|postgres|mysql|ubuntu|docker)$/;
const SEQUENCES = ['01234567890123456789', '98765432109876543210', 'abcdefghijklmnopqrstuvwxyz'];

/**
 * Whether a secret is a word or number that ordinary text has too, such as `password`, `sunshine` or `12345678`.
 * Masking it everywhere would damage that text, and would tell the reader what the secret is.
 */
export function isCommonValue(value: string): boolean {
  if (!/^(?:\d{4,11}|\p{Lu}?[\p{Ll}\p{Lo}]+|\p{Lu}+)$/u.test(value)) return false;
  const lower = value.toLowerCase();
  return (
    MOST_USED.has(lower) ||
    DEFAULTS.test(lower) ||
    (lower.length <= 10 && labelsSecretField(lower)) ||
    /^(\d)\1+$|^\d0+$|^(?:19|20)\d\d$/.test(lower) ||
    SEQUENCES.some((sequence) => sequence.includes(lower))
  );
}
