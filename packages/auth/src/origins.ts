/** The name in a `Host` value, in lower case and without its port. `undefined` if it is not a host. */
export function parseHostName(host: string): string | undefined {
  return /^([a-z\d_.-]+|\[[a-f\d:]+\])(?::\d{1,5})?$/i.exec(host)?.[1]?.toLowerCase();
}

/**
 * An origin as a browser would send it: `HTTPS://App.Example:443/` gives `https://app.example`.
 * `undefined` for anything else, such as a wildcard, `null` or an address with a path.
 */
export function parseOrigin(text: string): string | undefined {
  if (text.includes('*') || !URL.canParse(text)) return undefined;
  const { protocol, host, href } = new URL(text);
  const origin = `${protocol}//${host}`;
  return host !== '' && (href === origin || href === `${origin}/`) ? origin : undefined;
}

export function isLoopbackName(name: string): boolean {
  return name === 'localhost' || name === '[::1]' || /^127(\.\d{1,3}){3}$/.test(name);
}

export function isExtensionOrigin(origin: string): boolean {
  return origin.startsWith('chrome-extension://');
}
