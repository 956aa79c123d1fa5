import { ToolError } from '@nexus/protocol';
import { within } from '../base/deadline.js';
import { type Cdp, CdpError, type Method, type Params, type Reply } from '../browser/cdp.js';
import {
  DialogOpen,
  DocumentGone,
  Dropped,
  debuggerRefused,
  isDrop,
  Unresponsive,
} from '../browser/errors.js';
import { DROP_NOTICE_MS, type Frame } from '../browser/frames.js';
import { loadFailure } from '../browser/navigation.js';
import type { Tab } from '../browser/tab.js';
import { Access } from './access.js';
import type { Call } from './call.js';

type InputMethod = `Input.${'dispatchKeyEvent' | 'dispatchMouseEvent' | 'dispatchDragEvent' | 'insertText'}`;

const COMMAND_MS = 8000;
/** A cross-process frame can hang on its own, and must not block the rest of the page for long. */
const CHILD_FRAME_MS = 4000;
const GONE =
  /context|navigated or closed|(?:session|node|object) with given id|no frame|frame with the given|promise was collected/i;

/** Commands that do no harm when they are sent twice. */
const REPEATABLE =
  /^(DOM|DOMDebugger|Emulation|Network)\.|^Input\.set|^Page\.(get|capture|print|createIsolatedWorld)/;

export const timeoutFor = ({ session }: Frame) => (session ? CHILD_FRAME_MS : undefined);

/** With this flag, Chrome itself makes sure that an evaluation changes nothing. */
const isHarmless = (params: object | undefined) => !!params && 'throwOnSideEffect' in params;

/** Sends one call's CDP commands to a tab. It checks the gate, resends after a drop, and applies timeouts. */
export class Commands extends Access {
  /** @param yieldsToNavigation Fail with `DocumentGone` when a navigation starts, instead of waiting for it. */
  constructor(
    tab: Tab,
    call: Call,
    private readonly yieldsToNavigation = false,
  ) {
    super(tab, call);
  }

  /** Throws unless the call may touch the frame now. */
  check(frame = this.top): void {
    this.call.signal.throwIfAborted();
    // Check the gate first, because `DialogOpen` would reveal the text of the page's dialog.
    this.assertAllowed(frame);
    this.#checkAlive();
  }

  /** Like `check`, and throws if the frame shows the browser's error page. */
  checkLoaded(frame = this.top): void {
    this.check(frame);
    if (!frame.unreachableUrl) return;
    throw frame === this.top ? loadFailure(this.tab, frame.unreachableUrl) : new DocumentGone();
  }

  async send<M extends Method>(
    method: M,
    params?: Params<M>,
    frame = this.top,
    ms?: number,
  ): Promise<Reply<M>> {
    this.check(frame);
    return this.resendAfterDrop(frame, REPEATABLE.test(method) || isHarmless(params), () =>
      this.guard(this.tab.cdp.send(method, params, frame.session), ms ?? timeoutFor(frame)),
    );
  }

  /** Sends a cleanup command without waiting for it. A failure only means that the frame has gone. */
  post<M extends Method>(method: M, params?: Params<M>, frame = this.top): void {
    this.tab.cdp.post(method, params, frame.session);
  }

  /** Returns a function that removes the listener. */
  on: Cdp['on'] = (event, listener) => this.tab.cdp.on(event, listener);

  /** Sends a key, a text or a pointer event, unless the person has begun to use the tab. */
  async input<M extends InputMethod>(method: M, params: Params<M>, frame: Frame): Promise<void> {
    const { tab, call } = this;
    const send = async () => {
      if (!call.gate.allows(tab.frames.addressOf(frame)))
        throw new ToolError('BLOCKED', 'That frame is of another site, which the person has not allowed.');
      tab.person.throwIfInterrupted();
      if (!('type' in params && params.type === 'mouseMoved')) call.gate.spendApprovals();
      const sending = tab.person.sendAsAgent(params, () => tab.cdp.send(method, params, frame.session));
      tab.writes.noteInput(frame.id, sending);
      await this.guard(sending, timeoutFor(frame));
      tab.foreground.noteInput();
    };
    await this.resendAfterDrop(frame, false, send).catch((error: unknown) => {
      // The browser forwards input immediately, so only the confirmation was lost.
      if (!(error instanceof Dropped)) throw error;
    });
  }

  /** After a drop, resends a command that was never sent. One that may have run is resent only if `repeatable`. */
  protected async resendAfterDrop<Value>(
    frame: Frame,
    repeatable: boolean,
    send: () => Promise<Value>,
  ): Promise<Value> {
    for (;;) {
      if (this.tab.reconnecting) await this.reconnected();
      this.check(frame);
      try {
        return await send();
      } catch (error) {
        if (!(error instanceof Dropped) || (error.sent && !repeatable)) throw error;
      }
    }
  }

