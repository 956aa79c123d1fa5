import { ToolError } from '@nexus/protocol';
import type { Delivery } from '../page/acting/witness.js';
import { Recording } from '../recording/recording.js';
import type { Frame } from '../tabs/frames.js';
import { Detached, DialogOpen, DocumentGone, ignoreGone, Unresponsive } from '../tabs/interruptions.js';
import type { Page } from '../tabs/page.js';
import { Interrupted } from '../tabs/person-input.js';
import { describeDialog } from '../tabs/tab.js';
import {
  type Baseline,
  markTab,
  type Settling,
  startSettling,
  takeBaseline,
  waitForEffects,
  watchedFrames,
} from './aftermath.js';
import { arriveAnew } from './arrival.js';
import { giveWay } from './giving-way.js';
import { reportOutcome } from './report.js';

/** One tool call's input to a page, from the first event to the report of what the page did. */
export class Action {
  /** What was done, in a few words. Set it before the input, which a dialog may cut short. */
  summary = '';
  /** The summary as it stood when input last reached the page. */
  sent = '';
  /** Further lines for the result. */
  readonly notes: string[] = [];
  /** If nothing changes at once, watch a little longer before saying so. */
  watch = true;
  /** It only rests the pointer somewhere. */
  hovers = false;
  /** It moves things, so the report says where new lines stand. */
  moves = false;
  /** The summary tells the state of the controls that were set, so their lines need no repeating. */
  tellsOwnState = false;
  /** Although it `tellsOwnState`, its last input is meant to do more, and the report says so if it did not. */
  submits = false;
  /** Set while input remains to be sent after the present one. A dialog then makes the call fail. */
  unfinished = false;
  /** The page did not see the last input arrive. */
  lost = false;
  /** The page has not said that the last input arrived. */
  unconfirmed = false;
  /** The last input may have closed the tab, and so left the page no time to confirm it. */
  mayCloseTab = false;
  /** The frames that got input. */
  readonly frames = new Set<Frame>();
  baseline: Baseline | undefined;
  /** The wait for effects, if it has begun early. */
  settling: Settling | undefined;
  /** Closes what the last input may have left open over the next target. */
  uncover: (() => Promise<void>) | undefined;

  constructor(readonly page: Page) {}

  /** Call before changing anything in a frame. */
  async begin(frame: Frame): Promise<void> {
    await this.#enter(frame);
    this.baseline ??= await takeBaseline(this.page, frame);
  }

  /** `begin`, with a first request to the frame's agent that need not wait for the baseline's round trip. */
  async beginWith<Value>(frame: Frame, ask: () => Promise<Value>): Promise<Value> {
    await this.#enter(frame);
    await giveWay(this.page);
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
    this.mayCloseTab = true;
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
    await giveWay(this.page);
    await Recording.of(this.page.tab)?.beforeInput(this.page, this.summary);
    this.settling = undefined;
    this.unconfirmed = true;
    this.mayCloseTab = false;
    [, this.mayCloseTab] = await Promise.all([this.begin(frame), this.page.ask(frame, 'expect', kind, id)]);
    const { loads } = frame;
    const { person } = this.page.tab;
    const { ownEvents } = person;
    await send().catch((error: unknown) => {
      if (person.ownEvents > ownEvents) this.sent = `${this.summary}, but only in part`;
      ignoreGone(error);
    });
    this.sent = this.summary;
    const asked = this.page.unlessLeaving().ask(frame, 'verdict');
    if (last) this.settleEarly();
    const verdict = await asked
      .then((verdict) => {
        this.unconfirmed = verdict !== 'landed';
        return verdict;
      })
      .catch((error: unknown) => {
        // Input that made the document go away has landed.
        if (error instanceof DocumentGone || frame.loads !== loads) return 'landed' as const;
        throw error;
      });
    this.lost = verdict === 'lost' && frame.loads === loads;
    return verdict;
  }
}

/** The page's own process hangs, so asking for the effects would only take as long again. */
function isStuck({ page, frames }: Action, error: ToolError): boolean {
  return (
    error instanceof Unresponsive &&
    !page.tab.navigation.started &&
    [...frames].every(({ session }) => !session)
  );
}

/** Runs `perform`, waits for what it set off, and reports that. */
export async function act(page: Page, perform: (action: Action) => Promise<void>): Promise<string> {
  const action = new Action(page);
  page.call.downloads.beginAction(page);
  const releaseChooser = page.call.choosers.intercept(page);
  let failure: ToolError | undefined;
  let performed = false;
  try {
    await perform(action).catch((thrown: unknown) => {
      const error = thrown instanceof Interrupted ? thrown.after(action.sent) : thrown;
      // After a failure halfway, the model still needs to see what the first half did.
      if (
        !action.baseline ||
        !(error instanceof ToolError) ||
        page.tab.dialog ||
        page.tab.broken ||
        isStuck(action, error) ||
        page.call.signal.aborted
      )
        throw error;
      failure = error;
      action.watch = false;
    });
    performed = true;
    if (!action.baseline) return `# tab ${page.tab.id}: ${action.summary}`;
    const aftermath = await waitForEffects(action, action.baseline);
    await page.call.downloads.settle(page);
    const report = await reportOutcome(action, action.baseline, aftermath, failure !== undefined);
    if (failure) throw new ToolError(failure.code, failure.message, report || undefined);
    return report;
  } catch (error) {
    const done = action.baseline && !failure && (performed || !action.unfinished);
    const header = `# tab ${page.tab.id}: ${action.summary}`;
    if (error instanceof DialogOpen && page.tab.dialog && action.baseline) {
      if (done) return `${header}\n# ${describeDialog(page.tab.dialog)}; answer it with browser_dialog`;
      throw new ToolError(
        error.code,
        `${error.message} It interrupted the call, which had got this far: ${action.summary}.`,
      );
    }
    const confirmed = performed && !action.unconfirmed;
    if (done && error instanceof Detached)
      return `${header}\n${await arriveAnew(page).catch((cause: unknown) => `# ${ToolError.from(cause).message}`)}`;
    const closed = error instanceof ToolError && error.code === 'TAB_NOT_FOUND';
    if (done && closed && (confirmed || action.mayCloseTab)) return `${header}\n# the tab closed`;
    // The summary is written ahead of its input, which a tab that broke may never have got.
    if (error === page.tab.broken && !confirmed) throw error;
    if (
      action.baseline &&
      error instanceof ToolError &&
      (error.code === 'TAB_UNRESPONSIVE' || error.code === 'BLOCKED') &&
      error !== failure
    ) {
      throw new ToolError(error.code, `${error.message} Before that: ${action.summary}.`, error.result);
    }
    throw error;
  } finally {
    releaseChooser();
    if (action.baseline && !page.tab.broken && !page.tab.dialog) {
      for (const frame of action.baseline.frames) page.ask(frame, 'commit').catch(() => {});
    }
  }
}
