import { expect, test } from 'vitest';
import { slowestInteraction, worstBurst } from '../src/injected/performance/scores.js';

const shiftsAt = (...times: number[]) => times.map((startTime) => ({ startTime, value: 1 }));

test.each([
  ['no shift is no score', [], 0],
  ['a gap of a second parts two bursts', [0, 999, 1999, 2100, 2200], 3],
  ['a burst ends after five seconds', [0, 900, 1800, 2700, 3600, 4500, 5000, 5100], 6],
])('CLS: %s', (_, times, score) => {
  expect(worstBurst(shiftsAt(...times)).score).toBe(score);
});

test('INP counts an interaction once, and leaves one aside for every 50', () => {
  const events = [
    { interactionId: 0, duration: 900 },
    { interactionId: 1, duration: 400 },
    { interactionId: 1, duration: 500 },
    { interactionId: 2, duration: 200 },
  ];
  expect([2, 50, 100].map((count) => slowestInteraction(events, count)?.duration)).toEqual([
    500,
    200,
    undefined,
  ]);
});
