import type { CallMeta } from '@nexus/protocol';
import type { ToolArgs, ToolName } from '@nexus/protocol/tools';
import type { Call, StepPosition } from '../page/call.js';
import type { ToolReport } from '../page/report.js';
import type { Secret } from '../secrets/typed-text.js';
import type { Tabs } from '../tabs/tabs.js';
import type { Observer } from './export/observer.js';
import type { Choosers } from './files/choosers.js';
import type { Downloads } from './files/downloads.js';
import type { StepLog } from './workflows/step-log.js';

/** A call whose arguments have been checked, and which can run as a step. */
export interface Step {
  name: ToolName;
  /** A text that the page must show after the step. */
  expect?: string;
  run(meta: CallMeta, position?: StepPosition): Promise<ToolReport>;
}

/** A workflow step's arguments as they may be shown to the person, and the secret values masked in them. */
export interface MaskedInput {
  shownArgs: Record<string, unknown>;
  secrets: Secret[];
}

/** Lets a tool run other tools. Each step passes through the gate like a separate call. */
export interface StepRunner {
  /** Checks a step's name and arguments. */
  prepare(name: string, input: Record<string, unknown>, masked?: MaskedInput): Step;
  /** Checks every step before any of them runs. `first` is the first step's number in error messages. */
  prepareAll<Item>(items: Item[], prepare: (item: Item) => Step, first?: number): Step[];
  /** Runs steps in order, each on the tab of the one before, and stops at the first failure. */
  run(steps: Step[], tabId: number | undefined, first?: number): Promise<ToolReport>;
}

/** The long-lived services that handlers use. */
export interface Services {
  tabs: Tabs;
  downloads: Downloads;
  choosers: Choosers;
  stepLog: StepLog;
  observer: Observer;
}

/** Implements a tool. Its arguments have been validated, and the gate has admitted the call. */
export type Handler<Name extends ToolName> = (
  args: ToolArgs<Name>,
  call: Call,
  context: Services & { steps: StepRunner },
) => Promise<ToolReport>;

/** A tool without a handler is a type error. */
export type Handlers = { [Name in ToolName]: Handler<Name> };
