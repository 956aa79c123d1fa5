import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseSite } from '../src/shared/addresses.js';
import { approvalsMode } from '../src/shared/approvals.js';
import { showInvisible } from '../src/ui/invisible-characters.js';

test.each([
  [false, undefined, undefined, 'ask'],
  [false, undefined, 'auto', 'ask'],
  [false, 'risky', 'auto', 'risky'],
  [false, 'auto', 'auto', 'auto'],
  [false, 'auto', 'risky', 'risky'],
  [false, 'risky', 'ask', 'ask'],
  [true, undefined, undefined, 'ask'],
  [true, undefined, 'auto', 'auto'],
  [true, 'ask', 'auto', 'ask'],
  [true, 'auto', 'ask', 'auto'],
] as const)('launched %s, chosen %s and the bridge on %s give %s', (launched, chosen, approvals, mode) => {
  expect(approvalsMode({ launched, chosen, policy: approvals && { approvals } })).toBe(mode);
});

test('a mode that the operator did not name leaves the person free to loosen theirs', () => {
  const policy = { approvals: 'ask', approvalsByDefault: true } as const;
  expect(approvalsMode({ launched: false, chosen: 'risky', policy })).toBe('risky');
});

test.each([
  [' Shop.Example.COM. ', 'shop.example.com'],
  ['https://ada@example.com:8443/a?b#c', 'example.com'],
  ['bücher.example', 'xn--bcher-kva.example'],
  ['localhost:3000/app', 'localhost:3000'],
  ['localhost', 'localhost'],
  ['http://localhost', 'localhost:80'],
  ['8080', undefined],
  [':8080', undefined],
  ['[::1]:8080', '[::1]:8080'],
  ['', undefined],
  ['two words', undefined],
  ['a.test,b.test', undefined],
  ['*.example.com', undefined],
  ['chrome://settings', undefined],
])('"%s" typed as a site is %s', (typed, site) => {
  expect(parseSite(typed)).toBe(site);
});

test('a site reads back as itself', () => {
  fc.assert(
    fc.property(fc.oneof(fc.webUrl(), fc.domain(), fc.string()), (typed) => {
      const site = parseSite(typed);
      if (site !== undefined) expect(parseSite(site)).toBe(site);
    }),
    { seed: 1 },
  );
});

test('hidden characters are spelled out, and ordinary text is left alone', () => {
  expect(showInvisible('gpj.\u202Eexe\u200B\u{E0041}')).toBe('gpj.‹U+202E›exe‹U+200B›‹U+E0041›');
  const ordinary = 'Größe\tשלום\n👩‍💻 ❤️ <b>';
  expect(showInvisible(ordinary)).toBe(ordinary);
});

test('no direction control survives', () => {
  const control = fc.constantFrom(
    ...'\u061C\u200E\u200F\u202A\u202B\u202C\u202D\u202E\u2066\u2067\u2068\u2069',
  );
  fc.assert(
    fc.property(fc.string({ unit: fc.oneof(control, fc.string({ unit: 'binary' })) }), (untrusted) => {
      expect(showInvisible(untrusted)).not.toMatch(/\p{Bidi_Control}/u);
    }),
    { seed: 1 },
  );
});