  /** Waits until the debugger is reattached. Reattaching has its own timeout, which marks the tab as broken. */
  protected async reconnected(): Promise<void> {
    const { tab, call } = this;
    await tab.changes.until(() => this.#checkAlive() || !tab.reconnecting, COMMAND_MS, call.signal);
  }

  /**
   * Settles as `work` does, unless the call ends, a dialog opens, the tab breaks or `ms` pass.
   * Without `ms`, it waits for `COMMAND_MS`, and longer if the browser rather than a script is busy.
   */
  async guard<Value>(work: Promise<Value>, ms?: number): Promise<Value> {
    const began = Date.now();
    const settled = this.tab.changes.track(work);
    const leaving = () => this.yieldsToNavigation && this.tab.navigation.started;
    const over = () => settled() || this.#checkAlive() || leaving();
    let ended = await this.tab.changes.until(over, ms ?? COMMAND_MS, this.call.signal);
    // During a navigation, Chrome would hold back the probe as well.
    if (!ended && ms === undefined && !this.tab.navigation.started) ended = await waitForBusyPage(this, over);
    if (!settled()) throw ended ? new DocumentGone() : this.unresponsive(Date.now() - began);
    try {
      return await work;
    } catch (error) {
      if (!(error instanceof CdpError)) throw error;
      await this.throwIfDetached(error.message);
      if (GONE.test(error.message)) throw new DocumentGone();
      throw /Cannot a(?:ccess|ttach)/.test(error.message)
        ? debuggerRefused(this.tab.id, error.message)
        : error;
    }
  }

  unresponsive(ms: number): Unresponsive {
    const { started, attempt } = this.tab.navigation;
    const loading = started && attempt ? this.call.gate.displayAddress(attempt.url) : undefined;
    return new Unresponsive(this.tab.id, ms, loading);
  }

  /** If a detach caused the failure, throws its reason. The detach event arrives after the command has failed. */
  async throwIfDetached(failure: string): Promise<void> {
    const isCertain = isDrop(failure) || /crashed|No tab with/i.test(failure);
    if (!isCertain && !/session with given id|navigated or closed/i.test(failure)) return;
    if (!(await this.until(() => this.tab.reconnecting, isCertain ? 1000 : DROP_NOTICE_MS))) return;
    await this.reconnected();
    throw new Dropped(this.tab.id, /while handling|navigated or closed/i.test(failure));
  }

  /** Waits for a condition on the tab, for at most `ms` and never past the deadline. */
  until(condition: () => boolean, ms: number): Promise<boolean> {
    const { tab, call } = this;
    return tab.changes.until(() => this.#checkAlive() || condition(), within(call, ms), call.signal);
  }

  /** Resolves once every frame of the tab is known, so that the gate can check them all. */
  async waitForFrames(): Promise<void> {
    if (await this.until(() => this.tab.frames.complete, CHILD_FRAME_MS)) return;
    throw new ToolError(
      'TAB_UNRESPONSIVE',
      `A frame in tab ${this.tab.id} does not answer, so its site cannot be checked. Call again, or reload the tab. browser_read_page shows the rest.`,
    );
  }

  #checkAlive(): false {
    this.call.signal.throwIfAborted();
    if (this.tab.broken) throw this.tab.broken;
    // The browser closes a background tab's dialog when the debugger detaches.
    if (this.tab.dialog && !this.tab.reconnecting) throw new DialogOpen(this.tab);
    return false;
  }
}

/** The longest wait for a page that is busy with the browser's own work. */
const BUSY_PAGE_MS = 30_000;
const PROBE_MS = 400;
/** One fast reply is not enough, because it may fall between two periods of browser work. */
const FAST_REPLIES = 2;

/**
 * Keeps waiting for `over` while the page is busy with browser work, such as the layout of a huge table, rather than
 * with a script. The probe distinguishes the two: it interrupts a running script, but must wait for browser work.
 */
async function waitForBusyPage(page: Commands, over: () => boolean): Promise<boolean> {
  const { tab, call } = page;
  const end = Date.now() + within(call, BUSY_PAGE_MS);
  for (let fastReplies = 0; fastReplies < FAST_REPLIES && Date.now() < end; ) {
    const answered = tab.changes.track(tab.cdp.send('Performance.getMetrics'));
    if (await page.until(over, Math.min(PROBE_MS, end - Date.now()))) return true;
    fastReplies = answered() ? fastReplies + 1 : 0;
    await page.until(() => answered() || over(), end - Date.now());
  }
  return over();
}
