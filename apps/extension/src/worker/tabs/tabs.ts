import type { ClientInfo } from '@nexus/protocol';
import { unwrapBlob } from '../../shared/addresses.js';
import { type Perform, runAction } from '../actions/run-action.js';
import { checkStepRequests } from '../actions/step-requests.js';
import type { ActionOptions } from '../actions/wait-for-effects.js';
import { showPage } from '../actions/wait-for-load.js';
import { KeyedMutex } from '../base/concurrency.js';
import { Attachments, type BrowserTab } from '../browser/attachments.js';
import type { Cdp } from '../browser/cdp.js';
import { tabClosedError } from '../browser/errors.js';
import { RefRegistry } from '../browser/ref-registry.js';
import type { Tab } from '../browser/tab.js';
import { approvalTargetOfTab } from '../page/access.js';
import type { Call } from '../page/call.js';
import { Cursors } from '../page/cursors.js';
import { Page, type PageListener, type Source } from '../page/page.js';
import { PartialFailure, type ToolReport } from '../page/report.js';
import { retryOnDetach, retryOnNavigation } from '../page/retry.js';
import { siteAt } from '../policy/decision.js';
import type { RuleSource } from '../policy/rule-source.js';
import { watchPersonsNavigation, watchSignIns } from './browser-events.js';
import { chooseTab, type TabRequest, type Use } from './choose-tab.js';
import { FocusGuard } from './focus-guard.js';
import { Groups, TabOpener } from './groups.js';
import { NavigationBlocker } from './navigation-blocker.js';
import { flagUncertainOutcome, withholdUntilAllowed } from './outcome.js';
import { LastSeen, Ownership } from './ownership.js';
import { Popups } from './popups.js';
import { recoverTab } from './recovery.js';

const POPUP_ATTACH_MS = 5000;
const RELEASE_MS = 1000;

/** Chooses the tab for each call, and runs the calls on a tab one at a time. */
export class Tabs {
  readonly ownership = new Ownership();
  readonly attachments: Attachments;
  readonly groups = new Groups(this.ownership);
  readonly opener = new TabOpener(this.ownership, this.groups);
  readonly focusGuard = new FocusGuard((tabId) => this.attachments.get(tabId)?.prompts.showHeld());
  readonly cursors = new Cursors<Source>();
  readonly ready: Promise<unknown>;
  readonly refs = new RefRegistry();
  readonly #listeners: PageListener[] = [];
  readonly #lastSeen = new LastSeen();
  readonly #popups: Popups;
  readonly #tabMutex = new KeyedMutex<number>();
  readonly #choiceMutex = new KeyedMutex<string>();
  readonly #drivers = new Map<number, ClientInfo>();
  readonly #blocker: NavigationBlocker;

  constructor(ruleSource: RuleSource) {
    this.#blocker = new NavigationBlocker(
      ruleSource,
      (tabId) => this.attachments.get(tabId),
      (tabId) => !!this.#driverOf(tabId) && !ruleSource.isHandedOver(tabId),
    );
    const isOffLimits = (address: string) => ruleSource.offLimitsBecause(address) !== undefined;
    this.attachments = new Attachments(isOffLimits, ({ id, person, prompts }) => {
      person.onAgentPress = () => this.#popups.keepRelatedTabsBehind(id);
      prompts.onWindow = () => this.focusGuard.defend([], { opened: true });
      prompts.isInFront = () => this.focusGuard.isInFront(id);
    });
    // Detach tabs left from before a restart. Nothing would resume their new workers and frames, or end emulation.
    const leftovers = this.attachments.detachAll();
    this.ready = Promise.all([this.ownership.ready, this.refs.load(), this.#lastSeen.ready, leftovers]);
    this.#popups = new Popups(
      this.attachments,
      this.opener,
      this.focusGuard,
      (tabId) => this.#driverOf(tabId),
      // A login that was handed over to the person may continue in a popup, so that popup is not blocked.
      (tabId, source, early) => this.#attachPopup(tabId, !ruleSource.isHandedOver(source), early),
    );
    watchSignIns(this.attachments, isOffLimits);
    watchPersonsNavigation(this.attachments, this.focusGuard);
    chrome.tabs.onRemoved.addListener(async (tabId) => {
      await this.ready;
      this.ownership.forget(tabId);
      this.refs.forgetTab(tabId);
      this.#lastSeen.forgetTab(tabId);
      ruleSource.forgetTab(tabId);
    });
    for (const moved of [chrome.webNavigation.onCommitted, chrome.webNavigation.onHistoryStateUpdated])
      moved.addListener(({ tabId, frameId }) => frameId === 0 && ruleSource.forgetPage(tabId));
    chrome.tabs.onReplaced.addListener(async (added, removed) => {
      await this.ready;
      this.ownership.rename(removed, added);
    });
  }

