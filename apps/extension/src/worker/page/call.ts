import type { CallMeta, ClientInfo, ToolCall } from '@nexus/protocol';
import type { ActivityEntry } from '../../shared/panel.js';
import type { BridgeFiles } from '../base/bridge-files.js';
import type { Gate } from '../policy/gate.js';
import type { BridgePolicy } from '../policy/rule-source.js';
import type { Secrets } from '../secrets/secrets.js';
import type { TypedTexts } from '../secrets/typed-text.js';
import type { Choosers } from '../tools/files/choosers.js';
import type { Downloads } from '../tools/files/downloads.js';
import type { Secret, Trace } from '../tools/workflows/step-log.js';
import type { Cursors } from './cursors.js';

/** What every wait of one call needs. The steps of a batch share their parent's deadline and signal. */
export interface Call {
  client: ClientInfo;
  /** Aborts on cancellation and at the deadline, with a `ToolError` as its reason. */
  signal: AbortSignal;
  /** As `Date.now()` counts. */
  deadline: number;
  progress(message: string): void;
  meta: CallMeta;
  bridgePolicy: BridgePolicy;
  /** Each step of a batch has its own. */
  gate: Gate;
  /** Amends what the panel lists for this call. */
  describe(facts: Pick<ActivityEntry, 'subject'>): void;
  /** Each step of a batch has its own. */
  trace: Trace;
  cursors: Cursors;
  files: BridgeFiles;
  downloads: Downloads;
  choosers: Choosers;
  secrets: Secrets;
  /** The tools that its steps may use, if the bridge has named them. */
  offered?: ToolCall['tools'];
  /** Decides which of its texts a question shows. */
  typed: TypedTexts;
  /** Lines for its result, whatever the tool. Each step of a batch has its own. */
  notes: string[];
  /** A step in the middle of a batch: nobody reads its outline before the next step runs. */
  brief: boolean;
  /** In a batch: the tab of the step before. */
  inheritedTab?: number;
  /** In a batch: the batch's own `tabId`. */
  namedTab?: number;
  /** In a workflow: the step's arguments for the person's eyes, and the secret values that those leave out. */
  workflow?: { shownArgs: Record<string, unknown>; secrets: Secret[] };
}

/** A call before the dispatcher has let it in. */
export type Request = Omit<Call, 'gate' | 'typed' | 'describe' | 'trace' | 'notes'>;

/** `ms`, or less if the call would have no time left to report. */
export function within(call: Call, ms: number): number {
  const left = call.deadline - Date.now();
  return Math.max(0, Math.min(ms, left - Math.min(500, left / 4)));
}
