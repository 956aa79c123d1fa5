import fc from 'fast-check';
import { expect, test } from 'vitest';
import { columnNames, csvLine, jsonLine } from '../src/worker/read/row-formats.js';

const SEEDED = { seed: 20_251, numRuns: 500 };
const cell = fc.oneof(
  fc.string({ unit: fc.constantFrom(...'=+-@＝#"\',; \t\r\n1.%a(') }),
  fc.string({ unit: 'grapheme' }),
);
const row = fc.array(cell, { minLength: 1, maxLength: 6 });

/** RFC 4180, apart from the library that writes it. */
function parseRecord(line: string): string[] {
  const fields = [...`${line},`.matchAll(/(?:"((?:[^"]|"")*)"|([^",\r\n]*)),/gy)];
  expect(fields.map(([whole]) => whole).join('')).toBe(`${line},`);
  return fields.map(([, quoted, bare]) => quoted?.replaceAll('""', '"') ?? bare ?? '');
}

test('a CSV record reads back as its cells, at most with a leading apostrophe', () => {
  fc.assert(
    fc.property(row, (cells) => {
      const read = parseRecord(csvLine(cells));
      expect(read.map((text, index) => (text === `'${cells[index]}` ? cells[index] : text))).toEqual(cells);
    }),
    SEEDED,
  );
});

test('no CSV cell starts like a formula unless it is a plain number', () => {
  fc.assert(
    fc.property(row, (cells) => {
      for (const text of parseRecord(csvLine(cells)))
        if (/^\s*[=+\-@＝]|^[\t\r]/.test(text)) expect(text).toMatch(/^[+-][\d.,]+%?$/);
    }),
    SEEDED,
  );
});

test('a CSV record is never blank and never starts like a line of the tool', () => {
  fc.assert(
    fc.property(row, (cells) => /^[^#]/.test(csvLine(cells))),
    SEEDED,
  );
});

test('signed numbers stay numbers, and sums become text', () => {
  expect(parseRecord(csvLine(['-5', '+1,200.50', '-3%', '-1+2', '=A1', 'a=b']))).toEqual([
    '-5',
    '+1,200.50',
    '-3%',
    "'-1+2",
    "'=A1",
    'a=b',
  ]);
});

test('a JSON row keeps every cell, whatever the headers repeat or leave out', () => {
  const header = fc.oneof(cell, fc.constantFrom('', 'a', 'a 2', 'column 1', '__proto__', '7'));
  fc.assert(
    fc.property(fc.array(header, { maxLength: 6 }), row, (headers, cells) => {
      const columns = columnNames(headers, cells.length);
      const read = new Map(Object.entries(JSON.parse(jsonLine(columns, cells))));
      expect(columns.map((name) => read.get(name))).toEqual(cells);
    }),
    SEEDED,
  );
});
