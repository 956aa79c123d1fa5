import type { ClientInfo } from '@nexus/protocol';
import type { Call } from '../calls/call.js';
import { Turns } from '../calls/turns.js';
import type { Authority } from '../policy/authority.js';
import { siteAt } from '../policy/decision.js';
import { Recording } from '../recording/recording.js';
import { Attachments, closed } from './attachments.js';
import { chooseTab, type TabWish, type Use } from './choosing.js';
import { Fence } from './fence.js';
import { despiteDetaching, owningUp } from './interruptions.js';
import { TabOpener } from './opening.js';
import { Ownership } from './ownership.js';
import { Page } from './page.js';
import { placeOfTab } from './places.js';
import { Popups } from './popups.js';
import { RefBook } from './ref-book.js';
import { revive } from './revival.js';
import { withheld } from './withholding.js';

const WATCH_MS = 5000;

export type BrowserTab = chrome.tabs.Tab & { id: number };

/** Finds the tab that a call means, and lends it to one call at a time. */
export class Tabs {
  readonly ownership = new Ownership();
  readonly attachments: Attachments;
  readonly opener = new TabOpener(this.ownership);
  readonly ready: Promise<unknown>;
  readonly #refs = new RefBook();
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
    this.attachments = new Attachments((address) => authority.offLimitsBecause(address) !== undefined);
    // In a tab that an earlier worker left attached, nobody would resume new workers and frames, or end an emulation.
    const leftovers = this.attachments.detachAll();
    this.ready = Promise.all([this.ownership.load(), this.#refs.load(), leftovers]);
    new Popups(
      this.attachments,
      this.opener,
      (tabId) => this.#driverOf(tabId),
      // A login that the person was handed may go on in a popup.
      (tabId, source) => this.#watch(tabId, { fenced: !authority.isHandedOver(source) }),
    );
    chrome.tabs.onRemoved.addListener(async (tabId) => {
      await this.ready;
      this.ownership.forget(tabId);
      this.#refs.forgetTab(tabId);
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
      let page: Page;
      const attach = async (purpose: Use): Promise<Page> => {
        page = new Page(await this.#attach(call, purpose, tabId), call, this.#refs, () => attach('read'));
        this.#fence.raise(page.tab);
        page.tab.foreground.wake();
        page.tab.overrides.renew();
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
        call.meta.site = siteAt(page.tab.frames.addressOf(page.top));
        page.tab.requests.acting = false;
        if (!page.tab.dialog) page.tab.reportedLoads = page.top.loads;
        this.#drivers.delete(tabId);
        this.attachments.release(tabId);
      }
    });
  }

  /** Keeps other calls off the tab during `work`, without touching its page. */
  hold<Result>(call: Call, wish: TabWish, work: (tab: BrowserTab) => Promise<Result>): Promise<Result> {
    return this.#inTurn(call, 'act', wish, async (tabId) => {
      const tab = await this.find(call, tabId);
      this.ownership.makeCurrent(call.client, tabId);
      return work(tab);
    });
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

  #driverOf(tabId: number): ClientInfo | undefined {
    return this.#drivers.get(tabId) ?? this.ownership.openerOf(tabId);
  }

  /** Attaches ahead of any call, since a dialog that opens before that can never be answered. */
  #watch(tabId: number, { fenced }: { fenced: boolean }): void {
    const signal = AbortSignal.timeout(WATCH_MS);
    this.#turns
      .take(tabId, signal, async () => {
        const tab = await this.attachments.attach({ id: tabId, status: 'loading' }, signal);
        if (fenced) this.#fence.raise(tab);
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
