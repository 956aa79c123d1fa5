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
    // Match the longest first. Otherwise a secret that starts with another secret would be masked only in
    // part.
    .sort((a, b) => b.length - a.length)
    .map((spelling) => spelling.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const known = new RegExp(spellings.join('|'), 'g');

  return (text) => {
    const masked = spellings.length > 0 ? text.replace(known, MASK) : text;
    return masked.replace(/([?&]token=)[^\s&#"']+/gi, `$1${MASK}`);
  };
}
