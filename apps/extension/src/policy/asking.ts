import { ToolError } from '@nexus/protocol';
import type { Call } from '../calls/call.js';
import { Pulse } from '../calls/pulse.js';
import type { Answer, Matter, Questions } from '../oversight/questions.js';

/** A page that moves on, and a change of mode, are noticed within this time. */
const LOOK_MS = 200;
const PROGRESS_MS = 5000;
/** An answer in a call's last moments would leave the action no time. It is kept for the repeat instead. */
const RESERVE_MS = 2000;

export type Asker = Pick<Call, 'signal' | 'deadline' | 'progress'>;

/** `late`: the question stays open. `moot`: there was no longer a reason to ask. */
export type Reply = Answer | 'late' | 'moot';

/** Puts a call's question to the person, and waits for the answer. */
export class Asking {
  readonly #pulse = new Pulse();
  /** One entry for each call that waits. Several may wait for one question. */
  readonly #waiting = new Set<{ id: string }>();

  constructor(private readonly questions: Questions) {
    questions.watch(() => this.#pulse.beat());
  }

  /** @param matters Whether the question is still worth an answer. */
  async ask(matter: Matter, asker: Asker, matters: () => Promise<boolean>): Promise<Reply> {
    asker.signal.throwIfAborted();
    const waiter = { id: this.questions.ask(matter) };
    this.#waiting.add(waiter);
    let reply: Reply | undefined;
    try {
      reply = await this.#wait(waiter.id, matter, asker, matters);
      return reply;
    } finally {
      this.#waiting.delete(waiter);
      const shared = [...this.#waiting].some(({ id }) => id === waiter.id);
      if (reply !== 'late' && !shared) this.#drop(waiter.id);
    }
  }

  async #wait(id: string, matter: Matter, asker: Asker, matters: () => Promise<boolean>): Promise<Reply> {
    const end = asker.deadline - Math.min(RESERVE_MS, (asker.deadline - Date.now()) / 4);
    const closed = () => !this.questions.open.some((open) => open.id === id);
    for (let progressAt = 0; ; ) {
      if (Date.now() >= progressAt) {
        asker.progress(`waiting for the person's answer${matter.site ? ` about ${matter.site}` : ''}`);
        progressAt = Date.now() + PROGRESS_MS;
      }
      await this.#pulse.until(closed, Math.min(LOOK_MS, end - Date.now()), asker.signal);
      const stillMatters = await matters();
      asker.signal.throwIfAborted();
      const question = this.questions.get(id);
      if (question?.answer) {
        // Everyone who waits for a site hears the answer. Any other answer is good for one action.
        if (matter.kind !== 'site') this.#drop(id);
        return question.answer;
      }
      if (!stillMatters) return 'moot';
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
