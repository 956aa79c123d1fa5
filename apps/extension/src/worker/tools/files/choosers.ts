import { AFTER_RESULT_MS } from '../../browser/cdp.js';
import type { Page, PageListener } from '../../page/page.js';

export interface Chooser {
  frameId: string;
  /** The file input. Absent when a script asked through the File System Access API. */
  backendNodeId: number | undefined;
}

type Listener = (chooser: Chooser) => void;

/** Intercepts the native file chooser while a call acts. At other times, it opens for the person as usual. */
export class Choosers implements PageListener {
  readonly #listeners = new Map<number, Listener>();

  constructor() {
    chrome.debugger.onEvent.addListener(({ tabId }, method, params) => {
      if (method !== 'Page.fileChooserOpened' || tabId === undefined || !params || !('frameId' in params))
        return;
      const backendNodeId = 'backendNodeId' in params ? Number(params.backendNodeId) : undefined;
      this.#listeners.get(tabId)?.({ frameId: String(params.frameId), backendNodeId });
    });
  }

  actionStarted(page: Page, kind: 'input' | 'navigation'): (() => void) | undefined {
    if (kind !== 'input') return undefined;
    return this.intercept(page, ({ backendNodeId }) =>
      page.tab.addEvent(
        backendNodeId === undefined
          ? "this opens the system's picker for a file or folder to open or save, which only the person can answer; it was kept off their screen, so ask them to click it themselves (browser_ask_user)"
          : 'this asks for a file; call browser_upload with the same target',
      ),
    );
  }

  /** Until the returned function is called, a chooser goes to `listener` instead of the screen. */
  intercept(page: Page, listener: Listener): () => void {
    const { tab } = page;
    const outer = this.#listeners.get(tab.id);
    const sessions = new Set(page.frames().map(({ session }) => session));
    const turn = (enabled: boolean) => {
      for (const session of sessions)
        tab.cdp.post('Page.setInterceptFileChooserDialog', { enabled }, session);
    };
    this.#listeners.set(tab.id, listener);
    turn(true);
    return () => {
      if (outer) return void this.#listeners.set(tab.id, outer);
      this.#listeners.delete(tab.id);
      tab.cdp.defer(() => turn(false), AFTER_RESULT_MS);
    };
  }
}
