import {
  hostOf,
  isLoopback,
  type Policy,
  parseSiteRule,
  portOf,
  ruleCovers,
  ToolError,
} from '@nexus/protocol';
import { quote, shorten } from './text.js';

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

/**
 * The site that a person means by a host or a pasted address. A wildcard is none, as it would not act as one.
 * A loopback host by itself, such as "localhost", stands for all its ports.
 */
export function parseSite(typed: string): string | undefined {
  try {
    const url = completeAddress(typed);
    // The URL parser reads "8080" as the address 0.0.31.144.
    const isBare = !/[:/]/.test(typed.replace(/\[.*\]/, ''));
    if (parseSiteRule(isBare ? typed : url.hostname) !== hostOf(url) || typed.includes('*')) return undefined;
    return isBare ? hostOf(url) : siteOf(url);
  } catch {
    return undefined;
  }
}

/** Why the operator's limits rule an address out, if they do. */
export function limitedBecause(
  { allowSites, blockSites }: Pick<Policy, 'allowSites' | 'blockSites'>,
  url: URL,
): string | undefined {
  // This runs for every page command, on up to thousands of rules. `includes` is only a fast pre-check.
  const place = `${hostOf(url)}:${portOf(url)}`;
  const covers = (rule: string) => place.includes(rule) && ruleCovers(rule, url);
  if (blockSites.some(covers)) return 'the operator has blocked its site';
  if (allowSites.length === 0 || allowSites.some(covers)) return undefined;
  return `the operator allows only ${allowSites.slice(0, 10).join(', ')}${allowSites.length > 10 ? ' and some more' : ''}`;
}
