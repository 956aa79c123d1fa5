import { ADMISSION, claimsOf } from './account.js';
import type { CallRecord, FaultKind, FaultRecord, Gauge, Ledger, Sample } from './ledger.js';

export const TOOL_TIMEOUT_MS = 30_000;
/** With a second for the answer's way. */
export const DEADLINE_MS = TOOL_TIMEOUT_MS + 1000;
/** From a fault to the next working call of each client. */
export const RESUME_MS = 20_000;
/** Input that the browser has already accepted cannot be called back, and lands within this time. */
export const IN_FLIGHT_MS = 1000;

/** How far a gauge may rise over the measured calls: its noise, which does not depend on their number. */
export const SLACK: Record<Gauge, number> = {
  'bridge heap': 500_000,
  'bridge functions': 40,
  'bridge handles': 6,
  'relay heap': 500_000,
  'relay functions': 40,
  'relay handles': 2,
  'worker heap': 500_000,
  'worker functions': 40,
  'worker storage': 100_000,
  'open tabs': 0,
  'attached tabs': 0,
};

const BRIDGE_LOST = ['BRIDGE_UNAVAILABLE', 'broken'];
/** The failures that each fault makes true. */
const CAUSES: Record<FaultKind, string[]> = {
  cancel: [],
  hangUp: [],
  closeTab: [],
  crashTab: ['TAB_UNRESPONSIVE'],
  cutSocket: ['EXTENSION_DISCONNECTED'],
  stopWorker: ['EXTENSION_DISCONNECTED'],
  stopBridge: [...BRIDGE_LOST, 'CANCELLED'],
  killBridge: BRIDGE_LOST,
  killBrowser: ['EXTENSION_DISCONNECTED', 'NO_EXTENSION'],
};
/** For a client with no tab, a tool that only reads shows the person's, which is blank. */
const TAB_LOST = ['TAB_NOT_FOUND', 'TAB_REQUIRED', 'blank'];

export interface Finding {
  check: keyof typeof CHECKS;
  text: string;
}

/** Each check yields what is wrong. */
const CHECKS = {
  *'one answer'({ calls }: Ledger) {
    for (const call of calls) {
      const { kind } = call.outcome;
      const least = kind === 'withdrawn' || kind === 'broken' ? 0 : 1;
      if (call.answers < least || call.answers > 1) yield `${show(call)} got ${call.answers} answers`;
    }
  },

  *'in time'({ calls }: Ledger) {
    for (const call of calls) {
      if (call.ended - call.began > DEADLINE_MS) yield `${show(call)} took ${ms(call.ended - call.began)}`;
    }
  },

  *'own result, or a true error'(ledger: Ledger) {
    for (const call of ledger.calls) {
      const failure = failureOf(call);
      if (failure && !isExplained(failure, call, ledger)) yield `no fault explains ${show(call)}`;
    }
  },

  *'success happened'(ledger: Ledger) {
    const seen = new Set(ledger.deeds.map(({ id }) => id));
    for (const call of ledger.calls) {
      if (call.outcome.kind === 'result' && !call.deeds.every((id) => seen.has(id)))
        yield `the page never saw ${show(call)}`;
    }
  },

  *'nothing twice, or unasked'({ calls, deeds }: Ledger) {
    const asked = new Set(calls.flatMap((call) => call.deeds));
    const seen = new Set<string>();
    for (const { id } of deeds) {
      if (seen.has(id)) yield `"${id}" was done again`;
      else if (!asked.has(id)) yield `"${id}" was done, which no call asked for`;
      seen.add(id);
    }
  },

  *'no deed denied'(ledger: Ledger) {
    for (const { call, id } of deedsOfFailures(ledger)) {
      const { outcome } = call;
      if (claimsOf(call)) continue;
      if (outcome.kind !== 'error' || ADMISSION.test(outcome.text) || outcome.text.includes(`did ${id}.`))
        continue;
      yield `"${id}" was done, yet nothing says so in ${show(call)}`;
    }
  },

  *'true account of a script'({ calls, deeds }: Ledger) {
    const seen = new Set(deeds.map(({ id }) => id));
    for (const call of calls) {
      for (const [id, claim] of claimsOf(call) ?? []) {
        if (claim === (seen.has(id) ? 'not done' : 'done'))
          yield `"${id}" is wrongly shown as ${claim} by ${show(call)}`;
      }
    }
  },

  *'nothing after failure'(ledger: Ledger) {
    for (const { call, id, at } of deedsOfFailures(ledger)) {
      // A cancellation has no answer, so the client's next call may overtake it.
      const look =
        call.outcome.kind === 'withdrawn' ? undefined : nextWorking(ledger, call.client, call.ended);
      if (at > Math.min(call.ended + IN_FLIGHT_MS, look?.ended ?? Infinity))
        yield `"${id}" was done ${ms(at - call.ended)} after the end of ${show(call)}`;
    }
  },

  *'work resumes'(ledger: Ledger) {
    for (const fault of ledger.faults) {
      const took = recoveryOf(fault, ledger);
      if (took > RESUME_MS) yield `after ${fault.kind} in call ${fault.call}, work resumed in ${ms(took)}`;
    }
  },

  *flat({ samples }: Ledger) {
    for (const { gauge, values, growth } of trends(samples)) {
      if (!(growth <= SLACK[gauge])) yield `${gauge} grew: ${values.join(', ')}`;
    }
  },
};

