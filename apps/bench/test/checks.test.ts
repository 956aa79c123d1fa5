import { expect, it } from 'vitest';
import { assertOutlineCovers, assertScreenshot, wordCoverage } from '../src/checks.js';

const content = { texts: ['Order 17', 'Lisbon', 'Edit'], controls: 2 };

it('accepts an outline with every word and a ref for each control, in any contender’s form', () => {
  expect(() =>
    assertOutlineCovers('Order 17 [e1] | Lisbon | button "Edit" [ref=e2]', content, 1),
  ).not.toThrow();
});

it('refuses an outline that lacks a word or a ref', () => {
  expect(() => assertOutlineCovers('Order 17 [e1] | Edit [e2]', content, 1)).toThrow('75.00%');
  expect(() => assertOutlineCovers('Order 17 [e1] | Lisbon | Edit [e1]', content, 1)).toThrow(
    '1 refs for 2 controls',
  );
});

it('finds a word that touches another, but no number inside a longer one', () => {
  expect(wordCoverage('Mozilla’s Firefox3 117', ['Firefox'])).toBe(1);
  expect(wordCoverage('Mozilla’s Firefox3 117', ['17'])).toBe(0);
});

it('refuses what is not a picture of the viewport', () => {
  expect(() => assertScreenshot(Buffer.from('nothing'), undefined)).toThrow('The picture is');
});
