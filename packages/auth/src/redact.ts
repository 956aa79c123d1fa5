const MASK = '[redacted]';

/** Returns a function that masks `secrets`, plain or URL-encoded, and the value of any `token=` in a URL. */
export function createRedactor(secrets: readonly string[]): (text: string) => string {
  const spellings = secrets
    .filter(Boolean)
    .flatMap((secret) => [
      secret,
      encodeURIComponent(secret),
      new URLSearchParams({ s: secret }).toString().slice('s='.length),
    ])
    // Longest first, or a secret that starts with another would leave its tail behind.
    .sort((a, b) => b.length - a.length)
    .map((spelling) => spelling.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const known = new RegExp(spellings.join('|'), 'g');

  return (text) => {
    const masked = spellings.length > 0 ? text.replace(known, MASK) : text;
    return masked.replace(/([?&]token=)[^\s&#"']+/gi, `$1${MASK}`);
  };
}
