import { setTimeout as delay } from 'node:timers/promises';
import type { Dice } from './dice.js';
import type { CallRecord } from './ledger.js';
import type { Line } from './line.js';
import { EVERYDAY, SLOW_MS, TASKS, type Task, type TaskName } from './tasks.js';
import type { Witness } from './witness.js';

/** The pause after a failure, so that an outage does not use up the calls. */
const BACK_OFF_MS = 50;
/** The page has this many buttons past the last one that was clicked. */
const TICKETS_AHEAD = 6;

export interface Strike {
  /** The tasks from which to choose the call. */
  aimedAt: [TaskName, number][];
  /** Causes the fault. */
  hit(call: CallRecord): Promise<void>;
}

/** Works like a careful model: one call at a time, and after a failure a look at the page before anything else. */
export class SoakClient {
  /** It does not close its tab, and no fault is aimed at the tab, so that what a tab gathers can show. */
  resident = false;
  /** When the last call began that found its page working. */
  workedAt = 0;
  #need: 'navigate' | 'read' | undefined = 'navigate';
  #desk = '';
  #tickets = { taken: 0, clicked: 0 };
  #count = 0;
  /** Scripts whose calls were withdrawn, oldest first. */
  readonly #unheard: { task: Task; call: CallRecord }[] = [];

  constructor(
    readonly line: Line,
    private readonly dice: Dice,
    private readonly witness: Witness,
    private readonly calls: CallRecord[],
  ) {}

  get name(): string {
    return this.line.name;
  }

  /** Of its present page. A client that a new bridge does not know has left older ones open. */
  get address(): string {
    return this.witness.address(this.name, this.#desk);
  }

  /** It has a page, and knows what is on it. */
  get ready(): boolean {
    return this.#need === undefined;
  }

  /** Makes one call. */
  async step(strike?: Strike): Promise<void> {
    // Asking ends a script, so first give one that was not stopped the time to show it.
    await this.askForAccounts(2 * SLOW_MS);
    const name = this.#need ?? this.#choose(strike?.aimedAt ?? EVERYDAY);
    const id = `${this.name}${++this.#count}`;
    const task = TASKS[name]({
      id,
      desk: this.#desk,
      ticket: () => `${this.#desk}-${++this.#tickets.taken}`,
      address: (desk) => this.witness.address(this.name, desk),
    });
    await this.line.open();
    const { args: _, ...facts } = task;
    const began = performance.now();
    const outcome = { kind: 'silence' } as const;
    const call: CallRecord = { ...facts, id, client: this.name, began, ended: Infinity, outcome, answers: 0 };
    this.calls.push(call);
    const ended = this.line.call(task, call).then((outcome) => {
      Object.assign(call, { outcome, ended: performance.now() });
    });
    if (strike) await Promise.race([ended, this.#moment(name, call)]).then(() => strike.hit(call));
    await ended;
    this.#learn(name, call);
    if (task.steps && call.outcome.kind === 'withdrawn') this.#unheard.push({ task, call });
    if (call.outcome.kind === 'error' || call.outcome.kind === 'broken') await delay(BACK_OFF_MS);
  }

  /** Asks what became of the scripts that it withdrew at least that long ago. With `stop`, none can start anew. */
  async askForAccounts(ageMs = 0): Promise<void> {
    const due = this.#unheard.filter(({ call }) => call.ended + ageMs <= performance.now());
    for (const { task, call } of this.#unheard.splice(0, due.length)) {
      const outcome = await this.line.call({ ...task, args: { ...task.args, stop: true } }, { answers: 0 });
      if ('text' in outcome) call.account = outcome.text;
    }
  }

  #choose(weights: [TaskName, number][]): TaskName {
    const name = this.dice.weighted(weights);
    return name === 'close' && this.resident ? 'list' : name;
  }

  /**
   * In a script, mostly at or soon after a deed that is not its last. While a slow call waits. Else while the page is in its
   * handler, or anywhere from the very start.
   */
  #moment(name: TaskName, { deeds, steps }: CallRecord): Promise<unknown> {
    const [deed = ''] = deeds;
    if (steps && this.dice.below(8) > 0) {
      const wait = this.dice.below(8) ** 2;
      const index = name === 'slowRun' ? 0 : this.dice.below(deeds.length - 1);
      return this.witness.sees(deeds[index] ?? '').then(() => delay(wait));
    }
    if (name.startsWith('slow')) return delay(this.dice.below(200));
    return this.dice.below(4) === 0 ? this.witness.sees(deed) : delay(this.dice.below(8) ** 2);
  }

  #learn(name: TaskName, { id, outcome, proofs, deeds, usesPage, began }: CallRecord): void {
    const worked = outcome.kind === 'result' && outcome.text.includes(proofs[0] ?? '');
    if (!worked || name === 'close') {
      const pageIsKnown = name !== 'navigate' && name !== 'close' && this.#need === undefined;
      this.#need = pageIsKnown ? 'read' : 'navigate';
      return;
    }
    if (usesPage) this.workedAt = began;
    if (name === 'navigate') [this.#desk, this.#tickets] = [id, { taken: 0, clicked: 0 }];
    else if (deeds.some((deed) => deed !== id)) this.#tickets.clicked = this.#tickets.taken;
    this.#need = this.#tickets.taken - this.#tickets.clicked < TICKETS_AHEAD ? undefined : 'navigate';
  }
}
