import type { ClientInfo } from '@nexus/protocol';
import type { Groups } from './groups.js';
import type { Ownership } from './ownership.js';

/** Opens the agent's tabs in the background. */
export class TabOpener {
  constructor(
    private readonly ownership: Ownership,
    private readonly groups: Groups,
  ) {}

  async open(client: ClientInfo): Promise<number> {
    const windows = await chrome.windows.getAll({ windowTypes: ['normal'] });
    const window =
      windows.find(({ focused }) => focused) ??
      windows.find(({ state }) => state !== 'minimized') ??
      windows[0];
    const tab = window
      ? await chrome.tabs.create({ url: 'about:blank', active: false, windowId: window.id })
      : (await chrome.windows.create({ url: 'about:blank', focused: false }))?.tabs?.[0];
    if (tab?.id === undefined) throw new Error('The browser opened no tab.');
    this.adopt(client, tab.id);
    return tab.id;
  }

  adopt(client: ClientInfo, tabId: number): void {
    this.ownership.claim(client, tabId);
    this.groups.add(client, tabId);
  }
}
