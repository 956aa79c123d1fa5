import { ToolError } from '@nexus/protocol';
import type { Delivery } from '../../injected/actions/hit-target.js';
import { DocumentGone, ignoreGone } from '../browser/errors.js';
import type { Frame } from '../browser/frames.js';
import type { Page } from '../page/page.js';
import {
  type Baseline,
  recordTabState,
  type Settling,
  startSettling,
  takeBaseline,
  waitUntil,
  watchedFrames,
} from './wait-for-effects.js';

/**
 * How far an action has got, which decides what an interruption means. A dialog that opens `midway`, while input
 * remains to be sent, fails the call. A dialog that opens at the `last-input` is reported as the action's effect.
 */
type Phase = 'midway' | 'last-input' | 'performed';

/** The input that one tool call sends to a page. `runAction` creates it, and reports how the page reacted. */
export class Action {
  phase: Phase = 'last-input';
  /** A few words on what was done. Set this before sending input, since a dialog may interrupt the action. */
  summary = '';
  /** The value of `summary` when input last reached the page. */
  sent = '';
  readonly notes: string[] = [];
  /** The frames that received input. */
  readonly frames = new Set<Frame>();
  /** The site that last received input. */
  site: string | undefined;
  baseline: Baseline | undefined;
  /** The wait for the page to settle, if `settleEarly` has started it. */
  settling: Settling | undefined;
  /** Closes a popup, such as a date picker, that the last input may have left open over the next target. */
  uncover: (() => Promise<void>) | undefined;
  /** Whether the injected script saw the latest input arrive. */
  #delivery: 'landed' | 'unknown' | 'lost' = 'landed';
  #mayCloseTab = false;

  constructor(readonly page: Page) {}

  get lost(): boolean {
    return this.#delivery === 'lost';
  }

  /** All input has been sent, and the injected script has confirmed that the last of it arrived. */
  get confirmed(): boolean {
    return this.phase === 'performed' && this.#delivery === 'landed';
  }

  /** The latest input may have closed the tab before the injected script could confirm it. */
  get mayCloseTab(): boolean {
    return this.#mayCloseTab;
  }

  /** Stops treating the input as lost. Call this if the page shows its effect, or there was nothing to send. */
  assumeArrived(): void {
    if (this.lost) this.#delivery = 'unknown';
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

  /** Like `begin`, but sends a first request to the injected script without waiting for the baseline. */
  async beginWith<Value>(frame: Frame, ask: () => Promise<Value>): Promise<Value> {
    await this.#enter(frame);
    await waitForPerson(this.page);
    const baseline = this.baseline ?? takeBaseline(this.page, frame, { pipelined: true });
    const answer = ask();
    // If both fail, the baseline's error is the one to report.
    answer.catch(() => {});
    this.baseline = await baseline;
    return answer;
  }

  async #enter(frame: Frame): Promise<void> {
    await this.page.approveAction(frame);
    this.frames.add(frame);
    this.site = this.page.call.meta.site;
  }

  /** Replaces `begin` while a dialog blocks the page. Changes are then counted from the page's last report. */
  resume(): void {
    this.baseline = recordTabState(this.page, watchedFrames(this.page));
    this.#mayCloseTab = true;
  }

  /** Call after the last input. The wait for the page to settle then overlaps the action's remaining reads. */
  settleEarly(): void {
    if (!this.baseline) return;
    this.settling = startSettling(this, this.baseline);
    // If the action fails in the meantime, nothing awaits this promise.
    this.settling.settled.catch(() => {});
  }

  /**
   * Sends input, and finds out whether the page received it.
   * @param id The element that a press must hit. If another one is under the pointer by then, the press is blocked.
   * @param last No more input follows if this one arrives.
   */
  async deliver(
    frame: Frame,
    kind: 'press' | 'other',
    id: number | undefined,
    send: () => Promise<void>,
    { last = false } = {},
  ): Promise<Delivery> {
    await this.page.approveAction(frame);
    await waitForPerson(this.page);
    for (const listener of this.page.context.listeners) await listener.beforeInput?.(this.page, this.summary);
    this.settling = undefined;
    this.#delivery = 'unknown';
    this.#mayCloseTab = false;
    [, this.#mayCloseTab] = await Promise.all([
      this.begin(frame),
      this.page.ask(frame, 'interceptInput', kind, id),
    ]);
    const { loads } = frame;
    const { person } = this.page.tab;
    const { agentEventCount: ownEvents } = person;
    await send().catch((error: unknown) => {
      if (person.agentEventCount > ownEvents) this.sent = `${this.summary}, but only in part`;
      ignoreGone(error);
    });
    this.sent = this.summary;
    const asked = this.page.abortOnNavigation().ask(frame, 'inputDelivery');
    if (last) this.settleEarly();
    const delivery = await asked
      .then((delivery) => {
        if (delivery === 'landed' || delivery === 'slipped') this.#delivery = 'landed';
        return delivery;
      })
      .catch((error: unknown) => {
        // If the input caused a navigation, it must have arrived.
        if (error instanceof DocumentGone || frame.loads !== loads) return 'landed' as const;
        throw error;
      });
    if (delivery === 'lost' && frame.loads === loads) this.#delivery = delivery;
    return delivery;
  }
}

/** Someone who has pressed no key for this long has stopped typing. */
const TYPING_PAUSE_MS = 1200;
const MAX_WAIT_MS = 4000;

/** Call before sending input. Waits while the person is typing in the tab, and throws if they have interfered. */
export async function waitForPerson(page: Page): Promise<void> {
  const { person, control, id } = page.tab;
  const hasPaused = () => person.last?.gesture !== 'typed' || Date.now() - person.last.at > TYPING_PAUSE_MS;
  if (!person.interference && !hasPaused() && !(await waitUntil(page, hasPaused, MAX_WAIT_MS)))
    throw new ToolError(
      'INTERRUPTED',
      `The person is typing in tab ${id}, so no input was sent. Call again later.`,
    );
  person.throwIfInterrupted();
  control.take();
}
