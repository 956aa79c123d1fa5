import type { Frame } from '../tabs/frames.js';
import { ignoreGone, Unresponsive } from '../tabs/interruptions.js';
import type { Page } from '../tabs/page.js';
import { type Conditions, judge, type Verdict } from './conditions.js';

/** Styles and animations change what is visible without any mutation. */
const RECHECK_MS = 400;
const MAX_PAUSE_MS = 500;

/** Judges the conditions after every change of the tab, until all hold or `ms` have passed. */
export async function waitFor(page: Page, conditions: Conditions, ms: number): Promise<Verdict[]> {
  const until = Date.now() + ms;
  const quick = page.unlessLeaving();
  const changes = new Changes(quick);
  for (;;) {
    await page.enter();
    const began = Date.now();
    // Listening starts before the look, so that a change during it is not missed.
    const changed = changes.listen();
    const verdicts = (await judge(quick, conditions).catch(ignoreBusy)) ?? [
      { holds: false, says: 'the page is loading or busy' },
    ];
    if (verdicts.every(({ holds }) => holds) || Date.now() >= until) return verdicts;
    // On a large page that never rests, looking must leave the page time to run.
    await page.until(() => false, Math.min(Date.now() - began, MAX_PAUSE_MS, until - Date.now()));
    await page.until(changed, Math.min(RECHECK_MS, until - Date.now()));
  }
}

function ignoreBusy(error: unknown): undefined {
  return error instanceof Unresponsive ? undefined : ignoreGone(error);
}

/** Mutations in any frame, and navigations. */
class Changes {
  readonly #listening = new Set<Frame>();
  #count = 0;

  constructor(private readonly page: Page) {}

  /** Returns a test for whether anything has changed since now. */
  listen(): () => boolean {
    const { page } = this;
    for (const frame of page.frames()) {
      if (this.#listening.has(frame)) continue;
      this.#listening.add(frame);
      page.ask(frame, 'nextChange', RECHECK_MS).then(
        () => {
          this.#listening.delete(frame);
          this.#count++;
          page.tab.pulse.beat();
        },
        () => this.#listening.delete(frame),
      );
    }
    const before = this.#state();
    return () => this.#state() !== before;
  }

  #state(): string {
    const { url, navigation, frames } = this.page.tab;
    return [
      this.#count,
      url,
      navigation.phase,
      navigation.pending,
      ...frames.all().map(({ loads }) => loads),
    ].join();
  }
}
