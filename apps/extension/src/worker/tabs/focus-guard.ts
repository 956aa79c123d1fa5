/** A window manager may focus a new window up to this long after it was created. */
const GUARD_MS = 1000;
/** A focus change up to this long before a popup is reported was caused by that popup. */
const POPUP_DELAY_MS = 50;
/** After undoing this many focus changes, assume that the person wants the change. */
const MAX_RETURNS = 3;
const NO_WINDOW = -1;

/**
 * Keeps the person's tab and window in front. Chrome always focuses whatever a page opens, so this switches back.
 * It works from cached state, because each query to the browser would let another keystroke go to the wrong window.
 */
export class FocusGuard {
  /** For each window, the active tab and the previously active one. */
  readonly #shown = new Map<number, { now: number; before?: number }>();
  /** The latest changes of focus. `NO_WINDOW` is another application. */
  #focus: { windowId: number; at: number }[] = [];
  #refreshing = false;
  #guard: { home: number; tabs: Set<number>; opened: boolean; until: number; returns: number } | undefined;

  /** @param onBroughtToFront Called when the person has brought a tab to the front. */
  constructor(private readonly onBroughtToFront: (tabId: number) => void) {
    void chrome.windows.getAll({ populate: true }).then((windows) => {
      for (const { windowId, id, active } of windows.flatMap(({ tabs = [] }) => tabs))
        if (active && id !== undefined && !this.#shown.has(windowId)) this.#shown.set(windowId, { now: id });
    });
    chrome.tabs.onActivated.addListener(({ windowId, tabId }) => {
      const { now, before } = this.#shown.get(windowId) ?? {};
      const wasUnwanted = now !== undefined && this.#active?.tabs.has(now);
      this.#shown.set(windowId, { now: tabId, before: wasUnwanted ? before : now });
      this.#returnTab(windowId);
      this.#notifyIfInFront(windowId);
    });
    chrome.windows.onFocusChanged.addListener((windowId) => {
      if (windowId === NO_WINDOW) return void setTimeout(() => this.refreshFocus(), POPUP_DELAY_MS * 4);
      this.#noteFocus(windowId, Date.now());
      this.#returnFocus(windowId);
      this.#notifyIfInFront(windowId);
    });
    chrome.windows.onRemoved.addListener((windowId) => this.#shown.delete(windowId));
  }

  /** Call before input. Chrome sometimes reports wrongly that no window has the focus, and may never correct that. */
  refreshFocus(): void {
    const at = Date.now();
    if (this.#refreshing) return;
    this.#refreshing = true;
    void chrome.windows
      .getLastFocused()
      .then(({ id = NO_WINDOW, focused }) => this.#noteFocus(focused ? id : NO_WINDOW, at - POPUP_DELAY_MS))
      .catch(() => {})
      .finally(() => {
        this.#refreshing = false;
      });
  }

  /**
   * Keeps these tabs from coming to the front for the next `GUARD_MS`.
   * @param opened A page has just opened a tab or window, so no other window may take the focus either.
   */
  defend(tabIds: number[], { opened }: { opened: boolean }): void {
    const before = Date.now() - POPUP_DELAY_MS;
    const home = this.#focus.findLast(({ at }) => at <= before)?.windowId ?? NO_WINDOW;
    const guard = this.#active ?? { home, tabs: new Set(), opened, until: 0, returns: 0 };
    this.#guard = Object.assign(guard, { until: Date.now() + GUARD_MS, returns: 0 });
    guard.opened ||= opened;
    for (const [windowId, { now }] of this.#shown) {
      if (!tabIds.includes(now)) continue;
      guard.tabs.add(now);
      this.#returnTab(windowId);
    }
    for (const tabId of tabIds) guard.tabs.add(tabId);
    this.#returnFocus(this.#focus.at(-1)?.windowId ?? NO_WINDOW);
  }

  /** Whether it is the tab that the person has in front, or had when they last used the browser. */
  isInFront(tabId: number): boolean {
    const home =
      this.#active?.home ?? this.#focus.findLast(({ windowId }) => windowId !== NO_WINDOW)?.windowId;
    return this.#shown.get(home ?? NO_WINDOW)?.now === tabId && !this.#active?.tabs.has(tabId);
  }

  async show(tabId: number): Promise<void> {
    this.#guard = undefined;
    const { windowId } = await chrome.tabs.get(tabId);
    const { state } = await chrome.windows.get(windowId);
    await chrome.tabs.update(tabId, { active: true });
    await chrome.windows.update(windowId, {
      focused: true,
      state: state === 'minimized' ? 'normal' : undefined,
    });
  }

  get #active() {
    const guard = this.#guard;
    return guard && Date.now() < guard.until ? guard : undefined;
  }

  #notifyIfInFront(windowId: number): void {
    const tabId = this.#shown.get(windowId)?.now;
    if (tabId !== undefined && this.isInFront(tabId)) this.onBroughtToFront(tabId);
  }

  #noteFocus(windowId: number, at: number): void {
    if (this.#focus.at(-1)?.windowId !== windowId) this.#focus = [...this.#focus.slice(-8), { windowId, at }];
  }

  #returnTab(windowId: number): void {
    const shown = this.#shown.get(windowId);
    if (shown?.before === undefined || !this.#active?.tabs.has(shown.now)) return;
    chrome.tabs.update(shown.before, { active: true }).catch(() => {});
  }

  #returnFocus(from: number): void {
    const guard = this.#active;
    if (!guard || from === guard.home || from === NO_WINDOW) return;
    const isPersonsChoice = !guard.opened && !guard.tabs.has(this.#shown.get(from)?.now ?? -1);
    if (isPersonsChoice || guard.returns++ >= MAX_RETURNS) return;
    const returned =
      guard.home === NO_WINDOW ? leave(from) : chrome.windows.update(guard.home, { focused: true });
    returned.catch(() => {});
  }
}

/** Gives the focus back to another application. On Linux, only minimising the window does that. */
function leave(windowId: number): Promise<unknown> {
  const isLinux = navigator.userAgent.includes('Linux');
  return chrome.windows.update(windowId, isLinux ? { state: 'minimized' } : { focused: false });
}
