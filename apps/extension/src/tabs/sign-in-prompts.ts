import { parseUrl } from '../policy/addresses.js';
import type { Tab } from './tab.js';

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
