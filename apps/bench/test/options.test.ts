import { expect, it } from 'vitest';
import { readOptions } from '../src/options.js';

const choices = { rows: ['click', 'fill'], contenders: ['ours', 'PW'] };

it('runs everything 15 times by default', () => {
  expect(readOptions([], choices)).toEqual({ ...choices, rounds: 15 });
});

it('takes names in any case and with stray spaces', () => {
  const options = readOptions(['--rows', ' Fill', '--contenders', 'pw, OURS'], choices);
  expect(options).toMatchObject({ rows: ['fill'], contenders: ['PW', 'ours'] });
});

it.each([
  [['--rows', 'hover'], '--rows has no "hover". It takes click, fill.'],
  [['--rounds', '0'], '--rounds cannot be "0".'],
  [['--pages', import.meta.dirname], 'holds no .html file'],
])('refuses %j', (args, why) => {
  expect(() => readOptions(args, choices)).toThrow(why);
});
