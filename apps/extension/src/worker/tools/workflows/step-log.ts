import type { ClientInfo } from '@nexus/protocol';
import { mapArguments, type ToolDefinition } from '@nexus/protocol/tools';
import * as z from 'zod';
import { refsIn } from '../../../shared/target-syntax.js';
import { loadByPrefix } from '../../base/storage.js';
import type { Call } from '../../page/call.js';
import { HIDDEN } from '../../secrets/text-mask.js';
import { evidentSecrets } from '../../secrets/typed-text.js';
import type { Ownership } from '../../tabs/ownership.js';
import { Observation } from '../export/observation.js';
import type { Input } from './placeholders.js';

export const Entry = z.object({
  version: z.literal(1),
  client: z.string(),
  /** Each client's steps are numbered in order, and a number is never reused. */
  number: z.number(),
  at: z.number(),
  name: z.string(),
  input: z.record(z.string(), z.unknown()),
  expect: z.string().optional(),
  secrets: z.array(z.object({ label: z.string(), value: z.string() })),
  /** Why the step cannot be replayed, if it cannot. */
  flaw: z.string().optional(),
  byPosition: z.boolean(),
  tabId: z.number().optional(),
  /** The tabs that had been opened for the client when the step began. */
  ownTabs: z.array(z.number()),
  observation: Observation.optional(),
});
export type Entry = z.infer<typeof Entry>;

/** Other tools that change nothing, such as a wait or a scroll, prepare the next step or make a file. */
const LOOKS = /^browser_(read_page|find|get_page_text|extract|screenshot|console|network|inspect)$/;

/** Whether a step only showed something to the client, so that a replay works without it. */
export function isLook({ name, input, expect }: Pick<Entry, 'name' | 'input' | 'expect'>): boolean {
  const reads =
    LOOKS.test(name) ||
    (name === 'browser_storage' && (input.action === 'list' || input.action === 'get')) ||
    (name === 'browser_ask_user' && input.pick === true);
  return reads && !input.save && !input.clear && !input.next && expect === undefined;
}

export const MAX_STEPS = 100;
const MAX_STEP_CHARS = 20_000;
const MAX_CHARS = 1_000_000;
const PREFIX = 'step:';

/**
 * Keeps each client's latest successful calls in session storage, which survives a worker restart and is never written
 * to disk. Each step has its own key, so that a call does not rewrite the whole log.
 */
export class StepLog {
  readonly ready = this.#load();
  /** Oldest first. */
  #kept: { key: string; entry: Entry; chars: number }[] = [];

  constructor(private readonly ownership: Ownership) {}

  of(client: ClientInfo): Entry[] {
    return this.#kept.flatMap(({ entry }) => (entry.client === client.id ? entry : []));
  }

  /** Call this when a call starts. The returned function logs the call once it has succeeded. */
  follow(tool: ToolDefinition, given: Input, call: Call, observation?: Observation): () => void {
    const { client, meta } = call;
    const ownTabs = this.ownership.opened(client);
    const action = tool.tabAction?.(given);
    // Note the tab now: after a call has closed it, `meta.tabId` is that of the next tab.
    const tabAtStart =
      typeof given.tabId === 'number'
        ? given.tabId
        : (call.step?.inheritedTab ?? this.ownership.currentOf(client));
    return () => {
      if (tool.runsSteps || action === 'list') return;
      const step = asStep(tool, given, call);
      const isLong = JSON.stringify(step).length > MAX_STEP_CHARS;
      this.#add({
        version: 1,
        client: client.id,
        number: (this.of(client).at(-1)?.number ?? 0) + 1,
        at: Date.now(),
        ...step,
        ...(isLong && {
          input: {},
          expect: undefined,
          secrets: [],
          flaw: `it has more than ${MAX_STEP_CHARS} characters`,
        }),
        tabId: action === 'close' ? tabAtStart : meta.tabId,
        ownTabs,
        observation,
      });
    };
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
    // Write later, so that the call's result is sent first.
    setTimeout(() => {
      // The entry is stored as JSON text, since `chrome.storage` would sort the input's keys.
      chrome.storage.session.set({ [key]: json }).catch(reportError);
      if (dropped.size > 0)
        chrome.storage.session.remove([...dropped].map((old) => old.key)).catch(reportError);
    });
  }

  async #load(): Promise<void> {
    this.#kept = (await loadByPrefix(PREFIX, z.string()))
      .flatMap(([key, json]) => {
        const entry = Entry.safeParse(JSON.parse(json)).data;
        return entry ? { key: PREFIX + key, entry, chars: json.length } : [];
      })
      .sort((a, b) => a.entry.at - b.entry.at || a.entry.number - b.entry.number);
  }
}

/**
 * Turns a call into a step: drops its tab id and replaces refs with selectors. `flaw` says why it cannot be replayed.
 */
function asStep(tool: ToolDefinition, { tabId: _, ...given }: Input, { selectors, typed, step }: Call) {
  let flaw: string | undefined;
  let byPosition = false;
  const input = mapArguments(tool, given, (value, role) => {
    if (role === 'cursor') flaw = 'a cursor does not last';
    if (role === 'coordinates') flaw = 'coordinates do not last';
    if (role === 'keys' && typed.pressedSecret) return HIDDEN;
    if (role !== 'target' || typeof value !== 'string' || !value.trim() || refsIn([value]).length === 0)
      return undefined;
    const selector = selectors.get(value);
    if (!selector) flaw ??= `no name finds ${value} alone`;
    byPosition ||= !!selector?.byPosition;
    return selector?.target;
  });
  if (typed.pressedSecret) flaw = 'its key is part of a secret, which browser_type takes as a parameter';
  const secrets = [...typed.secrets, ...evidentSecrets(tool.name, given)];
  return { name: tool.name, input, expect: step?.expect, secrets, flaw, byPosition };
}
