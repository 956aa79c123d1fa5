import { parseUrl } from '../../shared/addresses.js';
import type { Tab } from '../browser/tab.js';
import type { FocusGuard } from './focus-guard.js';

const ENTERED = ['typed', 'generated', 'keyword', 'auto_bookmark'];

/** Notices when the person moves a tab with the address bar, a bookmark or the back button, which no page sees. */
export function watchPersonsNavigation(
  tabOf: (tabId: number) => Tab | undefined,
  focusGuard: FocusGuard,
): void {
  chrome.webNavigation.onCommitted.addListener(
    ({ tabId, frameId, url, transitionType, transitionQualifiers }) => {
      const tab = frameId === 0 && url !== 'about:blank' ? tabOf(tabId) : undefined;
      if (!tab) return;
      const { byCall } = tab.navigation;
      tab.navigation.byCall = false;
      // A page's own `history.back()` looks like the back button, so that counts only between calls, in front.
      const byPerson = transitionQualifiers.includes('forward_back')
        ? !tab.control.busy && focusGuard.isPersons(tabId)
        : ENTERED.includes(transitionType) && !transitionQualifiers.includes('client_redirect');
      if (byPerson && !byCall) tab.person.hear('navigated', Date.now());
    },
  );
}

const EVERYWHERE = { urls: ['<all_urls>'] };

/**
 * Names the browser's prompt for HTTP authentication when a frame or a request raises it. The debugger hears of one
 * only if it holds up every request. A page's own address fails to load instead, and is reported that way.
 */
export function watchSignIns(
  tabOf: (tabId: number) => Tab | undefined,
  isOffLimits: (address: string) => boolean,
): void {
  const { webRequest } = chrome;
  webRequest.onAuthRequired.addListener(({ tabId, requestId, url, type, isProxy }) => {
    const tab = tabOf(tabId);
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
