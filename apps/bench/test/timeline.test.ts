import { expect, test } from 'vitest';
import { OUTSIDE, splitByPhase } from '../src/solo/timeline.js';

test('each moment of a call counts once, and commands after its result not at all', () => {
  const spans = [
    { name: 'call', start: 0, end: 30 },
    { name: 'selectorsFor,actionability', start: 1, end: 5 },
    { name: 'Input.dispatchMouseEvent', start: 5, end: 9 },
    { name: 'Input.dispatchMouseEvent', start: 6, end: 11 },
    { name: 'inputDelivery', start: 11, end: 15 },
    { name: 'settledChanges', start: 12, end: 29 },
    { name: 'nextChange', start: 31 },
  ];
  expect(splitByPhase(spans, 38)).toEqual({
    'loading a page': 0,
    'checks before and after input': 5,
    input: 6,
    'a frame, and what changed': 17,
    'reading the page': 0,
    'no command open': 2,
    [OUTSIDE]: 8,
  });
});
