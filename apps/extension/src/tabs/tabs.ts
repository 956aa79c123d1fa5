import { type ClientInfo, ToolError } from '@nexus/protocol';
import { showPage } from '../acting/arrival.js';
import type { Call } from '../calls/call.js';
import { Turns } from '../calls/turns.js';
import { unwrapBlob } from '../policy/addresses.js';
import type { Authority } from '../policy/authority.js';
import { siteAt } from '../policy/decision.js';
import { Recording } from '../recording/recording.js';
import { Attachments, closed } from './attachments.js';
import type { Cdp } from './cdp.js';
import { chooseTab, type TabWish, type Use } from './choosing.js';
import { Fence } from './fence.js';
import { Front } from './front.js';
import { Groups } from './groups.js';
import { despiteDetaching, owningUp } from './interruptions.js';
import { LastSeen } from './last-seen.js';
import { TabOpener } from './opening.js';
import { Ownership } from './ownership.js';
import { Page } from './page.js';
import { watchPersonsNavigation } from './person-navigation.js';
import { placeOfTab } from './places.js';
import { Popups } from './popups.js';
import { RefBook } from './ref-book.js';
import { revive } from './revival.js';
import { watchSignIns } from './sign-in-prompts.js';
import { withheld } from './withholding.js';

const WATCH_MS = 5000;

export type BrowserTab = chrome.tabs.Tab & { id: number };

/** Finds the tab that a call means, and lends it to one call at a time. */
export class Tabs {
  readonly ownership = new Ownership();
  readonly attachments: Attachments;
  readonly groups = new Groups(this.ownership);
  readonly opener = new TabOpener(this.ownership, this.groups);
  readonly front = new Front((tabId) => this.attachments.get(tabId)?.prompts.showHeld());
  readonly ready: Promise<unknown>;
  readonly #refs = new RefBook();
  readonly #lastSeen = new LastSeen();
  readonly #popups: Popups;
  readonly #turns = new Turns<number>();
  readonly #choices = new Turns<string>();
  readonly #drivers = new Map<number, ClientInfo>();

  readonly #fence: Fence;

  constructor(authority: Authority) {
    this.#fence = new Fence(
      authority,
      (tabId) => this.attachments.get(tabId),
      (tabId) => !!this.#driverOf(tabId) && !authority.isHandedOver(tabId),
    );
    const isOffLimits = (address: string) => authority.offLimitsBecause(address) !== undefined;
    this.attachments = new Attachments(isOffLimits, ({ id, person, prompts }) => {
      person.onOwn = () => this.#popups.keepRelativesBack(id);
      prompts.onWindow = () => this.front.defend([], { opened: true });
      prompts.isSeen = () => this.front.isPersons(id);
    });
    // In a tab that an earlier worker left attached, nobody would resume new workers and frames, or end an emulation.
    const leftovers = this.attachments.detachAll();
    this.ready = Promise.all([this.ownership.load(), this.#refs.load(), this.#lastSeen.ready, leftovers]);
    this.#popups = new Popups(
      this.attachments,
      this.opener,
      this.front,
      (tabId) => this.#driverOf(tabId),
      // A login that the person was handed may go on in a popup.
      (tabId, source, early) => this.#watch(tabId, !authority.isHandedOver(source), early),
    );
    watchSignIns((tabId) => this.attachments.get(tabId), isOffLimits);
    watchPersonsNavigation((tabId) => this.attachments.get(tabId), this.front);
    chrome.tabs.onRemoved.addListener(async (tabId) => {
      await this.ready;
      this.ownership.forget(tabId);
      this.#refs.forgetTab(tabId);
      this.#lastSeen.forgetTab(tabId);
      authority.forgetTab(tabId);
    });
    chrome.tabs.onReplaced.addListener(async (added, removed) => {
      await this.ready;
      this.ownership.rename(removed, added);
    });
  }

