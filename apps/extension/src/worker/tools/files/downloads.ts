import { ToolError } from '@nexus/protocol';
import { unwrapBlob } from '../../../shared/addresses.js';
import { ChangeEmitter } from '../../base/concurrency.js';
import { within } from '../../base/deadline.js';
import type { Tab } from '../../browser/tab.js';
import type { Call } from '../../page/call.js';
import type { Page, PageListener } from '../../page/page.js';
import type { RuleSource } from '../../policy/rule-source.js';
import { Download, type Item, PROMPT_MS } from './download.js';

/** An action waits this long for its download, so that a small file's path is in its own result. */
const FINISH_MS = PROMPT_MS + 500;
/** A navigation that turns into a download is cancelled first, and the download announced within this time. */
const ANNOUNCE_MS = 300;
/** For this long, a download from the address of a new window counts as its opener's. */
const WINDOW_MS = 60_000;
/** Progress, and the time that a prompt has been open, come with no event. */
const LOOK_MS = 250;
const MAX_KEPT = 100;

interface TabFacts {
  actedAt?: number;
  /** A navigation was cancelled since then. */
  cancelled?: boolean;
  window?: { url: string; at: number };
  /** The tab that opened this one, until this one shows a page or is acted in. */
  opener?: number;
}

/**
 * Follows the downloads that the agent causes. The protocol knows a download's tab and `chrome.downloads` its path,
 * and only the address joins the two. The person's other downloads are never shown.
 */
export class Downloads implements PageListener {
  readonly #changes = new ChangeEmitter();
  readonly #followed: Download[] = [];
  /** The latest items that belong to no tab so far, since either event may come first. */
  readonly #unclaimed = new Map<number, Item>();
  readonly #facts = new Map<number, TabFacts>();
  readonly #requested = new Map<string, Download>();

