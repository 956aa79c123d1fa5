import { type CallMeta, type ClientInfo, ToolError } from '@nexus/protocol';
import { parseUrl } from '../../shared/addresses.js';
import type { ApprovalRequest, Risk } from '../../shared/approvals.js';
import type { Scene } from '../../shared/scene.js';
import { shorten } from '../../shared/text.js';
import {
  type Decision,
  decideCall,
  decideRisk,
  decideSite,
  limitsSites,
  offLimitsBecause,
  siteAt,
} from './decision.js';
import { type ApprovalReply, changesSince, type Waiter } from './questions.js';
import type { BridgePolicy, RuleSource } from './rule-source.js';

/** The call or step that a gate decides for. */
export interface Requester extends Waiter {
  client: ClientInfo;
  meta: CallMeta;
  tool: string;
  /** The tool is marked `requires_confirmation`. */
  confirm: boolean;
  /** These two mask the call's arguments and other text for display in a question. */
  shownArgs(): Record<string, unknown>;
  shownText(text: string): string;
  fingerprint(): Promise<string>;
  /** Called when `meta.site` has changed. */
  onSite(): void;
  /** Called when the person has allowed a risky action. */
  onAllowed(request: ApprovalRequest): void;
}

/** Where an action is to happen. `address` is a function because the page may navigate while a question is open. */
export interface ApprovalTarget {
  /** How error messages refer to it, such as "Tab 12". */
  name: string;
  tabId?: number;
  address(): string | Promise<string>;
  /** Identifies the document, and changes when that is replaced. Without it, the address does. */
  document?(): string;
}

export interface RiskyAction {
  kind: Risk;
  /** The control, field or tab concerned. */
  subject?: string;
  /** The individual subjects that `subject` summarises. One approval covers them all. */
  covers?: string[];
  /** An approval holds only while this stays the same. */
  scene?: Scene;
  /** Called only if the person has to be asked. */
  picture?(): Promise<string | undefined>;
}

/** Decides where one call may go and what it may do, and asks the person when the rules require it. */
export class Gate {
  /** The risky actions that the person has allowed this call. */
  readonly #allowed = new Map<string, ApprovalRequest>();

  constructor(
    private readonly ruleSource: RuleSource,
    private readonly bridgePolicy: BridgePolicy,
    private readonly requester: Requester,
  ) {}

