/**
 * How an element has been changing while no action was under way.
 * - `repeated`: twice, lately. That is enough for a line that looks like a clock.
 * - `steady`: more often, and this change keeps the beat. The few changes by which a page sets itself up are not.
 */
export type Rhythm = 'none' | 'repeated' | 'steady';

interface History {
  /** The changes outside actions, and the time from the first of them to the last. */
  count: number;
  span: number;
  at: number;
}

const MAX_PAUSE_MS = 2500;
const STEADY_COUNT = 3;
/** The longer something has ticked, the longer a pause it is allowed. */
const PAUSE_PER_TICK_MS = 100;

/** Recognises what a page keeps changing by itself, such as a clock, a ticker or a carousel. */
export class Rhythms {
  readonly #histories = new WeakMap<Element, Map<string, History>>();

  /** Whether the element's content has changed by itself more than once, and lately. */
  keepsChanging(element: Element, now: number): boolean {
    const known = this.#histories.get(element)?.get('');
    return !!known && known.count >= 2 && now - known.at <= MAX_PAUSE_MS;
  }

  /**
   * Notes a change, and returns the rhythm that it is part of.
   * @param aspect The attribute that changed, or '' for the element's content.
   * @param idle Nothing that we know of can have caused the change.
   */
  note(element: Element, aspect: string, now: number, idle: boolean): Rhythm {
    const histories = this.#histories.get(element) ?? new Map<string, History>();
    const known = histories.get(aspect);
    const pause = now - (known?.at ?? Number.NEGATIVE_INFINITY);
    if (!known || pause > MAX_PAUSE_MS) {
      if (idle) this.#histories.set(element, histories.set(aspect, { count: 1, span: 0, at: now }));
      return 'none';
    }
    const { count, span } = known;
    const keepsBeat = count < 2 || pause <= Math.max((3 * span) / (count - 1), count * PAUSE_PER_TICK_MS);
    // After a missed beat the count starts anew. One batch of mutations is one change.
    if (!keepsBeat) Object.assign(known, { count: 2, span: pause });
    else if (idle && pause > 0) Object.assign(known, { count: count + 1, span: span + pause });
    if (known.count < 2) return 'none';
    known.at = now;
    return known.count >= STEADY_COUNT ? 'steady' : 'repeated';
  }
}