  constructor(
    private readonly ruleSource: RuleSource,
    private readonly tabOf: (tabId: number | undefined) => Tab | undefined,
  ) {
    chrome.debugger.onEvent.addListener(({ tabId }, method, params = {}) => {
      if (tabId === undefined) return;
      const url = 'url' in params ? String(params.url) : '';
      // A link that is opened in the background is announced as a navigation, and not as a window.
      const isNewTab = 'disposition' in params && params.disposition === 'newTab';
      if (method === 'Page.downloadWillBegin') this.#begin(tabId, url);
      else if (method === 'Page.windowOpen' || isNewTab) this.#expectFromWindow(tabId, url);
      else if (method === 'Network.loadingFailed' && 'type' in params && params.type === 'Document')
        if ('canceled' in params && params.canceled) this.#factsOf(tabId).cancelled = true;
    });
    chrome.webNavigation.onCreatedNavigationTarget.addListener(({ sourceTabId, tabId }) => {
      if (tabOf(sourceTabId)) this.#factsOf(tabId).opener = sourceTabId;
    });
    chrome.webNavigation.onCommitted.addListener(({ tabId, frameId, url }) => {
      const facts = this.#facts.get(tabId);
      if (facts && frameId === 0 && url !== 'about:blank') facts.opener = undefined;
    });
    chrome.downloads.onCreated.addListener((item) => this.#claim(item));
    chrome.downloads.onChanged.addListener(({ id }) => {
      const download = this.#followed.find(({ item }) => item?.id === id);
      if (download) void this.#refresh(download);
    });
    chrome.tabs.onRemoved.addListener((tabId) => this.#facts.delete(tabId));
  }

  /** Has the browser fetch an address, with its cookies. */
  request(call: Call, url: URL): Download {
    const download = new Download(url.href);
    this.#requested.set(call.client.id, download);
    this.#follow(download);
    chrome.downloads.download({ url: url.href, saveAs: false }).catch((error: unknown) => {
      if (download.item) return;
      const cause = ToolError.from(error).message;
      download.refusal = new ToolError('DOWNLOAD_FAILED', `The browser refused the download: ${cause}.`);
      this.#changes.notify();
    });
    return download;
  }

  /** Stops a download, and removes what it has saved. */
  async refuse(download: Download, refusal: ToolError): Promise<void> {
    download.refusal = refusal;
    if (!download.item) return;
    // A small file may be complete before it can be cancelled.
    await chrome.downloads.cancel(download.item.id).catch(() => {});
    await chrome.downloads.removeFile(download.item.id).catch(() => {});
  }

  /** The client's last download by address, unless it has been told the end of that. */
  leftOpen(call: Call): Download | undefined {
    const download = this.#requested.get(call.client.id);
    return download?.told ? undefined : download;
  }

  /** A tab's downloads, oldest first: those since its last action began, and those before. */
  ofTab(tabId: number): { latest: Download[]; earlier: Download[] } {
    const { actedAt = 0 } = this.#factsOf(tabId);
    const all = this.#followed.filter((download) => download.tabId === tabId);
    return {
      latest: all.filter(({ begunAt }) => begunAt >= actedAt),
      earlier: all.filter(({ begunAt }) => begunAt < actedAt),
    };
  }

  /** From now on, the tab's downloads are this action's. */
  actionStarted({ tab, call }: Page): undefined {
    Object.assign(this.#factsOf(tab.id), { actedAt: Date.now(), cancelled: false, opener: undefined });
    this.#requested.delete(call.client.id);
  }

  /** Adds what became of the action's downloads to the tab's events. */
  async beforeReport({ tab, call }: Page): Promise<void> {
    const begun = () => this.ofTab(tab.id).latest;
    if (this.#factsOf(tab.id).cancelled) await this.until(call, () => begun().length > 0, ANNOUNCE_MS);
    await this.until(call, () => begun().every(({ outcome }) => outcome), FINISH_MS);
    for (const download of begun()) if (!download.over) tab.addEvent(download.note);
  }

  /** Waits for a condition on downloads, for at most `ms` and never past the deadline. */
  async until(call: Call, condition: () => boolean, ms: number): Promise<boolean> {
    const end = Date.now() + within(call, ms);
    while (!(await this.#changes.until(condition, Math.min(LOOK_MS, end - Date.now()), call.signal))) {
      await Promise.all(this.#followed.filter(({ over }) => !over).map((open) => this.#refresh(open)));
      if (Date.now() >= end) return condition();
    }
    return true;
  }

  #factsOf(tabId: number): TabFacts {
    const facts = this.#facts.get(tabId) ?? {};
    this.#facts.set(tabId, facts);
    return facts;
  }

  #begin(tabId: number, url: string): void {
    const { opener } = this.#factsOf(tabId);
    if (opener === undefined) {
      this.#follow(new Download(url, tabId));
      this.#claimListed(url);
    } else this.#expectFromWindow(opener, url);
  }

  #expectFromWindow(tabId: number, url: string): void {
    this.#factsOf(tabId).window = { url, at: Date.now() };
    this.#claimListed(url);
  }

  #follow(download: Download): void {
    if (this.#followed.push(download) > MAX_KEPT) this.#followed.shift();
    this.#changes.notify();
  }

  #claimListed(url: string): void {
    const item = [...this.#unclaimed.values()].find((candidate) => isFrom(candidate, url));
    if (item) this.#claim(item);
  }

  #claim(item: Item): void {
    const download =
      this.#followed.find((known) => !known.item && !known.over && isFrom(item, known.url)) ??
      this.#followFromWindow(item);
    if (download) this.#join(download, item);
    else {
      this.#unclaimed.set(item.id, item);
      setTimeout(() => this.#unclaimed.delete(item.id), PROMPT_MS);
    }
  }

  /** A new window that leads to a file closes again, often before the protocol could tell of it. */
  #followFromWindow(item: Item): Download | undefined {
    for (const [tabId, facts] of this.#facts) {
      const { window } = facts;
      if (!window || Date.now() - window.at > WINDOW_MS || !isFrom(item, window.url)) continue;
      facts.window = undefined;
      const download = new Download(window.url, tabId);
      this.#follow(download);
      return download;
    }
    return undefined;
  }

  #join(download: Download, item: Item): void {
    this.#unclaimed.delete(item.id);
    download.item = item;
    // What a page made itself as a `data:` address comes from no other site.
    const [reason] = [item.url, item.finalUrl]
      .map(unwrapBlob)
      .flatMap((url) => (url.startsWith('http') && this.ruleSource.offLimitsBecause(url)) || []);
    if (reason)
      void this.refuse(
        download,
        new ToolError('BLOCKED', `The address of the download is off limits: ${reason}.`),
      );
    void this.#refresh(download);
  }

  async #refresh(download: Download): Promise<void> {
    if (!download.item) return;
    const [item] = await chrome.downloads.search({ id: download.item.id });
    if (item) download.item = item;
    else if (!download.over)
      download.refusal = new ToolError('DOWNLOAD_FAILED', 'The download was cancelled in the browser.');
    if (download.over && download.tabId !== undefined && !download.told) {
      download.told = true;
      this.tabOf(download.tabId)?.addEvent(download.note);
    }
    this.#changes.notify();
  }
}

/** The browser shortens long `data:` addresses in its list. */
function isFrom({ url, finalUrl }: Item, address: string): boolean {
  const key = (text: string) => text.slice(0, 1000).replace(/#.*/s, '');
  return key(url) === key(address) || key(finalUrl) === key(address);
}
