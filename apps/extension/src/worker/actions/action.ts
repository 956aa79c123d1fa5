import { ToolError } from '@nexus/protocol';
import type { Delivery } from '../../injected/actions/hit-target.js';
import { DocumentGone, ignoreGone } from '../browser/errors.js';
import type { Frame } from '../browser/frames.js';
import type { Page } from '../page/page.js';
import {
  type Baseline,
  markTab,
  type Settling,
  startSettling,
  takeBaseline,
  waitUntil,
  watchedFrames,
} from './wait-for-effects.js';

/**
 * How far an action is, which decides what an interruption means. A dialog that opens `midway`, with input still to be
 * sent, fails the call. One that opens at the `last-input` is the effect of the action.
 */
type Phase = 'midway' | 'last-input' | 'performed';

/** One tool call's input to a page. `runAction` makes one, and reports what the page did. */
export class Action {
  phase: Phase = 'last-input';
  /** What was done, in a few words. Set it before the input, which a dialog may cut short. */
  summary = '';
  /** The summary as it stood when input last reached the page. */
  sent = '';
  /** Further lines for the result. */
  readonly notes: string[] = [];
  /** The frames that got input. */
  readonly frames = new Set<Frame>();
  /** Taken before the first input. */
  baseline: Baseline | undefined;
  /** The wait for effects, if it has begun early. */
  settling: Settling | undefined;
  /** Closes what the last input may have left open over the next target. */
  uncover: (() => Promise<void>) | undefined;
  /** What the page has said of the latest input. */
  #receipt: 'landed' | 'unknown' | 'lost' = 'landed';
  #mayCloseTab = false;

  constructor(readonly page: Page) {}

  /** The page did not see the latest input arrive. */
  get lost(): boolean {
    return this.#receipt === 'lost';
  }

  /** All input is sent, and the page has said that the last of it arrived. */
  get confirmed(): boolean {
    return this.phase === 'performed' && this.#receipt === 'landed';
  }

  /** The latest input may have closed the tab, and so left the page no time to confirm it. */
  get mayCloseTab(): boolean {
    return this.#mayCloseTab;
  }

  /** The input is not lost after all: the page shows its effect, or there was nothing to send. */
  assumeArrived(): void {
    if (this.lost) this.#receipt = 'unknown';
  }

  /** Runs a part of the action after which input remains to be sent. */
  async midway<Value>(work: () => Promise<Value>): Promise<Value> {
    const { phase } = this;
    this.phase = 'midway';
    const value = await work();
    this.phase = phase;
    return value;
  }

  /** Call before changing anything in a frame. */
  async begin(frame: Frame): Promise<void> {
    await this.#enter(frame);
    this.baseline ??= await takeBaseline(this.page, frame);
  }

  /** `begin`, with a first request to the injected script that need not wait for the baseline's round trip. */
  async beginWith<Value>(frame: Frame, ask: () => Promise<Value>): Promise<Value> {
    await this.#enter(frame);
    await waitForPerson(this.page);
    const baseline = this.baseline ?? takeBaseline(this.page, frame, { followed: true });
    const answer = ask();
    // If both fail, the baseline's error is the one to tell.
    answer.catch(() => {});
    this.baseline = await baseline;
    return answer;
  }

  async #enter(frame: Frame): Promise<void> {
    await this.page.permit(frame);
    this.frames.add(frame);
  }

  /** Begins while a dialog keeps the page from answering. Changes count from the page's last report. */
  resume(): void {
    this.baseline = markTab(this.page, watchedFrames(this.page));
    this.#mayCloseTab = true;
  }

  /** Nothing more will be done to the page, so the wait for its next frame can overlap what is still being read. */
  settleEarly(): void {
    if (!this.baseline) return;
    this.settling = startSettling(this, this.baseline);
    // An action that fails meanwhile never looks at it.
    this.settling.settled.catch(() => {});
  }

  /**
   * Sends input, and finds out whether the page got it.
   * @param id For a press: the element that it must hit. If another has come under the pointer, the page sees none of it.
   * @param last No input follows if this one lands.
   */
  async deliver(
    frame: Frame,
    kind: 'press' | 'other',
    id: number | undefined,
    send: () => Promise<void>,
    { last = false } = {},
  ): Promise<Delivery> {
    await this.page.permit(frame);
    await waitForPerson(this.page);
    for (const listener of this.page.context.listeners) await listener.beforeInput?.(this.page, this.summary);
    this.settling = undefined;
    this.#receipt = 'unknown';
    this.#mayCloseTab = false;
    [, this.#mayCloseTab] = await Promise.all([
      this.begin(frame),
      this.page.ask(frame, 'interceptInput', kind, id),
    ]);
    const { loads } = frame;
    const { person } = this.page.tab;
    const { ownEvents } = person;
    await send().catch((error: unknown) => {
      if (person.ownEvents > ownEvents) this.sent = `${this.summary}, but only in part`;
      ignoreGone(error);
    });
    this.sent = this.summary;
    const asked = this.page.abortOnNavigation().ask(frame, 'inputDelivery');
    if (last) this.settleEarly();
    const verdict = await asked
      .then((verdict) => {
        if (verdict === 'landed') this.#receipt = verdict;
        return verdict;
      })
      .catch((error: unknown) => {
        // Input that made the document go away has landed.
        if (error instanceof DocumentGone || frame.loads !== loads) return 'landed' as const;
        throw error;
      });
    if (verdict === 'lost' && frame.loads === loads) this.#receipt = verdict;
    return verdict;
  }
}

/** Someone who has pressed no key for this long has stopped typing. */
const PAUSE_MS = 1200;
const MAX_WAIT_MS = 4000;

/** Call before input. It lets the person finish what they are typing in the tab, and throws if they have joined in. */
export async function waitForPerson(page: Page): Promise<void> {
  const { person, control, id } = page.tab;
  const pauses = () => person.last?.gesture !== 'typed' || Date.now() - person.last.at > PAUSE_MS;
  if (!person.interference && !pauses() && !(await waitUntil(page, pauses, MAX_WAIT_MS)))
    throw new ToolError(
      'INTERRUPTED',
      `The person is typing in tab ${id}, so no input was sent. Call again later.`,
    );
  person.giveWay();
  control.take();
}
