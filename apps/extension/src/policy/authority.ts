import type { ClientInfo, Policy } from '@nexus/protocol';
import { approvalsMode } from '../oversight/mode.js';
import type { Oversight } from '../oversight/oversight.js';
import { Asking } from './asking.js';
import { limitsSites, offLimitsBecause, type Rules } from './decision.js';

/** What the connected bridge lays down. */
export interface Terms {
  bridge: URL;
  policy: Policy;
  /** The bridge launched this browser. */
  launched: boolean;
}

/** The rules as they stand at this moment, from the operator and the person, and the way to ask the person. */
export class Authority {
  /** Those of the latest call: a page may load a frame, or begin a download, between calls. */
  terms: Terms | undefined;
  readonly asking: Asking;

  constructor(private readonly oversight: Oversight) {
    this.asking = new Asking(oversight.questions);
  }

  rulesUnder({ bridge, policy, launched }: Terms): Rules {
    const { mode: chosen, stopped, unreadable, sites, visits } = this.oversight.choices;
    const mode = approvalsMode({ chosen, policy, launched });
    return { bridge, limits: policy, mode, stopped, unreadable, sites, visits };
  }

  get limitsSites(): boolean {
    return !!this.terms && limitsSites(this.rulesUnder(this.terms));
  }

  offLimitsBecause(address: string): string | undefined {
    return this.terms && offLimitsBecause(this.rulesUnder(this.terms), address);
  }

  /** Whether the person has been handed the tab, and has not given it back. */
  isHandedOver(tabId: number): boolean {
    return this.oversight.questions.open.some(
      ({ matter }) => matter.kind === 'handover' && matter.tabId === tabId,
    );
  }

  /** Whether the client has handed the tab over, and has yet to hear the answer. */
  hasHandOver(tabId: number, client: ClientInfo): boolean {
    return this.oversight.questions.has({ kind: 'handover', client, tabId, tool: '', args: {} });
  }

  /** Its questions make no sense any more. */
  forgetTab(tabId: number): void {
    this.oversight.questions.remove(({ matter }) => matter.tabId === tabId);
  }
}
