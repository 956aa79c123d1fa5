import { expect, test } from 'vitest';
import { parseSecretSite, secretSiteCovers } from '../src/index.js';

test.each([
  ['Example.com', 'https://example.com/login', true],
  ['https://example.com/login?next=1', 'https://example.com.:8443', true],
  ['bücher.example', 'https://xn--bcher-kva.example', true],
  ['example.com', 'http://example.com', false],
  ['example.com', 'https://www.example.com', false],
  ['example.com', 'https://example.com.other.example', false],
  ['example.com', 'https://example.com@other.example', false],
  ['example.com', 'null', false],
  ['example.com:8443', 'https://example.com', false],
  ['http://wiki.example', 'http://wiki.example', true],
  ['http://wiki.example', 'https://wiki.example', true],
  ['localhost:3000', 'http://localhost:3000', true],
  ['localhost:3000', 'http://localhost:3001', false],
  ['shop.test', 'http://shop.test:4000', true],
])('a secret for %s may be entered at %s: %s', (entry, address, covered) => {
  const site = parseSecretSite(entry);
  expect(parseSecretSite(site)).toBe(site);
  expect(secretSiteCovers(site, address)).toBe(covered);
});

test.each([
  '',
  '*',
  '*.example.com',
  'https://*.example.com',
  '.example.com',
  'a.example b.example',
  'localhost',
])('"%s" is not one site', (entry) => expect(() => parseSecretSite(entry)).toThrow(/one host|each port/));
