import * as z from 'zod';
import type { Authority } from '../policy/authority.js';
import { Cdp, type SessionId } from './cdp.js';
import type { Tab } from './tab.js';

const DOCUMENTS = { patterns: [{ resourceType: 'Document' as const }] };
const Paused = z.object({ requestId: z.string(), request: z.object({ url: z.string() }) });

/**
 * Keeps the documents of sites that are off limits from loading in the agent's tabs, so that a redirect, link or frame
 * sends them no request with the person's login. It costs a round trip for each document, so it stands only while
 * some site is ruled out. What gets past it, such as a popup's first page, is still closed to the agent.
 */
export class Fence {
  readonly #raised = new WeakSet<Tab>();

  /**
   * Create it before the `Attachments`, which let a new frame's process run.
   * @param guards Whether the tab is the agent's at this moment, and not the person's to browse in.
   */
  constructor(
    private readonly authority: Authority,
    tabOf: (tabId: number) => Tab | undefined,
    guards: (tabId: number) => boolean,
  ) {
    // Not a listener of the `Tab`: a request must also be let through by a worker that has just been restarted.
    chrome.debugger.onEvent.addListener(({ tabId, sessionId }, method, params = {}) => {
      if (tabId === undefined) return;
      if (method === 'Target.attachedToTarget' && 'sessionId' in params) {
        const tab = tabOf(tabId);
        if (tab && this.#raised.has(tab)) tab.cdp.post('Fetch.enable', DOCUMENTS, String(params.sessionId));
      }
      if (method !== 'Fetch.requestPaused') return;
      const { requestId, request } = Paused.parse(params);
      const cdp = new Cdp(tabId);
      if (guards(tabId) && authority.offLimitsBecause(request.url))
        cdp.post('Fetch.failRequest', { requestId, errorReason: 'BlockedByClient' }, sessionId);
      else cdp.post('Fetch.continueRequest', { requestId }, sessionId);
    });
  }

  /** Call before working in a tab. */
  raise(tab: Tab): void {
    if (this.#raised.has(tab) || !this.authority.limitsSites) return;
    this.#raised.add(tab);
    const sessions = new Set<SessionId>(tab.frames.all().map(({ session }) => session));
    for (const session of sessions) tab.cdp.post('Fetch.enable', DOCUMENTS, session);
  }
}
