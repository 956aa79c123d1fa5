import { interquartileRange, median } from 'simple-statistics';
import { FLOOR, OURS } from './contenders/index.js';

/** At most this multiple of the best peer's median, or at most this value, or both, or more than this value. */
export type Target = { ratio: number; atMost?: number } | { atMost: number } | { above: number };

/** One line of the table. */
export interface Figure {
  label: string;
  target?: Target;
  /** The samples of each contender, or the error message if it failed. */
  samples: Record<string, number[] | string>;
}

export interface Verdict {
  /** Our median over the best peer's. */
  ratio?: number;
  /** Absent where there is no target, or no peer to compare with. */
  outcome?: 'met' | 'missed' | 'failed';
}

export function summarise(samples: number[]): { median: number; spread: number } {
  return { median: median(samples), spread: interquartileRange(samples) };
}

export function judge({ target, samples }: Figure): Verdict {
  const { [OURS]: ours, [FLOOR]: _floor, ...peers } = samples;
  if (ours === undefined) return {};
  if (typeof ours === 'string') return { outcome: 'failed' };
  const value = median(ours);
  const medians = Object.values(peers).flatMap((each) => (typeof each === 'string' ? [] : median(each)));
  const ratio = medians.length > 0 ? value / Math.min(...medians) : undefined;
  if (!target) return { ratio };
  const outcome = (met: boolean) => (met ? 'met' : 'missed');
  if ('above' in target) return { ratio, outcome: outcome(value > target.above) };
  const isLowEnough = value <= (target.atMost ?? value);
  if (!('ratio' in target)) return { ratio, outcome: outcome(isLowEnough) };
  return ratio === undefined ? {} : { ratio, outcome: outcome(isLowEnough && ratio <= target.ratio) };
}

/** A figure that only our product has. */
export function ownFigure(label: string, samples: number | number[], target?: Target): Figure {
  return { label, target, samples: { [OURS]: [samples].flat() } };
}
