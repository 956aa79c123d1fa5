import { readFileSync } from 'node:fs';
import * as z from 'zod';
import { codeOf, messageOf } from '../errors.js';
import { replaceFile } from '../files/replace.js';
import { utf8Text } from '../files/text.js';
import type { Log } from '../log.js';
import { RefRange, refRange } from './ref-ranges.js';

const MAX_CLIENTS = 1000;
const MAX_TABS = 200;
const KEPT_MS = 24 * 3600_000;

const Choice = z.object({
  profile: z.string(),
  /** Identifies the browser profile, whatever its name. Empty if its extension does not tell. */
  profileId: z.string(),
  tabs: z.array(z.number()),
  /** The tabs that it has used in other profiles, each with that profile's id. */
  earlierTabs: z.array(z.tuple([z.number(), z.string()])),
  savedAt: z.number(),
});
export type Choice = z.infer<typeof Choice>;

const ChoicesFile = z.object({
  version: z.literal(1),
  clients: z.array(z.tuple([z.string(), Choice])),
  /** By the profile's id. */
  refs: z.array(z.tuple([z.string(), RefRange])),
});

/**
 * Which profile each client works in, and which refs are each profile's. It is kept in a file, since clients outlast a
 * restart of the bridge.
 */
export class Choices {
  readonly #choices: Map<string, Choice>;
  readonly #refs: Map<string, RefRange>;

  /** @param file Undefined if the bridge has only one browser. */
  constructor(
    private readonly file: string | undefined,
    private readonly log: Log,
  ) {
    const { clients = [], refs = [] } = this.#load() ?? {};
    this.#choices = new Map(clients.filter(([, { savedAt }]) => Date.now() - savedAt < KEPT_MS));
    const inUse = new Set([...this.#choices.values()].map(({ profileId }) => profileId));
    this.#refs = new Map(refs.filter(([profileId]) => inUse.has(profileId)));
  }

  /** Clients have worked in more than one profile lately. */
  get knowsSeveral(): boolean {
    return this.#refs.size > 1;
  }

  get(client: string): Choice | undefined {
    return this.#choices.get(client);
  }

  set(client: string, profile: string, profileId: string): Choice {
    const old = this.#choices.get(client);
    if (old?.profile === profile && old.profileId === profileId) return old;
    const isRenamed = old && profileId !== '' && old.profileId === profileId;
    const { tabs = [], earlierTabs = [] } = old ?? {};
    const choice = isRenamed
      ? { ...old, profile }
      : {
          profile,
          profileId,
          tabs: [],
          earlierTabs: [
            ...earlierTabs,
            ...tabs.map((tabId): [number, string] => [tabId, old?.profileId ?? '']),
          ].slice(-MAX_TABS),
          savedAt: 0,
        };
    this.#choices.delete(client);
    this.#choices.set(client, choice);
    for (const oldest of [...this.#choices.keys()].slice(0, -MAX_CLIENTS)) this.#choices.delete(oldest);
    this.#fitRefs(profileId);
    this.#save(choice);
    return choice;
  }

  minRefOf({ profileId }: Choice): number {
    return this.#refs.get(profileId)?.from ?? 0;
  }

  /** Notes what a call has shown to the client. */
  note(
    choice: Choice,
    { tabId, nextRef }: { tabId?: number | undefined; nextRef?: number | undefined },
  ): void {
    const isNewTab = tabId !== undefined && !choice.tabs.includes(tabId);
    if (isNewTab) choice.tabs = [...choice.tabs, tabId].slice(-MAX_TABS);
    const isOld = Date.now() - choice.savedAt > KEPT_MS / 24;
    if (this.#fitRefs(choice.profileId, nextRef) || isNewTab || isOld) this.#save(choice);
  }

  /** Returns true if the profile's range has changed. */
  #fitRefs(profileId: string, nextRef?: number): boolean {
    const own = this.#refs.get(profileId);
    const others = [...this.#refs.values()].filter((range) => range !== own);
    const fitted = refRange(own, others, nextRef);
    this.#refs.set(profileId, fitted);
    return fitted !== own;
  }

  #load(): z.infer<typeof ChoicesFile> | undefined {
    if (!this.file) return undefined;
    try {
      return ChoicesFile.parse(JSON.parse(utf8Text(readFileSync(this.file), 'It')));
    } catch (error) {
      const cause = error instanceof z.ZodError ? 'It has another format.' : messageOf(error);
      if (codeOf(error) !== 'ENOENT')
        this.log(`the clients' profiles could not be read from ${this.file}, so each chooses anew. ${cause}`);
      return undefined;
    }
  }

  #save(changed: Choice): void {
    changed.savedAt = Date.now();
    if (!this.file) return;
    try {
      replaceFile(
        this.file,
        JSON.stringify({ version: 1, clients: [...this.#choices], refs: [...this.#refs] }),
      );
    } catch (error) {
      this.log(`the clients' profiles could not be saved: ${messageOf(error)}`);
    }
  }
}
