import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRedactor, isUsableToken } from '../src/index.js';

test('a secret is masked wherever it stands, plain or URL-encoded', () => {
  const secrets = fc.string({ minLength: 8 }).filter(isUsableToken);
  fc.assert(
    fc.property(secrets, (secret) => {
      const line = `→${secret}→${encodeURIComponent(secret)}→${new URLSearchParams({ q: secret })}`;
      expect(createRedactor([secret])(line)).toBe('→[redacted]→[redacted]→q=[redacted]');
    }),
    { seed: 9224 },
  );
});

test('a token parameter is masked even when it holds a mistyped token', () => {
  expect(createRedactor([])('GET /?a=1&token=nearly-right&b=2')).toBe('GET /?a=1&token=[redacted]&b=2');
});

test('a secret that starts with another leaves no tail, and an empty one masks nothing', () => {
  expect(createRedactor(['abc', '', 'abcdef'])('x abcdef y')).toBe('x [redacted] y');
});
