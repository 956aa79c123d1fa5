import type { CallMeta, ClientInfo, Workflow } from '@nexus/protocol';
import type { ToolDefinition } from '@nexus/protocol/tools';
import * as z from 'zod';
import { Stored } from '../../base/storage.js';
import type { Call } from '../../page/call.js';
import type { Page, PageListener, PageUse } from '../../page/page.js';
import type { Tabs } from '../../tabs/tabs.js';
import type { Downloads } from '../files/downloads.js';
import { ACTS, type Observation, ObservedRun } from './observation.js';
import { Phrases, StepObserver } from './step-observer.js';

const OTHERS = /^browser_(wait|tabs|scroll|download)$/;
const MAX_CLIENTS = 20;
const MAX_CHARS = 1_000_000;

/**
 * Observes steps for a test. That makes them slower, so it is done only for a client that has asked, and in the first
 * run of a workflow. Observations hold text from pages, so they stay in session storage, which is never on disk.
 */
export class Observer implements PageListener {
  readonly #store = new Stored(
    chrome.storage.session,
    'observed',
    z.object({
      version: z.literal(1),
      clients: z.array(z.string()),
      /** Oldest first. A run is kept under a hash of its steps, so that an edited file has none. */
      runs: z.array(z.object({ key: z.string(), run: ObservedRun })),
    }),
    { version: 1, clients: [], runs: [] },
  );
  readonly ready = this.#store.ready;
  readonly #wanted = new WeakSet<CallMeta>();
  readonly #steps = new WeakMap<CallMeta, StepObserver>();
  readonly #phrases = new Map<string, Phrases>();

  constructor(
    private readonly tabs: Tabs,
    private readonly downloads: Downloads,
  ) {}

  isOn(client: ClientInfo): boolean {
    return this.#store.value.clients.includes(client.id);
  }

  turn(client: ClientInfo, on: boolean): void {
    const others = this.#store.value.clients.filter((id) => id !== client.id);
    this.#store.update({ clients: on ? [...others, client.id].slice(-MAX_CLIENTS) : others });
    this.#phrases.delete(client.id);
  }

  /** Has the step that is about to run with this `meta` observed. */
  include(meta: CallMeta): void {
    this.#wanted.add(meta);
  }

  of(meta: CallMeta): Observation | undefined {
    return this.#steps.get(meta)?.observation;
  }

  async runOf({ steps }: Workflow, call: Call): Promise<ObservedRun | undefined> {
    const key = await call.secrets.fingerprint({ steps });
    return this.#store.value.runs.find((kept) => kept.key === key)?.run;
  }

  async keep({ steps }: Workflow, run: ObservedRun, call: Call): Promise<void> {
    const key = await call.secrets.fingerprint({ steps });
    const runs = [...this.#store.value.runs.filter((kept) => kept.key !== key), { key, run }];
    while (runs.length > 1 && JSON.stringify(runs).length > MAX_CHARS) runs.shift();
    this.#store.update({ runs });
  }

  /** Call this when a call starts. The returned function completes its observation once it has succeeded. */
  follow(tool: ToolDefinition, input: Record<string, unknown>, call: Call): () => void {
    const { client, meta } = call;
    const asked = this.isOn(client);
    const acts = ACTS.test(tool.name);
    if (!(asked || this.#wanted.has(meta)) || !(acts || OTHERS.test(tool.name))) return () => {};
    const step = new StepObserver(tool, input, call, this.#phrasesOf(client), asked);
    this.#steps.set(meta, step);
    const { ownership, attachments } = this.tabs;
    const opened = ownership.opened(client);
    const dialog = attachments.get(
      call.tabId ?? call.step?.inheritedTab ?? ownership.currentOf(client),
    )?.dialog;
    return () => {
      const { observation } = step;
      if (dialog) observation.dialog = step.mayAssert(dialog.message) ? dialog.message : '';
      const mayDownload = acts || tool.name === 'browser_download';
      const [download] =
        mayDownload && meta.tabId !== undefined ? this.downloads.ofTab(meta.tabId).latest : [];
      // The browser numbers a file whose name is taken.
      const name = (download?.item?.filename ?? '').replace(/^.*[\\/]| \(\d+\)(?=(\.\w+)*$)/g, '');
      if (download) observation.download = step.mayAssert(name) ? name : '';
      else if (acts && opened.length > 0)
        observation.opensTab = ownership.opened(client).some((id) => !opened.includes(id));
    };
  }

  onAnnounce(page: Page, use: PageUse): Promise<void> | undefined {
    return this.#steps.get(page.call.meta)?.onAnnounce(page, use);
  }

  async beforeInput(page: Page): Promise<void> {
    await this.#steps.get(page.call.meta)?.beforeInput(page);
  }

  async afterCall(page: Page, { status }: PromiseSettledResult<unknown>): Promise<void> {
    if (status === 'fulfilled') await this.#steps.get(page.call.meta)?.afterCall(page);
  }

  #phrasesOf({ id }: ClientInfo): Phrases {
    const phrases = this.#phrases.get(id) ?? new Phrases();
    this.#phrases.delete(id);
    this.#phrases.set(id, phrases);
    for (const old of [...this.#phrases.keys()].slice(0, -MAX_CLIENTS)) this.#phrases.delete(old);
    return phrases;
  }
}
