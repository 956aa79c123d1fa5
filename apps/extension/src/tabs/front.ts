/** A window manager may hand a new window the focus this long after it was made. */
const GUARD_MS = 1000;
/** A change of focus this shortly before the news of a popup is already the popup's doing. */
const NEWS_DELAY_MS = 50;
/** After that many, it is the person who wants to go there. */
const MAX_RETURNS = 3;
const NO_WINDOW = -1;

/**
 * Keeps the person's tab and window in front. Chrome brings forward whatever a page opens, and has no way to prevent
 * that, so it is undone from what is known already: each further question to the browser would cost another key.
 */
export class Front {
  /** For each window, the tab in front and the one that was before it. */
  readonly #shown = new Map<number, { now: number; before?: number }>();
  /** The latest changes of focus. `NO_WINDOW` is another application. */
  #focus: { windowId: number; at: number }[] = [];
  #guard: { home: number; tabs: Set<number>; until: number; returns: number } | undefined;

  constructor() {
    void chrome.windows.getAll({ populate: true }).then((windows) => {
      for (const { windowId, id, active } of windows.flatMap(({ tabs = [] }) => tabs))
        if (active && id !== undefined && !this.#shown.has(windowId)) this.#shown.set(windowId, { now: id });
      this.#focus.unshift({ windowId: windows.find(({ focused }) => focused)?.id ?? NO_WINDOW, at: 0 });
    });
    chrome.tabs.onActivated.addListener(({ windowId, tabId }) => {
      const { now, before } = this.#shown.get(windowId) ?? {};
      const wasUnwanted = now !== undefined && this.#active?.tabs.has(now);
      this.#shown.set(windowId, { now: tabId, before: wasUnwanted ? before : now });
      this.#returnTab(windowId);
    });
    chrome.windows.onFocusChanged.addListener((windowId) => {
      this.#focus = [...this.#focus.slice(-8), { windowId, at: Date.now() }];
      this.#returnFocus(windowId);
    });
    chrome.windows.onRemoved.addListener((windowId) => this.#shown.delete(windowId));
  }

  /** For a moment, no other window may take the focus, and these tabs may not come to the front. */
  defend(...tabIds: number[]): void {
    const before = Date.now() - NEWS_DELAY_MS;
    const home = this.#focus.findLast(({ at }) => at < before)?.windowId ?? NO_WINDOW;
    const guard = this.#active ?? { home, tabs: new Set(), until: 0, returns: 0 };
    this.#guard = Object.assign(guard, { until: Date.now() + GUARD_MS });
    for (const [windowId, { now }] of this.#shown) {
      if (!tabIds.includes(now)) continue;
      guard.tabs.add(now);
      this.#returnTab(windowId);
    }
    for (const tabId of tabIds) guard.tabs.add(tabId);
    this.#returnFocus(this.#focus.at(-1)?.windowId ?? NO_WINDOW);
  }

  isInFront(tabId: number): boolean {
    return [...this.#shown.values()].some(({ now }) => now === tabId);
  }

  /** Shows a tab to the person. */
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

  #returnTab(windowId: number): void {
    const shown = this.#shown.get(windowId);
    if (shown?.before === undefined || !this.#active?.tabs.has(shown.now)) return;
    chrome.tabs.update(shown.before, { active: true }).catch(() => {});
  }

  #returnFocus(from: number): void {
    const guard = this.#active;
    if (!guard || from === guard.home || from === NO_WINDOW || guard.returns++ >= MAX_RETURNS) return;
    const [windowId, focused] = guard.home === NO_WINDOW ? [from, false] : [guard.home, true];
    chrome.windows.update(windowId, { focused }).catch(() => {});
  }
}
