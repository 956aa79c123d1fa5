import { ToolError } from '@nexus/protocol';
import { moveForeignFrames } from '../../page-functions/foreign-frames.js';
import { FOREIGN_FRAME } from './cdp.js';

/** The browser learns a moment after the page that a frame has gone. These are the pauses between tries. */
const RETRY_MS = [2, 5, 10, 25, 50, 100, 200, 400];
/** From this try on, frames that show no address are taken out too. */
const SUSPECT_AT = 2;
/** A frame that hangs must not hold up the others. */
const SWEEP_MS = 300;

const pause = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms));

/**
 * Chrome keeps the debugger from a tab while another extension, typically a password manager, has a frame in it. So
 * such frames are taken out while the agent works there, and put back for the person.
 */
export class ForeignFrames {
  /** The tabs that miss such frames. */
  readonly #cleared = new Set<number>();

  constructor(private readonly detach: (tabId: number) => Promise<void>) {}

  /**
   * Attaches the debugger, clearing the way if need be.
   * @param dropped The browser has just taken the debugger off, perhaps for a frame that is still loading.
   */
  async attach(tabId: number, signal: AbortSignal, { dropped = false } = {}): Promise<void> {
    if (dropped) await this.#clear(tabId, 'remove');
    for (let tries = 0; ; tries++) {
      // An attachment outlives the worker that made it, but what that worker knew of the tab does not.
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
    if (this.#cleared.delete(tabId)) void run({ tabId, allFrames: true }, 'restore');
  }

  async #clear(tabId: number, job: 'remove' | 'suspects'): Promise<void> {
    this.#cleared.add(tabId);
    await Promise.race([run({ tabId, allFrames: true }, job), pause(SWEEP_MS)]);
  }
}

/** A failure means that the tab has gone, or shows a page that takes no script. */
function run(target: chrome.scripting.InjectionTarget, job: Parameters<typeof moveForeignFrames>[0]) {
  return chrome.scripting
    .executeScript({ target, func: moveForeignFrames, args: [job], injectImmediately: true })
    .catch(() => {});
}
