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
/** A navigation that becomes a download is cancelled first. The download's event follows within this time. */
const ANNOUNCE_MS = 300;
/** For this long, a download from a new window's URL is attributed to the tab that opened the window. */
const WINDOW_MS = 60_000;
/** No event reports a download's progress, or how long a prompt has been open. */
const POLL_MS = 250;
const MAX_KEPT = 100;

interface TabState {
  actedAt?: number;
  /** A navigation has been cancelled since `actedAt`. */
  cancelled?: boolean;
  window?: { url: string; at: number };
  /** The tab that opened this one. It is cleared once this tab commits a page or receives an action. */
  opener?: number;
}

/**
 * Tracks the downloads that the agent causes. CDP reports a download's tab, `chrome.downloads` reports its path, and
 * the URL is all that links the two. The person's own downloads are never shown.
 */
export class Downloads implements PageListener {
  readonly #changes = new ChangeEmitter();
  readonly #tracked: Download[] = [];
  /** Recent items that match no tab yet. The CDP event and the `chrome.downloads` event can come in either order. */
  readonly #unclaimed = new Map<number, Item>();
  readonly #tabs = new Map<number, TabState>();
  readonly #requested = new Map<string, Download>();

  constructor(
    private readonly ruleSource: RuleSource,
    private readonly tabOf: (tabId: number | undefined) => Tab | undefined,
  ) {
    chrome.debugger.onEvent.addListener(({ tabId }, method, params = {}) => {
      if (tabId === undefined) return;
      const url = 'url' in params ? String(params.url) : '';
      // CDP reports a link that opens in a background tab as a navigation, not as `Page.windowOpen`.
      const isNewTab = 'disposition' in params && params.disposition === 'newTab';
      if (method === 'Page.downloadWillBegin') this.#begin(tabId, url);
      else if (method === 'Page.windowOpen' || isNewTab) this.#expectFromWindow(tabId, url);
      else if (method === 'Network.loadingFailed' && 'type' in params && params.type === 'Document')
        if ('canceled' in params && params.canceled) this.#stateOf(tabId).cancelled = true;
    });
    chrome.webNavigation.onCreatedNavigationTarget.addListener(({ sourceTabId, tabId }) => {
      if (tabOf(sourceTabId)) this.#stateOf(tabId).opener = sourceTabId;
    });
    chrome.webNavigation.onCommitted.addListener(({ tabId, frameId, url }) => {
      const state = this.#tabs.get(tabId);
      if (state && frameId === 0 && url !== 'about:blank') state.opener = undefined;
    });
    chrome.downloads.onCreated.addListener((item) => this.#claim(item));
    chrome.downloads.onChanged.addListener(({ id }) => {
      const download = this.#tracked.find(({ item }) => item?.id === id);
      if (download) void this.#refresh(download);
    });
    chrome.tabs.onRemoved.addListener((tabId) => this.#tabs.delete(tabId));
  }

  /** Downloads a URL with the browser's cookies. */
  request(call: Call, url: URL): Download {
    const download = new Download(url.href);
    this.#requested.set(call.client.id, download);
    this.#track(download);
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

  /** Returns the client's last download by URL, unless its outcome has already been reported. */
  unreported(call: Call): Download | undefined {
    const download = this.#requested.get(call.client.id);
    return download?.reported ? undefined : download;
  }

  /** A tab's downloads, oldest first: those since its last action began, and those before. */
  ofTab(tabId: number): { latest: Download[]; earlier: Download[] } {
    const { actedAt = 0 } = this.#stateOf(tabId);
    const all = this.#tracked.filter((download) => download.tabId === tabId);
    return {
      latest: all.filter(({ begunAt }) => begunAt >= actedAt),
      earlier: all.filter(({ begunAt }) => begunAt < actedAt),
    };
  }

  /** Downloads that start in the tab from now on are attributed to this action. */
  actionStarted({ tab, call }: Page): undefined {
    Object.assign(this.#stateOf(tab.id), { actedAt: Date.now(), cancelled: false, opener: undefined });
    this.#requested.delete(call.client.id);
  }

  /** Waits briefly for the action's downloads, and adds their status to the tab's events. */
  async beforeReport({ tab, call }: Page): Promise<void> {
    const begun = () => this.ofTab(tab.id).latest;
    if (this.#stateOf(tab.id).cancelled) await this.until(call, () => begun().length > 0, ANNOUNCE_MS);
    await this.until(call, () => begun().every(({ outcome }) => outcome), FINISH_MS);
    for (const download of begun()) if (!download.ended) tab.addEvent(download.note);
  }

  /** Waits for a condition on downloads, for at most `ms` and never past the deadline. */
  async until(call: Call, condition: () => boolean, ms: number): Promise<boolean> {
    const end = Date.now() + within(call, ms);
    while (!(await this.#changes.until(condition, Math.min(POLL_MS, end - Date.now()), call.signal))) {
      await Promise.all(this.#tracked.filter(({ ended }) => !ended).map((open) => this.#refresh(open)));
      if (Date.now() >= end) return condition();
    }
    return true;
  }

  #stateOf(tabId: number): TabState {
    const state = this.#tabs.get(tabId) ?? {};
    this.#tabs.set(tabId, state);
    return state;
  }

  #begin(tabId: number, url: string): void {
    const { opener } = this.#stateOf(tabId);
    if (opener === undefined) {
      this.#track(new Download(url, tabId));
      this.#claimListed(url);
    } else this.#expectFromWindow(opener, url);
  }

  #expectFromWindow(tabId: number, url: string): void {
    this.#stateOf(tabId).window = { url, at: Date.now() };
    this.#claimListed(url);
  }

  #track(download: Download): void {
    if (this.#tracked.push(download) > MAX_KEPT) this.#tracked.shift();
    this.#changes.notify();
  }

  #claimListed(url: string): void {
    const item = [...this.#unclaimed.values()].find((candidate) => isFrom(candidate, url));
    if (item) this.#claim(item);
  }

  #claim(item: Item): void {
    const download =
      this.#tracked.find((known) => !known.item && !known.ended && isFrom(item, known.url)) ??
      this.#trackFromWindow(item);
    if (download) this.#join(download, item);
    else {
      this.#unclaimed.set(item.id, item);
      setTimeout(() => this.#unclaimed.delete(item.id), PROMPT_MS);
    }
  }

  /** A new window whose URL is a download closes itself, often before CDP has reported the download. */
  #trackFromWindow(item: Item): Download | undefined {
    for (const [tabId, state] of this.#tabs) {
      const { window } = state;
      if (!window || Date.now() - window.at > WINDOW_MS || !isFrom(item, window.url)) continue;
      state.window = undefined;
      const download = new Download(window.url, tabId);
      this.#track(download);
      return download;
    }
    return undefined;
  }

  #join(download: Download, item: Item): void {
    this.#unclaimed.delete(item.id);
    download.item = item;
    // Only http(s) URLs are checked: a `data:` URL is made by the page itself, and comes from no other site.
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
    else if (!download.ended)
      download.refusal = new ToolError('DOWNLOAD_FAILED', 'The download was cancelled in the browser.');
    if (download.ended && download.tabId !== undefined && !download.reported) {
      download.reported = true;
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
