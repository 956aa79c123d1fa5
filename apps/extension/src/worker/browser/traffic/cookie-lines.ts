import type { Protocol } from 'devtools-protocol';
import { HIDDEN } from '../../secrets/spans.js';
import { truncateForLog } from './bounded-log.js';

const MAX_COOKIES = 50;
const MAX_LINE = 300;

/** A cookie's attributes as `Set-Cookie` spells them, without the usual `Path=/`. */
export function cookieFlags(cookie: Protocol.Network.Cookie): string[] {
  const { domain, path, session, expires, httpOnly, secure, sameSite, partitionKey } = cookie;
  return [
    domain.startsWith('.') && `Domain=${domain.slice(1)}`,
    path !== '/' && `Path=${path}`,
    !session && `Expires=${new Date(expires * 1000).toISOString().slice(0, 16)}Z`,
    httpOnly && 'HttpOnly',
    secure && 'Secure',
    sameSite && `SameSite=${sameSite}`,
    partitionKey && 'Partitioned',
  ].filter((flag) => typeof flag === 'string');
}

/** One line for each cookie that a request carried, or that the browser held back. No value is kept. */
export function sentCookies(cookies: Protocol.Network.AssociatedCookie[]): string[] {
  // Chrome also lists the cookies of the site's other hosts, which may be off limits.
  const own = cookies.filter(({ blockedReasons }) => !blockedReasons.includes('DomainMismatch'));
  return limited(own, ({ cookie, blockedReasons }) => {
    const line = [`${cookie.name}=${HIDDEN}`, ...cookieFlags(cookie)].join('; ');
    return blockedReasons.length > 0
      ? `cookie not sent (${blockedReasons.join(', ')}): ${line}`
      : `cookie: ${line}`;
  });
}

/** One line for each `Set-Cookie` header, with the reason if the browser refused it. No value is kept. */
export function receivedCookies({
  headers,
  blockedCookies = [],
}: Pick<Protocol.Network.ResponseReceivedExtraInfoEvent, 'headers'> & {
  blockedCookies?: Protocol.Network.BlockedSetCookieWithReason[];
}): string[] {
  const lines = Object.entries(headers).flatMap(([name, value]) =>
    /^set-cookie$/i.test(name) ? value.split('\n') : [],
  );
  return limited(lines, (line) => {
    const refused = blockedCookies.find(({ cookieLine }) => cookieLine === line)?.blockedReasons;
    const [pair = '', ...attributes] = line.split(';');
    // A value with a semicolon in it would show up as an attribute.
    const known = attributes.map((each) => each.trim()).filter((each) => ATTRIBUTE.test(each));
    const name = /^([^=]*)=(?!=*$)|^([^=]{0,40})=$/.exec(pair)?.slice(1).join('') ?? '';
    return `set-cookie${refused ? ` refused (${refused.join(', ')})` : ''}: ${[`${name}=${HIDDEN}`, ...known].join('; ')}`;
  });
}

const ATTRIBUTE =
  /^(?:(?:domain|path|expires|max-age|samesite|priority)\s*=|(?:httponly|secure|partitioned)$)/i;

function limited<Item>(items: Item[], lineOf: (item: Item) => string): string[] {
  const lines = items.slice(0, MAX_COOKIES).map((item) => truncateForLog(lineOf(item), MAX_LINE));
  return items.length > MAX_COOKIES ? [...lines, `and ${items.length - MAX_COOKIES} more cookies`] : lines;
}
