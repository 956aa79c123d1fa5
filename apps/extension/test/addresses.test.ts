import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { completeAddress, forbiddenBecause } from '../src/shared/addresses.js';

const allows = (address: string) => !forbiddenBecause(address, new URL('ws://127.0.0.1:9224/?token=T'));
const SEED = { seed: 20_261, numRuns: 300 };

/** The address that a navigation to this text would load, if any. */
function opened(typed: string): URL | undefined {
  try {
    const url = completeAddress(typed);
    return allows(url.href) ? url : undefined;
  } catch (error) {
    expect(error).toMatchObject({ code: 'INVALID_ARGUMENTS' });
    return undefined;
  }
}

/** The text in any letter case, with what a browser ignores before it and inside it. */
const disguised = (text: string) =>
  fc
    .tuple(
      fc.constantFrom('', ' ', '\u0001', '\uFEFF', '\n'),
      ...[...text].map((letter) =>
        fc.constantFrom(letter, letter.toUpperCase(), `${letter}\t`, `${letter}\n`),
      ),
    )
    .map((parts) => parts.join(''));

describe('a typed address', () => {
  test.each([
    ['example.com', 'https://example.com/'],
    ['Example.com:8443/A?b#c', 'https://example.com:8443/A?b#c'],
    ['//example.com/a', 'https://example.com/a'],
    ['localhost:3000', 'http://localhost:3000/'],
    ['app.localhost', 'http://app.localhost/'],
    ['[::1]:3000/a', 'http://[::1]:3000/a'],
    ['127.0.0.1.example.com', 'https://127.0.0.1.example.com/'],
    ['\uFEFF https://localhost/\r\n', 'https://localhost/'],
    ['ABOUT:blank', 'about:blank'],
  ])('%j means %s', (typed, href) => expect(opened(typed)?.href).toBe(href));

  test('leads to the web or a blank page, or is refused with a reason', () => {
    const part = fc.oneof(
      fc.string({ maxLength: 4 }),
      fc.constantFrom('file', 'http', 'about', 'blank', 'view-source', ':', '//', '\\', '@', '\t', '80', '#'),
    );
    const property = fc.property(fc.array(part, { maxLength: 7 }), (parts) => {
      expect(opened(parts.join(''))?.href ?? 'about:blank').toMatch(/^(https?:\/\/|about:blank([?#]|$))/);
    });
    fc.assert(property, SEED);
  });
});

describe('the address rule', () => {
  test('refuses other schemes, however they are spelled', () => {
    const schemes = [
      'file',
      'javascript',
      'view-source',
      'chrome',
      'chrome-extension',
      'devtools',
      'data',
      'blob',
    ];
    const rest = fc.constantFrom(
      '///tmp/a',
      '//settings',
      'https://example.com/',
      'alert(1)//https://a.test',
    );
    const scheme = fc.constantFrom(...schemes).chain((name) => disguised(`${name}:`));
    const property = fc.property(scheme, rest, (start, end) => {
      expect(allows(start + end)).toBe(false);
      expect(opened(start + end)).toBeUndefined();
    });
    fc.assert(property, SEED);
  });

  test('refuses the bridge under every name of this machine, and no other port', () => {
    const host = fc.oneof(
      fc.constantFrom(
        'localhost',
        'LOCALHOST.',
        'a.localhost',
        '127.1',
        '0x7f000001',
        '0177.0.0.1',
        '0',
        '①②⑦.0.0.1',
      ),
      fc.constantFrom('[::1]', '[0:0:0:0:0:0:0:1]', '[::]', '[::ffff:127.0.0.1]', '%6cocalhost'),
      fc.integer({ min: 0x7f000000, max: 0x7fffffff }).map(String),
    );
    const start = fc.constantFrom('', 'http://', 'HTTPS://', 'http://example.com@', 'http:\\\\');
    const property = fc.property(
      start,
      host,
      fc.constantFrom('', '0'),
      fc.webPath(),
      (scheme, name, zero, path) => {
        expect(opened(`${scheme}${name}:${zero}9224${path}`)).toBeUndefined();
        expect(opened(`${scheme}${name}:${zero}9225${path}`)?.port).toBe('9225');
      },
    );
    fc.assert(property, SEED);
  });

  test('allows sites that only mention a forbidden address', () => {
    const mention = fc.constantFrom('file:///tmp/a', 'localhost:9224', 'javascript:1');
    const property = fc.property(fc.domain(), mention, (domain, text) => {
      expect(allows(`https://${domain}:9224/${text}?next=${text}`)).toBe(true);
    });
    fc.assert(property, SEED);
  });
});