/** All that went wrong in a run. */
export function judge(ledger: Ledger): Finding[] {
  return keysOf(CHECKS).flatMap((check) => [...CHECKS[check](ledger)].map((text) => ({ check, text })));
}

/** How long it took until every client that the fault hit had worked again. */
export function recoveryOf({ clients, began, done }: FaultRecord, ledger: Ledger): number {
  return Math.max(...clients.map((client) => nextWorking(ledger, client, done)?.ended ?? Infinity)) - began;
}

/** Growth is the least of the last two samples over the most of the first two, so that one odd sample is none. */
export function trends(samples: Sample[]) {
  if (samples.length === 0) return [];
  return keysOf(SLACK).map((gauge) => {
    const values = samples.map(({ gauges }) => gauges[gauge] ?? Number.NaN);
    return { gauge, values, growth: Math.min(...values.slice(-2)) - Math.max(...values.slice(0, 2)) };
  });
}

export function deedsOfFailures({ calls, deeds }: Ledger) {
  const failed = calls.filter(({ outcome }) => outcome.kind !== 'result');
  const callOf = new Map(failed.flatMap((call) => call.deeds.map((id) => [id, call] as const)));
  return deeds.flatMap((deed) => {
    const call = callOf.get(deed.id);
    return call ? { ...deed, call } : [];
  });
}

/** The scripts that did some of their deeds, and not all. */
export function scriptsCutOff({ calls, deeds }: Ledger): CallRecord[] {
  const seen = new Set(deeds.map(({ id }) => id));
  return calls.filter((call) => call.steps && new Set(call.deeds.map((id) => seen.has(id))).size === 2);
}

/** An error's code, or a word for another way to fail. Nothing for a call that got its own result. */
export function failureOf({ outcome, proofs }: CallRecord): string | undefined {
  if (outcome.kind === 'error') return outcome.code;
  if (outcome.kind !== 'result') return outcome.kind;
  if (proofs.some((proof) => outcome.text.includes(proof))) return undefined;
  return /^# tab \d+ .*about:blank/.test(outcome.text) ? 'blank' : 'foreign';
}

/** A fault explains failures of its own kind, in the clients that it hit, until each has worked again. */
function isExplained(failure: string, call: CallRecord, ledger: Ledger): boolean {
  const { client } = call;
  const lasts = (since: number) => call.began < (nextWorking(ledger, client, since)?.began ?? Infinity);
  if (failure === 'withdrawn')
    return ledger.faults.some((fault) => fault.call === call.id && ['cancel', 'hangUp'].includes(fault.kind));
  const lostTab = TAB_LOST.includes(failure);
  const byFault = ledger.faults.some(
    ({ kind, clients, tabless, began, done }) =>
      began <= call.ended &&
      (lostTab ? tabless.includes(client) : clients.includes(client) && CAUSES[kind].includes(failure)) &&
      lasts(done),
  );
  if (byFault || !lostTab) return byFault;
  // A client whose call to close its tab failed cannot know whether it still has one.
  const before = ledger.calls.findLast((other) => other.client === client && other.began < call.began);
  return before?.tool === 'browser_tabs' && before.outcome.kind !== 'result';
}

function nextWorking({ calls }: Ledger, client: string, since: number): CallRecord | undefined {
  return calls.find(
    (call) => call.began >= since && call.client === client && call.usesPage && !failureOf(call),
  );
}

function show({ id, tool, outcome, account }: CallRecord): string {
  const text = 'text' in outcome ? outcome.text : account;
  return `call ${id} (${tool}): ${text === undefined ? outcome.kind : JSON.stringify(text.slice(0, 800))}`;
}

function ms(time: number): string {
  return `${Math.round(time)} ms`;
}

function keysOf<Key extends string>(record: Record<Key, unknown>): Key[] {
  return Object.keys(record).filter((key): key is Key => key in record);
}
