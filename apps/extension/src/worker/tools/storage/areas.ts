import { ToolError } from '@nexus/protocol';
import { parseSetCookie } from 'cookie';
import type { Protocol } from 'devtools-protocol';
import type { WebArea } from '../../../injected/methods/storage.js';
import { quote, shorten } from '../../../shared/text.js';
import { CdpError } from '../../browser/cdp.js';
import { cookieFlags } from '../../browser/traffic/cookie-lines.js';
import type { Page } from '../../page/page.js';
import type { StoredItem } from '../../secrets/site-data.js';

export interface Item extends StoredItem {
  flags: string[];
  /** The domain above the page's host whose other hosts have this item too. */
  sharedWith?: string | undefined;
}

/** A change that has been checked, and waits for approval. */
export interface Change {
  item: Item;
  apply(): Promise<unknown>;
}

/** One of the places in which a site stores names and values. */
export interface Area<Kept extends Item = Item> {
  /** Such as "cookie", for messages. */
  noun: string;
  items(): Promise<Kept[]>;
  prepare(name: string, value: string): Promise<Change>;
  remove(items: Kept[]): Promise<unknown>;
}

export function webStorage(page: Page, area: WebArea, { origin }: URL): Area {
  return {
    noun: `${area} item`,
    items: async () =>
      (await page.ask(page.top, 'storedItems', area, origin)).map((item) => ({ ...item, flags: [] })),
    prepare: async (name, value) => ({
      item: { name, value, flags: [] },
      apply: () => page.ask(page.top, 'storeItem', area, origin, name, value),
    }),
    remove: (items) =>
      page.ask(
        page.top,
        'removeItems',
        area,
        origin,
        items.map(({ name }) => name),
      ),
  };
}

type Cookie = Item & Protocol.Network.Cookie;
const SAME_SITE = { strict: 'Strict', lax: 'Lax', none: 'None' } as const;

/** The cookies that the page's host receives, on any path. */
export function cookies(page: Page, url: URL): Area<Cookie> {
  const { hostname: host } = url;
  const isUnder = (domain: string) => `.${host}`.endsWith(`.${domain.replace(/^\./, '')}`);
  const above = (domain = host) =>
    domain.replace(/^\./, '') === host ? undefined : domain.replace(/^\./, '');
  const isOwn = ({ domain, partitionKey }: Protocol.Network.Cookie) =>
    (domain.startsWith('.') ? isUnder(domain) : domain === host) &&
    (!partitionKey || isUnder(partitionKey.topLevelSite.replace(/^\w+:\/\//, '')));
  // `Network.getCookies` would leave out those for other paths.
  const items = async () =>
    (await page.send('Storage.getCookies', {})).cookies
      .filter(isOwn)
      .map((cookie) => ({ ...cookie, flags: cookieFlags(cookie), sharedWith: above(cookie.domain) }));

  async function prepare(name: string, text: string): Promise<Change> {
    const wanted = parseCookie(name, text);
    if (wanted.domain && !isUnder(wanted.domain))
      throw new ToolError('INVALID_ARGUMENTS', `A cookie's Domain must be ${host} or a domain above it.`);
    // With no flags given, an existing cookie keeps its own. A second cookie would otherwise appear beside it.
    const existing = text.includes(';') ? [] : (await items()).filter((cookie) => cookie.name === name);
    if (existing.length > 1)
      throw new ToolError(
        'TARGET_AMBIGUOUS',
        `${existing.length} cookies have that name. Say which after the value, as in "1; Path=/".`,
      );
    const cookie = existing[0] ? { ...attributesOf(existing[0]), name, value: wanted.value } : wanted;
    const partitionKey = existing[0]?.partitionKey;
    const apply = () =>
      page.send('Network.setCookie', { ...cookie, partitionKey, url: url.origin }).catch((error: unknown) => {
        if (!(error instanceof CdpError)) throw error;
        throw new ToolError(
          'INVALID_ARGUMENTS',
          `The browser refused the cookie ${quote(shorten(name, 80))} (${error.message}). It may have at most 4,096 bytes, and Secure needs HTTPS.`,
        );
      });
    return { item: { ...cookie, flags: [], sharedWith: above(cookie.domain) }, apply };
  }

  return {
    noun: 'cookie',
    items,
    prepare,
    remove: (found) =>
      Promise.all(
        found.map(({ name, domain, path, partitionKey }) =>
          page.send('Network.deleteCookies', { name, domain, path, partitionKey }),
        ),
      ),
  };
}

function attributesOf({
  domain,
  path,
  secure,
  httpOnly,
  sameSite,
  session,
  expires,
}: Protocol.Network.Cookie) {
  return {
    path,
    secure,
    httpOnly,
    sameSite,
    domain: domain.startsWith('.') ? domain : undefined,
    expires: session ? undefined : expires,
  };
}

function parseCookie(name: string, text: string) {
  if (/[;=\s]/.test(name))
    throw new ToolError('INVALID_ARGUMENTS', "A cookie's name cannot have a space, = or a semicolon.");
  const {
    value = '',
    domain,
    path = '/',
    secure,
    httpOnly,
    sameSite,
    maxAge,
    expires,
    partitioned,
  } = parseSetCookie(`${name}=${text}`, { decode: (raw) => raw });
  const unknown = text
    .split(';')
    .slice(1)
    .find(
      (flag) => !/^\s*(?:(?:domain|path|expires|max-age|samesite)\s*=|(?:httponly|secure)?\s*$)/i.test(flag),
    );
  if (unknown !== undefined || partitioned)
    throw new ToolError(
      'INVALID_ARGUMENTS',
      "A semicolon ends a cookie's value. What follows may be Domain, Path, Expires, Max-Age, SameSite, HttpOnly or Secure.",
    );
  const cookie = {
    name,
    value,
    path,
    secure,
    httpOnly,
    domain: domain && `.${domain.replace(/^\./, '').toLowerCase()}`,
    sameSite: typeof sameSite === 'string' ? SAME_SITE[sameSite] : undefined,
    expires: maxAge === undefined ? expires && expires.getTime() / 1000 : Date.now() / 1000 + maxAge,
  };
  // The parser drops a flag that it cannot read, and the cookie would be set without it.
  const isDropped = (flag: string, read: unknown) =>
    read === undefined && new RegExp(`;\\s*${flag}\\s*=`, 'i').test(text);
  const fault =
    (isDropped('max-age', maxAge) && 'Max-Age must be a number of seconds.') ||
    (isDropped('expires', expires) && 'Expires must be a date, such as 2030-01-31T12:00Z.') ||
    (isDropped('samesite', cookie.sameSite) && 'SameSite must be Strict, Lax or None.') ||
    (cookie.sameSite === 'None' && !secure && 'SameSite=None needs Secure.') ||
    (!path.startsWith('/') && 'Path must start with a slash.');
  if (fault) throw new ToolError('INVALID_ARGUMENTS', fault);
  return cookie;
}
