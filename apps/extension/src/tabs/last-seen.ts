import type { ClientInfo } from '@nexus/protocol';
import * as z from 'zod';
import { Stored } from '../oversight/stored.js';
import { parseUrl } from '../policy/addresses.js';
import type { Tab } from './tab.js';

const Page = z.object({ tabId: z.number(), clientId: z.string(), url: z.string(), at: z.number() });
const MAX_PAGES = 200;
/** A `data:` address can be megabytes long. */
const MAX_URL = 2000;

/** The page on which each client last saw each tab. A call is written for that page, and must not land on another. */
export class LastSeen {
  readonly #store = new Stored(
    chrome.storage.session,
    'lastSeen',
    z.object({ version: z.literal(1), pages: z.array(Page) }),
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
