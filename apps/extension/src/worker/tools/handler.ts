import type { CallMeta } from '@nexus/protocol';
import type { ToolArgs, ToolName } from '@nexus/protocol/tools';
import type { Call, StepPosition } from '../page/call.js';
import type { ToolReport } from '../page/report.js';
import type { Secret } from '../secrets/typed-text.js';
import type { Tabs } from '../tabs/tabs.js';
import type { Choosers } from './files/choosers.js';
import type { Downloads } from './files/downloads.js';
import type { StepLog } from './workflows/step-log.js';

/** A call whose arguments have been checked, and which can run as a step. */
export interface Step {
  name: ToolName;
  run(meta: CallMeta, position?: StepPosition): Promise<ToolReport>;
}

/** For a step of a workflow: its arguments as the person may see them, and the secret values that those leave out. */
export interface MaskedInput {
  shownArgs: Record<string, unknown>;
  secrets: Secret[];
}

/** How a tool runs other tools. Each step passes the gate, like a call of its own. */
export interface StepRunner {
  /** Checks a step's name and arguments. */
  prepare(name: string, input: Record<string, unknown>, masked?: MaskedInput): Step;
  /** Prepares every step before the first one runs. @param first The number by which errors name the first step. */
  prepareAll<Item>(items: Item[], prepare: (item: Item) => Step, first?: number): Step[];
  /** Runs steps in order, each on the tab of the one before, and stops at the first failure. */
  run(steps: Step[], tabId: number | undefined, first?: number): Promise<ToolReport>;
}

/** The parts of the worker that outlast a call. */
export interface Services {
  tabs: Tabs;
  downloads: Downloads;
  choosers: Choosers;
  stepLog: StepLog;
}

/** Does a tool's work. The arguments have been checked against its definition, and the gate has let the call in. */
export type Handler<Name extends ToolName> = (
  args: ToolArgs<Name>,
  call: Call,
  context: Services & { steps: StepRunner },
) => Promise<ToolReport>;

/** A tool without a handler is a type error. */
export type Handlers = { [Name in ToolName]: Handler<Name> };
