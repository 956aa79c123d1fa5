import type { ClientInfo, Policy } from '@nexus/protocol';
import { type ApprovalRequest, approvalsMode } from '../../shared/approvals.js';
import type { ApprovalStore } from './approval-store.js';
import { limitsSites, offLimitsBecause, type Rules } from './decision.js';
import { QuestionWaiter } from './questions.js';

/** The policy of the connected bridge. */
export interface BridgePolicy {
  bridge: URL;
  policy: Policy;
  /** The bridge launched this browser. */
  launched: boolean;
}

/** Combines the operator's policy and the person's choices into the current rules. */
export class RuleSource {
  /** The policy of the latest call. It also applies between calls, when a page may load a frame or start a download. */
  bridgePolicy: BridgePolicy | undefined;
  readonly waiter: QuestionWaiter;

  constructor(private readonly approvals: ApprovalStore) {
    this.waiter = new QuestionWaiter(approvals.questions);
  }

  rulesUnder({ bridge, policy, launched }: BridgePolicy): Rules {
    const { mode: chosen, stopped, unreadable, sites, visits } = this.approvals.choices;
    const mode = approvalsMode({ chosen, policy, launched });
    return { bridge, limits: policy, mode, stopped, unreadable, sites, visits };
  }

  get limitsSites(): boolean {
    return !!this.bridgePolicy && limitsSites(this.rulesUnder(this.bridgePolicy));
  }

  offLimitsBecause(address: string): string | undefined {
    return this.bridgePolicy && offLimitsBecause(this.rulesUnder(this.bridgePolicy), address);
  }

  isHandedOver(tabId: number): boolean {
    return this.approvals.questions.open.some(
      ({ request }) => request.kind === 'handover' && request.tabId === tabId,
    );
  }

  /** Whether the client has handed the tab over, and is still waiting or has an answer to this message to collect. */
  hasHandOver(tabId: number, client: ClientInfo, message: string): boolean {
    const known = this.approvals.questions.like({ kind: 'handover', client, tabId, tool: '', args: {} });
    return !!known && (known.answer === undefined || known.request.subject === message);
  }

  noteOn(request: ApprovalRequest): string | undefined {
    return this.approvals.questions.like(request)?.note?.trim();
  }

  /** Withdraws the open questions about a page that the tab has left, where no call is waiting to notice that. */
  forgetPage(tabId: number): void {
    this.approvals.questions.remove(
      ({ request, late, answer }) => !!late && !answer && request.tabId === tabId && !!request.page,
    );
  }

  /** Withdraws the questions about a closed tab. */
  forgetTab(tabId: number): void {
    this.approvals.questions.remove(({ request }) => request.tabId === tabId);
  }
}
