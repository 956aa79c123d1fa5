import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseBrokerUrl } from '../src/shared/settings.js';

const ADDRESS = 'ws://127.0.0.1:9224/?token=T';

test.each([
  ADDRESS,
  `\uFEFF  ${ADDRESS}\r\n`,
  `"${ADDRESS}"`,
  `  brokerUrl   ${ADDRESS}`,
  `brokerUrl: ${ADDRESS}`,
  `brokerUrl = '${ADDRESS}'`,
  `"brokerUrl": "${ADDRESS}",`,
  `“${ADDRESS}”`,
  `„${ADDRESS}“`,
  `\`${ADDRESS}\``,
  `" ${ADDRESS} "`,
  `\u200B${ADDRESS}\u00A0`,
  'ws://127.0.0.1:92  \r\n  24/?token=T\n',
  `${JSON.stringify({ version: 1, brokerUrl: ADDRESS })}\n`,
  'WS://127.0.0.1:9224?token=T#',
])('%j is read as the clean address', (pasted) => {
  expect(String(parseBrokerUrl(pasted))).toBe(ADDRESS);
});

test('a line break that the field has turned into a space is dropped from a generated token', () => {
  const address = `ws://127.0.0.1:9224/?token=${crypto.randomUUID()}`;
  expect(String(parseBrokerUrl(`${address.slice(0, 40)} ${address.slice(40)}`))).toBe(address);
});

test("a command's whole output is read, unless it has two addresses", () => {
  const address = `ws://127.0.0.1:9224/?token=${crypto.randomUUID()}`;
  expect(String(parseBrokerUrl(`$ nexus-bridge pair\r\n${address}\r\nPaste this.\r\n$`))).toBe(address);
  expect(parseBrokerUrl(`${address}\n${address.replace('9224', '9225')}`)).toBe('notWebSocket');
});

test("an apostrophe in a token of the user's own is kept", () => {
  expect(String(parseBrokerUrl(`"${ADDRESS}'s"`))).toBe(`${ADDRESS}%27s`);
});

test.each([
  [`${ADDRESS}\nPaste this into the page.`, 'notWebSocket'],
  ['', 'notWebSocket'],
  ['http://127.0.0.1:9224/mcp?token=T', 'notWebSocket'],
  ['ws://127.0.0.1:99999/?token=T', 'notWebSocket'],
  ['ws://example.test/?token=T', 'notLoopback'],
  ['ws://127.0.0.1.example.test/?token=T', 'notLoopback'],
  ['ws://127.0.0.1@example.test/?token=T', 'notLoopback'],
  ['ws://localhost:9224/', 'noToken'],
  ['ws://localhost:9224/?token=', 'noToken'],
])('%j is refused as %s', (pasted, problem) => {
  expect(parseBrokerUrl(pasted)).toBe(problem);
});

test('whatever is accepted points at this computer, and reads the same again', () => {
  const piece = fc.constantFrom(
    '127.0.0.1',
    'localhost',
    'a.test',
    '@',
    ':',
    ':80',
    '/',
    '\\',
    '#',
    '.',
    '%2e',
    '?',
  );
  const property = fc.property(fc.array(piece, { maxLength: 4 }), (pieces) => {
    const url = parseBrokerUrl(`ws://${pieces.join('')}?token=T`);
    if (typeof url === 'string') return;
    expect(['127.0.0.1', 'localhost']).toContain(new URL(url.href).hostname);
    expect(String(parseBrokerUrl(url.href))).toBe(url.href);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