  subscribe(...listeners: PageListener[]): void {
    this.#listeners.push(...listeners);
  }

  /** Reads the call's page, and retries if a navigation replaces the document meanwhile. */
  read(call: Call, read: (page: Page) => Promise<ToolReport>): Promise<ToolReport> {
    return this.use(call, 'read', (page) => retryOnNavigation(page, () => read(page)));
  }

  /** Sends input to the call's page, and reports what the page did. */
  act(call: Call, options: ActionOptions, perform: Perform): Promise<ToolReport> {
    return this.use(call, 'act', (page) => runAction(page, options, perform));
  }

  /** Reports the first part of a tab's page. The tab does not become the client's current one. */
  show(call: Call, tabId: number): Promise<ToolReport> {
    return this.use(call, { use: 'read', tabId, borrowed: true }, (page) =>
      retryOnNavigation(page, () => showPage(page)),
    );
  }

  /** Runs `work` in the call's tab, once earlier calls on that tab are done. */
  use(call: Call, request: Use | TabRequest, work: (page: Page) => Promise<ToolReport>): Promise<ToolReport> {
    const wanted = typeof request === 'string' ? { use: request } : request;
    const { use } = wanted;
    return this.#withTabLock(call, wanted, async (tabId, borrowed) => {
      if (use !== 'read' && !wanted.anyPage) await this.#refuseIfMoved(call, use, tabId);
      if (leaves(use)) this.attachments.get(tabId)?.person.protectDraft();
      let page: Page;
      const attach = async (purpose: Use): Promise<Page> => {
        page = this.#pageOf(await this.#attach(call, purpose, tabId), call, () => attach('read'));
        this.#prepare(page, use);
        return page;
      };
      page = await attach(use);
      if (!borrowed) this.ownership.makeCurrent(call.client, tabId);
      this.#drivers.set(tabId, call.client);
      try {
        if (!leaves(use)) await page.approveAction();
        if (use !== 'read') await this.#releaseButtons(page, wanted);
        const { site } = call.meta;
        const act = async (page: Page) => {
          const report = await (call.step ? checkStepRequests(page, work) : work(page));
          if (use === 'act') call.doneAt ??= { site };
          return report;
        };
        const outcome = withholdUntilAllowed(
          use === 'read' ? retryOnDetach(page, work) : flagUncertainOutcome(page, act),
          () => page,
        );
        const [settled] = await Promise.allSettled([outcome]);
        for (const listener of this.#listeners) await listener.afterCall?.(page, settled);
        return await outcome;
      } finally {
        const { tab } = page;
        call.meta.site = siteAt(tab.frames.addressOf(page.top));
        tab.requests.acting = false;
        tab.writes.endCall();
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
  handOver<Result>(call: Call, work: (tab: BrowserTab) => Promise<Result>): Promise<Result> {
    return this.#withTabLock(call, { use: 'act' }, async (tabId) => {
      const tab = await this.find(call, tabId);
      this.ownership.makeCurrent(call.client, tabId);
      this.attachments.get(tabId)?.control.giveBack();
      return work(tab).finally(() => this.attachments.get(tabId)?.person.forget());
    });
  }

  /** Throws once if the person has navigated the tab or entered text in it. */
  async checkClosable(call: Call, tabId: number): Promise<void> {
    this.#checkFree(tabId);
    await this.#refuseIfMoved(call, 'navigate', tabId);
    this.attachments.get(tabId)?.person.protectDraft();
  }

  async find(call: Call, tabId: number): Promise<BrowserTab> {
    const tab = await chrome.tabs.get(tabId).catch(() => undefined);
    if (tab) return { ...tab, id: tabId };
    if (this.ownership.currentOf(call.client) === tabId) this.ownership.makeCurrent(call.client, null);
    throw tabClosedError(tabId);
  }

  async #withTabLock<Result>(
    call: Call,
    wanted: TabRequest,
    work: (tabId: number, borrowed?: boolean) => Promise<Result>,
  ): Promise<Result> {
    // Choose one at a time, so that a client's parallel calls all find the tab that the first one opens.
    const chosen = await this.#choiceMutex.take(call.client.id, call.signal, () =>
      chooseTab(this, this.refs, call, wanted),
    );
    const tabId = this.ownership.presentId(chosen.tabId);
    return this.#tabMutex.take(tabId, call.signal, () => {
      call.meta.tabId = tabId;
      this.#checkFree(tabId);
      return work(tabId, chosen.borrowed);
    });
  }

  #checkFree(tabId: number): void {
    for (const listener of this.#listeners) listener.beforeUse?.(tabId);
  }

  #prepare({ tab, call }: Page, use: Use): void {
    // Attaching may have waited for the person's approval.
    this.#checkFree(tab.id);
    this.#blocker.enable(tab);
    tab.control.beginCall();
    tab.person.beginCall(call.signal);
    if (use !== 'read') {
      this.focusGuard.refreshFocus();
      tab.control.take();
      this.#popups.allowInput(tab.id);
    }
    if (leaves(use)) void tab.floods.catchUp('Network');
    tab.foreground.wake();
    tab.overrides.beforeCall();
  }

  /** Releases a mouse button that is still down in this tab, or that the client has left down in another. */
  async #releaseButtons({ tab, call }: Page, { keepsButton }: TabRequest): Promise<void> {
    for (const each of this.attachments.all()) {
      const { held } = each.pointer;
      const isOwn = held?.clientId === call.client.id;
      if (!held || (each === tab ? isOwn && keepsButton : !isOwn || each.control.busy)) continue;
      call.notes.push(`the mouse button was still down in tab ${each.id}, and was released first`);
      const released = tab.changes.track(held.letGo());
      await tab.changes.until(() => released() || !!each.dialog, RELEASE_MS, call.signal);
    }
  }

  /** Throws once if the tab has left the page that the client last saw. The error shows the new page. */
  async #refuseIfMoved(call: Call, use: Use, tabId: number): Promise<void> {
    const known = this.attachments.get(tabId);
    const url = known?.url ?? (await this.find(call, tabId)).url;
    if (!url || !this.#lastSeen.hasMoved(call.client, tabId, url, known, use === 'act')) return;
    const address = unwrapBlob(url);
    if (use === 'act') call.gate.refuseForbidden(address, `Tab ${tabId}`);
    this.#lastSeen.note(call.client, tabId, url);
    // This error already warns the client, so a second one about the person's unsaved text is not needed.
    if (use !== 'act') known?.person.forgetDraft();
    const shown = call.gate.allows(address)
      ? await this.#showCurrentPage(call, tabId).catch(() => undefined)
      : undefined;
    throw new PartialFailure(
      'INTERRUPTED',
      `Tab ${tabId} has gone to ${call.gate.displayAddress(address)} since your last call there, and the person may be using it. Nothing was done. To go on there, call again; browser_tabs with open gives you another tab.`,
      shown,
    );
  }

  async #showCurrentPage(call: Call, tabId: number): Promise<ToolReport> {
    const attach = async (): Promise<Page> =>
      this.#pageOf(await this.#attach(call, 'read', tabId), call, attach);
    return showPage(await attach()).finally(() => this.attachments.release(tabId));
  }

  #pageOf(tab: Tab, call: Call, reattach: () => Promise<Page>): Page {
    const context = { refs: this.refs, cursors: this.cursors, listeners: this.#listeners, reattach };
    return new Page(tab, call, context);
  }

  #driverOf(tabId: number): ClientInfo | undefined {
    return this.#drivers.get(tabId) ?? this.ownership.openerOf(tabId);
  }

  /** Attaches to a popup before any call does, because a dialog that opens before attaching can never be answered. */
  #attachPopup(tabId: number, blocked: boolean, early: ((cdp: Cdp) => void) | undefined): void {
    const signal = AbortSignal.timeout(POPUP_ATTACH_MS);
    this.#tabMutex
      .take(tabId, signal, async () => {
        const tab = await this.attachments.attach({ id: tabId, status: 'loading' }, signal, early);
        if (blocked) this.#blocker.enable(tab);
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
    // The agent may navigate its own tab away from an off-limits address, but do nothing else there.
    if (leaving && this.ownership.openerOf(tabId))
      return recoverTab(this.attachments, tab, call, { leaving });
    const place = approvalTargetOfTab(tabId);
    await (leaving
      ? call.gate.confirm({ kind: 'navigateTab', subject: tab.title }, place)
      : call.gate.requestSite(place));
    return recoverTab(this.attachments, await this.find(call, tabId), call, { leaving });
  }
}

function leaves(use: Use): boolean {
  return use === 'navigate' || use === 'history';
}
