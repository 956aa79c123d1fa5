import { type Approvals, ClientInfo } from '@nexus/protocol';
import * as z from 'zod';
import { Difference, Scene } from './scene.js';

export const STRICTEST_FIRST = ['ask', 'risky', 'auto'] as const satisfies Approvals[];

export interface ModeSources {
  /** What the person picked in the panel. */
  chosen: Approvals | undefined;
  /** From the bridge's `welcome`. Undefined while none is connected. */
  policy: { approvals: Approvals; approvalsByDefault?: boolean } | undefined;
  /** The bridge launched this browser: its pairing has a `pairingId`. */
  launched: boolean;
}

/** The mode in force. In the person's own profile a bridge can tighten it, and only the person can loosen it. */
export function approvalsMode({ chosen, policy, launched }: ModeSources): Approvals {
  if (launched) return chosen ?? policy?.approvals ?? 'ask';
  const own = chosen ?? 'ask';
  const demanded = policy?.approvalsByDefault ? undefined : policy?.approvals;
  return STRICTEST_FIRST.find((mode) => mode === own || mode === demanded) ?? own;
}

export const Risk = z.enum([
  /** A tool marked `requires_confirmation`. */
  'tool',
  'secretField',
  'paste',
  'responseBody',
  /** Setting or removing cookies, or entries of the local or session storage. */
  'changeStorage',
  'closeTab',
  'navigateTab',
  /** A control whose name says pay, buy, delete, send or the like. */
  'control',
  'saveWorkflow',
  'replaceWorkflow',
  'deleteWorkflow',
]);
export type Risk = z.infer<typeof Risk>;

/** Everything that the person is shown. Two calls that would do the same share one question. */
export const ApprovalRequest = z.object({
  /** `site`: may this client use the site? `handover`, `pick`: the person is to act in the tab, or to click an element. */
  kind: z.union([z.enum(['site', 'handover', 'pick']), Risk]),
  client: ClientInfo,
  /** Absent for a blank tab, and for an action that has no tab. */
  site: z.string().optional(),
  tabId: z.number().optional(),
  tool: z.string(),
  /** The control, field or tab concerned, or the message of a hand-over. Text from a page or a model. */
  subject: z.string().optional(),
  /** The call's arguments, with secrets masked. */
  args: z.record(z.string(), z.unknown()),
  /** Of the real arguments, as two that differ may look the same once masked. */
  fingerprint: z.string().optional(),
  /** The page on which the action is to happen. An answer holds only for the `document` that was shown. */
  page: z.object({ document: z.string(), title: z.string(), path: z.string() }).optional(),
  scene: Scene.optional(),
  /** A `data:` URL that shows the control or field on its page. */
  picture: z.string().optional(),
  /** Present if the person was asked about this before: what has changed since. */
  changed: z.array(Difference).optional(),
});
export type ApprovalRequest = z.infer<typeof ApprovalRequest>;

/** `yes` is "this time", "allow" or "done". `always` and `never` are offered by `answersTo`. */
export const Answer = z.enum(['yes', 'always', 'no', 'never']);
export type Answer = z.infer<typeof Answer>;

export const Question = z.object({
  id: z.string(),
  request: ApprovalRequest,
  /** When it was asked, or answered, as `Date.now()` counts. */
  at: z.number(),
  answer: Answer.optional(),
  /** Its call has ended. The answer is kept for a repeat of that call. */
  late: z.boolean().optional(),
  /** What the person has typed to go with a pick. */
  note: z.string().optional(),
});
export type Question = z.infer<typeof Question>;

export const MAX_NOTE = 1000;

/** Whether the request's subject is a message from the agent, and not something to approve. */
export function hasMessage({ kind }: Pick<ApprovalRequest, 'kind'>): boolean {
  return kind === 'handover' || kind === 'pick';
}

export function answersTo({ kind, site }: ApprovalRequest): Answer[] {
  if (kind === 'pick') return ['no'];
  if (kind === 'site') return ['yes', 'always', 'no', 'never'];
  return kind === 'tool' && site !== undefined ? ['yes', 'always', 'no'] : ['yes', 'no'];
}

export const SiteChoice = z.object({
  /** An exact host, with its port on loopback. */
  site: z.string(),
  access: z.enum(['always', 'never']).optional(),
  /** Tools marked `requires_confirmation` that may run there without a question. */
  tools: z.array(z.string()),
});
export type SiteChoice = z.infer<typeof SiteChoice>;

export const SessionChoices = z.object({
  version: z.literal(1),
  visits: z.array(z.object({ site: z.string(), clientId: z.string(), clientName: z.string() })),
});
/** A site that one client may use until the browser closes. */
export type Visit = z.infer<typeof SessionChoices>['visits'][number];
