const MAX_ENTRY_CHARS = 4096;
const MAX_HOST_CHARS = 253;

/**
 * These characters could separate two sites in one entry. The URL parser would join them, or read the second
 * as a path.
 */
const SEPARATOR = /[\s;\\]/;
const ENTRY =
  /^(?:(?:https?|wss?|\*):\/\/)?(?:[^/?#@]*@)?(?:\*?\.)?(\[[^\]]*\]|[^/?#:@]+)(?::(\d{1,5}))?(?:[/?#].*)?$/i;
const HOST = /^(?:\[[\da-f:]+\]|[\w-]+(?:\.[\w-]+)*)$/;
const IPV4 = /^\d+\.\d+\.\d+\.\d+$/;
/**
 * Matches a range such as 10.0.0.0/8. Read as a host and a path, it would cover only one address of the
 * range.
 */
const RANGE = /^(?:[\d.]+|\[.*\])\/\d+$/;
const IPV4_IN_IPV6 = /^\[::ffff:([\da-f]+):([\da-f]+)\]$/;

/**
 * Normalises an entry of `allowSites` or `blockSites` to `host` or `host:port`. It accepts capitals, a pasted
 * URL and a leading `*.`. Returns undefined for text that does not name exactly one host.
 */
export function parseSiteRule(entry: string): string | undefined {
  const text = entry.trim();
  if (text.length > MAX_ENTRY_CHARS || SEPARATOR.test(text) || RANGE.test(text)) return undefined;
  // The URL parser alone would drop a port that is the scheme's default.
  const [, typed, port] = ENTRY.exec(text) ?? [];
  if (typed === undefined || !URL.canParse(`http://${typed}`)) return undefined;
  const url = new URL(`http://${typed}`);
  const host = hostOf(url);
  if (host.length > MAX_HOST_CHARS || !HOST.test(host)) return undefined;
  // The parser reads "8080" and "192.168" as addresses, and whoever typed them meant a port or a range.
  if (IPV4.test(url.hostname) && typed.replace(/\.$/, '') !== host) return undefined;
  if (port === undefined) return host;
  if (Number(port) < 1 || Number(port) > 65535) return undefined;
  return `${host}:${Number(port)}`;
}

/** Whether a rule in normal form covers the address: its host or a subdomain, on its port if it has one. */
export function ruleCovers(rule: string, url: URL): boolean {
  const place = /:\d+$/.test(rule) ? `${hostOf(url)}:${portOf(url)}` : hostOf(url);
  return place === rule || place.endsWith(`.${rule}`);
}

/**
 * The URL's host in a normal form: without trailing dots, and with an IPv4-mapped IPv6 address written as
 * IPv4.
 */
export function hostOf(url: URL): string {
  const halves = IPV4_IN_IPV6.exec(url.hostname)?.slice(1);
  if (!halves) return url.hostname.replace(/(?<!\.)\.+$/, '');
  const numbers = halves.map((half) => Number.parseInt(half, 16));
  return numbers.flatMap((half) => [half >> 8, half & 255]).join('.');
}

/** The URL's port, or the scheme's default port if it has none. */
export function portOf(url: URL): string {
  return url.port || (url.protocol === 'https:' || url.protocol === 'wss:' ? '443' : '80');
}

/** The URL parser has already turned `127.1`, `0x7f000001` and the like into these forms. */
const THIS_MACHINE =
  /^(?:(?:.+\.)?localhost\.?|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:(?:7f[0-9a-f]{2}:[0-9a-f]+|0:0)\])$/;

/** Whether the URL's host is this machine. */
export function isLoopback(url: URL): boolean {
  return THIS_MACHINE.test(url.hostname);
}
