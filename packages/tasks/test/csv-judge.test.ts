import { expect, test } from 'vitest';
import { assertListsEachOnce } from '../src/tasks.js';

const ISSUES = [
  { number: 1, title: 'Tea, "green"' },
  { number: 12, title: 'Milk' },
];
const TEA = '"Tea, ""green"""';

test.each([`1,${TEA}\n12,Milk\n`, `\uFEFFtitle,about\r\nMilk,#12 opened now\r\n${TEA},#1 opened now`])(
  '%j has every issue',
  (csv) => expect(() => assertListsEachOnce(csv, ISSUES)).not.toThrow(),
);

test.each([
  ['a missing row', '12,Milk'],
  ['a repeated row', `1,${TEA}\n12,Milk\n12,Milk`],
  ['a wrong number', `12,${TEA}\n12,Milk`],
  ['a title that is not quoted', '1,Tea, "green"\n12,Milk'],
])('%s fails', (_, csv) => expect(() => assertListsEachOnce(csv, ISSUES)).toThrow());
