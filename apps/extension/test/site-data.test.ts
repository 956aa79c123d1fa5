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
])('%s=%s is shown', (name, value) => {
  expect(mask(name, value)).toBe(value);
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
