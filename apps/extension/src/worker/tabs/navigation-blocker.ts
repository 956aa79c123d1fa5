import { Cdp } from '../browser/cdp.js';
import type { PausedRequest } from '../browser/overrides.js';
import type { Tab } from '../browser/tab.js';
import type { RuleSource } from '../policy/rule-source.js';

const DOCUMENTS = { patterns: [{ resourceType: 'Document' as const }] };

/**
 * Keeps the documents of sites that are off limits from loading in the agent's tabs, so that a redirect, link or frame
 * sends them no request with the person's login. It costs a round trip for each document, so it stands only while
 * some site is ruled out. What gets past it, such as a popup's first page, is still closed to the agent.
 */
export class NavigationBlocker {
  /** @param guards Whether the tab is the agent's at this moment, and not the person's to browse in. */
  constructor(
    private readonly ruleSource: RuleSource,
    tabOf: (tabId: number) => Tab | undefined,
    guards: (tabId: number) => boolean,
  ) {
    // Not a listener of the `Tab`: a request must also be let through by a worker that has just been restarted.
    chrome.debugger.onEvent.addListener(({ tabId, sessionId }, method, params) => {
      if (tabId === undefined || !isPaused(method, params)) return;
      const { requestId, request, resourceType } = params;
      const cdp = new Cdp(tabId);
      if (resourceType === 'Document' && guards(tabId) && ruleSource.offLimitsBecause(request.url))
        cdp.post('Fetch.failRequest', { requestId, errorReason: 'BlockedByClient' }, sessionId);
      else if (!tabOf(tabId)?.interception.answer(params, sessionId))
        cdp.post('Fetch.continueRequest', { requestId }, sessionId);
    });
  }

  /** Call before working in a tab. */
  enable({ interception }: Tab): void {
    if (!interception.has('blocker') && this.ruleSource.limitsSites)
      void interception.set('blocker', DOCUMENTS);
  }
}

function isPaused(method: string, _params: unknown): _params is PausedRequest {
  return method === 'Fetch.requestPaused';
}
