import { describe, expect, it } from 'vitest';
import { judge, ownFigure } from '../src/figures.js';
import { table } from '../src/table.js';

const click = (ours: number[] | string) => ({
  label: 'Click',
  target: { ratio: 0.75 },
  samples: { ours, PW: [500], AB: [30, 40, 900], CD: 'It crashed.', floor: [1] },
});

describe('a verdict', () => {
  it('compares our median with that of the best peer that did the work, and not with the floor', () => {
    expect(judge(click([1, 30, 99]))).toEqual({ ratio: 0.75, outcome: 'met' });
    expect(judge(click([31]))).toEqual({ ratio: 0.775, outcome: 'missed' });
  });

  it('is a failure if our work was not done', () => {
    expect(judge(click('No click arrived.'))).toEqual({ outcome: 'failed' });
  });

  it('is left open if a ratio has no peer', () => {
    expect(judge({ ...click([]), samples: { ours: [1], floor: [2] } })).toEqual({});
  });

  it('takes a limit as inclusive, and a lower bound as exclusive', () => {
    const outcomes = [2, 3].flatMap((value) =>
      [{ atMost: 2 }, { above: 2 }].map((target) => judge(ownFigure('', value, target)).outcome),
    );
    expect(outcomes).toEqual(['met', 'missed', 'missed', 'met']);
  });
});

it('prints medians, spread, ratio and outcome, and says why a contender failed', () => {
  const lines = table([click([10, 20, 30])]).split('\n');
  expect(lines[2]?.replace(/ +/g, ' ')).toBe(
    '| Click | 20 ±5 | 500 | 40 ±218 | failed | 1 | 0.50 | ≤ 0.75 × best | met |',
  );
  expect(lines.at(-1)).toBe('CD failed: It crashed.');
});
