import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { DataMask } from '../src/worker/secrets/data-mask.js';
import { maskStoredValue } from '../src/worker/secrets/site-data.js';

const dataMask = new DataMask([]);
const mask = (name: string, value: string) =>
  maskStoredValue({ name, value }, { maskData: (text) => dataMask.text(text), noteMask: () => {} });

test.each([
  ['theme', 'dark'],
  ['lang', 'en-US'],
  ['logged_in', 'yes'],
  ['auth', 'true'],
  ['redirect_to', '%2Fuser%2Fsettings'],
  ['tz', 'Europe/Amsterdam'],
  ['lastVisit', '2026-03-01T10:00:00.000Z'],
  ['cart', '[{"product":"office-chair","count":2}]'],
  ['colour', '#3fa9c2'],
  ['screen', '1920x1080'],
  ['version', 'v2.13.0-beta1'],
  ['email', 'Ada1@example.com'],
  ['tab', 'settings:profile'],
  ['lastLogin', '2026-03-01T10:00:00.000Z'],
  ['columns', '[{"key":"title","width":240},{"key":"author","code":"de-DE"}]'],
  ['read', JSON.stringify(Array.from({ length: 32 }, (_, index) => index))],
  ['draft', '"Say \\"hello\\"\\nto all'],
])('%s=%s is shown', (name, value) => {
  expect(mask(name, value)).toBe(value);
});

test.each([
  ['u', 'k7Qp2x'],
  ['login', '[1]swordfish'],
  ['key', '"swordfish"'],
  ['p', 'aB3$xY7!qW9#zK2@'],
  ['user', 'alice%3Ahunter2'],
  ['remember_me', 'correct-horse-battery'],
  ['w', 'legal winner thank year wave sausage worth useful legal winner thank yellow'],
])('%s=%s is hidden', (name, value) => {
  expect(mask(name, value)).toBe('<hidden>');
});

test.each([
  ['authToken', { value: 'letmein', expires: 1799999999 }, { value: '<hidden>', expires: 1799999999 }],
  ['pin', { v: 4821 }, { v: '<hidden>' }],
  ['secret', ['first', 'a:bcd'], ['<hidden>', '<hidden>']],
  ['form', { user: 'alice', p: 'Tr0ub4dor&3' }, { user: 'alice', p: '<hidden>' }],
  ['k', Array.from({ length: 32 }, (_, index) => (index * 151) % 256), '<hidden>'],
  [
    'persist:root',
    { authState: JSON.stringify({ t: 'letmein', roles: ['admin'] }), theme: 'dark' },
    { authState: JSON.stringify({ t: '<hidden>', roles: ['admin'] }), theme: 'dark' },
  ],
  ['app', { login: { p: 'letmein' }, view: 'grid' }, { login: { p: '<hidden>' }, view: 'grid' }],
])('in the JSON under %s, only the credential is hidden', (name, value, shown) => {
  expect(mask(name, JSON.stringify(value))).toBe(JSON.stringify(shown));
});

test('JSON that is cut off in a credential hides its start', () => {
  expect(mask('session', '{"value":"letme')).toBe('{"value":"<hidden>"');
});

test('a random value is hidden under any name, in each form that sites store it in', () => {
  let seed = Buffer.from('seed');
  for (let round = 0; round < 300; round++) {
    seed = createHash('sha256').update(seed).digest();
    const bytes = seed.subarray(0, 16 + (round % 17));
    const uuid = bytes.toString('hex').replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5');
    for (const secret of [
      bytes.toString('hex'),
      bytes.toString('base64'),
      bytes.toString('base64url'),
      uuid,
    ]) {
      const json = JSON.stringify({ u: secret });
      for (const value of [secret, json, encodeURIComponent(json), `s%3A${encodeURIComponent(secret)}`])
        expect(decodeURIComponent(mask('x', value))).not.toContain(secret.slice(4, 14));
    }
  }
});
