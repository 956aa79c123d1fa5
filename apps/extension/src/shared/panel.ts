import { Approvals, type CallMeta, type ClientInfo } from '@nexus/protocol';
import * as z from 'zod';
import { Answer, MAX_NOTE, type Question, SiteChoice, type Visit } from './approvals.js';
import type { Status } from './link-status.js';

/** One call, or one step of a batch, as the panel lists it. Its texts are masked. */
export interface ActivityEntry {
  id: number;
  /** As `Date.now()` counts. */
  startedAt: number;
  client: ClientInfo;
  tool: string;
  /** The `action` argument of a tool that has one, or `submit` for one that sends its form. */
  action?: string;
  /** The target, key or address. Text from a page or a model. */
  subject?: string;
  site?: string;
  /** `running`, `ok`, or an error code. */
  outcome: string;
  /** How the call ended after its work was done, if not well. */
  afterwards?: CallMeta['afterwards'];
  /** What the client was told: of a success, and of a failure. */
  summary?: string;
  reason?: string;
  /** A request that the call set off, and that the site answered with an error. */
  failedRequest?: string;
  /** The control and amount that the person allowed. */
  allowed?: string;
  /** The latest steps of a batch or workflow, in order. */
  steps?: ActivityEntry[];
}

/** The ports of the side panel, and of the window that stands in for it. */
export type Viewer = 'panel' | 'question-window';

export interface TabInUse {
  id: number;
  title: string;
  site: string | undefined;
  /** The client that opened it. Undefined for one of the person's own. */
  client: string | undefined;
}

/** What the worker tells a viewer: all of it at first, and then the parts that changed. */
export interface View {
  choices: {
    mode: Approvals | undefined;
    stopped: boolean;
    unreadable: boolean;
    sites: readonly SiteChoice[];
    visits: readonly Visit[];
  };
  questions: readonly Question[];
  entries: readonly ActivityEntry[];
  tabs: readonly TabInUse[];
}

/** What a viewer can ask of the worker. */
export const Command = z.discriminatedUnion('type', [
  z.object({ type: z.literal('answer'), id: z.string(), answer: Answer }),
  z.object({ type: z.literal('note'), id: z.string(), note: z.string().max(MAX_NOTE) }),
  z.object({ type: z.literal('stop') }),
  z.object({ type: z.literal('resume') }),
  z.object({ type: z.literal('setMode'), mode: Approvals.optional() }),
  z.object({ type: z.literal('setAccess'), site: z.string(), access: SiteChoice.shape.access }),
  z.object({ type: z.literal('endVisit'), site: z.string(), clientId: z.string() }),
  z.object({ type: z.literal('disallowTool'), site: z.string(), tool: z.string() }),
  z.object({ type: z.literal('refreshTabs') }),
]);
export type Command = z.infer<typeof Command>;

export type PanelState =
  'recording' | 'stopped' | 'asking' | 'off' | 'connecting' | 'disconnected' | 'working' | 'ready';

interface Facts {
  status: Status;
  stopped: boolean;
  questions: number;
  working: boolean;
  /** The person's own steps are being recorded. */
  recording: boolean;
}

/** The one thing that the toolbar badge and the head of the panel say: whatever matters most to the person. */
export function panelStateOf({ status, stopped, questions, working, recording }: Facts): PanelState {
  if (recording) return 'recording';
  if (stopped) return 'stopped';
  if (questions > 0) return 'asking';
  if (status.kind === 'off' || status.kind === 'connecting') return status.kind;
  if (!status.policy) return 'disconnected';
  return working ? 'working' : 'ready';
}
