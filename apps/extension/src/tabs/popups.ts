import type { ClientInfo } from '@nexus/protocol';
import type { Attachments } from './attachments.js';
import type { TabOpener } from './opening.js';

/** Hands a tab that a page opens to the client that drives the page, and leaves the person where they were. */
export class Popups {
  /** For each window, the tab in front and the one that was before it. */
  readonly #shown = new Map<number, { now: number; before?: number }>();

  constructor(
    attachments: Attachments,
    opener: TabOpener,
    driverOf: (tabId: number) => ClientInfo | undefined,
    watch: (tabId: number, sourceTabId: number) => void,
  ) {
    void chrome.tabs.query({ active: true }).then((tabs) => {
      for (const { windowId, id } of tabs)
        if (id !== undefined && !this.#shown.has(windowId)) this.#shown.set(windowId, { now: id });
    });
    chrome.tabs.onActivated.addListener(({ windowId, tabId }) => {
      this.#shown.set(windowId, { now: tabId, before: this.#shown.get(windowId)?.now });
    });
    chrome.windows.onRemoved.addListener((windowId) => this.#shown.delete(windowId));
    chrome.webNavigation.onCreatedNavigationTarget.addListener(({ sourceTabId, tabId }) => {
      const source = attachments.get(sourceTabId);
      const client = driverOf(sourceTabId);
      if (!source || !client) return;
      opener.adopt(client, tabId);
      watch(tabId, sourceTabId);
      source.popupsExpected = Math.max(source.popupsExpected - 1, 0);
      source.tell(`opened tab ${tabId}; pass tabId ${tabId} to work in it`);
      this.#stepBack(tabId, sourceTabId).catch(() => {});
    });
  }

  /** The browser brings a new tab to the front. That is right only if the person was watching its opener. */
  async #stepBack(popupId: number, sourceId: number): Promise<void> {
    const { windowId, active } = await chrome.tabs.get(popupId);
    const shown = this.#shown.get(windowId);
    const before = shown?.now === popupId ? shown.before : shown?.now;
    if (active && before !== undefined && before !== sourceId)
      await chrome.tabs.update(before, { active: true });
  }
}
