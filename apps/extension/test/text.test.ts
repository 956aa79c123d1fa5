import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  escapeLineStart,
  escapeRefs,
  head,
  nameKey,
  quote,
  REF_MARK,
  shorten,
  similarity,
  tidy,
} from '../src/shared/text.js';

const SEEDED = { seed: 7, numRuns: 500 };
const pieces = [...'[]e1#"\\ *:\n\tAß😀\u200B\u200D\u200E\u2028\u00A0\uFDD0\uFDD1\0', '[e12]', '[e', '2]'];
const pageText = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 20 });
const asSeen = (text: string) => text.replace(/\p{DI}/gu, '');

test('page text never keeps a bare ref, a ref mark, a line break or a leading #', () => {
  const property = fc.property(pageText, (text) => {
    for (const written of [escapeLineStart(escapeRefs(tidy(text))), quote(text)]) {
      expect(asSeen(written)).not.toMatch(/(?<!\\)\[e\d+\]|[\n\r\u2028]|^\s*#/);
      expect(written.match(REF_MARK)).toBeNull();
    }
  });
  fc.assert(property, SEEDED);
});

test('a name copied from the outline is the same name as on the page', () => {
  const property = fc.property(pageText, (text) => {
    expect(nameKey(JSON.parse(quote(tidy(text))))).toBe(nameKey(text));
  });
  fc.assert(property, SEEDED);
});

test('case, spacing and a trailing mark do not change a name, but another word does', () => {
  const word = fc.stringMatching(/^[a-zäé0-9]{1,8}$/);
  const property = fc.property(word, word, fc.constantFrom('', ':', ' *', '*:'), (first, second, mark) => {
    expect(nameKey(` ${first.toUpperCase()}\u00A0\n${second.normalize('NFD')}${mark}`)).toBe(
      nameKey(`${first} ${second}`),
    );
    expect(nameKey(`${first} ${second}`)).not.toBe(nameKey(first));
  });
  fc.assert(property, SEEDED);
});

test('a cut stays within its limit and splits no character', () => {
  const property = fc.property(pageText, fc.integer({ min: 1, max: 30 }), (text, max) => {
    expect(text.startsWith(head(text, max))).toBe(true);
    for (const cut of [head(text, max), shorten(text, max)]) {
      expect(cut.length).toBeLessThanOrEqual(max);
      expect(cut).not.toMatch(/\p{Cs}/u);
    }
  });
  fc.assert(property, SEEDED);
});

test('similarity is symmetric, at most 1, and 1 for the same name', () => {
  const property = fc.property(pageText, pageText, (a, b) => {
    expect(similarity(a, b)).toBe(similarity(b, a));
    expect(similarity(a, b)).toBeLessThanOrEqual(1);
    expect(similarity(a, a)).toBe(1);
  });
  fc.assert(property, SEEDED);
});
