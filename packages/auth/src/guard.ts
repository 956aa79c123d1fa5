import { isExtensionOrigin, isLoopbackName, parseHostName } from './origins.js';
import { createTokenCheck, type RequestHead } from './token-check.js';

export interface GuardOptions {
  /** A function is called for each request, which allows the token to be replaced while the server runs. */
  token: string | (() => string);
  /** Names accepted in `Host` besides loopback, as `parseHostName` returns them. */
  allowedHosts?: readonly string[];
  /** Origins that may call over HTTP and get CORS headers, as `parseOrigin` returns them. */
  allowedOrigins?: readonly string[];
}

/** The first check that a request failed. */
export interface Refusal {
  status: 401 | 403;
  check: 'host' | 'preflight' | 'token' | 'origin';
}

/** What to do with an HTTP request. `headers` belong on the response in every case. */
export type Verdict = { headers: Record<string, string> } & (
  | { action: 'serve' }
  | { action: 'preflight' }
  | ({ action: 'refuse' } & Refusal)
);

export interface Guard {
  /** Checks Host, preflight, token and Origin, in that order. */
  request(request: RequestHead): Verdict;
  /**
   * Checks a WebSocket upgrade, which no web page may make, even from an allowed origin. Returns `undefined`
   * to accept it.
   */
  upgrade(request: RequestHead): Refusal | undefined;
}

export function createGuard({ token, allowedHosts = [], allowedOrigins = [] }: GuardOptions): Guard {
  const hasToken =
    typeof token === 'string'
      ? createTokenCheck(token)
      : (request: RequestHead) => createTokenCheck(token())(request);

  // A page that points its own name at 127.0.0.1 (DNS rebinding) still sends that name as Host.
  function hasKnownHost({ headers }: RequestHead): boolean {
    const name = parseHostName(headers.host ?? '');
    return name !== undefined && (isLoopbackName(name) || allowedHosts.includes(name));
  }

  return {
    request(request) {
      const { origin } = request.headers;
      const listed = origin !== undefined && allowedOrigins.includes(origin);
      const headers = listed ? corsHeaders(origin) : {};
      const refuse = (refusal: Refusal): Verdict => ({ action: 'refuse', headers, ...refusal });

      if (!hasKnownHost(request)) return refuse({ status: 403, check: 'host' });
      if (request.method === 'OPTIONS' && origin !== undefined) {
        if (!listed) return refuse({ status: 403, check: 'preflight' });
        return { action: 'preflight', headers: { ...headers, ...PREFLIGHT_HEADERS } };
      }
      if (!hasToken(request)) return refuse({ status: 401, check: 'token' });
      if (!listed && comesFromPage(request)) return refuse({ status: 403, check: 'origin' });
      return { action: 'serve', headers };
    },

    upgrade(request) {
      if (!hasKnownHost(request)) return { status: 403, check: 'host' };
      if (!hasToken(request)) return { status: 401, check: 'token' };
      if (comesFromPage(request)) return { status: 403, check: 'origin' };
      return undefined;
    },
  };
}

function comesFromPage({ headers: { origin } }: RequestHead): boolean {
  return origin !== undefined && !isExtensionOrigin(origin);
}

function corsHeaders(origin: string): Record<string, string> {
  return {
    'Access-Control-Allow-Origin': origin,
    'Access-Control-Expose-Headers': 'Mcp-Session-Id',
    Vary: 'Origin',
  };
}

const PREFLIGHT_HEADERS = {
  'Access-Control-Allow-Methods': 'GET, POST, DELETE',
  'Access-Control-Allow-Headers':
    'Authorization, Content-Type, Last-Event-Id, Mcp-Method, Mcp-Name, Mcp-Protocol-Version, Mcp-Session-Id, X-Mcp-Token',
  'Access-Control-Max-Age': '600',
} as const;
