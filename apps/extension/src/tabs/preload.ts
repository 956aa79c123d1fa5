export const AGENT_FILE = 'page.js';

const SCRIPT: chrome.scripting.RegisteredContentScript = {
  id: 'agent',
  js: [AGENT_FILE],
  matches: ['http://*/*', 'https://*/*'],
  runAt: 'document_start',
  persistAcrossSessions: false,
};

/**
 * While any tab is attached, new top documents get the agent's code as they start. Injected afterwards, it queues behind
 * the browser's own work on a navigation. Chrome cannot limit this to some tabs, so the code does nothing until it is asked.
 */
export class Preload {
  #wanted = false;
  /** An earlier worker may have left it registered. */
  #changes = unregister();

  want(wanted: boolean): void {
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    this.#changes = this.#changes.then(wanted ? register : unregister);
  }
}

/** A document that goes without gets the agent injected. */
const register = () => chrome.scripting.registerContentScripts([SCRIPT]).catch(() => {});

const unregister = () => chrome.scripting.unregisterContentScripts().catch(() => {});
