import { ToolError } from '@nexus/protocol';
import { moveForeignFrames } from '../../page-functions/foreign-frames.js';
import { FOREIGN_FRAME } from './cdp.js';

/** The delays between attempts. The browser process learns of a removed frame a moment after the page does. */
const RETRY_MS = [2, 5, 10, 25, 50, 100, 200, 400];
/** From this attempt on, frames without a visible URL are removed too. */
const SUSPECT_AT = 2;
/** A frame that hangs must not hold up the others. */
const REMOVE_MS = 300;

const pause = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms));

/**
 * Chrome refuses to debug a tab in which another extension, typically a password manager, has a frame. So such frames
 * are removed while the agent works in the tab, and restored for the person.
 */
export class ForeignFrames {
  /** The tabs from which frames have been removed. */
  readonly #cleared = new Set<number>();

  constructor(private readonly detach: (tabId: number) => Promise<void>) {}

  /**
   * Attaches the debugger, and removes other extensions' frames if they prevent that.
   * @param dropped The browser has just detached the debugger, perhaps because of a frame that is still loading.
   */
  async attach(tabId: number, signal: AbortSignal, { dropped = false } = {}): Promise<void> {
    if (dropped) await this.#clear(tabId, 'remove');
    for (let tries = 0; ; tries++) {
      // An attachment survives a restart of the worker, but our state for it does not, so start afresh.
      await this.detach(tabId);
      signal.throwIfAborted();
      try {
        return await chrome.debugger.attach({ tabId }, '1.3');
      } catch (error) {
        const ms = RETRY_MS[tries];
        if (ms === undefined || !FOREIGN_FRAME.test(ToolError.from(error).message)) throw error;
        await this.#clear(tabId, tries < SUSPECT_AT ? 'remove' : 'suspects');
        await pause(ms);
      }
    }
  }

  restore(tabId: number): void {
    if (this.#cleared.delete(tabId)) void run(tabId, 'restore');
  }

  async #clear(tabId: number, job: 'remove' | 'suspects'): Promise<void> {
    this.#cleared.add(tabId);
    await Promise.race([run(tabId, job), pause(REMOVE_MS)]);
  }
}

/** A failure means that the tab has closed, or that its page does not allow content scripts. */
function run(tabId: number, job: Parameters<typeof moveForeignFrames>[0]) {
  const target = { tabId, allFrames: true };
  return chrome.scripting
    .executeScript({ target, func: moveForeignFrames, args: [job], injectImmediately: true })
    .catch(() => {});
}
