import { ClientInfo } from '@nexus/protocol';
import * as z from 'zod';
import { Stored, Watched } from './stored.js';

export const Risk = z.enum([
  /** A tool marked `requires_confirmation`. */
  'tool',
  'secretField',
  'paste',
  'responseBody',
  'closeTab',
  'navigateTab',
  /** A control whose name says pay, buy, delete, send or the like. */
  'control',
  'saveWorkflow',
  'replaceWorkflow',
  'deleteWorkflow',
]);
export type Risk = z.infer<typeof Risk>;

/** Everything that the person is shown. Two calls that would do the same share one question. */
export const Matter = z.object({
  /** `site`: may this client use the site? `handover`: the person is to do something in the tab. */
  kind: z.union([z.enum(['site', 'handover']), Risk]),
  client: ClientInfo,
  /** Absent for a blank tab, and for an action that has no tab. */
  site: z.string().optional(),
  tabId: z.number().optional(),
  tool: z.string(),
  /** The control, field or tab concerned, or the message of a hand-over. Text from a page or a model. */
  subject: z.string().optional(),
  /** The call's arguments, with secrets masked. */
  args: z.record(z.string(), z.unknown()),
  /** Of the real arguments, as two that differ may look the same once masked. */
  fingerprint: z.string().optional(),
});
export type Matter = z.infer<typeof Matter>;

/** `yes` is "this time", "allow" or "done". `always` and `never` are offered by `answersTo`. */
export const Answer = z.enum(['yes', 'always', 'no', 'never']);
export type Answer = z.infer<typeof Answer>;

const Question = z.object({
  id: z.string(),
  matter: Matter,
  /** When it was asked, or answered, as `Date.now()` counts. */
  at: z.number(),
  answer: Answer.optional(),
});
export type Question = z.infer<typeof Question>;

export function answersTo({ kind, site }: Matter): Answer[] {
  if (kind === 'site') return ['yes', 'always', 'no', 'never'];
  return kind === 'tool' && site !== undefined ? ['yes', 'always', 'no'] : ['yes', 'no'];
}

/** An answer that came after its call gave up waits this long for the call to be repeated. */
const ANSWER_KEPT_MS = 5 * 60_000;
const MAX_OPEN = 20;

/** The questions to the person. They outlive the calls that asked them, and the worker. */
export class Questions extends Watched {
  readonly #store = new Stored(
    chrome.storage.session,
    'questions',
    z.object({ version: z.literal(1), questions: z.array(Question) }),
    { version: 1, questions: [] },
  );
  readonly ready = this.#store.ready;

  constructor() {
    super();
    this.#store.watch(() => this.changed());
  }

  get open(): Question[] {
    return this.#store.value.questions.filter(({ answer }) => answer === undefined);
  }

  /** The id of the question about this matter: the one already asked, or else a new one. */
  ask(matter: Matter): string {
    const key = keyOf(matter);
    const known = this.#current().find((question) => keyOf(question.matter) === key);
    if (known) return known.id;
    const question = { id: crypto.randomUUID(), matter, at: Date.now() };
    const crowdedOut = this.open.slice(0, 1 - MAX_OPEN);
    this.#store.update({
      questions: [...this.#current().filter((old) => !crowdedOut.includes(old)), question],
    });
    return question.id;
  }

  /** Whether a question about this matter is open, or its answer still unused. */
  has(matter: Matter): boolean {
    return this.#current().some((question) => keyOf(question.matter) === keyOf(matter));
  }

  /** Undefined once the question was withdrawn or its answer used. */
  get(id: string): Question | undefined {
    return this.#current().find((question) => question.id === id);
  }

  /** Returns the question, unless it is no longer open or does not offer that answer. */
  answer(id: string, answer: Answer): Question | undefined {
    const question = this.open.find((open) => open.id === id);
    if (!question || !answersTo(question.matter).includes(answer)) return undefined;
    const answered = { ...question, answer, at: Date.now() };
    this.#store.update({ questions: this.#current().map((old) => (old === question ? answered : old)) });
    return answered;
  }

  /** Withdraws questions, or uses up their answers. */
  remove(which: (question: Question) => boolean): void {
    if (this.#current().some(which))
      this.#store.update({ questions: this.#current().filter((old) => !which(old)) });
  }

  #current(): Question[] {
    return this.#store.value.questions.filter(
      ({ answer, at }) => answer === undefined || Date.now() - at < ANSWER_KEPT_MS,
    );
  }
}

/** A site is asked about once for each client, and a tab handed over once, however the calls are worded. */
function keyOf({ kind, client, site, tabId, tool, subject, fingerprint }: Matter): string {
  if (kind === 'site') return JSON.stringify([kind, client.id, site]);
  if (kind === 'handover') return JSON.stringify([kind, client.id, tabId]);
  return JSON.stringify([kind, client.id, site, tabId, tool, subject, fingerprint]);
}
