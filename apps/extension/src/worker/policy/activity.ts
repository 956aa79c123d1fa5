import type { ActivityEntry } from '../../shared/panel.js';
import { ChangeEmitter } from '../base/concurrency.js';

const MAX_CALLS = 100;
const MAX_STEPS = 100;

export type EntryFacts = Omit<ActivityEntry, 'id' | 'startedAt' | 'outcome' | 'steps'>;

/** A call's row in the panel. */
export interface Row {
  update(changes: Partial<Omit<ActivityEntry, 'id' | 'steps'>>): void;
  /** Adds the row of one of its steps. */
  begin(facts: EntryFacts): Row;
}

/** The latest calls, newest first, in memory only. */
export class Activity extends ChangeEmitter {
  entries: readonly ActivityEntry[] = [];
  #count = 0;

  begin(facts: EntryFacts): Row {
    const entry = this.#entry(facts);
    this.entries = [entry, ...this.entries.slice(0, MAX_CALLS - 1)];
    return this.#rowOf(entry);
  }

  #entry(facts: EntryFacts): ActivityEntry {
    return { ...facts, id: ++this.#count, startedAt: Date.now(), outcome: 'running' };
  }

  #rowOf(entry: ActivityEntry): Row {
    this.notify();
    return {
      update: (changes) => {
        Object.assign(entry, changes);
        this.notify();
      },
      begin: (facts) => {
        const step = this.#entry(facts);
        entry.steps = [...(entry.steps ?? []).slice(1 - MAX_STEPS), step];
        return this.#rowOf(step);
      },
    };
  }
}
