const ENTRY =
  /^(?:[a-z][a-z\d+.-]*:\/\/)?(?:[^/?#@]*@)?(?:\*?\.)?(\[[^\]]*\]|[^/?#:]+)(?::(\d{1,5}))?(?:[/?#].*)?$/i;
const HOST = /^(?:\[[\da-f:]+\]|[\w-]+(?:\.[\w-]+)*)$/;

/**
 * An entry of `allowSites` or `blockSites` in its normal form, `host` or `host:port`.
 * Takes it as people type it: in capitals, as a pasted URL, or with a leading `*.`.
 * Undefined for text that names no host.
 */
export function parseSiteRule(entry: string): string | undefined {
  // The URL parser alone would drop a port that is the scheme's default.
  const [, typed, port] = ENTRY.exec(entry.trim()) ?? [];
  if (typed === undefined || !URL.canParse(`http://${typed}`) || Number(port) > 65535) return undefined;
  const host = hostOf(new URL(`http://${typed}`));
  if (!HOST.test(host)) return undefined;
  return port === undefined ? host : `${host}:${Number(port)}`;
}

/** Whether a rule in normal form covers the address: its host or a subdomain, on its port if it has one. */
export function ruleCovers(rule: string, url: URL): boolean {
  const place = /:\d+$/.test(rule) ? `${hostOf(url)}:${portOf(url)}` : hostOf(url);
  return place === rule || place.endsWith(`.${rule}`);
}

/** The host without the final dots, which lead to the same server. */
export function hostOf(url: URL): string {
  return url.hostname.replace(/(?<!\.)\.+$/, '');
}

/** The port, also where it is the scheme's default. */
export function portOf(url: URL): string {
  return url.port || (url.protocol === 'https:' || url.protocol === 'wss:' ? '443' : '80');
}
