import { ToolError } from '@nexus/protocol';
import * as z from 'zod';
import { type Answer, type ApprovalRequest, answersTo, Question } from '../../shared/approvals.js';
import { ChangeEmitter } from '../base/concurrency.js';
import { type Deadline, timeLeft } from '../base/deadline.js';
import { Stored } from '../base/storage.js';

/** An answer that came after its call gave up waits this long for the call to be repeated. */
const ANSWER_KEPT_MS = 5 * 60_000;
const MAX_OPEN = 20;

/** The questions to the person. They outlive the calls that asked them, and the worker. */
export class Questions extends ChangeEmitter {
  readonly #store = new Stored(
    chrome.storage.session,
    'questions',
    z.object({ version: z.literal(1), questions: z.array(Question) }),
    { version: 1, questions: [] },
  );
  readonly ready = this.#store.ready;

  constructor() {
    super();
    this.#store.watch(() => this.notify());
  }

  get open(): Question[] {
    return this.#store.value.questions.filter(({ answer }) => answer === undefined);
  }

  /** The id of the question about this matter: the one already asked, or else a new one. */
  ask(request: ApprovalRequest): string {
    const key = keyOf(request);
    const known = this.#current().find((question) => keyOf(question.request) === key);
    if (known) return known.id;
    const question = { id: crypto.randomUUID(), request, at: Date.now() };
    const crowdedOut = this.open.slice(0, 1 - MAX_OPEN);
    this.#store.update({
      questions: [...this.#current().filter((old) => !crowdedOut.includes(old)), question],
    });
    return question.id;
  }

  /** Whether a question about this matter is open, or its answer still unused. */
  has(request: ApprovalRequest): boolean {
    return this.#current().some((question) => keyOf(question.request) === keyOf(request));
  }

  /** Undefined once the question was withdrawn or its answer used. */
  get(id: string): Question | undefined {
    return this.#current().find((question) => question.id === id);
  }

  /** Returns the question, unless it is no longer open or does not offer that answer. */
  answer(id: string, answer: Answer): Question | undefined {
    const question = this.open.find((open) => open.id === id);
    if (!question || !answersTo(question.request).includes(answer)) return undefined;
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
function keyOf({ kind, client, site, tabId, tool, subject, fingerprint }: ApprovalRequest): string {
  if (kind === 'site') return JSON.stringify([kind, client.id, site]);
  if (kind === 'handover') return JSON.stringify([kind, client.id, tabId]);
  return JSON.stringify([kind, client.id, site, tabId, tool, subject, fingerprint]);
}

/** A page that moves on, and a change of mode, are noticed within this time. */
const LOOK_MS = 200;
const PROGRESS_MS = 5000;
/** An answer in a call's last moments would leave the action no time. It is kept for the repeat instead. */
const ANSWER_RESERVE_MS = 2000;

/** The call that waits for an answer. */
export interface Waiter extends Deadline {
  progress(message: string): void;
}

/** `late`: the question stays open. `moot`: there was no longer a reason to ask. */
export type ApprovalReply = Answer | 'late' | 'moot';

/** Puts a call's question to the person, and waits for the answer. */
export class QuestionWaiter {
  /** One entry for each call that waits. Several may wait for one question. */
  readonly #waiting = new Set<{ id: string }>();

  constructor(private readonly questions: Questions) {}

  /** @param isStillNeeded Whether the question is still worth an answer. */
  async ask(
    request: ApprovalRequest,
    caller: Waiter,
    isStillNeeded: () => Promise<boolean>,
  ): Promise<ApprovalReply> {
    caller.signal.throwIfAborted();
    const waiter = { id: this.questions.ask(request) };
    this.#waiting.add(waiter);
    let reply: ApprovalReply | undefined;
    try {
      reply = await this.#wait(waiter.id, request, caller, isStillNeeded);
      return reply;
    } finally {
      this.#waiting.delete(waiter);
      const shared = [...this.#waiting].some(({ id }) => id === waiter.id);
      if (reply !== 'late' && !shared) this.#drop(waiter.id);
    }
  }

  async #wait(
    id: string,
    request: ApprovalRequest,
    caller: Waiter,
    isStillNeeded: () => Promise<boolean>,
  ): Promise<ApprovalReply> {
    const end = Date.now() + timeLeft(caller, ANSWER_RESERVE_MS);
    const closed = () => !this.questions.open.some((open) => open.id === id);
    for (let progressAt = 0; ; ) {
      if (Date.now() >= progressAt) {
        caller.progress(`waiting for the person's answer${request.site ? ` about ${request.site}` : ''}`);
        progressAt = Date.now() + PROGRESS_MS;
      }
      await this.questions.until(closed, Math.min(LOOK_MS, end - Date.now()), caller.signal);
      const stillNeeded = await isStillNeeded();
      caller.signal.throwIfAborted();
      const question = this.questions.get(id);
      if (question?.answer) {
        // Everyone who waits for a site hears the answer. Any other answer is good for one action.
        if (request.kind !== 'site') this.#drop(id);
        return question.answer;
      }
      if (!stillNeeded) return 'moot';
      if (!question)
        throw new ToolError(
          'NOT_ANSWERED',
          'The question was withdrawn before the person answered, and the action did not run. Repeat the call to ask again.',
        );
      if (Date.now() >= end) return 'late';
    }
  }

  #drop(id: string): void {
    this.questions.remove((question) => question.id === id);
  }
}
