import { parseUrl } from '../../shared/addresses.js';
import type { Attachments } from '../browser/attachments.js';
import type { FocusGuard } from './focus-guard.js';

const ENTERED = ['typed', 'generated', 'keyword', 'auto_bookmark'];

/** Detects when the person navigates with the address bar, a bookmark or the back button, which no page can see. */
export function watchPersonsNavigation(attachments: Attachments, focusGuard: FocusGuard): void {
  chrome.webNavigation.onCommitted.addListener(
    ({ tabId, frameId, url, transitionType, transitionQualifiers }) => {
      const tab = frameId === 0 && url !== 'about:blank' ? attachments.get(tabId) : undefined;
      if (!tab) return;
      const { byCall } = tab.navigation;
      tab.navigation.byCall = false;
      // `history.back()` looks the same as the back button, so it counts only between calls and in the front tab.
      const byPerson = transitionQualifiers.includes('forward_back')
        ? !tab.control.busy && focusGuard.isInFront(tabId)
        : ENTERED.includes(transitionType) && !transitionQualifiers.includes('client_redirect');
      if (byPerson && !byCall) tab.person.record('navigated', Date.now());
    },
  );
}

const EVERYWHERE = { urls: ['<all_urls>'] };

/**
 * Reports the HTTP authentication prompt that a frame or subresource raises. CDP reports these only if every request
 * is intercepted. When the top document needs authentication, it fails to load and is reported as a load failure.
 */
export function watchSignIns(attachments: Attachments, isOffLimits: (address: string) => boolean): void {
  const { webRequest } = chrome;
  webRequest.onAuthRequired.addListener(({ tabId, requestId, url, type, isProxy }) => {
    const tab = attachments.get(tabId);
    if (!tab || type === 'main_frame') return undefined;
    const key = `sign-in ${requestId}`;
    const site = isProxy ? 'a proxy' : isOffLimits(url) ? 'a site that is off limits' : parseUrl(url)?.host;
    // Ending the request closes its prompt.
    const dismiss = () => tab.cdp.post('Page.stopLoading');
    tab.prompts.begin(key, { subject: `a user name and password for ${site}`, dismiss });

    const end = (ended: { requestId: string; statusCode?: number }) => {
      if (ended.requestId !== requestId) return;
      webRequest.onResponseStarted.removeListener(end);
      webRequest.onErrorOccurred.removeListener(end);
      tab.prompts.end(key, (ended.statusCode ?? 401) < 400);
    };
    webRequest.onResponseStarted.addListener(end, { ...EVERYWHERE, tabId });
    webRequest.onErrorOccurred.addListener(end, { ...EVERYWHERE, tabId });
    return undefined;
  }, EVERYWHERE);
}
