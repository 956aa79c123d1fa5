import { hostOf, isLoopback, parseSiteRule, portOf } from './sites.js';

const PLAIN_HTTP = 'http://';

/** Nobody on the internet can have a name under `.test`, which is reserved for development. */
const isLocal = (url: URL) => isLoopback(url) || hostOf(url).endsWith('.test');

/**
 * Normalises the site of a stored secret to `host` or `host:port`. A remote host keeps a leading `http://`, by which
 * the person allows an unencrypted page. Throws for text that does not name exactly one site.
 */
export function parseSecretSite(entry: string): string {
  const site = /^\s*(?:\w+:\/\/)?[*.]|^\s*\*/.test(entry) ? undefined : parseSiteRule(entry);
  if (site === undefined)
    throw new Error('The site must be one host, such as example.com, without wildcards.');
  const url = new URL(PLAIN_HTTP + site);
  if (isLoopback(url) && !/:\d+$/.test(site))
    throw new Error(`On this machine each port is a site of its own. Add it, as in ${site}:3000.`);
  return entry.trim().toLowerCase().startsWith(PLAIN_HTTP) && !isLocal(url) ? PLAIN_HTTP + site : site;
}

/** Whether a secret of this site may be entered at the address. Unlike a site rule, it does not cover subdomains. */
export function secretSiteCovers(site: string, address: string): boolean {
  if (!URL.canParse(address)) return false;
  const url = new URL(address);
  const allowsHttp = site.startsWith(PLAIN_HTTP) || isLocal(url);
  if (url.protocol !== 'https:' && !(url.protocol === 'http:' && allowsHttp)) return false;
  return [hostOf(url), `${hostOf(url)}:${portOf(url)}`].includes(site.replace(PLAIN_HTTP, ''));
}
