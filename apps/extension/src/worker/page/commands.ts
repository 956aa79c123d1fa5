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
/** A frame of another process can hang alone, and must not hold up the page around it for long. */
const CHILD_FRAME_MS = 4000;
const GONE =
  /context|navigated or closed|(?:session|node|object) with given id|no frame|frame with the given|promise was collected/i;

/** Commands that do no harm when they are sent twice. */
const REPEATABLE =
  /^(DOM|DOMDebugger|Emulation|Network)\.|^Input\.set|^Page\.(get|capture|print|createIsolatedWorld)/;

export const timeoutFor = ({ session }: Frame) => (session ? CHILD_FRAME_MS : undefined);

/** With this flag, Chrome itself makes sure that an evaluation changes nothing. */
const isHarmless = (params: object | undefined) => !!params && 'throwOnSideEffect' in params;

/** Sends one call's commands to a tab: past the gate, again after a drop of the debugger, and never hanging. */
export class Commands extends Access {
  /** @param yieldsToNavigation Commands give up with `DocumentGone` when a navigation starts, which would hold them up. */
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
    // Before anything else, since even a dialog's text belongs to the page.
    this.admit(frame);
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

  /** For a command that cleans up. It is not waited for, and its failure only means that the frame has gone. */
  post<M extends Method>(method: M, params?: Params<M>, frame = this.top): void {
    this.tab.cdp.post(method, params, frame.session);
  }

  /** Returns the function that stops the listening. */
  on: Cdp['on'] = (event, listener) => this.tab.cdp.on(event, listener);

  /** Sends a key, a text or a pointer event, unless the person has begun to use the tab. */
  async input<M extends InputMethod>(method: M, params: Params<M>, frame: Frame): Promise<void> {
    const { tab, call } = this;
    const send = async () => {
      if (!call.gate.allows(tab.frames.addressOf(frame)))
        throw new ToolError('BLOCKED', 'That frame is of another site, which the person has not allowed.');
      tab.person.giveWay();
      const sending = tab.person.sendOwn(params, () => tab.cdp.send(method, params, frame.session));
      await this.guard(sending, timeoutFor(frame));
      tab.foreground.noteInput();
    };
    await this.resendAfterDrop(frame, false, send).catch((error: unknown) => {
      // The browser passes input on as it gets it, so only the confirmation is lost.
      if (!(error instanceof Dropped)) throw error;
    });
  }

  /** Sends again what a drop of the debugger has kept from the page, or has cut off and is `repeatable`. */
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

  /** The attempt has a time limit of its own, after which the tab is broken. */
  protected async reconnected(): Promise<void> {
    const { tab, call } = this;
    await tab.changes.until(() => this.#checkAlive() || !tab.reconnecting, COMMAND_MS, call.signal);
  }

  /**
   * Settles as `work` does, unless the call ends, a dialog opens, the tab breaks or `ms` pass.
   * Without `ms`, it waits until the page's script counts as stuck.
   */
  async guard<Value>(work: Promise<Value>, ms?: number): Promise<Value> {
    const began = Date.now();
    let settled = false;
    const done = () => {
      settled = true;
      this.tab.changes.notify();
    };
    work.then(done, done);
    const leaving = () => this.yieldsToNavigation && this.tab.navigation.started;
    const over = () => settled || this.#checkAlive() || leaving();
    let ended = await this.tab.changes.until(over, ms ?? COMMAND_MS, this.call.signal);
    // A navigation holds back the probe too.
    if (!ended && ms === undefined && !this.tab.navigation.started) ended = await waitForBusyPage(this, over);
    if (!settled) throw ended ? new DocumentGone() : this.unresponsive(Date.now() - began);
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

  /** The error for a tab that has not answered within `ms`. */
  unresponsive(ms: number): Unresponsive {
    const { started, attempt } = this.tab.navigation;
    return new Unresponsive(
      this.tab.id,
      ms,
      started && attempt ? this.call.gate.shown(attempt.url) : undefined,
    );
  }

  /** Throws the reason for a detachment, which follows the failure of the commands that it cut off. */
  async throwIfDetached(failure: string): Promise<void> {
    const isCertain = isDrop(failure) || /crashed|No tab with/i.test(failure);
    if (!isCertain && !/session with given id|navigated or closed/i.test(failure)) return;
    if (!(await this.until(() => this.tab.reconnecting, isCertain ? 1000 : DROP_NOTICE_MS))) return;
    await this.reconnected();
    throw new Dropped(this.tab.id, /while handling|navigated or closed/i.test(failure));
  }

  /** Waits for a condition on the tab, for at most `ms` and never past the deadline. */
  until(condition: () => boolean, ms: number): Promise<boolean> {
    return this.tab.changes.until(
      () => this.#checkAlive() || condition(),
      within(this.call, ms),
      this.call.signal,
    );
  }

  /** Resolves once every frame of the tab is known. The gate cannot judge one that is not. */
  async knowFrames(): Promise<void> {
    if (await this.until(() => this.tab.frames.complete, CHILD_FRAME_MS)) return;
    throw new ToolError(
      'TAB_UNRESPONSIVE',
      `A frame in tab ${this.tab.id} does not answer, so its site cannot be checked. Call again, or reload the tab. browser_read_page shows the rest.`,
    );
  }

  #checkAlive(): false {
    this.call.signal.throwIfAborted();
    if (this.tab.broken) throw this.tab.broken;
    // A dialog does not outlast the debugger in a tab behind.
    if (this.tab.dialog && !this.tab.reconnecting) throw new DialogOpen(this.tab);
    return false;
  }
}

/** How long the browser's own work on a page is waited out. */
const MAX_MS = 30_000;
const PROBE_MS = 400;
/** One prompt answer may fall between two spells of the browser's work. */
const PROMPT_ANSWERS = 2;

/**
 * Waits on for `over` while the page is held up by the browser, as in the layout of a huge table, and not by a
 * script. The probe tells them apart: it interrupts a running script, but has to wait for the browser's own work.
 */
async function waitForBusyPage(page: Commands, over: () => boolean): Promise<boolean> {
  const { tab, call } = page;
  const end = Date.now() + within(call, MAX_MS);
  for (let prompt = 0; prompt < PROMPT_ANSWERS && Date.now() < end; ) {
    let answered = false;
    const note = () => {
      answered = true;
      tab.changes.notify();
    };
    tab.cdp.send('Performance.getMetrics').then(note, note);
    if (await page.until(over, Math.min(PROBE_MS, end - Date.now()))) return true;
    prompt = answered ? prompt + 1 : 0;
    await page.until(() => answered || over(), end - Date.now());
  }
  return over();
}
