import type { Dice } from './dice.js';
import { FAULT_KINDS, type FaultKind, isWithdrawal } from './ledger.js';
import type { Setting } from './rig.js';

/** Calls, and the faults that are spread over them. */
export interface Stretch {
  calls: number;
  faults: FaultKind[];
  /** Whether the fault of that kind and place is aimed at a script. */
  cutsScript(kind: FaultKind, index: number): boolean;
  /** The gauges are read at its end. */
  measured?: boolean;
}

/** What happens to one rig. */
export interface Plan {
  setting: Setting;
  stretches: Stretch[];
}

/** Faults in 1,000 calls. */
type Rates = Partial<Record<FaultKind, number>>;

/** None of these restarts a process, so whatever they leave behind adds up. */
const STEADY: Rates = { cancel: 30, hangUp: 6, closeTab: 6, crashTab: 3, cutSocket: 4 };
const ROUGH: Rates = { ...STEADY, stopWorker: 3, stopBridge: 1, killBridge: 1, killBrowser: 1 };
const MEASURED_STRETCHES = 6;

/** Each kind of fault once. Only withdrawals cut scripts off: no other fault waits for them, so they add no time. */
export function shortPlan(dice: Dice): Plan {
  const faults = dice.shuffled([...FAULT_KINDS]);
  return { setting: 'launched', stretches: [{ calls: 150, faults, cutsScript: isWithdrawal }] };
}

/** A fifth of the calls warm up, two fifths are measured, and a fifth is rough in each setting. */
export function fullPlans(dice: Dice, calls: number): Plan[] {
  const stretch = (share: number, rates: Rates): Stretch => {
    const length = Math.ceil(calls * share);
    const times = (kind: FaultKind) => Math.ceil(((rates[kind] ?? 0) * length) / 1000);
    const faults = FAULT_KINDS.flatMap((kind) => Array.from({ length: times(kind) }, () => kind));
    return { calls: length, faults: dice.shuffled(faults), cutsScript: (_, index) => index % 2 === 1 };
  };
  const shares = [
    0.2,
    ...Array.from({ length: MEASURED_STRETCHES - 1 }, () => 0.4 / (MEASURED_STRETCHES - 1)),
  ];
  const steady = shares.map((share) => ({ ...stretch(share, STEADY), measured: true }));
  return [
    { setting: 'launched', stretches: [...steady, stretch(0.2, ROUGH)] },
    { setting: 'own', stretches: [stretch(0.2, ROUGH)] },
  ];
}
