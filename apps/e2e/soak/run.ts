import { setTimeout as delay } from 'node:timers/promises';
import { SoakClient, type Strike } from './client.js';
import { Dice } from './dice.js';
import { FAULTS } from './faults.js';
import { readGauges } from './gauges.js';
import { DEADLINE_MS, RESUME_MS } from './judge.js';
import { type FaultKind, type FaultRecord, isWithdrawal, type Ledger } from './ledger.js';
import { Line, type Way } from './line.js';
import type { Plan, Stretch } from './plan.js';
import { Rig } from './rig.js';
import { AIMED_AT, AIMED_AT_SCRIPTS, SLOW_MS } from './tasks.js';
import { Witness } from './witness.js';

const CLIENTS: Record<string, Way> = { a: 'stdio', b: 'stdio', c: 'named', d: 'named', e: 'session' };

/** Plays a plan against a real bridge and browser, and writes down what happened. It judges nothing. */
export class Run {
  readonly ledger: Ledger;
  /** What the bridges logged besides their calls. It is there once the run has ended. */
  log = '';
  readonly #rig: Rig;
  readonly #witness = new Witness();
  readonly #clients: SoakClient[];
  /** The latest fault that is more than a client's withdrawal of its call. */
  #damage: Pick<FaultRecord, 'done' | 'clients'> = { done: 0, clients: [] };
  #over = false;

  constructor(
    private readonly plan: Plan,
    seed: number,
  ) {
    this.#rig = new Rig(plan.setting);
    this.ledger = {
      clients: Object.keys(CLIENTS),
      calls: [],
      deeds: this.#witness.deeds,
      faults: [],
      samples: [],
    };
    this.#clients = Object.entries(CLIENTS).map(([name, way]) => {
      const dice = new Dice(`${seed} ${plan.setting} ${name}`);
      return new SoakClient(new Line(name, way, this.#rig.bridge), dice, this.#witness, this.ledger.calls);
    });
  }

  async play(): Promise<void> {
    try {
      await Promise.all([this.#witness.start(), this.#rig.start()]);
      for (const stretch of this.plan.stretches) await this.#playStretch(stretch);
      // A slow call that was not stopped would do its deed by then.
      const lastFault = this.ledger.faults.at(-1)?.began ?? 0;
      await delay(Math.max(0, lastFault + SLOW_MS + 500 - performance.now()));
      await this.#askForAccounts();
    } finally {
      await Promise.all(this.#clients.map(({ line }) => line.close()));
      this.log = await this.#rig.log();
      await this.#rig.dispose();
      await this.#witness.stop();
    }
  }

  async #playStretch({ calls, faults, cutsScript, measured = false }: Stretch): Promise<void> {
    const { ledger } = this;
    const [first] = this.#clients;
    if (first) first.resident = measured;
    const start = ledger.calls.length;
    const waiting = faults.map((kind, index) => ({
      kind,
      aimedAt: cutsScript(kind, index) ? AIMED_AT_SCRIPTS : AIMED_AT,
      due: start + (calls * (index + 0.5)) / faults.length,
    }));
    const work = async (client: SoakClient) => {
      let readyAt = performance.now();
      while (!this.#over) {
        if (client.ready) readyAt = performance.now();
        else if (performance.now() - readyAt > RESUME_MS)
          throw new Error(`Client ${client.name} cannot work any more.`);
        const next = waiting.findIndex(
          ({ kind, due }) => due <= ledger.calls.length && this.#mayStrike(kind, client),
        );
        const [fault] = next < 0 ? [] : waiting.splice(next, 1);
        const finished = ledger.calls.length >= start + calls && waiting.length === 0;
        if (finished && !fault && client.ready && this.#recovered()) return;
        await client.step(fault && { aimedAt: fault.aimedAt, hit: await this.#prepare(fault.kind, client) });
      }
    };
    const ends = await Promise.allSettled(
      this.#clients.map((client) =>
        work(client).catch((error: unknown) => {
          this.#over = true;
          throw error;
        }),
      ),
    );
    for (const end of ends) if (end.status === 'rejected') throw end.reason;
    if (!measured) return;
    await this.#askForAccounts();
    ledger.samples.push({
      calls: ledger.calls.length,
      gauges: await bounded('the gauges', readGauges(this.#rig, first?.line.pid ?? 0)),
    });
  }

  async #askForAccounts(): Promise<void> {
    await Promise.all(this.#clients.map((client) => client.askForAccounts()));
  }

  /** Calls are withdrawn at any time. Any other fault waits until the one before is overcome, so that each error has one cause. */
  #mayStrike(kind: FaultKind, client: SoakClient): boolean {
    if (!client.ready || FAULTS[kind].suits?.(client) === false) return false;
    return isWithdrawal(kind) || this.#recovered();
  }

  #recovered(): boolean {
    const { done, clients } = this.#damage;
    return this.#clients.every(({ name, workedAt }) => workedAt > (clients.includes(name) ? done : 0));
  }

  async #prepare(kind: FaultKind, victim: SoakClient): Promise<Strike['hit']> {
    const { general, costsTab, prepare } = FAULTS[kind];
    const rig = this.#rig;
    const hit = general ? this.#clients : [victim];
    const fault: FaultRecord = {
      kind,
      call: '',
      began: Infinity,
      done: Infinity,
      clients: hit.map(({ name }) => name),
      tabless: hit.filter((client) => costsTab?.(client, rig)).map(({ name }) => name),
    };
    if (!isWithdrawal(kind)) this.#damage = fault;
    const scene = { rig, victim };
    const strike = await bounded(`${kind} to be prepared`, prepare(scene));
    return async (call) => {
      this.ledger.faults.push(Object.assign(fault, { call: call.id, began: performance.now() }));
      await bounded(`${kind} to take effect`, strike());
      fault.done = performance.now();
    };
  }
}

/** DevTools leaves some commands unanswered for ever, and a run has to end all the same. */
function bounded<Value>(what: string, work: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`Waited in vain for ${what}.`)), DEADLINE_MS);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
