const LOOPBACK_HOSTS = ['127.0.0.1', 'localhost', '[::1]'];

export type UrlProblem = 'notWebSocket' | 'notLoopback' | 'noToken';

/** Reads a `brokerUrl` as people paste it: alone, in quotes, or as the banner's whole line. */
export function parseBrokerUrl(text: string): URL | UrlProblem {
  const address = /^\s*(?:["']?brokerUrl["']?\s*[:=]?\s*)?["']?(ws:\/\/[^\s"']+)["']?,?\s*$/i.exec(text)?.[1];
  if (!address || !URL.canParse(address)) return 'notWebSocket';
  const url = new URL(address);
  // Whoever is at this address drives the browser, and the socket is not encrypted.
  if (!LOOPBACK_HOSTS.includes(url.hostname) || url.username || url.password) return 'notLoopback';
  if (!url.searchParams.get('token')) return 'noToken';
  url.hash = '';
  return url;
}
