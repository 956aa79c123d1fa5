import type { ClientInfo } from '@nexus/protocol';
import * as z from 'zod';

const Stored = z.object({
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
    const stored = Stored.safeParse((await chrome.storage.session.get(KEY))[KEY]).data;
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
