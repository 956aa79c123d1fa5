import { expect, test } from 'vitest';
import { RowMerge } from '../src/worker/read/row-merge.js';

/** Each letter is a row. A capital one has a link of its own. */
function merge(...pages: string[]) {
  const merging = new RowMerge();
  const outcomes = pages.map((page) =>
    merging.add({
      columns: ['name'],
      rows: [...page].map((name) => ({ cells: [name], identity: /[A-Z]/.test(name) ? `/${name}` : '' })),
      onlyAdded: false,
    }),
  );
  const { rows, doubtful, twins } = merging.merged();
  return { rows: rows.flat().join(''), doubtful, twins, last: outcomes.at(-1) };
}

test.for<[string, string[], object]>([
  ['identical rows in a page are kept', ['aab', 'cdd'], { rows: 'aabcdd' }],
  ['identical rows on two pages are kept, and counted', ['abc', 'dae'], { rows: 'abcdae', twins: 1 }],
  ['an overlap is left out', ['abcd', 'cdef'], { rows: 'abcdef', doubtful: 0 }],
  ['an overlap of one row is doubtful', ['abc', 'cde'], { rows: 'abcde', doubtful: 1 }],
  ['it is certain if every page has it', ['abc', 'cde', 'efg'], { rows: 'abcdefg', doubtful: 0 }],
  ['it is certain if the row has a link', ['ABC', 'CDE'], { rows: 'ABCDE', doubtful: 0 }],
  ['it is two rows in a list that has twins', ['aabc', 'cdef'], { rows: 'aabccdef', twins: 1 }],
  ['a pinned row is there once', ['PAB', 'PCD', 'PE'], { rows: 'PABCDE' }],
  ['a list that is drawn anew gives what it added', ['aab', 'aabbc'], { rows: 'aabbc' }],
  ['also if it has gained a row at its top', ['abcd', 'zabcdef'], { rows: 'abcdzef' }],
  ['a page with one changed row is the same page', ['abcde', 'abXde'], { rows: 'abcde', last: 'same' }],
  ['the first page after the last is no new one', ['ab', 'cd', 'ab'], { rows: 'abcd', last: 'earlier' }],
])('%s', ([, pages, expected]) => {
  expect(merge(...pages)).toMatchObject(expected);
});

test('a row that has only aged is the same row', () => {
  const merging = new RowMerge();
  for (const page of [
    ['A, now', 'B, 1 minute ago'],
    ['B, 2 minutes ago', 'C, 1 hour ago'],
  ])
    merging.add({
      columns: ['text'],
      rows: page.map((text) => ({ cells: [text], identity: text.charAt(0) })),
      onlyAdded: false,
    });
  expect(merging.merged().rows.flat()).toEqual(['A, now', 'B, 1 minute ago', 'C, 1 hour ago']);
});
