import type { ClientInfo } from '@nexus/protocol';
import { KeyedMutex } from '../base/concurrency.js';
import type { Ownership } from './ownership.js';

const PREFIX = 'Nexus: ';
const IDLE_MS = 30_000;
const NEVER = new AbortController().signal;

/**
 * Keeps a client's tabs in a named tab group while it works. If a window closes, Chrome saves its groups to the
 * bookmarks bar, where no extension can delete them. So a group is dissolved as soon as its client is idle.
 */
export class Groups {
  /** The clients that have a group, with their running calls and the timer that starts when there are none. */
  readonly #working = new Map<string, { calls: number; timer?: ReturnType<typeof setTimeout> }>();
  readonly #changes = new KeyedMutex<'groups'>();

  constructor(private readonly ownership: Ownership) {}

  /** Call the returned function when the call ends. */
  beginCall(client: ClientInfo): () => void {
    const known = this.#working.get(client.id);
    const state = known ?? { calls: 0 };
    this.#working.set(client.id, state);
    if (!known) for (const tabId of this.ownership.opened(client)) this.add(client, tabId);
    state.calls++;
    clearTimeout(state.timer);
    return () => {
      if (--state.calls > 0) return;
      state.timer = setTimeout(() => {
        if (this.#working.get(client.id) !== state) return;
        this.#working.delete(client.id);
        this.#dissolve((tabId) => this.ownership.openerOf(tabId)?.id === client.id, PREFIX + client.name);
      }, IDLE_MS);
    };
  }

  add(client: ClientInfo, tabId: number): void {
    this.#change(async () => {
      const { windowId, groupId: present, pinned } = await chrome.tabs.get(tabId);
      // Leave a tab alone if the person has pinned it or put it into a group of their own.
      if (!this.#working.has(client.id) || pinned || (await isPersonsGroup(present))) return;
      const own = new Set(this.ownership.opened(client));
      const title = PREFIX + client.name;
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
    });
  }

  /** Includes groups from before the worker restarted, and groups that the browser restored at startup. */
  dissolveAll(): void {
    this.#working.clear();
    this.#dissolve(() => true);
  }

  /** Dissolves whole groups, including tabs that the person has opened in them. */
  #dissolve(isMeant: (tabId: number) => boolean, title?: string): void {
    this.#change(async () => {
      for (const group of await chrome.tabGroups.query({})) {
        if (!group.title?.startsWith(PREFIX) || group.title !== (title ?? group.title)) continue;
        const [first, ...rest] = (await chrome.tabs.query({ groupId: group.id })).flatMap(
          ({ id }) => id ?? [],
        );
        if (first === undefined) continue;
        const ids: [number, ...number[]] = [first, ...rest];
        if (ids.some(isMeant) || !ids.some((id) => this.ownership.openerOf(id)))
          await chrome.tabs.ungroup(ids);
      }
    });
  }

  /** Failures are ignored: a popup window cannot hold a group, and a tab works just as well without one. */
  #change(change: () => Promise<void>): void {
    this.#changes.take('groups', NEVER, change).catch(() => {});
  }
}

async function isPersonsGroup(groupId: number): Promise<boolean> {
  return groupId >= 0 && !(await chrome.tabGroups.get(groupId)).title?.startsWith(PREFIX);
}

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