  /** Runs `work` on the tab's page, once earlier calls on that tab are done. */
  async use<Result>(
    call: Call,
    use: Use,
    wish: TabWish,
    work: (page: Page) => Promise<Result>,
  ): Promise<Result> {
    return this.#inTurn(call, use, wish, async (tabId, borrowed) => {
      if (use !== 'read' && !wish.anyPage) await this.#refuseIfMoved(call, use, tabId);
      if (leaves(use)) this.attachments.get(tabId)?.person.spareDraft();
      let page: Page;
      const attach = async (purpose: Use): Promise<Page> => {
        page = new Page(await this.#attach(call, purpose, tabId), call, this.#refs, () => attach('read'));
        this.#prepare(page, use);
        return page;
      };
      page = await attach(use);
      if (!borrowed) this.ownership.makeCurrent(call.client, tabId);
      this.#drivers.set(tabId, call.client);
      try {
        if (!leaves(use)) await page.permit();
        const outcome = withheld((use === 'read' ? despiteDetaching : owningUp)(page, work), () => page);
        await Recording.afterCall(page, outcome);
        return await outcome;
      } finally {
        const { tab } = page;
        call.meta.site = siteAt(tab.frames.addressOf(page.top));
        tab.requests.acting = false;
        if (!tab.dialog) tab.reportedLoads = page.top.loads;
        const isLeaving = tab.navigation.pending || (tab.broken && use !== 'read');
        if (use !== 'read' || tab.reportedUrl === tab.url)
          this.#lastSeen.note(call.client, tabId, isLeaving ? undefined : tab.url);
        tab.control.endCall();
        this.#drivers.delete(tabId);
        this.attachments.release(tabId);
      }
    });
  }

  /** Leaves the tab to the person during `work`, and keeps other calls off it. */
  handOver<Result>(call: Call, wish: TabWish, work: (tab: BrowserTab) => Promise<Result>): Promise<Result> {
    return this.#inTurn(call, 'act', wish, async (tabId) => {
      const tab = await this.find(call, tabId);
      this.ownership.makeCurrent(call.client, tabId);
      this.attachments.get(tabId)?.control.giveBack();
      return work(tab).finally(() => this.attachments.get(tabId)?.person.forget());
    });
  }

  /** Fails once if the person has taken the tab elsewhere or written in it. */
  async checkClosable(call: Call, tabId: number): Promise<void> {
    await this.#refuseIfMoved(call, 'navigate', tabId);
    this.attachments.get(tabId)?.person.spareDraft();
  }

  async find(call: Call, tabId: number): Promise<BrowserTab> {
    const tab = await chrome.tabs.get(tabId).catch(() => undefined);
    if (tab) return { ...tab, id: tabId };
    if (this.ownership.currentOf(call.client) === tabId) this.ownership.clearCurrent(call.client);
    throw closed(tabId);
  }

  async #inTurn<Result>(
    call: Call,
    use: Use,
    wish: TabWish,
    work: (tabId: number, borrowed?: boolean) => Promise<Result>,
  ): Promise<Result> {
    // Calls that a client sends at once must find the tab that the first of them opens.
    const chosen = await this.#choices.take(call.client.id, call.signal, () =>
      chooseTab(this, this.#refs, call, use, wish),
    );
    const tabId = this.ownership.presentId(chosen.tabId);
    return this.#turns.take(tabId, call.signal, () => {
      call.meta.tabId = tabId;
      return work(tabId, chosen.borrowed);
    });
  }

  #prepare({ tab, call }: Page, use: Use): void {
    this.#fence.raise(tab);
    tab.control.beginCall();
    tab.person.beginCall(call.signal);
    if (use !== 'read') {
      this.front.lookAtFocus();
      tab.control.take();
      this.#popups.admitInput(tab.id);
    }
    if (leaves(use)) void tab.floods.catchUp('Network');
    tab.foreground.wake();
    tab.overrides.renew();
  }

  /** Fails once if the tab has left the page that the client means, and shows where it is. */
  async #refuseIfMoved(call: Call, use: Use, tabId: number): Promise<void> {
    const known = this.attachments.get(tabId);
    const url = known?.url ?? (await this.find(call, tabId)).url;
    if (!url || !this.#lastSeen.hasMoved(call.client, tabId, url, known, use === 'act')) return;
    const address = unwrapBlob(url);
    if (use === 'act') call.gate.refuseForbidden(address, `Tab ${tabId}`);
    this.#lastSeen.note(call.client, tabId, url);
    // This error is warning enough for leaving the page.
    if (use !== 'act') known?.person.forgetDraft();
    const shown = call.gate.allows(address)
      ? await this.#glance(call, tabId).catch(() => undefined)
      : undefined;
    throw new ToolError(
      'INTERRUPTED',
      `Tab ${tabId} has gone to ${call.gate.shown(address)} since your last call there, and the person may be using it. Nothing was done. To go on there, call again; browser_tabs with open gives you another tab.`,
      shown,
    );
  }

  async #glance(call: Call, tabId: number): Promise<string> {
    const attach = async (): Promise<Page> =>
      new Page(await this.#attach(call, 'read', tabId), call, this.#refs, attach);
    return showPage(await attach()).finally(() => this.attachments.release(tabId));
  }

  #driverOf(tabId: number): ClientInfo | undefined {
    return this.#drivers.get(tabId) ?? this.ownership.openerOf(tabId);
  }

  /** Attaches ahead of any call, since a dialog that opens before that can never be answered. */
  #watch(tabId: number, fenced: boolean, early: ((cdp: Cdp) => void) | undefined): void {
    const signal = AbortSignal.timeout(WATCH_MS);
    this.#turns
      .take(tabId, signal, async () => {
        const tab = await this.attachments.attach({ id: tabId, status: 'loading' }, signal, early);
        if (fenced) this.#fence.raise(tab);
        if (early) tab.control.take();
        this.attachments.release(tabId);
      })
      .catch(() => {});
  }

  async #attach(call: Call, use: Use, tabId: number) {
    const attached = this.attachments.get(tabId);
    const leaving = leaves(use);
    if (attached && !attached.broken && !leaving) {
      this.attachments.hold(tabId);
      return attached;
    }
    const tab = await this.find(call, tabId);
    // The agent may take its own tab away from a forbidden address, and do nothing else there.
    if (leaving && this.ownership.openerOf(tabId)) return revive(this.attachments, tab, call, { leaving });
    const place = placeOfTab(tabId);
    await (leaving
      ? call.gate.confirm({ kind: 'navigateTab', subject: tab.title }, place)
      : call.gate.visit(place));
    return revive(this.attachments, await this.find(call, tabId), call, { leaving });
  }
}

function leaves(use: Use): boolean {
  return use === 'navigate' || use === 'history';
}
