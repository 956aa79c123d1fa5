import { hostOf, parseSiteRule, portOf, ToolError } from '@nexus/protocol';
import { quote, shorten } from './text.js';

/** The URL parser has already turned `127.1`, `0x7f000001` and the like into these forms. */
const THIS_MACHINE =
  /^(?:(?:.+\.)?localhost\.?|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:(?:7f[0-9a-f]{2}:[0-9a-f]+|0:0)\])$/;

export function isLoopback(url: URL): boolean {
  return THIS_MACHINE.test(url.hostname);
}

export function parseUrl(address: string, base?: string): URL | undefined {
  try {
    return new URL(address, base);
  } catch {
    return undefined;
  }
}

/** A `blob:` address counts as the site that made it, which follows the scheme. */
export function unwrapBlob(address: string): string {
  return address.replace(/^blob:(?=https?:)/, '');
}

/** An address as a person types it. Without a scheme it means https, or http on this machine. */
export function completeAddress(typed: string): URL {
  // Browsers drop tabs and line breaks anywhere in an address, also inside its scheme.
  const address = typed.replace(/[\t\r\n]/g, '').trim();
  const hasScheme = /^[a-z][a-z\d+.-]*:(?!\d+(?:[/?#]|$))/i.test(address);
  const bare = hasScheme || /^[./\\](?!\/[^/])/.test(address) ? undefined : parseUrl(`https://${address}`);
  const url = bare && isLoopback(bare) ? parseUrl(`http://${address}`) : (bare ?? parseUrl(address));
  if (url && !url.hostname.includes('%20')) return url;
  throw new ToolError(
    'INVALID_ARGUMENTS',
    `${quote(shorten(typed, 200))} is not an address. Give one like https://example.com/path.`,
  );
}

/** Why the agent may never be at this address, or undefined if it may. */
export function forbiddenBecause(address: string, bridge: URL): string | undefined {
  const url = parseUrl(address);
  if (url?.protocol === 'about:' && url.pathname === 'blank') return undefined;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') {
    return `only http:, https: and about:blank are open to the agent, not ${url?.protocol ?? 'this address'}`;
  }
  return isLoopback(url) && portOf(url) === portOf(bridge)
    ? 'the bridge itself is closed to the agent'
    : undefined;
}

/** What the person's choices are kept by: the exact host, with its port on loopback. Only web addresses have one. */
export function siteOf(url: URL): string | undefined {
  if (url.protocol !== 'http:' && url.protocol !== 'https:') return undefined;
  return isLoopback(url) ? `${hostOf(url)}:${portOf(url)}` : hostOf(url);
}

/** The site that a person means by a host or a pasted address. A wildcard is none, as it would not act as one. */
export function parseSite(typed: string): string | undefined {
  try {
    const url = completeAddress(typed);
    return parseSiteRule(url.hostname) === hostOf(url) ? siteOf(url) : undefined;
  } catch {
    return undefined;
  }
}
