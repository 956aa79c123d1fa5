import { escapeWildcards } from '../../shared/name-pattern.js';
import type { Preference, Query } from '../../shared/query.js';
import type { Act, GapReason, Report, Targets } from '../../shared/recorded-steps.js';
import { tidy } from '../../shared/text.js';
import { allRoots } from '../dom/flat-tree.js';
import { ElementCache, PageMemory } from '../element-cache.js';
import { findMatches } from '../locator/matching.js';
import { generateSelectors } from '../locator/selector-generator.js';

export type StepReport = Extract<Report, { type: 'step' }>;

/** In a page with frames, the best query may also match in another document, so a few more are offered. */
const MAX_CANDIDATES = 4;
const BLOCKED_MS = 500;
/** A shorter secret turns up in other texts by chance. */
const MIN_SECRET = 4;

/** Names elements, and sends a document's steps to the worker. */
export class Reporter {
  /** Settles when the worker has answered the latest report. */
  sent: Promise<unknown> = Promise.resolve();
  /** The latest step, unless it has been retracted. */
  last: StepReport | undefined;
  /** It is not the injected script's, which tells the worker what secret fields hold. */
  readonly #memory = new PageMemory();
  readonly #secrets = new Set<string>();
  readonly #checks: (() => unknown)[] = [];

  /** @param onRefused Called if this tab is not being recorded. */
  constructor(private readonly onRefused: () => void) {}

  newCache(): ElementCache {
    return new ElementCache(this.#memory);
  }

  /** Keeps a text out of the later steps of the recording. */
  addSecret(text: string): void {
    if (text.length < MIN_SECRET) return;
    for (const form of [text, escapeWildcards(tidy(text)) || text]) {
      if (!this.#secrets.has(form)) this.#send({ type: 'secret', text: form });
      this.#secrets.add(form);
    }
  }

  holdsSecret(text: string): boolean {
    return [...this.#secrets].some((secret) => text.includes(secret));
  }

  /** Call before each click, which may be on "Show password". The field stays secret then. */
  notePasswordFields(): void {
    for (const root of allRoots())
      for (const field of root.querySelectorAll('input[type=password]')) this.#memory.secrets.add(field);
  }

  /** Call this before the page has handled the event, which may rename or remove the element. */
  targetsOf(element: Element, prefer?: Preference): Targets {
    const cache = this.newCache();
    const { alone, subjects, scopes, position } = generateSelectors(cache, element, prefer);
    const byPosition: Query = { subject: { kind: 'css', selector: position } };
    const named = subjects.flatMap((subject) => [
      { subject },
      ...scopes.map((within) => ({ subject, within })),
    ]);
    const hasFrames = window.length > 0 || window.parent !== window;
    // A page may show a key that was just entered, as the only text that sets its row apart.
    const isSafe = ({ subject, within = '' }: Query) =>
      !this.holdsSecret(within) && !(subject.kind === 'name' && this.holdsSecret(subject.name));
    const verified = (query: Query) => {
      const { best, total } = findMatches(cache, query, prefer);
      const isOnly = total === 1 && best[0]?.id === this.#memory.ids.idOf(element);
      return isOnly && best[0] ? [{ query, rank: best[0].rank, byPosition: query === byPosition }] : [];
    };
    const candidates: Targets['candidates'] = [];
    if (alone && isSafe(alone) && !hasFrames) candidates.push({ query: alone, rank: 0, byPosition: false });
    for (const query of named.filter(isSafe))
      if (candidates.length < (hasFrames ? MAX_CANDIDATES : 1)) candidates.push(...verified(query));
    // The worker turns a name down if it holds a secret from another document.
    candidates.push(...verified(byPosition));
    const frameIndex = [...Array(parent.length).keys()].find((index) => parent[index] === window);
    return { prefer, candidates, frameIndex };
  }

  /** Creates a step without sending it. */
  draft(act: Act, targets?: Targets): StepReport {
    const id = crypto.getRandomValues(new Uint32Array(2)).join('-');
    return { type: 'step', id, at: Date.now(), act, targets };
  }

  add(act: Act, targets?: Targets): StepReport {
    return this.put(this.draft(act, targets));
  }

  /** Adds a step, or replaces the one with its id. */
  put(step: StepReport): StepReport {
    if (step.at >= (this.last?.at ?? 0)) this.last = step;
    this.#send(step);
    return step;
  }

  gap(reason: GapReason, inPlaceOf?: StepReport): StepReport {
    const act = { kind: 'gap', reason } as const;
    return inPlaceOf ? this.put({ ...inPlaceOf, act, targets: undefined }) : this.add(act);
  }

  upload(element: Element, isMultiple: boolean): void {
    this.add({ kind: 'upload', withheld: isMultiple ? 'files' : 'file' }, this.targetsOf(element, 'file'));
  }

  retract(...steps: StepReport[]): void {
    const ids = steps.map(({ id }) => id);
    if (this.last && ids.includes(this.last.id)) this.last = undefined;
    if (ids.length > 0) this.#send({ type: 'retract', ids });
  }

  notice(of: Extract<Report, { type: 'notice' }>['of']): void {
    this.#send({ type: 'notice', of });
  }

  /** Runs `check` once the page has handled the current event, and before it gets the person's next press. */
  afterEvent(check: () => unknown): void {
    this.#checks.push(check);
    setTimeout(() => this.runChecks());
  }

  /** A busy page takes input ahead of its timers, so each press calls this first. */
  runChecks(): void {
    for (const check of this.#checks.splice(0)) check();
  }

  /** A dialog stops the page's timers. The worker needs to know that, if the debugger has missed the dialog. */
  watchForDialog(): void {
    const since = performance.now();
    setTimeout(() => performance.now() - since > BLOCKED_MS && this.notice('pageWasBlocked'));
  }

  #send(report: Report): void {
    // The runtime loses its id when the extension is reloaded.
    if (!chrome.runtime?.id) return void this.onRefused();
    this.sent = chrome.runtime.sendMessage({ recorded: report }).then(
      (isRecorded: unknown) => void (isRecorded === false && this.onRefused()),
      () => {},
    );
  }
}
