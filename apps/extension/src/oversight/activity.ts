import { Watched } from './stored.js';

/** One call, or one step of a batch, as the panel lists it. It holds no typed text. */
export interface Deed {
  id: number;
  /** As `Date.now()` counts. */
  startedAt: number;
  client: string;
  tool: string;
  /** The `action` argument of a tool that has one. */
  action?: string;
  /** The target, key or address. Text from a page or a model. */
  subject?: string;
  site?: string;
  /** `running`, `ok`, or an error code. */
  outcome: string;
}

const KEPT = 100;

/** The latest calls, newest first, in memory only. */
export class Activity extends Watched {
  #deeds: Deed[] = [];
  #count = 0;

  get deeds(): readonly Deed[] {
    return this.#deeds;
  }

  /** Returns the function that amends the entry. */
  begin(facts: Omit<Deed, 'id' | 'startedAt' | 'outcome'>): (changes: Partial<Omit<Deed, 'id'>>) => void {
    const deed: Deed = { ...facts, id: ++this.#count, startedAt: Date.now(), outcome: 'running' };
    this.#deeds = [deed, ...this.#deeds.slice(0, KEPT - 1)];
    this.changed();
    return (changes) => {
      Object.assign(deed, changes);
      this.changed();
    };
  }
}
