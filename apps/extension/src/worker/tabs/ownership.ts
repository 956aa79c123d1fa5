import { ClientInfo } from '@nexus/protocol';
import * as z from 'zod';
import { parseUrl } from '../../shared/addresses.js';
import { Stored } from '../base/storage.js';
import type { Tab } from '../browser/tab.js';

const StoredOwnership = z.object({
  version: z.literal(1),
  /** Each client's current tab, most recently changed last. Null for a client whose tab has closed. */
  current: z.array(z.tuple([z.string(), z.number().nullable()])),
  /** The tabs that the agent opened, and for which client. */
  opened: z.array(z.tuple([z.number(), ClientInfo])),
  /** Pairs of old and new tab ids, since a client may still use the old one. */
  renamed: z.array(z.tuple([z.number(), z.number()])),
});
const MAX_CLIENTS = 1000;

/** Which client opened which tab, and each client's current tab. It is kept until the browser closes. */
export class Ownership extends Stored<z.infer<typeof StoredOwnership>> {
  constructor() {
    super(chrome.storage.session, 'ownership', StoredOwnership, {
      version: 1,
      current: [],
      opened: [],
      renamed: [],
    });
  }

  currentOf(client: ClientInfo): number | undefined {
    return lookUp(this.value.current, client.id) ?? undefined;
  }

  hasHadTab(client: ClientInfo): boolean {
    return lookUp(this.value.current, client.id) !== undefined;
  }

  /** Whether the client opened the tab, or has it as its current one. Reading a tab makes it neither. */
  isInUseBy(client: ClientInfo, tabId: number): boolean {
    return this.openerOf(tabId)?.id === client.id || this.currentOf(client) === tabId;
  }

  makeCurrent(client: ClientInfo, tabId: number | null): void {
    if (lookUp(this.value.current, client.id) === tabId) return;
    const others = this.value.current.filter(([id]) => id !== client.id).slice(1 - MAX_CLIENTS);
    this.update({ current: [...others, [client.id, tabId]] });
  }

  /** Undefined for a tab that the person opened. */
  openerOf(tabId: number): ClientInfo | undefined {
    return lookUp(this.value.opened, tabId);
  }

  opened(client: ClientInfo): number[] {
    return this.value.opened.flatMap(([tabId, opener]) => (opener.id === client.id ? tabId : []));
  }

  claim(client: ClientInfo, tabId: number): void {
    this.update({ opened: [...this.value.opened.filter(([id]) => id !== tabId), [tabId, client]] });
  }

  /** The closed tab stays current, so that its client gets an error instead of silently continuing in another tab. */
  forget(tabId: number): void {
    const { opened, renamed } = this.value;
    this.update({
      opened: opened.filter(([id]) => id !== tabId),
      renamed: renamed.filter(([, now]) => now !== tabId),
    });
  }

  presentId(tabId: number): number {
    return lookUp(this.value.renamed, tabId) ?? tabId;
  }

  /** The browser gives a tab a new id when it discards it. */
  rename(from: number, to: number): void {
    const { current, opened, renamed } = this.value;
    const present = <Id>(id: Id) => (id === from ? to : id);
    this.update({
      current: current.map(([client, id]) => [client, present(id)]),
      opened: opened.map(([id, client]) => [present(id), client]),
      renamed: [...renamed, [from, to] as const].map(([old, now]) => [old, present(now)]),
    });
  }
}

function lookUp<Key, Value>(entries: [Key, Value][], key: Key): Value | undefined {
  return entries.find(([known]) => known === key)?.[1];
}

const SeenPage = z.object({ tabId: z.number(), clientId: z.string(), url: z.string(), at: z.number() });
const MAX_PAGES = 200;
/** A `data:` address can be megabytes long. */
const MAX_URL = 2000;

/** The page that each client last saw in each tab. A call is meant for that page, and must not act on another. */
export class LastSeen {
  readonly #store = new Stored(
    chrome.storage.session,
    'lastSeen',
    z.object({ version: z.literal(1), pages: z.array(SeenPage) }),
    { version: 1, pages: [] },
  );
  readonly ready = this.#store.ready;

  /** @param url Undefined if the client knows that the tab is navigating away. */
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
   * Whether the tab has navigated in a way that must stop a call. Pages change their own URL all the time, so a change
   * that the person did not cause counts only if the origin differs and the call would act.
   * @param tab Undefined if the debugger is not attached. The person may then have caused the change.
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
