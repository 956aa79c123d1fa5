import type { ClientInfo } from '@nexus/protocol';
import type { Attachments } from '../browser/attachments.js';
import type { Cdp } from '../browser/cdp.js';
import { Prompts } from '../browser/prompts.js';
import type { FocusGuard } from './focus-guard.js';
import type { TabOpener } from './groups.js';

/** How long a popup ignores input, since the person's keystrokes are meant for their own window. */
const IGNORE_INPUT_MS = 1000;

/** Assigns a tab that a page opens to the client that drives the page, and keeps the person's focus where it was. */
export class Popups {
  /** The tab that opened each popup. */
  readonly #sources = new Map<number, number>();
  /** The popups that are ignoring input. */
  readonly #ignoring = new Map<number, { cdp: Cdp; timer: ReturnType<typeof setTimeout> }>();

  /** @param watch Attaches to a popup. `early` is given unless it was the person who opened it. */
  constructor(
    private readonly attachments: Attachments,
    opener: TabOpener,
    private readonly focusGuard: FocusGuard,
    driverOf: (tabId: number) => ClientInfo | undefined,
    watch: (tabId: number, sourceTabId: number, early?: (cdp: Cdp) => void) => void,
  ) {
    chrome.webNavigation.onCreatedNavigationTarget.addListener(({ sourceTabId, tabId }) => {
      const source = attachments.get(sourceTabId);
      const client = driverOf(sourceTabId);
      if (source?.control.heldByAgent) focusGuard.defend([tabId], { opened: true });
      if (!source || !client) return;
      this.#sources.set(tabId, sourceTabId);
      opener.adopt(client, tabId);
      watch(tabId, sourceTabId, source.control.heldByAgent ? this.#prepare : undefined);
      source.popupsExpected = Math.max(source.popupsExpected - 1, 0);
      source.addEvent(`opened tab ${tabId}; pass tabId ${tabId} to work in it`);
    });
    chrome.tabs.onRemoved.addListener((tabId) => this.#sources.delete(tabId));
  }

  /** Call before acting in a tab, because a popup that ignores the person's input ignores ours too. */
  allowInput(tabId: number): void {
    const { cdp, timer } = this.#ignoring.get(tabId) ?? {};
    clearTimeout(timer);
    cdp?.post('Input.setIgnoreInputEvents', { ignore: false });
    this.#ignoring.delete(tabId);
  }

  /** Call before input to a tab, because its page may respond by focusing its opener or one of its popups. */
  keepRelatedTabsBehind(tabId: number): void {
    const relatives = [...this.#sources].flatMap(([popup, source]) =>
      source === tabId ? popup : popup === tabId ? source : [],
    );
    const behind = relatives.filter((id) => !this.focusGuard.isInFront(id));
    if (behind.length > 0) this.focusGuard.defend(behind, { opened: false });
    for (const tab of behind.map((id) => this.attachments.get(id)))
      if (tab?.control.heldByAgent && !tab.control.busy) this.#ignoreInput(tab.cdp);
  }

  #ignoreInput(cdp: Cdp): void {
    const known = this.#ignoring.get(cdp.tabId);
    if (!known) cdp.post('Input.setIgnoreInputEvents', { ignore: true });
    clearTimeout(known?.timer);
    const timer = setTimeout(() => this.allowInput(cdp.tabId), IGNORE_INPUT_MS);
    this.#ignoring.set(cdp.tabId, { cdp, timer });
  }

  readonly #prepare = (cdp: Cdp): void => {
    this.#ignoreInput(cdp);
    Prompts.hookEarly(cdp);
  };
}