  admitCall(call: { changes: boolean }): void {
    const decision = decideCall(this.#rules, call);
    if (decision.verdict === 'refuse')
      throw new ToolError(decision.code, `${this.requester.tool} did not run: ${decision.reason}.`);
  }

  /** Whether this client may use the address now, without asking the person. */
  allows(address: string): boolean {
    return this.#decideSite(address).verdict === 'allow';
  }

  /** Whether the address is off limits, so that the person cannot be asked to allow it. */
  forbids(address: string): boolean {
    return offLimitsBecause(this.#rules, address) !== undefined;
  }

  /** The part of an address that the client may see: all of it, only its site, or nothing. */
  displayAddress(address: string): string {
    if (this.allows(address)) return shorten(address, 300);
    return (!this.forbids(address) && siteAt(address)) || 'an address that is off limits';
  }

  /** Throws if the address is off limits. `name` is how the error refers to it, such as "Tab 12". */
  refuseForbidden(address: string, name: string): void {
    const reason = offLimitsBecause(this.#rules, address);
    if (reason) throw new ToolError('BLOCKED', `${name} is off limits: ${reason}.`);
  }

  /** Resolves once the client may use the place's site. */
  async requestSite(place: ApprovalTarget): Promise<void> {
    await this.#authorize(place, { kind: 'site' }, (address) => this.#decideSite(address));
  }

  wouldAsk(kind: Risk, address: string): boolean {
    return decideRisk(this.#rules, { kind, tool: this.requester.tool }, address).verdict === 'ask';
  }

  /** Resolves once the action is approved, to whether the person was asked. An approval lasts for this call. */
  confirm(action: RiskyAction, place: ApprovalTarget): Promise<boolean> {
    const { tool } = this.requester;
    return this.#authorize(place, action, (address) => {
      const decision = decideRisk(this.#rules, { kind: action.kind, tool }, address);
      const allowed = this.#allowed.get(approvalKey(action, address));
      const holds = allowed && !(action.scene && this.#changesSince(allowed, action, place));
      return decision.verdict === 'ask' && holds ? { verdict: 'allow' } : decision;
    });
  }

  /** Call for each key or press. An approval of a control holds for one only. */
  spendApprovals(): void {
    for (const [key, { scene }] of this.#allowed) if (scene) this.#allowed.delete(key);
  }

  /** Asks for approval of the tool itself, if it is marked `requires_confirmation`. */
  async confirmTool(place: ApprovalTarget): Promise<void> {
    if (this.requester.confirm) await this.confirm({ kind: 'tool' }, place);
  }

  /** Hands a tab to the person, in any mode, and waits for them. Returns `moot` if `isOpen` becomes false. */
  async handOver(
    tabId: number,
    address: string,
    message: string,
    isOpen: () => Promise<boolean>,
  ): Promise<ApprovalReply> {
    const request = this.#request({ kind: 'handover', subject: message }, address, tabId);
    const reply = await this.ruleSource.waiter.ask(request, this.requester, isOpen);
    if (reply === 'yes') this.requester.meta.approvedBy = 'person';
    return reply;
  }

  /** Shows the request to pick an element for as long as `isWaiting`, and returns the note that the person has typed. */
  async askToPick(tabId: number, address: string, message: string, isWaiting: () => Promise<boolean>) {
    const request = this.#request({ kind: 'pick', subject: message }, address, tabId);
    let note: string | undefined;
    const reply = await this.ruleSource.waiter.ask(request, this.requester, async () => {
      const waits = await isWaiting();
      note = this.ruleSource.noteOn(request);
      return waits;
    });
    return { reply, note };
  }

  isHandedOver(tabId: number, message: string): boolean {
    return this.ruleSource.hasHandOver(tabId, this.requester.client, this.requester.shownText(message));
  }

  get limitsSites(): boolean {
    return limitsSites(this.#rules);
  }

  get asksNothing(): boolean {
    return this.#rules.mode === 'auto';
  }

  get #rules() {
    return this.ruleSource.rulesUnder(this.bridgePolicy);
  }

  #decideSite(address: string): Decision {
    return decideSite(this.#rules, this.requester.client.id, address);
  }

  async #authorize(
    place: ApprovalTarget,
    about: Topic,
    decide: (address: string) => Decision,
  ): Promise<boolean> {
    const { meta } = this.requester;
    for (let asked = false; ; asked = true) {
      const address = await place.address();
      const site = siteAt(address);
      const decision = decide(address);
      if (site !== undefined && site !== meta.site) {
        meta.site = site;
        this.requester.onSite();
      }
      if (decision.verdict === 'refuse')
        throw new ToolError(decision.code, `${place.name} is off limits: ${decision.reason}.`);
      if (decision.verdict === 'allow') {
        if (decision.chosen) meta.approvedBy ??= 'earlier-answer';
        return asked;
      }
      const request = await this.#fullRequest(about, address, place);
      const { page } = request;
      const isStillNeeded = async () =>
        siteAt(await place.address()) === site &&
        decide(address).verdict === 'ask' &&
        (!page || page.document === (await documentOf(place)));
      const reply = await this.ruleSource.waiter.ask(request, this.requester, isStillNeeded);
      // The caller has to read the scene again.
      if (reply === 'moot' && about.scene) return true;
      if (reply === 'moot') continue;
      if (reply !== 'yes' && reply !== 'always') throw refusal(request, reply);
      meta.approvedBy = 'person';
      if (about.kind !== 'site') this.requester.onAllowed(request);
      for (const subject of [about.subject, ...(about.covers ?? [])])
        this.#allowed.set(approvalKey({ ...about, subject }, address), request);
      return true;
    }
  }

  #changesSince(allowed: ApprovalRequest, { subject, scene }: Topic, place: ApprovalTarget) {
    const page = allowed.page && { ...allowed.page, document: place.document?.() ?? '' };
    return changesSince(allowed, { subject: subject && this.requester.shownText(subject), page, scene });
  }

  /** Adds what the person needs to see of the page. */
  async #fullRequest(about: Topic, address: string, place: ApprovalTarget): Promise<ApprovalRequest> {
    const { tabId } = place;
    const { shownText } = this.requester;
    const request = {
      ...this.#request(about, address, tabId),
      fingerprint: await this.requester.fingerprint(),
    };
    if (about.kind === 'site' || tabId === undefined) return request;
    const document = await documentOf(place);
    const tab = await chrome.tabs.get(tabId).catch(() => undefined);
    // The tab of a page without a title shows the address, which the question has already.
    const isAddress =
      tab?.title?.split(/[/?#]/)[0] === parseUrl(tab?.url ?? '')?.host && !/\s/.test(tab?.title ?? '');
    const title = isAddress ? '' : (tab?.title ?? '');
    const path = shownText(parseUrl(address)?.pathname ?? '');
    const allowed = this.#allowed.get(approvalKey(about, address));
    return {
      ...request,
      page: { document, title: shorten(shownText(title), 200), path: shorten(path, 200) },
      scene: about.scene,
      picture: await about.picture?.(),
      changed: allowed && this.#changesSince(allowed, about, place),
    };
  }

  #request({ kind, subject }: Topic, address: string, tabId: number | undefined): ApprovalRequest {
    const { client, tool, shownArgs, shownText } = this.requester;
    const site = siteAt(address);
    return { kind, client, site, tabId, tool, subject: subject && shownText(subject), args: shownArgs() };
  }
}

type Topic = Pick<ApprovalRequest, 'kind' | 'subject'> & Pick<RiskyAction, 'covers' | 'scene' | 'picture'>;

const documentOf = async (place: ApprovalTarget) => place.document?.() ?? place.address();

function approvalKey({ kind, subject, scene }: Topic, address: string): string {
  return JSON.stringify([kind, scene ? null : subject, siteAt(address)]);
}

function refusal(
  { kind, site, tool, subject, scene }: ApprovalRequest,
  reply: 'no' | 'never' | 'late',
): ToolError {
  const what =
    kind === 'site'
      ? `the use of ${site}`
      : `${tool}${subject ? ` (${shorten(subject, 200)})` : ''}${site ? ` on ${site}` : ''}`;
  const state = kind === 'site' ? 'Nothing was read or done there.' : 'It did not happen.';
  if (reply !== 'late')
    return new ToolError('DENIED', `The person said no to ${what}. ${state} Do not try another way round.`);
  const again =
    kind === 'site'
      ? 'the next call that needs the site'
      : scene
        ? 'the next try at that control, on the unchanged page,'
        : 'the same call, repeated,';
  return new ToolError(
    'NOT_ANSWERED',
    `The person has not yet answered about ${what}. ${state} The question stays open in the browser, and ${again} waits for the answer.`,
  );
}
