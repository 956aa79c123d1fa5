import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createGuard, createTokenCheck, isUsableToken, parseHostName, parseOrigin } from '../src/index.js';

fc.configureGlobal({ seed: 9224 });

const APP = 'https://app.example';
const guard = createGuard({ token: 'T', allowedHosts: ['host.docker.internal'], allowedOrigins: [APP] });
const head = (headers: Record<string, string | undefined>, method = 'POST') => ({
  method,
  url: '/mcp',
  headers: { host: '127.0.0.1:9224', 'x-mcp-token': 'T', ...headers },
});
const token = fc.string({ minLength: 1 }).filter(isUsableToken);
const carriers = (given: string) => [
  { url: '/', headers: { authorization: `Bearer ${given}` } },
  { url: '/', headers: { authorization: `bearer  ${given}` } },
  { url: '/', headers: { 'x-mcp-token': given } },
  { url: `/any?a=1&token=${encodeURIComponent(given)}`, headers: {} },
  { url: `/?token=${encodeURIComponent(given)}`, headers: { authorization: 'Basic cHJveHk=' } },
];

describe('the token check', () => {
  test('accepts any usable token in each place', () => {
    fc.assert(fc.property(token, (secret) => carriers(secret).every(createTokenCheck(secret))));
  });

  test('refuses a token with a character added, removed or changed', () => {
    fc.assert(
      fc.property(token, (secret) => {
        const near = [`${secret}x`, secret.slice(0, -1), `${secret.slice(0, -1)}é`, ''];
        return !near.flatMap(carriers).some(createTokenCheck(secret));
      }),
    );
  });

  test('refuses, and does not throw on, any address without the token', () => {
    const check = createTokenCheck('5f0c1b9e-secret');
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), (rest) => !check({ url: `//?token=%${rest}`, headers: {} })),
    );
  });

  test('accepts a base64 token pasted into a URL as it is', () => {
    expect(createTokenCheck('a+b/c==')({ url: '/?token=a+b/c==', headers: {} })).toBe(true);
  });

  test('cannot be made without a token', () => {
    expect(() => createTokenCheck('')).toThrow(/empty/);
  });
});

describe('a request', () => {
  test.for(['localhost', 'LOCALHOST:80', '127.0.0.1:1', '[::1]:9224', 'Host.Docker.Internal:9224'])(
    'is served with Host %s',
    (host) => expect(guard.request(head({ host }))).toEqual({ action: 'serve', headers: {} }),
  );

  test.for([
    undefined,
    '',
    'evil.example',
    'localhost.evil.example',
    '127.0.0.1.evil.example',
    'a@localhost',
  ])('is refused with Host %s, before its token is looked at', (host) => {
    const request = head({ host, 'x-mcp-token': undefined });
    expect(guard.request(request)).toMatchObject({ status: 403, check: 'host' });
    expect(guard.upgrade(request)).toEqual({ status: 403, check: 'host' });
  });

  test('from an unlisted page is refused, and never gets a CORS header', () => {
    const lookAlikes = fc.constantFrom(
      'null',
      '',
      `${APP}.evil.example`,
      `${APP}:8443`,
      'http://app.example',
    );
    const origins = fc.oneof(
      lookAlikes,
      fc.webUrl().map((url) => new URL(url).origin),
    );
    fc.assert(
      fc.property(origins, fc.constantFrom('GET', 'POST', 'OPTIONS'), (origin, method) => {
        const check = method === 'OPTIONS' ? 'preflight' : 'origin';
        expect(guard.request(head({ origin }, method))).toEqual({
          action: 'refuse',
          status: 403,
          check,
          headers: {},
        });
      }),
    );
  });

  test('from a listed origin needs no token for its preflight, but one for everything else', () => {
    const headers = { 'Access-Control-Allow-Origin': APP };
    const anonymous = { origin: APP, 'x-mcp-token': undefined };
    expect(guard.request(head(anonymous, 'OPTIONS'))).toMatchObject({ action: 'preflight', headers });
    expect(guard.request(head(anonymous))).toMatchObject({ status: 401, headers });
    expect(guard.request(head({ origin: APP }))).toMatchObject({ action: 'serve', headers });
  });
});

test.for([
  [{}, undefined],
  [{ origin: 'chrome-extension://abc' }, undefined],
  [{ origin: APP }, 'origin'],
  [{ origin: 'null' }, 'origin'],
  [{ origin: APP, 'x-mcp-token': 'wrong' }, 'token'],
] as const)('an upgrade with %j fails the check %s', ([headers, check]) => {
  expect(guard.upgrade(head(headers, 'GET'))?.check).toBe(check);
});

test.for([
  ['HTTPS://App.Example:443/', APP],
  ['http://localhost:5173', 'http://localhost:5173'],
  ['vscode-webview://abc', 'vscode-webview://abc'],
  ...['*', 'https://*.example', 'null', 'app.example', 'localhost:5173', `${APP}/path`, 'file:///'].map(
    (text) => [text],
  ),
])('the origin %s is read as %s', ([text = '', origin]) => expect(parseOrigin(text)).toBe(origin));

test('a host name is read without its port or capitals, and a wildcard is none', () => {
  fc.assert(fc.property(fc.domain(), (name) => parseHostName(`${name.toUpperCase()}:9224`) === name));
  expect(parseHostName('*')).toBeUndefined();
});

test('a guard whose token is a function follows it from one request to the next', () => {
  let current = 'T';
  const following = createGuard({ token: () => current });
  expect(following.request(head({})).action).toBe('serve');
  current = 'U';
  expect(following.request(head({}))).toMatchObject({ status: 401 });
  expect(following.upgrade(head({}))).toMatchObject({ status: 401 });
  expect(following.upgrade(head({ 'x-mcp-token': 'U' }))).toBeUndefined();
});
