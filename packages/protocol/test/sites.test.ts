import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseSiteRule, ruleCovers } from '../src/index.js';

const seeded = { seed: 4, numRuns: 300 };

function covers(entry: string, address: string): boolean {
  const rule = parseSiteRule(entry);
  if (rule === undefined) throw new Error(`${entry} was refused.`);
  return ruleCovers(rule, new URL(address));
}

test.for([
  [' Example.COM\r', 'example.com'],
  ['\uFEFFexample.com', 'example.com'],
  ['HTTPS://ada:pw@Example.com/a?next=https://b.example#c', 'example.com'],
  ['https://bank.example@evil.example/', 'evil.example'],
  ['*.example.com', 'example.com'],
  ['.example.com', 'example.com'],
  ['*://*.example.com/*', 'example.com'],
  ['example.com.', 'example.com'],
  ['example.com.:8443', 'example.com:8443'],
  ['https://example.com:443/', 'example.com:443'],
  ['example.com:80', 'example.com:80'],
  ['localhost:03000', 'localhost:3000'],
  ['BÜCHER.example', 'xn--bcher-kva.example'],
  ['ｅｘａｍｐｌｅ。com', 'example.com'],
  ['10.0.0.5', '10.0.0.5'],
  ['[0:0:0:0:0:0:0:1]:8080', '[::1]:8080'],
  ['http://[2001:DB8::1]/', '[2001:db8::1]'],
  ['[::ffff:10.0.0.5]', '10.0.0.5'],
] as const)('%j means %s', ([entry, rule]) => {
  expect(parseSiteRule(entry)).toBe(rule);
});

test.for([
  ...['', '.', '*', '*.', 'ex*mple.com', 'example.*', 'a..example', 'https://', '"example.com"'],
  ...['a.example b.example', 'a.example\nb.example', 'a.example\tb.example', 'a.example/;b.example'],
  ...['https://a.example/ https://b.example/', 'https://a.example\\@b.example'],
  ...['example.com:', 'example.com:0', 'example.com:65536', 'example.com:http', ':3000'],
  ...['8080', '192.168', '010.0.0.1', '10.0.0.256', '10.0.0.0/8', '[fd00::]/8', '::1', '[::1', '[example]'],
  ...['file:///etc/hosts', 'chrome://settings', 'about:blank', `${'a.'.repeat(127)}example`],
])('%j is refused', (entry) => {
  expect(parseSiteRule(entry)).toBeUndefined();
});

test.for([
  ['bank.example', 'https://www.BANK.example:8443/', true],
  ['bank.example', 'https://bank.example./', true],
  ['bank.example', 'https://www.bank.example../', true],
  ['bank.example', 'https://b%61nk.example/', true],
  ['bank.example', 'https://mybank.example/', false],
  ['bank.example', 'https://bank.example.evil.example/', false],
  ['bank.example', 'https://bank.example@evil.example/', false],
  ['bank.example', 'https://evil.example/bank.example?.bank.example', false],
  ['bank.example', 'https://b\u0430nk.example/', false],
  ['www.bank.example', 'https://bank.example/', false],
  ['bücher.example', 'https://shop.xn--bcher-kva.example/', true],
  ['bücher.example', 'https://bucher.example/', false],
  ['bank.example:443', 'https://www.bank.example./', true],
  ['bank.example:443', 'http://bank.example/', false],
  ['localhost:80', 'http://localhost:8080/', false],
  ['10.0.0.5', 'http://0xa000005/', true],
  ['10.0.0.5', 'http://[::ffff:10.0.0.5]/', true],
  ['10.0.0.5', 'http://110.0.0.5/', false],
  ['[::1]', 'http://[0::1]:3000/', true],
  ['[::1]', 'http://[1::1]/', false],
  ['[::1]:3000', 'http://[::1]:3001/', false],
] as const)('%s covers %s: %s', ([entry, address, covered]) => {
  expect(covers(entry, address)).toBe(covered);
});

test('a rule covers its subdomains, and no host that merely contains it', () => {
  const label = fc.stringMatching(/^[a-z]{1,8}$/);
  fc.assert(
    fc.property(fc.domain(), label, (host, other) => {
      fc.pre(parseSiteRule(host) !== undefined && host.length < 240);
      expect(covers(host.toUpperCase(), `https://${other}.${host}./`)).toBe(true);
      expect(covers(host, `https://${other}${host}/`)).toBe(false);
      expect(covers(host, `https://${host}.${other}-0/`)).toBe(false);
    }),
    seeded,
  );
});

test('a pasted address covers itself, and its port alone', () => {
  const host = fc.oneof(
    fc.constantFrom('example.com', 'bücher.example.'),
    fc.ipV4(),
    fc.ipV6().map((address) => `[${address}]`),
  );
  fc.assert(
    fc.property(host, fc.integer({ min: 1, max: 65_534 }), (name, port) => {
      fc.pre(URL.canParse(`http://${name}`));
      expect(covers(`https://${name}:${port}/a?b`, `http://${name}:${port}/`)).toBe(true);
      expect(covers(`https://${name}:${port}/a?b`, `https://${name}:${port + 1}/`)).toBe(false);
    }),
    seeded,
  );
});

test('any text is refused or gives a rule that reads back as itself', () => {
  const unit = fc.constantFrom(...'aB1.:/@[]*-%ü。 ', 'http://', '::1', '.com', '%2e', '\uD800');
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const rule = parseSiteRule(text);
      if (rule !== undefined) expect(parseSiteRule(rule)).toBe(rule);
    }),
    { ...seeded, numRuns: 3000 },
  );
});

test.for(['a', '.', '@', 'ü', 'a.', '[', 'a:'])('ten million times %j is refused', (piece) => {
  expect(parseSiteRule(piece.repeat(10_000_000))).toBeUndefined();
});
