import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BoundedLog, maskLogged, truncateForLog } from '../src/worker/browser/traffic/bounded-log.js';
import { DataMask } from '../src/worker/secrets/data-mask.js';
import { matcher, requestMatcher, urlPatterns } from '../src/worker/tools/traffic/pattern.js';

const SEEDED = { seed: 6, numRuns: 300 };

describe('a pattern', () => {
  test.for([
    ['/API/', true],
    ['**/api/**', true],
    ['.*/api/.*', true],
    ['items\\.json', true],
    ['*.json$', true],
    ['nothing | items', true],
    ['^https://shop', true],
    ['post /api/items', true],
    ['GET /api/items', false],
    ['/api$', false],
    ['^shop', false],
    ['(', false],
  ] as const)('%s matches a POST of the items: %s', ([pattern, expected]) => {
    expect(requestMatcher(pattern)('POST', 'https://shop.test/api/items.json')).toBe(expected);
  });

  test('agrees with the regular expression that it stands for', () => {
    const made = (...units: string[]) =>
      fc.string({ unit: fc.constantFrom(...units), minLength: 1, maxLength: 7 });
    const ends = [fc.constantFrom('', '^'), fc.constantFrom('', '$')] as const;
    fc.assert(
      fc.property(made('a', 'b', '*'), made('a', 'b'), ...ends, (middle, text, start, end) => {
        const pattern = start + middle + end;
        expect(matcher(pattern)(text)).toBe(new RegExp(pattern.replaceAll('*', '.*')).test(text));
      }),
      SEEDED,
    );
  });

  test('that would hang a regular expression ends', () => {
    for (const pattern of [`${'a*'.repeat(200)}b`, '(a+)+$'])
      expect(matcher(pattern)('a'.repeat(1e6))).toBe(false);
  });
});

test('a log stays within its count and size, and counts all that it drops', () => {
  fc.assert(
    fc.property(
      fc.array(fc.record({ size: fc.nat(60), fault: fc.boolean() }), { maxLength: 40 }),
      (items) => {
        const log = new BoundedLog<{ serial: number; size: number }>({ count: 5, size: 100 });
        for (const [serial, { size, fault }] of items.entries()) log.put({ serial, size }, size, fault);
        const kept = log.entries();
        expect(kept.length).toBeLessThanOrEqual(5);
        expect(kept.reduce((sum, { size }) => sum + size, 0)).toBeLessThanOrEqual(100);
        expect(kept.length + log.dropped.all).toBe(items.length);
      },
    ),
    SEEDED,
  );
});

describe('the mask for bodies and messages', () => {
  const PASSWORD = `it's <my> "pass" & ü`;
  const mask = new DataMask([
    { name: 'password', value: PASSWORD },
    { name: 'cvc', value: '737' },
  ]);

  test.for([
    ['{"a":1,"password":"x\\"y","b":2}', '{"a":1,"password":"<hidden>","b":2}'],
    [
      '{"pin": 1234, "secrets": {"a": ["}", "9f86d081884c7d65"]}, "b": 2}',
      '{"pin": "<hidden>", "secrets": {"a": ["}", "<hidden>"]}, "b": 2}',
    ],
    ['{"code":"737","total":7370}', '{"code":"<hidden>","total":7370}'],
    ['[{"name":"api_key","value":"x"}]', '[{"name":"api_key","value":"<hidden>"}]'],
    ['password=x&user%5Btoken%5D=y7k2m9&a=b', 'password=<hidden>&user%5Btoken%5D=<hidden>&a=b'],
    [
      '--b\r\nform-data; name="password"\r\n\r\nx y\r\n--b--',
      '--b\r\nform-data; name="password"\r\n\r\n<hidden>\r\n--b--',
    ],
    ['<a><Password>x</Password></a>', '<a><Password><hidden></Password></a>'],
    ['<input value="x7k2m9" name="_csrf">', '<input value="<hidden>" name="_csrf">'],
    ['Cookie: a=b; c=d\nHost: e', 'Cookie: <hidden>\nHost: e'],
    ["{apiKey: 'x', a: 1}", "{apiKey: '<hidden>', a: 1}"],
    ['sent Bearer 0123456789abcdef', 'sent Bearer <hidden>'],
    ['{"password":"cut off', '{"password":"<hidden>'],
  ] as const)('hides the secret in %j', ([text, masked]) => expect(mask.text(text)).toBe(masked));

  test.for([
    'at login (http://auth.test:80/auth.js:12:5)',
    '{"token":null,"keyboard":"de"}',
    'if (key === 1)',
  ])('leaves %j alone', (text) => expect(mask.text(text)).toBe(text));

  test('hides any string named like a password, in JSON inside JSON too, and keeps the rest', () => {
    const wrapped = (value: string, depth: number): string =>
      JSON.stringify(depth === 0 ? { password: value, after: 1 } : { inner: wrapped(value, depth - 1) });
    const value = fc
      .string({ unit: fc.constantFrom(...'a"\\\'{}[]:, \n'), minLength: 1 })
      .map((text) => `a${text}`);
    fc.assert(
      fc.property(value, fc.nat(2), (secret, depth) => {
        expect(mask.text(wrapped(secret, depth))).toBe(wrapped('<hidden>', depth));
      }),
      SEEDED,
    );
  });

  test.for(['base64', 'base64url', 'hex'] as const)(
    "hides a field's value in %s, at any offset",
    (encoding) => {
      for (const before of ['', 'a', 'ab'])
        expect(mask.text(Buffer.from(`${before}${PASSWORD}!`).toString(encoding))).toMatch(
          /^.{0,4}<hidden>.{0,6}$/,
        );
    },
  );

  test("hides a field's value in HTML", () => {
    expect(mask.text('<p>it&#39;s &lt;my&gt; &quot;pass&quot; &amp; ü</p>')).toBe('<p><hidden></p>');
  });

  test('shows no half of a secret that the limit of a buffer cut through', () => {
    const kept = truncateForLog('x'.repeat(990) + PASSWORD, 1000);
    expect(maskLogged(kept, { maskData: (text) => mask.text(text) })).toMatch(/^x+… \(cut\)$/);
  });

  test.for([
    'a',
    'a="',
    'key:[',
    '<input ',
    '<a>',
    '; name="a"\n\n',
    '"name":"a","value":"',
    'eyJ-',
    '\\',
    ' ',
  ])('ends on 300,000 characters of %j', (unit) =>
    expect(mask.text(`${unit.repeat(300_000 / unit.length)}\n${PASSWORD}`)).not.toContain('pass'),
  );
});

describe("Chrome's URL patterns for a mock", () => {
  const pauses = (pattern: string, url: string) =>
    urlPatterns(pattern).some((glob) => url.includes(glob.slice(1, -1).replace(/\\(.)/g, '$1')));

  test.for([
    ['/api/items', 'https://a.test/API/Items/1'],
    ['DELETE /a', 'https://a.test/a'],
    ['post', 'https://a.test/'],
    ['^https://a.test/.*\\.json$', 'https://a.test/b.JSON'],
    ['/one|/two', 'https://a.test/two'],
    ['?k=<hidden>', 'https://a.test/?k=secret'],
    ['*', 'https://a.test/'],
  ] as const)('%s pauses %s', ([pattern, url]) => expect(pauses(pattern, url)).toBe(true));

  test.for(['/api/items', 'POST /api/items', '/one|/two'])('%s leaves an upload alone', (pattern) =>
    expect(pauses(pattern, 'https://a.test/api/upload')).toBe(false),
  );
});
