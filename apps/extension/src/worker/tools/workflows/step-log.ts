import type { ClientInfo } from '@nexus/protocol';
import * as z from 'zod';
import type { Preference } from '../../../shared/query.js';
import { refsIn } from '../../../shared/target-syntax.js';
import { holdsSteps } from '../../dispatch/steps.js';
import { type GeneratedSelector, generateSelector } from '../../locator/selector-generator.js';
import type { Request } from '../../page/call.js';
import type { Handle, Page } from '../../page/page.js';
import { HIDDEN } from '../../secrets/text-mask.js';
import type { Ownership } from '../../tabs/ownership.js';
import { type Input, mapInput } from './placeholders.js';

export const Entry = z.object({
  version: z.literal(1),
  client: z.string(),
  /** Counts a client's steps. A number is never given to another step. */
  number: z.number(),
  at: z.number(),
  name: z.string(),
  input: z.record(z.string(), z.unknown()),
  secrets: z.array(z.object({ label: z.string(), value: z.string() })),
  /** Why it cannot be repeated. */
  flaw: z.string().optional(),
  byPosition: z.boolean(),
  tabId: z.number().optional(),
  /** The tabs that had been opened for the client when the step began. */
  ownTabs: z.array(z.number()),
});
export type Entry = z.infer<typeof Entry>;

export const MAX_STEPS = 100;
const MAX_STEP_CHARS = 20_000;
const MAX_CHARS = 1_000_000;
const PREFIX = 'step:';

/**
 * Each client's latest calls that worked. Session storage keeps them past the worker's end, and is never on disk.
 * A step has a key of its own there, so that a call writes only itself.
 */
export class History {
  readonly ready = this.#load();
  /** Oldest first. */
  #kept: { key: string; entry: Entry; chars: number }[] = [];

  constructor(private readonly ownership: Ownership) {}

  of(client: ClientInfo): Entry[] {
    return this.#kept.flatMap(({ entry }) => (entry.client === client.id ? entry : []));
  }

  /** Follows a call. `keep` adds it once it has worked. */
  begin(tool: string, given: Input, { client, meta, inheritedTab, workflow }: Request) {
    const trace = new Trace(workflow?.secrets);
    const ownTabs = this.ownership.opened(client);
    const action = tool === 'browser_tabs' ? given.action : undefined;
    // After closing a tab, a call's `meta` names the one that is left.
    const meant =
      typeof given.tabId === 'number' ? given.tabId : (inheritedTab ?? this.ownership.currentOf(client));
    const keep = () => {
      if (holdsSteps(tool) || action === 'list') return;
      const step = trace.step(tool, given);
      const isLong = JSON.stringify(step).length > MAX_STEP_CHARS;
      this.#add({
        version: 1,
        client: client.id,
        number: (this.of(client).at(-1)?.number ?? 0) + 1,
        at: Date.now(),
        ...step,
        ...(isLong && { input: {}, secrets: [], flaw: `it has more than ${MAX_STEP_CHARS} characters` }),
        tabId: action === 'close' ? meant : meta.tabId,
        ownTabs,
      });
    };
    return { trace, keep };
  }

  #add(entry: Entry): void {
    const [key, json] = [`${PREFIX}${entry.number}:${entry.client}`, JSON.stringify(entry)];
    this.#kept.push({ key, entry, chars: json.length });
    const dropped = new Set(
      this.#kept.filter((old) => old.entry.client === entry.client).slice(0, -MAX_STEPS),
    );
    let chars = 0;
    for (const old of this.#kept.toReversed()) {
      chars += old.chars;
      if (chars > MAX_CHARS) dropped.add(old);
    }
    this.#kept = this.#kept.filter((old) => !dropped.has(old));
    // The call's result leaves first.
    setTimeout(() => {
      // As text, since storage would sort the input's keys.
      chrome.storage.session.set({ [key]: json }).catch(reportError);
      if (dropped.size > 0)
        chrome.storage.session.remove([...dropped].map((old) => old.key)).catch(reportError);
    });
  }

  async #load(): Promise<void> {
    this.#kept = Object.entries(await chrome.storage.session.get(null))
      .flatMap(([key, json]) => {
        if (!key.startsWith(PREFIX) || typeof json !== 'string') return [];
        const entry = Entry.safeParse(JSON.parse(json)).data;
        return entry ? { key, entry, chars: json.length } : [];
      })
      .sort((a, b) => a.entry.at - b.entry.at || a.entry.number - b.entry.number);
  }
}

export interface Secret {
  /** The field or parameter that held it. */
  label: string;
  value: string;
}

/** What one call learns on its way that a repeat of it will need. */
export class Trace {
  readonly #targets = new Map<string, GeneratedSelector | undefined>();
  readonly #secrets: Secret[];
  #pressedSecret = false;

  constructor(known: Secret[] = []) {
    this.#secrets = [...known];
  }

  /** Names the element behind a ref while it is still there. The call goes on even if that fails. */
  async found(page: Page, ref: string, handle: Handle, prefer?: Preference): Promise<void> {
    if (this.#targets.has(ref)) return;
    this.#targets.set(ref, await generateSelector(page, handle, prefer).catch(() => undefined));
  }

  /** What names the element behind a ref, unless only its position does. */
  nameFor(ref: string): string | undefined {
    const selector = this.#targets.get(ref);
    return selector?.byPosition ? undefined : selector?.target;
  }

  typed(field: { title: string; secret: boolean; multiline?: boolean }, value: unknown): void {
    if (typeof value !== 'string' || value === '') return;
    // After a tab the keys go to another field, which may be the password's.
    if (field.secret || (!field.multiline && /\t./.test(value)))
      this.#secrets.push({ label: /"(.*?)"/.exec(field.title)?.[1] ?? '', value });
  }

  /** A key of the call put a character into a secret field. */
  pressedSecret(): void {
    this.#pressedSecret = true;
  }

  /** The call as a step: without its tab's id, and with names for its refs. `flaw` says why it cannot be repeated. */
  step(tool: string, { tabId: _, ...given }: Input) {
    let flaw: string | undefined;
    let byPosition = false;
    const input = mapInput(tool, given, (value, slot) => {
      if (slot !== 'target' || typeof value !== 'string' || !value.trim() || refsIn([value]).length === 0)
        return undefined;
      const selector = this.#targets.get(value);
      if (!selector) flaw = `no name finds ${value} alone`;
      byPosition ||= !!selector?.byPosition;
      return selector?.target;
    });
    if ('cursor' in input) flaw = 'a cursor does not last';
    if (['coordinate', 'region'].some((key) => key in input)) flaw = 'coordinates do not last';
    if (this.#pressedSecret) {
      flaw = 'its key is part of a secret, which browser_type takes as a parameter';
      input['key' in input ? 'key' : 'text'] = HIDDEN;
    }
    return { name: tool, input, secrets: this.#secrets, flaw, byPosition };
  }
}
