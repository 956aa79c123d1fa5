import { readFileSync } from 'node:fs';
import * as z from 'zod';
import { codeOf, messageOf } from '../errors.js';
import { replaceFile } from '../files/replace.js';
import type { Log } from '../log.js';

const MAX_CLIENTS = 1000;
const MAX_TABS = 200;
const KEPT_MS = 24 * 3600_000;
/** The file is written when refs have advanced by this much, and not after each call. */
const REF_RESERVE = 1000;

const Choice = z.object({
  profile: z.string(),
  /** Identifies the browser profile, whatever its name. Empty if its extension does not tell. */
  profileId: z.string(),
  /** The client's refs from earlier profiles are below `minRef`, and all its refs are below `nextRef`. */
  minRef: z.number(),
  nextRef: z.number(),
  tabs: z.array(z.number()),
  /** The tabs that it has used in other profiles, each with that profile's id. */
  earlierTabs: z.array(z.tuple([z.number(), z.string()])),
  savedAt: z.number(),
});
export type Choice = z.infer<typeof Choice>;

const ChoicesFile = z.object({ version: z.literal(1), clients: z.array(z.tuple([z.string(), Choice])) });

/** Which profile each client works in. It is kept in a file, since clients outlast a restart of the bridge. */
export class Choices {
  readonly #choices: Map<string, Choice>;
  readonly #savedRefs = new WeakMap<Choice, number>();

  /** @param file Undefined if the bridge has only one browser. */
  constructor(
    private readonly file: string | undefined,
    private readonly log: Log,
  ) {
    this.#choices = new Map(this.#load().filter(([, { savedAt }]) => Date.now() - savedAt < KEPT_MS));
  }

  get(client: string): Choice | undefined {
    return this.#choices.get(client);
  }

  set(client: string, profile: string, profileId: string): Choice {
    const old = this.#choices.get(client);
    if (old?.profile === profile && old.profileId === profileId) return old;
    const isRenamed = old && profileId !== '' && old.profileId === profileId;
    const { nextRef = 0, tabs = [], earlierTabs = [] } = old ?? {};
    const choice = isRenamed
      ? { ...old, profile }
      : {
          profile,
          profileId,
          minRef: nextRef,
          nextRef,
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
    this.#save(choice);
    return choice;
  }

  /** Notes what a call has shown to the client. */
  note(
    choice: Choice,
    { tabId, nextRef = 0 }: { tabId?: number | undefined; nextRef?: number | undefined },
  ): void {
    choice.nextRef = Math.max(choice.nextRef, nextRef);
    if (tabId !== undefined && !choice.tabs.includes(tabId))
      choice.tabs = [...choice.tabs, tabId].slice(-MAX_TABS);
    const isOld = Date.now() - choice.savedAt > KEPT_MS / 24;
    if (isOld || choice.nextRef > (this.#savedRefs.get(choice) ?? 0)) this.#save(choice);
  }

  #load(): [string, Choice][] {
    if (!this.file) return [];
    try {
      return ChoicesFile.parse(JSON.parse(readFileSync(this.file, 'utf8'))).clients;
    } catch (error) {
      if (codeOf(error) !== 'ENOENT') this.log(`the clients' profiles could not be read from ${this.file}`);
      return [];
    }
  }

  #save(changed: Choice): void {
    changed.savedAt = Date.now();
    this.#savedRefs.set(changed, changed.nextRef + REF_RESERVE);
    if (!this.file) return;
    const clients = [...this.#choices].map(([client, choice]) => [
      client,
      { ...choice, nextRef: this.#savedRefs.get(choice) ?? choice.nextRef },
    ]);
    try {
      replaceFile(this.file, JSON.stringify({ version: 1, clients }));
    } catch (error) {
      this.log(`the clients' profiles could not be saved: ${messageOf(error)}`);
    }
  }
}
