import { hostOf, parseSiteRule, portOf } from '@nexus/protocol';
import { completeAddress, isLoopback } from '../policy/addresses.js';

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
