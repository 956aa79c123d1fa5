import { ToolError } from '@nexus/protocol';
import { abortable } from '../base/concurrency.js';
import { Cdp, CdpError } from './cdp.js';
import { Detached, debuggerRefused, isDrop, stuck, tabClosedError } from './errors.js';
import { ForeignFrames } from './foreign-frames.js';
import { Preload } from './injected-channel.js';
import { PdfBlobs } from './pdf-blobs.js';
import { Tab } from './tab.js';
import { Detacher } from './workers.js';

export type BrowserTab = chrome.tabs.Tab & { id: number };

const ATTACH_MS = 5000;
/** How many times in a row to reattach if the browser keeps detaching the debugger. */
const MAX_RECONNECTS = 8;
/** The browser shows its debugging bar for as long as any tab is attached. */
const IDLE_MS = 5 * 60_000;

/** Attaches the debugger to tabs, routes its events, and detaches from idle tabs. */
export class Attachments {
  readonly #tabs = new Map<number, Tab>();
  readonly #pdfBlobs = new PdfBlobs();
  readonly #preload = new Preload();
  readonly #detacher = new Detacher();
  readonly #foreignFrames = new ForeignFrames((tabId) => this.#detacher.detach(tabId));
  readonly #idle = new Map<number, ReturnType<typeof setTimeout>>();
  /** For each tab, the notes of the overrides that ended when it was last detached. */
  readonly #lapsed = new Map<number, string[]>();

  /**
   * @param isOffLimits Logs and events from pages at such addresses are discarded.
   * @param onAttached Called for each new tab before its CDP domains are enabled.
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

  all(): Tab[] {
    return [...this.#tabs.values()];
  }

  /** @param early Sends commands that must take effect before the loading page runs its first script. */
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

  /** Cancels the tab's idle timer. */
  hold(tabId: number): void {
    clearTimeout(this.#idle.get(tabId));
  }

  /** Starts the tab's idle timer. */
  release(tabId: number): void {
    const tab = this.#tabs.get(tabId);
    if (!tab) return;
    tab.foreground.rest();
    this.hold(tabId);
    // Stay attached while a dialog is open, because a new attachment could not answer it.
    const onIdle = () => (tab.dialog ? this.release(tabId) : this.detach(tabId));
    this.#idle.set(tabId, setTimeout(onIdle, IDLE_MS));
  }

  async detach(tabId: number): Promise<void> {
    const tab = this.#tabs.get(tabId);
    const responsive = !tab?.broken && !tab?.dialog && !tab?.reconnecting;
    tab?.control.giveBack();
    tab?.end(new Detached(tabId));
    await this.#remove(tabId, responsive ? tab : undefined);
  }

  /** Includes tabs that were attached before the worker restarted. */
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
    // Chrome runs scripts for new documents only while Page is enabled, and the page can load between two commands.
    early?.(cdp);
    const { frameTree } = await cdp.send('Page.getFrameTree');
    const tab = new Tab(cdp, frameTree, loading, this.isOffLimits, this.#pdfBlobs);
    tab.control.onPersonControl = () => this.#foreignFrames.restore(tabId);
    this.onAttached(tab);
    this.#tabs.set(tabId, tab);
    this.#preload.want(true);
    tab.overrides.lapsed = this.#lapsed.get(tabId) ?? [];
    this.#lapsed.delete(tabId);
    // Read the frame tree again, because the tab may have navigated before its events were enabled.
    const listening = tab.listen(undefined).then(
      () => tab.frames.fetchTree(undefined),
      (error: unknown) => {
        if (!(error instanceof CdpError && isDrop(error.message))) throw error;
      },
    );
    const dialog = new Promise((resolve) => cdp.on('Page.javascriptDialogOpening', resolve));
    await Promise.race([listening, dialog]);
    return tab;
  }

  /**
   * The browser detaches the debugger for another extension's frame, for a PDF, on its own pages, and when the tab
   * closes. If reattaching succeeds, the same `Tab` stays in use, and calls just wait in the meantime.
   */
  async #reconnect(tab: Tab): Promise<void> {
    tab.drops++;
    if (tab.reconnecting) return;
    tab.reconnecting = true;
    tab.changes.notify();
    const signal = AbortSignal.timeout(ATTACH_MS);
    const wanted = () => this.get(tab.id) === tab && !tab.broken && !tab.control.heldByPerson;
    let open = await exists(tab.id);
    try {
      for (let tries = 0; tries < MAX_RECONNECTS && open && wanted(); tries++, open = await exists(tab.id)) {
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
      // The next call attaches again, and reports the cause if that fails too.
      open = await exists(tab.id);
    }
    // Nothing is awaited since `wanted()`, or a call could take the tab in between, only to lose it here.
    tab.end(open ? new Detached(tab.id) : tabClosedError(tab.id));
    // Detach even if the tab was removed meanwhile, but leave a newer attachment alone.
    if ((this.get(tab.id) ?? tab) === tab) await this.#remove(tab.id);
  }

  /** @param responsive The tab, if its page can still answer commands. */
  async #remove(tabId: number, responsive?: Tab): Promise<void> {
    const { lapsed = [], notes = [] } = this.#tabs.get(tabId)?.overrides ?? {};
    if (lapsed.length + notes.length > 0) this.#lapsed.set(tabId, [...lapsed, ...notes]);
    clearTimeout(this.#idle.get(tabId));
    this.#idle.delete(tabId);
    this.#tabs.delete(tabId);
    this.#preload.want(this.#tabs.size > 0);
    if (this.#tabs.size === 0) this.#pdfBlobs.clear();
    await this.#detacher.detach(tabId, responsive);
    this.#foreignFrames.restore(tabId);
  }
}

/** A closing tab still exists for a moment, so this checks twice. */
function exists(tabId: number): Promise<boolean> {
  return chrome.tabs
    .get(tabId)
    .then(() => chrome.tabs.get(tabId))
    .then(Boolean, () => false);
}
