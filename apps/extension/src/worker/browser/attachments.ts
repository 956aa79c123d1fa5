import { ToolError } from '@nexus/protocol';
import { abortable } from '../base/concurrency.js';
import { Cdp, CdpError } from './cdp.js';
import { Detached, debuggerRefused, isDrop, stuck, tabClosedError } from './errors.js';
import { ForeignFrames } from './foreign-frames.js';
import { Preload } from './injected-channel.js';
import { Tab } from './tab.js';
import { Detacher } from './workers.js';

export type BrowserTab = chrome.tabs.Tab & { id: number };

const ATTACH_MS = 5000;
/** How often the browser may take the debugger off again while it is being put back. */
const MAX_RECONNECTS = 8;
/** The browser shows its debugging bar for as long as any tab is attached. */
const IDLE_MS = 5 * 60_000;

/** Attaches the debugger to tabs, routes its events, and lets go of idle tabs. */
export class Attachments {
  readonly #tabs = new Map<number, Tab>();
  readonly #preload = new Preload();
  readonly #detaching = new Detacher();
  readonly #foreignFrames = new ForeignFrames((tabId) => this.#detaching.detach(tabId));
  readonly #idle = new Map<number, ReturnType<typeof setTimeout>>();
  /** The notes of the overrides that ended with a tab's last attachment. */
  readonly #lapsed = new Map<number, string[]>();

