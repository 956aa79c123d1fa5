import type { ClientInfo, Policy } from '@nexus/protocol';
import { approvalsMode } from '../../shared/approvals.js';
import type { ApprovalStore } from './approval-store.js';
import { limitsSites, offLimitsBecause, type Rules } from './decision.js';
import { QuestionWaiter } from './questions.js';

/** What the connected bridge lays down. */
export interface BridgePolicy {
  bridge: URL;
  policy: Policy;
  /** The bridge launched this browser. */
  launched: boolean;
}

/** The rules as they stand at this moment, from the operator and the person, and the way to ask the person. */
export class RuleSource {
  /** Those of the latest call: a page may load a frame, or begin a download, between calls. */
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

  /** Whether the person has been handed the tab, and has not given it back. */
  isHandedOver(tabId: number): boolean {
    return this.approvals.questions.open.some(
      ({ request }) => request.kind === 'handover' && request.tabId === tabId,
    );
  }

  /** Whether the client has handed the tab over, and has yet to hear the answer. */
  hasHandOver(tabId: number, client: ClientInfo): boolean {
    return this.approvals.questions.has({ kind: 'handover', client, tabId, tool: '', args: {} });
  }

  /** Its questions make no sense any more. */
  forgetTab(tabId: number): void {
    this.approvals.questions.remove(({ request }) => request.tabId === tabId);
  }
}
