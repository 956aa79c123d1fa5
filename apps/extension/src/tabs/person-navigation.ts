import type { Front } from './front.js';
import type { Tab } from './tab.js';

const ENTERED = ['typed', 'generated', 'keyword', 'auto_bookmark'];

/** Notices when the person moves a tab with the address bar, a bookmark or the back button, which no page sees. */
export function watchPersonsNavigation(tabOf: (tabId: number) => Tab | undefined, front: Front): void {
  chrome.webNavigation.onCommitted.addListener(
    ({ tabId, frameId, url, transitionType, transitionQualifiers }) => {
      const tab = frameId === 0 && url !== 'about:blank' ? tabOf(tabId) : undefined;
      if (!tab) return;
      const { byCall } = tab.navigation;
      tab.navigation.byCall = false;
      // A page's own `history.back()` looks like the back button, so that counts only between calls, in front.
      const byPerson = transitionQualifiers.includes('forward_back')
        ? !tab.control.busy && front.isPersons(tabId)
        : ENTERED.includes(transitionType) && !transitionQualifiers.includes('client_redirect');
      if (byPerson && !byCall) tab.person.hear('navigated', Date.now());
    },
  );
}
