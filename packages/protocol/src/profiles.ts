/** Stands for every browser profile that the person has given no name. */
export const UNNAMED_PROFILE = 'unnamed';

/**
 * A profile's name in the form in which names are compared. Undefined unless it has 1 to 40 letters, digits, spaces,
 * dots, hyphens and underscores.
 */
export function parseProfileName(text: string): string | undefined {
  const name = text.normalize('NFC').trim().replace(/\s+/g, ' ').toLowerCase();
  return /^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._-]{0,39}$/u.test(name) ? name : undefined;
}
