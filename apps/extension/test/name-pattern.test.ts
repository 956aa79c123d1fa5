import fc from 'fast-check';
import { expect, test } from 'vitest';
import { escapeWildcards, Fit, NamePattern } from '../src/shared/name-pattern.js';
import { shorten } from '../src/shared/text.js';

const LONG = 'Quarterly report for the northern region, with all corrections';

test.each([
  ['Sign  up', ' Sign up\n', Fit.Exact],
  ['Inbox (3)', 'Inbox(3)', Fit.Exact],
  ['"Bob\'s" list...', '“Bob’s” list…', Fit.Exact],
  ['5 * 3', '5 * 3', Fit.Exact],
  ['email', 'Email:', Fit.Loose],
  ['Email', 'Email *', Fit.Loose],
  ['Email *', 'Email', Fit.Loose],
  ['prod*', 'prod', Fit.Partial],
  ['prod*', 'Prod-db', Fit.Partial],
  ['*@example.com', 'ann@example.com', Fit.Partial],
  [shorten(LONG, 40), LONG, Fit.Partial],
  ['prod-db', 'prod-db-backup', undefined],
  ['Anna', 'Ann A', undefined],
  ['Room 12', 'Room 1 2', undefined],
  ['Bob *', 'Bobby', undefined],
  ['Save…', 'Save all', undefined],
  ['prod\\*', 'prod-db', undefined],
])('the pattern %j fits %j with %s', (pattern, text, fit) => {
  expect(new NamePattern(pattern).fit(text)).toBe(fit);
});

test('an escaped text fits itself, and has no wildcard', () => {
  const property = fc.property(fc.string({ unit: fc.constantFrom(...'*\\ a:[') }), (text) => {
    const pattern = new NamePattern(escapeWildcards(text));
    expect([pattern.fit(text), pattern.isPartial]).toEqual([Fit.Exact, false]);
  });
  fc.assert(property, { seed: 7, numRuns: 500 });
});
