import * as z from 'zod';
import { REF_MARK } from '../../shared/text.js';
import { loadByPrefix, readSession } from '../base/storage.js';

export interface RefLocation {
  tabId: number;
  frameId: string;
  document: string;
  id: number;
}

const StoredDocument = z.object({
  version: z.literal(1),
  tabId: z.number(),
  frameId: z.string(),
  /** Runs of consecutive refs, as [first ref, first element id, length]. */
  runs: z.array(z.tuple([z.number(), z.number(), z.number()])),
});
type DocumentRefs = z.infer<typeof StoredDocument> & { refs: Map<number, number> };
const StoredCounter = z.object({ version: z.literal(1), reserved: z.number(), at: z.number() });

const PREFIX = 'refs:';
const COUNTER = 'refCounter';
const RESERVE = 200;
/** How many earlier documents of a frame keep their refs, since one may return from the back-forward cache. */
const DOCUMENTS_PER_FRAME = 4;
const MAX_DOCUMENTS = 400;
/** Longer refs cost more tokens, so numbering restarts when the browser starts after a pause this long. */
const RESTART_AFTER_MS = 12 * 3600_000;

/** Assigns refs, which are short, unique across tabs and frames, and stable across worker and browser restarts. */
export class RefRegistry {
  readonly #documents = new Map<string, DocumentRefs>();
  #next = 1;
  #reserved = 0;
  #savedAt = 0;

  async load(): Promise<void> {
    const [documents, session, local] = await Promise.all([
      loadByPrefix(PREFIX, StoredDocument),
      readSession(COUNTER),
      chrome.storage.local.get(COUNTER),
    ]);
    for (const [document, stored] of documents) {
      const pairs = stored.runs.flatMap(([ref, id, count]) =>
        Array.from({ length: count }, (_, step) => [id + step, ref + step] as const),
      );
      this.#documents.set(document, { ...stored, refs: new Map(pairs) });
    }
    const running = StoredCounter.safeParse(session[COUNTER]).data;
    const earlier = StoredCounter.safeParse(local[COUNTER]).data;
    const counter = running ?? (earlier && Date.now() - earlier.at < RESTART_AFTER_MS ? earlier : undefined);
    this.#next = (counter?.reserved ?? 0) + 1;
  }

  get next(): number {
    return this.#next;
  }

  /**
   * Replaces a document's own element ids in `text` with refs.
   * @param minRef An element with a lower ref gets a second one.
   */
  async translate(text: string, location: Omit<RefLocation, 'id'>, minRef = 0): Promise<string> {
    if (!text.includes('\uFDD0')) return text;
    const entry = this.#documents.get(location.document) ?? this.#open(location);
    const before = this.#next;
    const translated = text.replace(REF_MARK, (_, digits: string) => {
      const id = Number(digits);
      let ref = entry.refs.get(id);
      if (ref === undefined || ref < minRef) {
        ref = Math.max(this.#next, minRef);
        this.#next = ref + 1;
        entry.refs.set(id, ref);
        const run = entry.runs.at(-1);
        if (run && run[0] + run[2] === ref && run[1] + run[2] === id) run[2]++;
        else entry.runs.push([ref, id, 1]);
      }
      return `e${ref}`;
    });
    if (this.#next === before) return translated;
    const { refs: _, ...stored } = entry;
    // Losing this write only makes refs stale. Losing the counter would assign a ref twice, so that write is awaited.
    chrome.storage.session.set({ [PREFIX + location.document]: stored }).catch(() => {});
    if (this.#next > this.#reserved || Date.now() - this.#savedAt > 60_000) await this.#reserve();
    return translated;
  }

  locationOf(ref: number): RefLocation | undefined {
    for (const [document, { tabId, frameId, runs }] of this.#documents) {
      const run = runs.find(([first, , count]) => ref >= first && ref < first + count);
      if (run) return { tabId, frameId, document, id: run[1] + ref - run[0] };
    }
    return undefined;
  }

  forgetTab(tabId: number): void {
    this.#drop(
      [...this.#documents].filter(([, entry]) => entry.tabId === tabId).map(([document]) => document),
    );
  }

  #open({ tabId, frameId, document }: Omit<RefLocation, 'id'>) {
    const older = [...this.#documents].filter(([, entry]) => entry.frameId === frameId).map(([key]) => key);
    this.#drop([
      ...older.slice(0, -DOCUMENTS_PER_FRAME),
      ...[...this.#documents.keys()].slice(0, -MAX_DOCUMENTS),
    ]);
    const entry: DocumentRefs = { version: 1, tabId, frameId, runs: [], refs: new Map() };
    this.#documents.set(document, entry);
    return entry;
  }

  #drop(documents: string[]): void {
    if (documents.length === 0) return;
    for (const document of documents) this.#documents.delete(document);
    void chrome.storage.session.remove(documents.map((document) => PREFIX + document));
  }

  async #reserve(): Promise<void> {
    this.#reserved = this.#next + RESERVE;
    this.#savedAt = Date.now();
    const counter = { [COUNTER]: { version: 1, reserved: this.#reserved, at: this.#savedAt } };
    chrome.storage.local.set(counter).catch(() => {});
    await chrome.storage.session.set(counter);
  }
}
