import { ToolError } from '@nexus/protocol';
import * as z from 'zod';
import {
  type Answer,
  type ApprovalRequest,
  answersTo,
  hasMessage,
  Question,
} from '../../shared/approvals.js';
import { type Difference, differences } from '../../shared/scene.js';
import { type Deadline, timeLeft } from '../base/deadline.js';
import { Stored } from '../base/storage.js';

/** An answer that arrives after its call timed out is kept this long, for a repeat of the call. */
const ANSWER_KEPT_MS = 5 * 60_000;
const MAX_OPEN = 20;
const MAX_DIFFERENCES = 12;
const StoredQuestions = z.object({ version: z.literal(1), questions: z.array(Question) });

/** The questions to the person. They outlive the calls that asked them, and a restart of the worker. */
export class Questions extends Stored<z.infer<typeof StoredQuestions>> {
  constructor() {
    super(chrome.storage.session, 'questions', StoredQuestions, { version: 1, questions: [] });
  }

  get open(): Question[] {
    return this.value.questions.filter(({ answer }) => answer === undefined);
  }

  /** Returns the id of the question that shows this request. One about an earlier state of the page is replaced. */
  ask(request: ApprovalRequest): string {
    const known = this.like(request);
    const changed = known && changesSince(known.request, request);
    if (known && !changed) {
      if (known.late) this.setLate(known.id, false);
      return known.id;
    }
    const question = {
      id: crypto.randomUUID(),
      request: changed && isFollowUp(known.request, request) ? { ...request, changed } : request,
      at: Date.now(),
    };
    const replaced = [known, ...this.open.filter((other) => other !== known).slice(0, 1 - MAX_OPEN)];
    this.update({ questions: [...this.#current().filter((old) => !replaced.includes(old)), question] });
    return question.id;
  }

  setLate(id: string, late: boolean): void {
    this.update({ questions: this.#current().map((old) => (old.id === id ? { ...old, late } : old)) });
  }

  setNote(id: string, note: string): void {
    this.update({ questions: this.#current().map((old) => (old.id === id ? { ...old, note } : old)) });
  }

  /** The question with this request's key, if it is open or has an unused answer. */
  like(request: ApprovalRequest): Question | undefined {
    return this.#current().find((question) => keyOf(question.request) === keyOf(request));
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
    this.update({ questions: this.#current().map((old) => (old === question ? answered : old)) });
    return answered;
  }

  /** Withdraws questions, or uses up their answers. */
  remove(which: (question: Question) => boolean): void {
    if (this.#current().some(which)) this.update({ questions: this.#current().filter((old) => !which(old)) });
  }

  #current(): Question[] {
    return this.value.questions.filter(
      ({ answer, at }) => answer === undefined || Date.now() - at < ANSWER_KEPT_MS,
    );
  }
}

/** What differs from a request that the person was shown. Undefined if their answer to that holds for this one too. */
export function changesSince(
  shown: Pick<ApprovalRequest, 'subject' | 'page' | 'scene'>,
  { subject, page, scene }: Pick<ApprovalRequest, 'subject' | 'page' | 'scene'>,
): Difference[] | undefined {
  const changed = [
    ...(shown.scene && scene ? differences(shown.scene, scene) : []),
    ...(shown.subject === subject ? [] : [{ before: shown.subject, after: subject }]),
  ];
  const isSamePlace = shown.page?.document === page?.document && shown.scene?.control === scene?.control;
  return isSamePlace && changed.length === 0 ? undefined : changed.slice(0, MAX_DIFFERENCES);
}

/** Whether the person would take a request for the one before. Its differences are then worth pointing out. */
function isFollowUp(before: ApprovalRequest, request: ApprovalRequest): boolean {
  const withoutNumbers = ({ subject = '' }: ApprovalRequest) => subject.replace(/[\d.,]+/g, '');
  return !hasMessage(request) && withoutNumbers(before) === withoutNumbers(request);
}

/** There is one question for each key. For a site, a hand-over or a control, the tool and arguments do not matter. */
function keyOf({ kind, client, site, tabId, tool, subject, fingerprint, scene }: ApprovalRequest): string {
  if (kind === 'site') return JSON.stringify([kind, client.id, site]);
  if (hasMessage({ kind }) || scene) return JSON.stringify([kind, client.id, tabId]);
  return JSON.stringify([kind, client.id, site, tabId, tool, subject, fingerprint]);
}

/** How often to check whether a navigation or a change of mode has made the question unnecessary. */
const POLL_MS = 200;
const PROGRESS_MS = 5000;
/** Stop waiting this long before the deadline. A later answer leaves no time to act, so it is kept for a repeat. */
const ANSWER_RESERVE_MS = 2000;

export interface Waiter extends Deadline {
  progress(message: string): void;
}

/** `late`: the call timed out and the question stays open. `moot`: the question is no longer needed. */
export type ApprovalReply = Answer | 'late' | 'moot';

/** Asks the person a call's question, and waits for the answer. */
export class QuestionWaiter {
  /** One entry for each waiting call. Several calls may wait for the same question. */
  readonly #waiting = new Set<{ id: string }>();

  constructor(private readonly questions: Questions) {}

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
      if (reply === 'late' && !shared) this.questions.setLate(waiter.id, true);
      else if (!shared) this.#drop(waiter.id);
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
      await this.questions.until(closed, Math.min(POLL_MS, end - Date.now()), caller.signal);
      const stillNeeded = await isStillNeeded();
      caller.signal.throwIfAborted();
      const question = this.questions.get(id);
      if (question?.answer) {
        // An answer about a site applies to every waiting call. Any other answer approves one action only.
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
