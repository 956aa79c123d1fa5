import { setTimeout } from 'node:timers/promises';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import type { LoggedCall } from './contenders/connection.js';
import type { Contender } from './contenders/contender.js';
import type { Figure, Target } from './figures.js';

/**
 * Lets the previous contender's browser go idle. The random part keeps calls from lining up with its 60 Hz
 * frames.
 */
const pause = () => setTimeout(100 + Math.random() * 17);

/** `tokens` are those of the results, and `allTokens` adds those of the calls. */
export type Measure = 'ms' | 'firstPartMs' | 'calls' | 'tokens' | 'allTokens';
export type Sample = Partial<Record<Measure, number>>;

/** Does the work once, checks that it happened, and says what it cost. */
export type Round = () => Promise<Sample>;

export interface Comparison {
  lines: { label: string; measure: Measure; target?: Target }[];
  /** For work that takes seconds, or whose cost does not vary. */
  maxRounds?: number;
  dispose?(): Promise<void> | undefined;
  prepare(contender: Contender, name: string): Promise<Round> | Round;
}

export const tokensIn = (text: string) => countTokens(text, { disallowedSpecial: new Set() });

/** Times `work` alone. Calls and tokens are counted afterwards. */
export async function timed<T>({ resultLog }: Contender, work: () => Promise<T>) {
  await pause();
  resultLog?.take();
  const startedAt = performance.now();
  const result = await work();
  const ms = performance.now() - startedAt;
  const calls = resultLog?.take() ?? [];
  const count = (part: keyof LoggedCall) => calls.reduce((sum, call) => sum + tokensIn(call[part]), 0);
  const tokens = count('text');
  const costs = resultLog && { calls: calls.length, tokens, allTokens: tokens + count('request') };
  return { result, startedAt, calls, sample: { ms, ...costs } };
}

/** Contenders take turns, each round in another order. The first round warms up and is not counted. */
export async function compare(
  comparison: Comparison,
  contenders: Map<string, Contender>,
  rounds: number,
): Promise<Figure[]> {
  const runs = [...contenders].map(([name, contender]) => new ContenderRun(name, contender, comparison));
  for (let round = 0; round <= Math.min(rounds, comparison.maxRounds ?? rounds); round++) {
    const first = round % runs.length;
    for (const run of [...runs.slice(first), ...runs.slice(0, first)]) await run.takeTurn();
  }
  await comparison.dispose?.();
  return comparison.lines.map(({ label, measure, target }) => {
    const all = runs.map((run) => [run.name, run.figure(measure)] as const);
    return { label, target, samples: Object.fromEntries(all.filter(([, figure]) => figure.length > 0)) };
  });
}

class ContenderRun {
  readonly #samples: Sample[] = [];
  #round: Round | undefined;
  #failure: string | undefined;

  constructor(
    readonly name: string,
    private readonly contender: Contender,
    private readonly comparison: Comparison,
  ) {}

  async takeTurn(): Promise<void> {
    if (this.#failure) return;
    try {
      this.#round ??= await this.comparison.prepare(this.contender, this.name);
      this.#samples.push(await this.#round());
    } catch (error) {
      this.#failure = String(error);
    }
  }

  /** Returns the error if any round failed, since the other rounds then do not count. */
  figure(measure: Measure): number[] | string {
    return this.#failure ?? this.#samples.slice(1).flatMap((sample) => sample[measure] ?? []);
  }
}
