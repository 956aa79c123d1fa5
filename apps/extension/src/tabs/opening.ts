import type { ClientInfo } from '@nexus/protocol';
import { Turns } from '../calls/turns.js';
import type { Ownership } from './ownership.js';

const NEVER = new AbortController().signal;

/** Opens the agent's tabs in the background, each client's in a tab group with its name. */
export class TabOpener {
  readonly #grouping = new Turns<string>();

  constructor(private readonly ownership: Ownership) {}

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
    // A popup window cannot hold a group, and the tab works just as well without one.
    void this.#grouping.take(client.id, NEVER, () => this.#group(client, tabId)).catch(() => {});
  }

  async #group(client: ClientInfo, tabId: number): Promise<void> {
    const { windowId } = await chrome.tabs.get(tabId);
    const own = new Set(this.ownership.opened(client));
    const title = `Nexus: ${client.name}`;
    const groups = await chrome.tabGroups.query({ windowId });
    const sibling = (await chrome.tabs.query({ windowId })).find(
      (tab) =>
        own.has(tab.id ?? -1) && groups.some((group) => group.id === tab.groupId && group.title === title),
    );
    const groupId = await chrome.tabs.group(
      sibling
        ? { tabIds: tabId, groupId: sibling.groupId }
        : { tabIds: tabId, createProperties: { windowId } },
    );
    if (!sibling) await chrome.tabGroups.update(groupId, { title, color: 'blue' });
  }
}

/** Shows a tab to the person. */
export async function bringForward(tabId: number): Promise<void> {
  const { windowId } = await chrome.tabs.get(tabId);
  const { state } = await chrome.windows.get(windowId);
  await chrome.tabs.update(tabId, { active: true });
  await chrome.windows.update(windowId, {
    focused: true,
    state: state === 'minimized' ? 'normal' : undefined,
  });
}
