import { Cdp } from '../browser/cdp.js';
import type { PausedRequest } from '../browser/overrides.js';
import type { Tab } from '../browser/tab.js';
import type { RuleSource } from '../policy/rule-source.js';

const DOCUMENTS = { patterns: [{ resourceType: 'Document' as const }] };

/**
 * Blocks off-limits documents from loading in the agent's tabs, so that a redirect, link or frame sends those sites no
 * request with the person's cookies. It costs a round trip per document, so it is enabled only if some site is blocked.
 * If a document gets through, such as a popup's first page, the gate still keeps the agent out of it.
 */
export class NavigationBlocker {
  /** @param isAgentTab Whether the agent is using the tab now. The person's own browsing is never blocked. */
  constructor(
    private readonly ruleSource: RuleSource,
    tabOf: (tabId: number) => Tab | undefined,
    isAgentTab: (tabId: number) => boolean,
  ) {
    // Listen globally, not on the `Tab`, because a restarted worker has no `Tab` but must still continue requests.
    chrome.debugger.onEvent.addListener(({ tabId, sessionId }, method, params) => {
      if (tabId === undefined || !isPaused(method, params)) return;
      const { requestId, request, resourceType } = params;
      const cdp = new Cdp(tabId);
      if (resourceType === 'Document' && isAgentTab(tabId) && ruleSource.offLimitsBecause(request.url))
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
