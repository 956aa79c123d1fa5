import { expect, test } from 'vitest';
import { differences, type Scene } from '../src/shared/scene.js';

const scene = (text: string, line = {}, at = 0): Scene => ({
  control: 1,
  at,
  lines: [{ text, ticks: false, far: false, ...line }],
  amounts: [],
  fields: [],
});

test.each<[string, string, object, number, boolean]>([
  ['Total 9 EUR', 'Total 9 EUR', {}, 0, false],
  ['Total 9 EUR', 'Total 1,299 EUR', {}, 0, true],
  ['Total 9 EUR', 'Total 10 EUR', { ticks: true }, 0, true],
  ['Gold $9', 'Gold $10', { ticks: true, far: true }, 0, false],
  ['Total $9', 'Total $10', { far: true }, 0, true],
  ['59 seconds left', '12 seconds left', { ticks: true }, 47_000, false],
  ['The money goes to Ann in 59 s', 'The money goes to Bob in 12 s', { ticks: true }, 47_000, true],
  ['Held for 10:00', 'Held for 09:59', {}, 900, false],
  ['Leaves at 09:30', 'Leaves at 09:45', {}, 60_000, true],
  ['3 files', '30 files', {}, 900, true],
])('%j becoming %j, with %j after %i ms, is a change: %s', (before, after, line, ms, changed) => {
  const changes = differences(scene(before), scene(after, line, ms));
  expect(changes.flatMap((change) => change.before ?? [])).toEqual(changed ? [before] : []);
  expect(changes.flatMap((change) => change.after ?? [])).toEqual(changed ? [after] : []);
});

test('a secret that changes is a difference, although it looks the same', () => {
  const withCard = (digest: string) => ({ ...scene(''), fields: [{ label: 'Card', value: '••••', digest }] });
  expect(differences(withCard('a'), withCard('b'))).toHaveLength(1);
  expect(differences(withCard('a'), withCard('a'))).toEqual([]);
});
