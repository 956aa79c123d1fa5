import type { ClientInfo } from '@nexus/protocol';
import * as z from 'zod';
import { parseUrl } from '../../shared/addresses.js';
import { Stored } from '../base/storage.js';
import type { Tab } from '../browser/tab.js';

const StoredOwnership = z.object({
  version: z.literal(1),
  /** Each client's current tab. Null for a client whose tab has closed. */
  current: z.array(z.tuple([z.string(), z.number().nullable()])),
  /** The tabs that the agent opened, and for which client. */
  opened: z.array(z.tuple([z.number(), z.object({ id: z.string(), name: z.string() })])),
  /** Ids that a client may still hold, and what their tabs are called now. */
  renamed: z.array(z.tuple([z.number(), z.number()])),
});
const KEY = 'ownership';
const MAX_CLIENTS = 1000;

/** Which client opened which tab, and which tab each used last. It outlives the worker, not the browser. */
export class Ownership {
  /** Settles once the changes so far would outlive the worker. */
  saved: Promise<unknown> = Promise.resolve();
  #current = new Map<string, number | null>();
  #opened = new Map<number, ClientInfo>();
  #renamed = new Map<number, number>();

  async load(): Promise<void> {
    const stored = StoredOwnership.safeParse((await chrome.storage.session.get(KEY))[KEY]).data;
    this.#current = new Map(stored?.current);
    this.#opened = new Map(stored?.opened);
    this.#renamed = new Map(stored?.renamed);
  }

  currentOf(client: ClientInfo): number | undefined {
    return this.#current.get(client.id) ?? undefined;
  }

  hasHadTab(client: ClientInfo): boolean {
    return this.#current.has(client.id);
  }

  /** Whether the client opened the tab, or has it as its current one. Reading a tab makes it neither. */
  isInUseBy(client: ClientInfo, tabId: number): boolean {
    return this.#opened.get(tabId)?.id === client.id || this.currentOf(client) === tabId;
  }

  makeCurrent(client: ClientInfo, tabId: number): void {
    if (this.#current.get(client.id) === tabId) return;
    this.#current.delete(client.id);
    this.#current.set(client.id, tabId);
    for (const idle of [...this.#current.keys()].slice(0, -MAX_CLIENTS)) this.#current.delete(idle);
    this.#save();
  }

  clearCurrent(client: ClientInfo): void {
    this.#current.set(client.id, null);
    this.#save();
  }

  /** Undefined for a tab that the person opened. */
  openerOf(tabId: number): ClientInfo | undefined {
    return this.#opened.get(tabId);
  }

  /** The agent's tabs, or one client's. */
  opened(client?: ClientInfo): number[] {
    return [...this.#opened]
      .filter(([, opener]) => !client || opener.id === client.id)
      .map(([tabId]) => tabId);
  }

  claim(client: ClientInfo, tabId: number): void {
    this.#opened.set(tabId, client);
    this.#save();
  }

  /** The tab stays current, so that its client hears that it closed and does not carry on elsewhere unawares. */
  forget(tabId: number): void {
    for (const [old, now] of this.#renamed) if (now === tabId) this.#renamed.delete(old);
    if (this.#opened.delete(tabId)) this.#save();
  }

  presentId(tabId: number): number {
    return this.#renamed.get(tabId) ?? tabId;
  }

  /** The browser gives a tab a new id when it discards it. */
  rename(from: number, to: number): void {
    const opener = this.#opened.get(from);
    if (opener) this.#opened.set(to, opener);
    this.#opened.delete(from);
    for (const [old, now] of this.#renamed) if (now === from) this.#renamed.set(old, to);
    this.#renamed.set(from, to);
    for (const [client, tabId] of this.#current) if (tabId === from) this.#current.set(client, to);
    this.#save();
  }

  #save(): void {
    this.saved = chrome.storage.session
      .set({
        [KEY]: {
          version: 1,
          current: [...this.#current],
          opened: [...this.#opened],
          renamed: [...this.#renamed],
        },
      })
      .catch(reportError);
  }
}

const SeenPage = z.object({ tabId: z.number(), clientId: z.string(), url: z.string(), at: z.number() });
const MAX_PAGES = 200;
/** A `data:` address can be megabytes long. */
const MAX_URL = 2000;

/** The page on which each client last saw each tab. A call is written for that page, and must not land on another. */
export class LastSeen {
  readonly #store = new Stored(
    chrome.storage.session,
    'lastSeen',
    z.object({ version: z.literal(1), pages: z.array(SeenPage) }),
    { version: 1, pages: [] },
  );
  readonly ready = this.#store.ready;

  /** @param url Undefined if the client knows that the tab is on its way elsewhere. */
  note(client: ClientInfo, tabId: number, url: string | undefined): void {
    const known = this.#find(client, tabId);
    const kept = url?.slice(0, MAX_URL);
    if (known?.url === kept) return;
    const pages = this.#store.value.pages.filter((page) => page !== known).slice(-MAX_PAGES);
    if (kept !== undefined) pages.push({ tabId, clientId: client.id, url: kept, at: Date.now() });
    this.#store.update({ pages });
  }

  forgetTab(tabId: number): void {
    const pages = this.#store.value.pages.filter((page) => page.tabId !== tabId);
    if (pages.length < this.#store.value.pages.length) this.#store.update({ pages });
  }

  /**
   * Whether the tab has moved in a way that a call must stop for. Pages change their own address all the time, so that
   * counts only if the site is another and the call would act there.
   * @param tab Undefined if nobody was watching, so that it may have been the person.
   */
  hasMoved(client: ClientInfo, tabId: number, url: string, tab: Tab | undefined, acts: boolean): boolean {
    const seen = this.#find(client, tabId);
    if (!seen || seen.url === url.slice(0, MAX_URL)) return false;
    if (!tab || tab.attachedAt > seen.at || (tab.person.last?.at ?? 0) >= seen.at) return true;
    return acts && parseUrl(seen.url)?.origin !== parseUrl(url)?.origin;
  }

  #find(client: ClientInfo, tabId: number) {
    return this.#store.value.pages.find((page) => page.tabId === tabId && page.clientId === client.id);
  }
}
