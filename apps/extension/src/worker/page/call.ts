import type { CallMeta, ClientInfo } from '@nexus/protocol';
import type { BridgeFiles } from '../base/bridge-files.js';
import type { Deadline } from '../base/deadline.js';
import type { Row } from '../policy/activity.js';
import type { Gate } from '../policy/gate.js';
import type { Secrets } from '../secrets/secrets.js';
import type { StoredSecrets } from '../secrets/stored.js';
import type { TypedTexts } from '../secrets/typed-text.js';

/** One tool call, or one step of a batch. The steps share their batch's deadline and signal. */
export interface Call extends Deadline {
  client: ClientInfo;
  progress(message: string): void;
  meta: CallMeta;
  gate: Gate;
  secrets: Secrets;
  stored: StoredSecrets;
  files: BridgeFiles;
  tabId: number | undefined;
  /** The arguments that name elements. */
  targets: string[];
  /** For each ref in `targets`, a selector that finds the same element, if there is one. */
  selectors: Map<string, GeneratedSelector | undefined>;
  typed: TypedTexts;
  /** Notes to add to the call's result or error. */
  notes: string[];
  /** The call's row in the panel. */
  row: Row;
  /** Changes what the panel lists as the call's subject. */
  setSubject(subject: string): void;
  /** Set once the call has done its work, whatever happens after that. */
  doneAt?: { site: string | undefined };
  step?: StepPosition;
  /** A program reads the result's data. */
  withData: boolean;
  /** The client has lower refs from another profile. */
  minRef: number;
}

/** A step's context within its batch, workflow or script. */
export interface StepPosition {
  /** Another step follows, so this step's outline will not be read and can be short. */
  brief: boolean;
  /** Another step may follow before anyone reads this one's result. */
  isFollowed: boolean;
  /** The tab of the step before. */
  inheritedTab: number | undefined;
  /** The batch's own `tabId`. */
  namedTab: number | undefined;
  /** A text that the page must show after the step. */
  expect?: string;
}

/** A target that finds one element by its names, or else by its position. */
export interface GeneratedSelector {
  target: string;
  byPosition: boolean;
}