  /**
   * @param isOffLimits Nothing that a page at such an address says is kept.
   * @param onAttached Hears of each tab before its events are turned on.
   */
  constructor(
    private readonly isOffLimits: (address: string) => boolean,
    private readonly onAttached: (tab: Tab) => void,
  ) {
    chrome.debugger.onEvent.addListener(({ tabId, sessionId }, method, params) => {
      const tab = this.get(tabId);
      if (tab?.floods.admits(method, params, sessionId) && tab.cdp.deliver(method, params, sessionId))
        tab.changes.notify();
      // The person has reloaded a crashed tab. The next call attaches to its new page.
      if (tab?.broken && !sessionId && method === 'Inspector.targetReloadedAfterCrash')
        void this.detach(tab.id);
    });
    chrome.tabs.onRemoved.addListener((tabId) => {
      this.#lapsed.delete(tabId);
      this.#foreignFrames.restore(tabId);
    });
    chrome.debugger.onDetach.addListener(({ tabId }, reason) => {
      const tab = this.get(tabId);
      if (tab) void (reason === 'canceled_by_user' ? this.detach(tab.id) : this.#reconnect(tab));
    });
  }

  get(tabId: number | undefined): Tab | undefined {
    return tabId === undefined ? undefined : this.#tabs.get(tabId);
  }

  /** @param early Sends what a page that is about to load must have before its first script runs. */
  async attach(
    { id, status, pendingUrl }: Pick<BrowserTab, 'id' | 'status' | 'pendingUrl'>,
    signal: AbortSignal,
    early?: (cdp: Cdp) => void,
  ): Promise<Tab> {
    this.hold(id);
    const known = this.#tabs.get(id);
    if (known) return known;
    const timeout = AbortSignal.timeout(ATTACH_MS);
    try {
      return await abortable(
        this.#connect(id, status === 'loading', signal, early),
        AbortSignal.any([signal, timeout]),
      );
    } catch (error) {
      await this.detach(id);
      signal.throwIfAborted();
      if (timeout.aborted) throw stuck(id, pendingUrl !== undefined);
      const { message } = ToolError.from(error);
      throw message.includes('No tab with') ? tabClosedError(id) : debuggerRefused(id, message);
    }
  }

  /** Ends the tab's idle time. */
  hold(tabId: number): void {
    clearTimeout(this.#idle.get(tabId));
  }

  /** Starts the tab's idle time. */
  release(tabId: number): void {
    const tab = this.#tabs.get(tabId);
    if (!tab) return;
    tab.foreground.rest();
    clearTimeout(this.#idle.get(tabId));
    // A dialog could not be answered after attaching anew.
    this.#idle.set(
      tabId,
      setTimeout(() => (tab.dialog ? this.release(tabId) : this.detach(tabId)), IDLE_MS),
    );
  }

  async detach(tabId: number): Promise<void> {
    const tab = this.#tabs.get(tabId);
    const answers = !tab?.broken && !tab?.dialog && !tab?.reconnecting;
    tab?.control.giveBack();
    tab?.end(new Detached(tabId));
    this.#forget(tabId);
    await this.#detaching.detach(tabId, answers ? tab : undefined);
    this.#foreignFrames.restore(tabId);
  }

  /** Also of the tabs that an earlier worker attached to. */
  async detachAll(): Promise<void> {
    const attached = (await chrome.debugger.getTargets()).flatMap(
      ({ attached, tabId }) => (attached && tabId) || [],
    );
    await Promise.all([...new Set([...this.#tabs.keys(), ...attached])].map((tabId) => this.detach(tabId)));
  }

  async #connect(
    tabId: number,
    loading: boolean,
    signal: AbortSignal,
    early?: (cdp: Cdp) => void,
  ): Promise<Tab> {
    await this.#foreignFrames.attach(tabId, signal);
    const cdp = new Cdp(tabId, () => {
      const tab = this.get(tabId);
      if (tab?.cdp === cdp && !tab.reconnecting) void this.#reconnect(tab);
    });
    // A page that is about to load may open a dialog before a second command could reach it.
    cdp.post('Page.enable');
    // Chrome runs no script for new documents while that domain is off, and the page can arrive between two commands.
    early?.(cdp);
    const { frameTree } = await cdp.send('Page.getFrameTree');
    const tab = new Tab(cdp, frameTree, loading, this.isOffLimits);
    tab.control.onPersonsTurn = () => this.#foreignFrames.restore(tabId);
    this.onAttached(tab);
    this.#tabs.set(tabId, tab);
    this.#preload.want(true);
    tab.overrides.lapsed = this.#lapsed.get(tabId) ?? [];
    this.#lapsed.delete(tabId);
    // The tab may have navigated before its events were on.
    const listening = tab.listen(undefined).then(
      () => tab.frames.learn(undefined),
      (error: unknown) => {
        if (!(error instanceof CdpError && isDrop(error.message))) throw error;
      },
    );
    const dialog = new Promise((resolve) => cdp.on('Page.javascriptDialogOpening', resolve));
    await Promise.race([listening, dialog]);
    return tab;
  }

  /**
   * The browser takes the debugger off for a frame of another extension, for a PDF, on its own pages, and when the tab
   * closes. Where it can be put back, the `Tab` lives on, and calls only wait for that.
   */
  async #reconnect(tab: Tab): Promise<void> {
    tab.drops++;
    if (tab.reconnecting) return;
    tab.reconnecting = true;
    tab.changes.notify();
    const signal = AbortSignal.timeout(ATTACH_MS);
    const wanted = () => this.get(tab.id) === tab && !tab.broken && !tab.control.isPersons;
    try {
      for (let tries = 0; tries < MAX_RECONNECTS && (await exists(tab.id)) && wanted(); tries++) {
        await this.#foreignFrames.attach(tab.id, signal, { dropped: true });
        const { drops } = tab;
        const resumed = await abortable(tab.resume(), signal).then(
          () => true,
          () => false,
        );
        if (!resumed || tab.drops !== drops || !wanted()) continue;
        tab.reconnecting = false;
        return tab.changes.notify();
      }
    } catch {
      // The next call attaches anew, and names the cause if that fails too.
    }
    const open = await exists(tab.id);
    tab.end(open ? new Detached(tab.id) : tabClosedError(tab.id));
    // The debugger must not stay on a tab that was let go meanwhile.
    if ((this.get(tab.id) ?? tab) !== tab) return;
    this.#forget(tab.id);
    await this.#detaching.detach(tab.id);
    this.#foreignFrames.restore(tab.id);
  }

  #forget(tabId: number): void {
    const { lapsed = [], notes = [] } = this.#tabs.get(tabId)?.overrides ?? {};
    if (lapsed.length + notes.length > 0) this.#lapsed.set(tabId, [...lapsed, ...notes]);
    clearTimeout(this.#idle.get(tabId));
    this.#idle.delete(tabId);
    this.#tabs.delete(tabId);
    this.#preload.want(this.#tabs.size > 0);
  }
}

/** A tab that is closing still exists for a moment, so it is asked for twice. */
function exists(tabId: number): Promise<boolean> {
  return chrome.tabs
    .get(tabId)
    .then(() => chrome.tabs.get(tabId))
    .then(Boolean, () => false);
}
