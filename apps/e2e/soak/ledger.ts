/** All that a run writes down for the judge. Times are `performance.now()` of the soak's process. */
export interface Ledger {
  clients: string[];
  calls: CallRecord[];
  deeds: Deed[];
  faults: FaultRecord[];
  samples: Sample[];
}

export const FAULT_KINDS = [
  'cancel',
  'hangUp',
  'closeTab',
  'crashTab',
  'cutSocket',
  'stopWorker',
  'stopBridge',
  'killBridge',
  'killBrowser',
] as const;
export type FaultKind = (typeof FAULT_KINDS)[number];

export function isWithdrawal(kind: FaultKind): boolean {
  return kind === 'cancel' || kind === 'hangUp';
}

export type Outcome =
  | { kind: 'result'; text: string }
  | { kind: 'error'; code: string; text: string }
  /** The client cancelled or hung up, and so hears nothing. */
  | { kind: 'withdrawn' }
  /** The client's own HTTP request failed. */
  | { kind: 'broken'; text: string }
  /** Nothing came, long after the deadline. */
  | { kind: 'silence' };

export interface CallRecord {
  /** Unique, and part of all that the call does and shows. */
  id: string;
  client: string;
  tool: string;
  /** What the site must see exactly once if the call works. */
  deeds: string[];
  /** For a script: the deeds of each step. */
  steps?: string[][];
  /** For a script whose call was withdrawn: its report, which the client asked for later. */
  account?: string;
  /** A result is this call's own if it holds one of these. */
  proofs: string[];
  /** If it works, its client has a page to work on. */
  usesPage: boolean;
  began: number;
  ended: number;
  outcome: Outcome;
  /** The JSON-RPC responses that reached the client for it. */
  answers: number;
}

/** Something that happened in a page, as the site's server saw it. */
export interface Deed {
  id: string;
  at: number;
}

export interface FaultRecord {
  kind: FaultKind;
  /** The call that it was aimed at. */
  call: string;
  began: number;
  /** By now the socket was cut, the process gone, the tab closed. */
  done: number;
  clients: string[];
  /** The clients that cannot keep their tab through it. */
  tabless: string[];
}

/** A measurement while no call is open. All samples of a ledger are of the same processes. */
export interface Sample {
  calls: number;
  gauges: Partial<Record<Gauge, number>>;
}

export type Gauge =
  | `${'bridge' | 'relay'} ${'heap' | 'functions' | 'handles'}`
  | `worker ${'heap' | 'functions' | 'storage'}`
  | `${'open' | 'attached'} tabs`;
