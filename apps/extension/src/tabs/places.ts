import { unwrapBlob } from '../policy/addresses.js';
import type { Place } from '../policy/gate.js';
import { closed } from './attachments.js';
import type { Frame } from './frames.js';
import { DocumentGone } from './interruptions.js';
import type { Tab } from './tab.js';

export function addressOfTab({ url, pendingUrl }: chrome.tabs.Tab): string {
  return unwrapBlob(url || pendingUrl || 'about:blank');
}

/** A tab as the browser lists it, which needs no debugger. */
export function placeOfTab(tabId: number): Place {
  const address = () =>
    chrome.tabs.get(tabId).then(addressOfTab, () => {
      throw closed(tabId);
    });
  return { name: `Tab ${tabId}`, tabId, address };
}

export function placeOfFrame(tab: Tab, frame: Frame): Place {
  const address = () => {
    if (tab.broken) throw tab.broken;
    if (frame !== tab.frames.top && tab.frames.get(frame.id) !== frame) throw new DocumentGone();
    return tab.frames.addressOf(frame);
  };
  return { name: frame === tab.frames.top ? `Tab ${tab.id}` : 'That frame', tabId: tab.id, address };
}

/** An address that no tab is at yet. */
export function placeAt(address: string, name = 'That address'): Place {
  return { name, address: () => address };
}
